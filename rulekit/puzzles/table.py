"""The two ships of a puzzle as it is played out. They stand on one row of hexes, with yours on the left."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulekit import weapons
from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import Number
from rulekit.ships import Allocation, Form, Sheet
from rulekit.ships.events import Allocate
from rulekit.ships.state import State

REAR = 4
"""The shield that a ship shows when it flies straight away."""


@dataclass
class Side:
    is_yours: bool
    sheet: Sheet
    column: int
    canisters: int = 0
    facing: int = 1
    """The shield that is toward the other ship."""
    moved: int = 0
    """Hexes this turn."""
    hets: int = 0
    """Those made this turn."""
    nanofactory_turns: int = 0
    warhead_landed: int = 0
    is_held: bool = False
    shows_shield: bool = False

    @property
    def state(self) -> State:
        return self.sheet.state

    @property
    def name(self) -> str:
        return "you" if self.is_yours else "the enemy"

    @property
    def its(self) -> str:
        return "your" if self.is_yours else "its"

    @property
    def whose(self) -> str:
        return "your" if self.is_yours else "the enemy’s"

    def turn_around(self) -> None:
        self.facing = (self.facing + 2) % weapons.SHIELDS + 1

    def does(self, verb: str, third_person: str = "") -> str:
        """The start of a sentence: `You move`, or `The enemy moves`."""
        return f"You {verb}" if self.is_yours else f"The enemy {third_person or f'{verb}s'}"

    def play(self, event: Event[State]) -> None:
        """Players may insist on a breach of the rules. A puzzle may not."""
        after = self.sheet.play(event)
        if asking := [each for each in after.events[-1].cautions(self.state) if each.asks]:
            raise RuleError(asking[0].text, asking[0].rule)
        self.sheet = after

    def allocate(self, **entries: Any) -> Form:  # noqa: ANN401 - the fields of Allocation
        """Damage is only counted, and never crossed off, so the sheet's caution about that is not heeded."""
        self.sheet = self.sheet.play(Allocate(Allocation(**entries)))
        assert self.state.form
        return self.state.form

    def form(self, **unless_locked_in: Any) -> Form:  # noqa: ANN401 - the fields of Allocation
        """This turn's. A ship that the puzzle has given none pays only for what it is about to do."""
        return self.state.form or self.allocate(**unless_locked_in)


@dataclass
class Flight:
    """A drone that has been launched."""

    owner: Side
    drone: str
    turn: int
    is_flying: bool = True
    has_arrived: bool = False


@dataclass(frozen=True)
class ShipShown:
    column: int
    facing: int
    is_cloaked: bool
    """Until it allocates, a ship that has a cloak is shown using it."""
    shield: float | None
    """How much is up of the facing shield, from 0 to 1."""


@dataclass(frozen=True)
class DroneShown:
    is_yours: bool
    name: str
    is_flying: bool
    has_arrived: bool


@dataclass(frozen=True)
class Moment:
    """The board after one step, and what has just happened."""

    text: str
    turn: int
    you: ShipShown
    enemy: ShipShown
    drones: Sequence[DroneShown]
    beam: str
    """Between the ships: fire, tractor, broken, or nothing."""
    canister: int | None
    """The column of a loose canister."""
    figures: dict[str, Number]
    """The measures that the puzzle shows."""


@dataclass
class Table:
    you: Side
    enemy: Side
    canister: int | None = None
    """The column of one that is still to be picked up."""
    turn: int = 1
    flights: list[Flight] = field(default_factory=list)
    beam: str = ""

    @property
    def range(self) -> int:
        return self.enemy.column - self.you.column

    def other(self, side: Side) -> Side:
        return self.enemy if side.is_yours else self.you

    def close(self, side: Side, hexes: int) -> None:
        """Away, if negative. A ship stops in the other's hex."""
        hexes = min(hexes, self.range)
        side.column += hexes if side.is_yours else -hexes

    def next_turn(self) -> None:
        self.turn += 1
        for side in self.you, self.enemy:
            side.form()
            side.sheet = side.sheet.end_turn()
            side.moved, side.hets, side.is_held = 0, 0, False

    def moment(self, text: str, figures: dict[str, Number]) -> Moment:
        drones = [
            DroneShown(each.owner.is_yours, each.drone, each.is_flying, each.has_arrived)
            for each in self.flights
        ]
        beam = self.beam or ("tractor" if self.you.is_held or self.enemy.is_held else "")
        self.beam = ""
        return Moment(
            text, self.turn, _shown(self.you), _shown(self.enemy), drones, beam, self.canister, figures
        )


def _shown(side: Side) -> ShipShown:
    state, at = side.state, side.facing - 1
    up = (state.active if state.form else state.shields)[at] / (state.shield_sizes[at] or 1)
    is_cloaked = state.cloaked if state.form else state.cloak_cost is not None
    return ShipShown(side.column, side.facing, is_cloaked, up if side.shows_shield else None)
