"""Power: engine doubling and its planners, reactors and batteries.

A burn is one engine's turn, with `energy`, `damage` and `boxes_left`. A plan has `burns`, `doublings`, `energy` and
`damage`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate

from rulekit import planner
from rulekit.checks import one_of, whole, wholes
from rulekit.drawn import Drawn
from rulekit.errors import RuleError, quoted
from rulekit.house import DEFAULT, HouseRules
from rulekit.movement import transwarp_available
from rulekit.numerals import count, times as how_often
from rulekit.prices import Problem

__all__ = [
    "REACTORS",
    "battery_bank",
    "best_plan",
    "cheapest",
    "cheapest_plan",
    "double",
    "follow_plan",
    "ladder",
    "max_doublings",
    "reactor_mix",
    "steady_plan",
]

DOUBLING = "engine-doubling"
MOST_BOXES = 120
MOST_ENGINES = 12
MOST_TURNS = 30
PLANNED_ENGINES, PLANNED_BOXES, PLANNED_TURNS = 4, 40, 6
"""The limits of `cheapest_plan`, within which it answers at once."""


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
        return (self.boxes, *(step.boxes_left for step in _ladder(self.boxes, True)[: self.times]))


@cache
def _ladder(boxes: int, last_box: bool) -> tuple[Burn, ...]:
    steps = [Burn(boxes, 0, boxes, 0)]
    while (now := steps[-1]).boxes_left - (now.times + 1) >= (0 if last_box else 1):
        steps.append(Burn(boxes, now.times + 1, now.energy + now.boxes_left, now.damage + now.times + 1))
    return tuple(steps)


def ladder(boxes: int, house: HouseRules = DEFAULT) -> tuple[Burn, ...]:
    """Every legal burn for one engine, from no doubling to the most."""
    return _ladder(whole(boxes, "An engine's boxes", DOUBLING, 1, MOST_BOXES), house.last_box)


def max_doublings(boxes: int, house: HouseRules = DEFAULT) -> int:
    """How often the engine can double in one turn."""
    return ladder(boxes, house)[-1].times


def expendable(boxes: int, house: HouseRules = DEFAULT) -> int:
    """The boxes that doubling may destroy."""
    return ladder(boxes, house)[0].boxes - (not house.last_box)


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

    total_energy = energy

    @property
    def running_energy(self) -> tuple[int, ...]:
        """The total after each burn."""
        return tuple(accumulate(burn.energy for burn in self.burns))

    @property
    def damage(self) -> int:
        return sum(burn.damage for burn in self.burns)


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
    best: dict[int, tuple[int, tuple[Burn, ...]]] = {0: (0, ())}  # by damage: energy, burns
    for size in sizes:
        grown: dict[int, tuple[int, tuple[Burn, ...]]] = {}
        for damage, (energy, burns) in best.items():
            for burn in _ladder(size, last_box):
                if energy + burn.energy > grown.get(damage + burn.damage, (0,))[0]:
                    grown[damage + burn.damage] = (energy + burn.energy, (*burns, burn))
        best, record = {}, 0
        for damage in sorted(grown):
            if grown[damage][0] > record:
                best[damage], record = grown[damage], grown[damage][0]
    return tuple(Plan(burns) for _, burns in best.values())


def best_plan(boxes: int, turns: int, keep: int = 0, house: HouseRules = DEFAULT) -> Plan:
    """The plan that gets the most energy from one engine over several turns, and keeps at least `keep` boxes.

    Of two plans with the same energy, it gives the one that keeps more boxes.
    """
    boxes, turns, keep = _horizon(boxes, turns, keep, house)
    best: dict[int, tuple[int, tuple[Burn, ...]]] = {boxes: (0, ())}  # by boxes left: energy, burns
    for _ in range(turns):
        grown: dict[int, tuple[int, tuple[Burn, ...]]] = {}
        for size, (energy, burns) in best.items():
            for burn in _ladder(size, house.last_box):
                left = size - burn.damage
                if left >= keep and energy + burn.energy > grown.get(left, (0,))[0]:
                    grown[left] = (energy + burn.energy, (*burns, burn))
        best = grown
    return Plan(best[max(best, key=lambda left: (best[left][0], left))][1])


def steady_plan(
    boxes: int, turns: int, times: int | None = None, keep: int = 0, house: HouseRules = DEFAULT
) -> Plan:
    """The plan that doubles one engine `times` on every turn, or as often as it can if `times` is None.

    It doubles less once the engine is too small, or would be left with fewer than `keep` boxes.
    """
    boxes, turns, keep = _horizon(boxes, turns, keep, house)
    most = MOST_BOXES if times is None else whole(times, "The number of doublings", DOUBLING)
    burns = []
    for _ in range(turns):
        burns.append([b for b in _ladder(boxes, house.last_box)[: most + 1] if b.boxes_left >= keep][-1])
        boxes = burns[-1].boxes_left
    return Plan(tuple(burns))


def follow_plan(boxes: int, doublings: Sequence[int], house: HouseRules = DEFAULT) -> Plan:
    """The plan that doubles one engine as often as `doublings` lists for each turn."""
    boxes = ladder(boxes, house)[0].boxes
    burns = []
    for turn, times in enumerate(wholes(doublings, "Doublings", DOUBLING, longest=MOST_TURNS), 1):
        if times >= len(steps := _ladder(boxes, house.last_box)):
            left = count(boxes, "box")
            raise RuleError(
                f"On turn {turn} the engine has {left}: too few to double {how_often(times)}.", DOUBLING
            )
        burns.append(steps[times])
        boxes = steps[times].boxes_left
    return Plan(tuple(burns))


@dataclass(frozen=True)
class Schedule(Drawn):
    """Several engines over several turns: one Plan for each turn."""

    turns: tuple[Plan, ...]

    @property
    def damage(self) -> int:
        return sum(turn.damage for turn in self.turns)


def cheapest_plan(boxes: Sequence[int], needs: Sequence[int], house: HouseRules = DEFAULT) -> Schedule:
    """The least damage with which these engines meet each turn's need for energy. The result has `damage`, and a
    plan for each of its `turns`.
    """
    return Schedule(least_damage(*plannable(boxes, needs), house))


def plannable(boxes: Sequence[int], needs: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The engines and the needs, if they are within the planner's limits."""
    sizes = wholes(boxes, "Engine sizes", DOUBLING, 1, PLANNED_BOXES, PLANNED_ENGINES)
    needs = wholes(needs, "Each turn’s energy", DOUBLING, most=10_000, longest=PLANNED_TURNS)
    if not (sizes and needs):
        raise RuleError("List at least one engine, and at least one turn’s energy.", DOUBLING)
    return sizes, needs


