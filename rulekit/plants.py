"""Planning several turns with all of a ship's power: engines, reactors and batteries."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit import engines
from rulekit.checks import whole, wholes
from rulekit.engines import DOUBLING
from rulekit.engines.schedules import least_damage, plannable
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.ships.state import State

MOST_IMPULSE = 24
MOST_BATTERIES = 40
MOST_STORAGE = 200
FIVE_ENGINES_BOXES = 120
"""In all, for four warp engines and an impulse engine. A fifth engine makes the search much longer."""


@dataclass(frozen=True)
class Plant:
    warp: Sequence[int]
    impulse: int = 0
    reactors: int = 0
    """The energy that they make on every turn."""
    batteries: Sequence[int] = ()
    """The capacity of each box."""
    reactor_storage: int = 0
    """The battery capacity of its A2B4Rs, which cannot be overburned."""
    drained: int = 0
    """How far the batteries are from full."""


@dataclass(frozen=True)
class Turn:
    need: int
    supply: int
    engines: engines.Plan
    """Each warp engine, and then the impulse engine if there is one."""
    overburn: int
    """Battery boxes. The smallest go first."""
    drawn: int
    """From the batteries, not counting the point that each overburned box adds."""
    recharge: int

    @property
    def damage(self) -> int:
        return self.engines.damage + self.overburn


@dataclass(frozen=True)
class Schedule(engines.Schedule):
    """`turns` has the engines' part of each turn, and `allocations` has the whole of it."""

    allocations: tuple[Turn, ...]

    @property
    def damage(self) -> int:
        return sum(turn.damage for turn in self.allocations)


def cheapest_plan(plant: Plant, needs: Sequence[int], house: HouseRules = DEFAULT) -> Schedule:
    """The fewest boxes, of engines and batteries, that meet each turn's need. Spare energy recharges the batteries."""
    sizes, needs = plannable(plant.warp, needs)
    impulse = whole(plant.impulse, "The impulse engine’s boxes", DOUBLING, most=MOST_IMPULSE)
    if impulse:
        sizes += (impulse,)
    if _is_too_big(sizes):
        raise RuleError(
            f"The planner takes five engines only if they have at most {FIVE_ENGINES_BOXES} boxes in all, "
            f"and these have {sum(sizes)}. To plan without doubling the impulse engine, "
            "set it to 0 and add its energy to the reactors’.",
            DOUBLING,
        )
    reactors = whole(plant.reactors, "The reactors’ energy", "reactors")
    capacities = _capacities(plant)
    charge = capacities[0] - whole(plant.drained, "The energy drained", "batteries")
    if charge < 0:
        raise RuleError(
            f"The batteries store {capacities[0]} energy, so {plant.drained} cannot have been drained.",
            "batteries",
        )
    plans = least_damage(sizes, needs, house, reactors, charge, capacities)
    return Schedule(plans, _allocations(needs, plans, reactors, charge, capacities))


def _allocations(
    needs: Sequence[int], plans: Sequence[engines.Plan], reactors: int, charge: int, capacities: Sequence[int]
) -> tuple[Turn, ...]:
    """Each turn in full. The batteries make up what the engines and reactors lack, or store what is over."""
    turns, overburned = [], 0
    for need, plan in zip(needs, plans, strict=True):
        spare = plan.energy + reactors - need
        overburn = max(0, -spare - charge)
        overburned += overburn
        left = min(charge + spare + overburn, capacities[overburned])
        drawn, recharge = max(0, charge - left), max(0, left - charge)
        supply = plan.energy + reactors + drawn + overburn
        turns.append(Turn(need, supply, plan, overburn, drawn, recharge))
        charge = left
    return tuple(turns)


def of_ship(state: State) -> Plant | None:
    """What still works. None if the ship cannot double, or its engines are past the planner's limits."""
    warp, reactors = [boxes for boxes in state.warp if boxes], state.reactor_power
    if not (state.can_double and 0 < len(warp) <= engines.PLANNED_ENGINES):
        return None
    if max(warp) > engines.PLANNED_BOXES or _is_too_big([*warp, state.impulse]):
        return None
    batteries = [state.design.batteries[number - 1] for number in state.working("battery")]
    if state.impulse > MOST_IMPULSE or len(batteries) > MOST_BATTERIES or reactors.battery > MOST_STORAGE:
        return None
    drained = math.ceil(state.battery_size - state.battery)  # needs are whole, so a fraction cannot help
    return Plant(warp, state.impulse, reactors.energy, batteries, reactors.battery, drained)


def _is_too_big(sizes: Sequence[int]) -> bool:
    working = [boxes for boxes in sizes if boxes]
    return len(working) > engines.PLANNED_ENGINES and sum(sizes) > FIVE_ENGINES_BOXES


def _capacities(plant: Plant) -> list[int]:
    """With no box overburned, with one, and so on."""
    boxes = wholes(plant.batteries, "A battery's capacity", "batteries", longest=MOST_BATTERIES)
    storage = whole(plant.reactor_storage, "The reactors’ storage", "reactors", most=MOST_STORAGE)
    return [storage + engines.battery_bank(boxes, burned).capacity_left for burned in range(len(boxes) + 1)]
