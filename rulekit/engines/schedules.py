"""Planning the doublings of several engines over several turns. `search.py` finds the plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rulekit.checks import wholes
from rulekit.drawn import Drawn
from rulekit.engines.bounds import Problem
from rulekit.engines.doubling import DOUBLING, unchecked_ladder
from rulekit.engines.plans import Plan
from rulekit.engines.search import search
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules

PLANNED_ENGINES, PLANNED_BOXES, PLANNED_TURNS = 4, 40, 6
"""The limits of `cheapest_plan`, within which it answers at once."""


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
    """Each turn's burns, for figures that have been checked. `bounds.Problem` says what they mean."""

    def first_turns(turns: int) -> tuple[Plan, ...] | None:
        lacking = tuple(need - reactors for need in needs[:turns])
        return _cheapest_turns(sizes, lacking, charge, tuple(capacities), house.last_box)

    plans = first_turns(len(needs))
    if not plans:
        turn = len(needs)
        while turn > 1 and not first_turns(turn - 1):
            turn -= 1
        source = "this ship" if reactors or capacities[0] else "these engines"
        earlier = ", after meeting the earlier turns" if turn > 1 else ""
        raise RuleError(
            f"No plan gets {needs[turn - 1]:,} energy from {source} on turn {turn}{earlier}.", DOUBLING
        )
    return plans


@lru_cache(maxsize=16)  # a calculator asks again, under the other reading of the last box
def _cheapest_turns(
    sizes: tuple[int, ...], needs: tuple[int, ...], charge: int, capacities: tuple[int, ...], last_box: bool
) -> tuple[Plan, ...] | None:
    if not last_box:
        # Sparing the last box only takes plans away, so the best plan stands unless it burns one.
        free = _cheapest_turns(sizes, needs, charge, capacities, last_box=True)
        if free is None or all(burn.boxes_left for burn in free[-1].burns):
            return free
    ladders = [unchecked_ladder(size, last_box) for size in range(max(sizes) + 1)]
    steps = [[(burn.energy, burn.damage) for burn in each] for each in ladders]
    doublings = search(Problem(sizes, steps, needs, charge, capacities))
    if not doublings:
        return None
    plans = []
    for each in doublings:
        plans.append(Plan(tuple(ladders[size][times] for size, times in zip(sizes, each, strict=True))))
        sizes = tuple(burn.boxes_left for burn in plans[-1].burns)
    return tuple(plans)
