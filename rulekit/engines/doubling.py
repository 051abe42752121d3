"""Doubling one engine in one turn."""

from dataclasses import dataclass
from functools import cache

from rulekit.checks import whole
from rulekit.drawn import Drawn
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import count, times as how_often

DOUBLING = "engine-doubling"
MOST_BOXES = 120


@dataclass(frozen=True)
class Burn(Drawn):
    """One engine's turn: `times` doublings of an engine that began it with `boxes`."""

    boxes: int
    times: int
    energy: int
    damage: int

    @property
    def boxes_left(self) -> int:
        return self.boxes - self.damage

    @property
    def parts(self) -> tuple[int, ...]:
        """The energy as a sum: the engine's own, then what each doubling adds."""
        earlier = unchecked_ladder(self.boxes, last_box=True)[: self.times]
        return (self.boxes, *(burn.boxes_left for burn in earlier))


def checked_boxes(boxes: int) -> int:
    return whole(boxes, "An engine's boxes", DOUBLING, 1, MOST_BOXES)


@cache
def unchecked_ladder(boxes: int, last_box: bool) -> tuple[Burn, ...]:
    """As `ladder`, for the planners, which also ask about an engine that has no box left."""
    must_keep = 0 if last_box else 1
    burn = Burn(boxes, times=0, energy=boxes, damage=0)
    burns = [burn]
    while burn.boxes_left - (burn.times + 1) >= must_keep:
        times = burn.times + 1
        burn = Burn(boxes, times, burn.energy + burn.boxes_left, burn.damage + times)
        burns.append(burn)
    return tuple(burns)


def ladder(boxes: int, house: HouseRules = DEFAULT) -> tuple[Burn, ...]:
    """Every legal burn for one engine, from no doubling to the most."""
    return unchecked_ladder(checked_boxes(boxes), house.last_box)


def max_doublings(boxes: int, house: HouseRules = DEFAULT) -> int:
    """How often the engine can double in one turn."""
    return ladder(boxes, house)[-1].times


def expendable(boxes: int, house: HouseRules = DEFAULT) -> int:
    """The boxes that doubling may destroy."""
    boxes = checked_boxes(boxes)
    return boxes if house.last_box else boxes - 1


def double(boxes: int, times: int, house: HouseRules = DEFAULT) -> Burn:
    """The burn from doubling an engine of this many boxes so many times in one turn."""
    steps = ladder(boxes, house)
    times = whole(times, "The number of doublings", DOUBLING)
    if times < len(steps):
        return steps[times]
    last = steps[-1]
    why = "your house rules spare the last box" if last.boxes_left == len(steps) else "that is too few"
    raise RuleError(
        f"An engine of {count(last.boxes, 'box')} can double {how_often(last.times)} at most. Doubling "
        f"number {len(steps)} destroys {count(len(steps), 'box')}; it has {last.boxes_left} left, and {why}.",
        DOUBLING,
    )