def least_damage(
    sizes: tuple[int, ...],
    needs: Sequence[int],
    house: HouseRules,
    reactors: int = 0,
    charge: int = 0,
    capacities: Sequence[int] = (0,),
) -> tuple[Plan, ...]:
    """Each turn's burns, for figures that have been checked. `prices.Problem` says what they mean."""

    def search(turns: int) -> tuple[Plan, ...] | None:
        lacking = tuple(need - reactors for need in needs[:turns])
        return _search(sizes, lacking, charge, tuple(capacities), house.last_box)

    if not (plans := search(len(needs))):
        turn = next(turn for turn in range(len(needs), 0, -1) if turn == 1 or search(turn - 1))
        source = "this ship" if reactors or capacities[0] else "these engines"
        earlier = ", after meeting the earlier turns" if turn > 1 else ""
        raise RuleError(
            f"No plan gets {needs[turn - 1]:,} energy from {source} on turn {turn}{earlier}.", DOUBLING
        )
    return plans


@lru_cache(maxsize=16)  # a calculator asks again, under the other reading of the last box
def _search(
    sizes: tuple[int, ...], needs: tuple[int, ...], charge: int, capacities: tuple[int, ...], last_box: bool
) -> tuple[Plan, ...] | None:
    if not last_box:
        # Sparing the last box only takes plans away, so the best plan stands unless it burns one.
        free = _search(sizes, needs, charge, capacities, True)
        if free is None or all(burn.boxes_left for burn in free[-1].burns):
            return free
    ladders = [_ladder(size, last_box) for size in range(max(sizes) + 1)]
    steps = [[(burn.energy, burn.damage) for burn in each] for each in ladders]
    if not (doublings := planner.search(Problem(sizes, steps, needs, charge, capacities))):
        return None
    plans = []
    for each in doublings:
        plans.append(Plan(tuple(ladders[size][times] for size, times in zip(sizes, each, strict=True))))
        sizes = tuple(burn.boxes_left for burn in plans[-1].burns)
    return tuple(plans)


