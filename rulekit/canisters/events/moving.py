"""Positions. The companion follows the real map, so it does not judge a move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import hexes
from rulekit.canisters import cautions
from rulekit.canisters.events.handling import loose
from rulekit.canisters.state import State
from rulekit.events import Caution, Event
from rulekit.hexes import Hex

AnyHex = Annotated[Hex, Hex.parse]


@dataclass(frozen=True)
class MoveShip(Event[State]):
    ship: int
    hex: AnyHex

    def judge(self, state: State) -> None:
        state.active(self.ship)

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.moving(state, state.card(self.ship), self.hex)

    def apply(self, state: State) -> State:
        card = state.card(self.ship)
        moved = replace(card, hex=self.hex, heading=card.hex.bearing(self.hex, card.heading))
        return state.with_(moved).with_log(f"{card.name} moves from {card.hex} to {self.hex}.")


@dataclass(frozen=True)
class Face(Event[State]):
    """A move leaves a ship heading the way that it went. This puts that right, after a turn or a sideslip."""

    ship: int
    heading: Annotated[str, lambda given: hexes.heading(str(given))]

    def judge(self, state: State) -> None:
        state.active(self.ship)

    def apply(self, state: State) -> State:
        card = replace(state.card(self.ship), heading=self.heading)
        return state.with_(card).with_log(f"{card.name} heads {self.heading}.")


@dataclass(frozen=True)
class MoveCanister(Event[State]):
    canister: int
    hex: AnyHex

    def apply(self, state: State) -> State:
        canister = loose(state, self.canister)
        return state.with_(replace(canister, hex=self.hex)).with_log(
            f"Canister {canister.number} moves from {canister.hex} to {self.hex}."
        )


@dataclass(frozen=True)
class Track(Event[State]):
    on: bool

    def apply(self, state: State) -> State:
        return replace(state, tracking=self.on).with_log(
            "Positions are tracked, from where each counter last stood."
            if self.on
            else "Positions are not tracked."
        )
