"""Repairs. Points pay for them, and one that is made for nothing is cautioned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Self

from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import count
from rulekit.ships import cautions, repairs
from rulekit.ships.design import MOST_REPAIR_COST, SHIELD
from rulekit.ships.events.boxes import Box, Facing, whole_number
from rulekit.ships.reading import whole
from rulekit.ships.state import Repairing, State

RULE = "repair"


def _cost(given: object) -> int:
    return whole(0 if given == "" else given, "The repair cost", 0, MOST_REPAIR_COST)


@dataclass(frozen=True)
class StartRepair(Event[State]):
    """Chooses the box that repair points build up toward. For a shield, the group is "shield" and the box its facing.

    A `cost` that is left out is the stated one, or the one given before for such a box.
    """

    group: str
    box: Box
    cost: Annotated[int, _cost] = 0

    def judge(self, state: State) -> None:
        name = self._broken(state).name
        stated = repairs.stated_cost(state, self.group, self.box)
        if self.cost and stated is not None and self.cost != stated:
            raise RuleError(f"{name} costs {stated} points to repair.", RULE)

    def recorded(self, state: State) -> Self:
        return replace(self, cost=self.cost or repairs.cost(state, self.group, self.box) or 0)

    def cautions(self, state: State) -> Iterator[Caution]:
        if not state.repair_points:
            yield Caution(RULE, "The ship has no working Repair box, so no points will build up.")
        job = state.repairing
        if job and job.points and not self._points_so_far(state):
            yield Caution(RULE, f"The repair under way loses the {count(job.points, 'point')} that it has.")

    def apply(self, state: State) -> State:
        name = self._broken(state).name
        if not self.cost:
            raise RuleError(f"Enter the repair cost of {name} from your rulebook. The notes give none.", RULE)
        costs = state.repair_costs
        if not repairs.stated_cost(state, self.group, self.box):
            costs = {**costs, repairs.kind(state, self.group, self.box): self.cost}
        job = Repairing(self.group, self.box, self.cost, self._points_so_far(state))
        return replace(state, repairing=job, repair_costs=costs).with_log(
            f"Repairs begin on {name}. A box needs {count(self.cost, 'point')}, "
            f"and the ship makes {state.repair_points} a turn."
        )

    def _points_so_far(self, state: State) -> int:
        """Correcting the cost of the repair under way keeps its points."""
        job = state.repairing
        return job.points if job and job.group == self.group and job.box in self._broken(state).boxes else 0

    def _broken(self, state: State) -> repairs.Broken:
        if found := repairs.find_broken(state, self.group, self.box):
            return found
        name = f"shield {self.box}" if self.group == SHIELD else state.box_name(self.group, self.box)
        raise RuleError(f"There is nothing to repair: {name} is not damaged.", RULE)


@dataclass(frozen=True)
class Repair(Event[State]):
    """Restores a box at once, by some means that the sheet does not keep."""

    group: str
    box: Box

    def judge(self, state: State) -> None:
        name = state.box_name(self.group, self.box)
        if (self.group, self.box) not in state.lost:
            raise RuleError(f"That box is not destroyed: {name}.", RULE)

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.free_repair(state)

    def apply(self, state: State) -> State:
        name = state.box_name(self.group, self.box)
        holds = self.group in {"heavy", "rack", *(cell.group for cell in state.design.cells)}
        after = repairs.restored(state, self.group, self.box)
        return after.with_log(f"Repaired: {name}.", "It comes back empty." if holds else "")


@dataclass(frozen=True)
class RepairShield(Event[State]):
    facing: Facing
    boxes: Annotated[int, whole_number("The boxes to repair")] = 1

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.free_repair(state)

    def apply(self, state: State) -> State:
        damage = state.shield_damage[self.facing - 1]
        if self.boxes > damage:
            raise RuleError(f"Shield {self.facing} has only {count(damage, 'damaged box')}.", RULE)
        return repairs.restored(state, SHIELD, self.facing, self.boxes).with_log(
            f"Shield {self.facing} has {count(self.boxes, 'box')} repaired, for use from the next allocation."
        )
