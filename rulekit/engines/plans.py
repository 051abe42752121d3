"""Planning the doublings of several engines in one turn, or of one engine over several turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rulekit.checks import whole, wholes
from rulekit.drawn import Drawn
from rulekit.engines.doubling import DOUBLING, MOST_BOXES, Burn, checked_boxes, unchecked_ladder
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import count, times as how_often

MOST_ENGINES = 12

MOST_TURNS = 30


@dataclass(frozen=True)
class Plan(Drawn):
    """Burns taken together: one engine over several turns, or several engines in one turn."""

    burns: tuple[Burn, ...]

    @property
    def doublings(self) -> tuple[int, ...]:
        return tuple(burn.times for burn in self.burns)

    @property
    def energy(self) -> int:
        return sum(burn.energy for burn in self.burns)

    @property
    def total_energy(self) -> int:
        """The same as `energy`."""
        return self.energy

    @property
    def running_energy(self) -> tuple[int, ...]:
        """The total after each burn."""
        return tuple(accumulate(burn.energy for burn in self.burns))

    @property
    def damage(self) -> int:
        return sum(burn.damage for burn in self.burns)


class _Partial(NamedTuple):
    """A plan that is being built up, with its energy so far."""

    energy: int = 0
    burns: tuple[Burn, ...] = ()


def _keep_better(best: dict[int, _Partial], key: int, plan: _Partial, burn: Burn) -> None:
    """Stores the plan with this burn added, if that gives more energy than the one stored."""
    energy = plan.energy + burn.energy
    if key not in best or energy > best[key].energy:
        best[key] = _Partial(energy, (*plan.burns, burn))


def cheapest(boxes: Sequence[int], energy: int, house: HouseRules = DEFAULT) -> Plan:
    """The plan that gets this energy from several engines in one turn, with the least damage.

    `boxes` lists each engine's size. Of two plans with the same damage, it gives the one with more energy.
    """
    options = bargains(boxes, house)
    energy = whole(energy, "The energy needed", DOUBLING, most=100_000)
    for plan in options:
        if plan.energy >= energy:
            return plan
    raise RuleError(
        f"These engines can give {options[-1].energy:,} energy at most, so {energy:,} is out of reach.",
        DOUBLING,
    )


def bargains(boxes: Sequence[int], house: HouseRules = DEFAULT) -> tuple[Plan, ...]:
    """Each way to double these engines that no cheaper way matches, cheapest first."""
    sizes = wholes(boxes, "Engine sizes", DOUBLING, 1, MOST_BOXES, MOST_ENGINES)
    if not sizes:
        raise RuleError("List at least one engine.", DOUBLING)
    return _bargains(sizes, house.last_box)


@lru_cache(maxsize=4)  # dragging the energy needed asks about the same engines again
def _bargains(sizes: tuple[int, ...], last_box: bool) -> tuple[Plan, ...]:
    by_damage = {0: _Partial()}
    for size in sizes:
        grown: dict[int, _Partial] = {}
        for damage, plan in by_damage.items():
            for burn in unchecked_ladder(size, last_box):
                _keep_better(grown, damage + burn.damage, plan, burn)
        by_damage, most_energy = {}, 0
        for damage in sorted(grown):
            if grown[damage].energy > most_energy:
                by_damage[damage] = grown[damage]
                most_energy = grown[damage].energy
    return tuple(Plan(plan.burns) for plan in by_damage.values())


def best_plan(boxes: int, turns: int, keep: int = 0, house: HouseRules = DEFAULT) -> Plan:
    """The plan that gets the most energy from one engine over several turns, and keeps at least `keep` boxes.

    Of two plans with the same energy, it gives the one that keeps more boxes.
    """
    boxes, turns, keep = _checked_horizon(boxes, turns, keep)
    by_boxes_left = {boxes: _Partial()}
    for _ in range(turns):
        grown: dict[int, _Partial] = {}
        for size, plan in by_boxes_left.items():
            for burn in unchecked_ladder(size, house.last_box):
                if burn.boxes_left >= keep:
                    _keep_better(grown, burn.boxes_left, plan, burn)
        by_boxes_left = grown
    best = max(by_boxes_left, key=lambda left: (by_boxes_left[left].energy, left))
    return Plan(by_boxes_left[best].burns)


def steady_plan(
    boxes: int, turns: int, times: int | None = None, keep: int = 0, house: HouseRules = DEFAULT
) -> Plan:
    """The plan that doubles one engine `times` on every turn, or as often as it can if `times` is None.

    It doubles less once the engine is too small, or would be left with fewer than `keep` boxes.
    """
    boxes, turns, keep = _checked_horizon(boxes, turns, keep)
    most = MOST_BOXES if times is None else whole(times, "The number of doublings", DOUBLING)
    burns = []
    for _ in range(turns):
        legal = unchecked_ladder(boxes, house.last_box)
        allowed = [burn for burn in legal if burn.times <= most and burn.boxes_left >= keep]
        burns.append(allowed[-1])
        boxes = burns[-1].boxes_left
    return Plan(tuple(burns))


def follow_plan(boxes: int, doublings: Sequence[int], house: HouseRules = DEFAULT) -> Plan:
    """The plan that doubles one engine as often as `doublings` lists for each turn."""
    boxes = checked_boxes(boxes)
    burns = []
    for turn, times in enumerate(wholes(doublings, "Doublings", DOUBLING, longest=MOST_TURNS), 1):
        steps = unchecked_ladder(boxes, house.last_box)
        if times >= len(steps):
            left = count(boxes, "box")
            raise RuleError(
                f"On turn {turn} the engine has {left}: too few to double {how_often(times)}.", DOUBLING
            )
        burns.append(steps[times])
        boxes = steps[times].boxes_left
    return Plan(tuple(burns))


def _checked_horizon(boxes: int, turns: int, keep: int) -> tuple[int, int, int]:
    boxes = checked_boxes(boxes)
    keep = whole(keep, "The boxes to keep", DOUBLING)
    if keep > boxes:
        raise RuleError(f"An engine of {count(boxes, 'box')} cannot keep {keep}.", DOUBLING)
    return boxes, whole(turns, "The number of turns", DOUBLING, 1, MOST_TURNS), keep