def _horizon(boxes: int, turns: int, keep: int, house: HouseRules) -> tuple[int, int, int]:
    boxes = ladder(boxes, house)[0].boxes
    keep = whole(keep, "The boxes to keep", DOUBLING)
    if keep > boxes:
        raise RuleError(f"An engine of {count(boxes, 'box')} cannot keep {keep}.", DOUBLING)
    return boxes, whole(turns, "The number of turns", DOUBLING, 1, MOST_TURNS), keep


@dataclass(frozen=True)
class Reactor:
    """One reactor box, or the total of several."""

    space: int
    bpv: int
    normal: int = 0
    warp: int = 0
    transwarp: int = 0
    battery: int = 0

    @property
    def energy(self) -> int:
        return self.normal + self.warp + self.transwarp

    @property
    def energy_per_space(self) -> Fraction:
        return Fraction(self.energy, self.space or 1)

    @property
    def energy_per_bpv(self) -> Fraction:
        return Fraction(self.energy, self.bpv or 1)


REACTORS = {
    "A3R": Reactor(space=3, bpv=6, normal=3),
    "A2WR": Reactor(space=2, bpv=5, warp=2),
    "ATWR": Reactor(space=1, bpv=4, transwarp=1),
    "AXR": Reactor(space=2, bpv=5, normal=1, transwarp=1),
    "A2B4R": Reactor(space=3, bpv=8, normal=2, battery=4),
}
"""Each type of reactor, by name.

Each has its `space` and `bpv`, its `normal`, `warp` and `transwarp` energy, and its `battery` capacity.
"""


def reactor_mix(boxes: Mapping[str, int]) -> Reactor:
    """The totals for a mix of reactors, such as `{"A3R": 2, "AXR": 1}`."""
    if not isinstance(boxes, Mapping):
        raise RuleError(
            f"Give the reactors as names with their numbers of boxes, not {quoted(boxes)}.", "reactors"
        )
    total = dict.fromkeys(vars(REACTORS["A3R"]), 0)
    for name, number in boxes.items():
        reactor = REACTORS[one_of(name, REACTORS, "A reactor", "reactors")]
        for figure, value in vars(reactor).items():
            total[figure] += value * whole(number, f"The number of {name} boxes", "reactors")
    return Reactor(**total)


def unavailable_reactors(house: HouseRules = DEFAULT) -> tuple[str, ...]:
    """The types that most races lack in the setting being played."""
    return tuple(
        name for name, reactor in REACTORS.items() if reactor.transwarp and not transwarp_available(house)
    )


BATTERY_SIZES = range(4, 10)
MOST_BATTERIES = 200


@dataclass(frozen=True)
class Bank:
    """Full batteries emptied in one go: each box's capacity, split into those overburned and those kept."""

    burned: tuple[int, ...]
    kept: tuple[int, ...]

    @property
    def stored(self) -> int:
        return sum(self.burned) + self.capacity_left

    @property
    def energy(self) -> int:
        return self.stored + len(self.burned)

    @property
    def capacity_left(self) -> int:
        return sum(self.kept)


def battery_bank(capacities: Sequence[int], overburn: int = 0) -> Bank:
    """What a full bank of batteries gives when `overburn` of its smallest boxes are overburned. The result has
    `stored`, `energy` and `capacity_left`.

    The smallest go first, since every box gives the same one extra point.
    """
    sizes = sorted(
        wholes(
            capacities,
            "A battery's capacity",
            "batteries",
            BATTERY_SIZES[0],
            BATTERY_SIZES[-1],
            MOST_BATTERIES,
        )
    )
    overburn = whole(overburn, "The boxes to overburn", "batteries")
    if overburn > len(sizes):
        raise RuleError(f"A bank of {count(len(sizes), 'box')} cannot overburn {overburn}.", "batteries")
    return Bank(tuple(sizes[:overburn]), tuple(sizes[overburn:]))
