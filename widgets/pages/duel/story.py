"""The duel as it is written in story.toml: its orders and its words."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulekit import Hex, HouseRules, saving
from rulekit.ships import events
from rulekit.ships.state import State

SHIPS = ("raider", "cruiser")
Order = events.Event[State]


@dataclass(frozen=True)
class Position:
    hex: Hex
    heading: str


@dataclass(frozen=True)
class Step:
    """The clock runs to `impulse`, the orders are played, and it runs on to `until`. 0 leaves it where it is."""

    text: str
    orders: Mapping[str, Sequence[Order]]
    title: str = "What would you do?"
    impulse: int = 0
    until: int = 0
    chart: str = ""
    """The chart's title from here on."""
    asks: str = ""
    """The ship whose decision comes next."""
    choices: Sequence[tuple[str, str]] = ()
    """Each with its reply."""

    @property
    def locks_in(self) -> list[str]:
        """The ships whose forms it shows for the first time."""
        return [
            ship for ship in SHIPS if any(isinstance(each, events.Allocate) for each in self.orders[ship])
        ]


@dataclass(frozen=True)
class Turn:
    title: str
    course: Mapping[str, str | Mapping[str, str]]
    """A direction for each hex, in lower case for a sideslip. A transwarp ship's are listed by impulse."""
    steps: Sequence[Step]


@dataclass(frozen=True)
class Story:
    house: HouseRules
    columns: int
    rows: int
    start: Mapping[str, Position]
    turns: Sequence[Turn]


def read(text: str | None = None) -> Story:
    """The book's own, unless another's TOML is given."""
    data = tomllib.loads(text or Path(__file__).with_name("story.toml").read_text("utf-8"))
    return Story(
        HouseRules.parse(data["house"]),
        data["columns"],
        data["rows"],
        {ship: Position(Hex.parse(at["hex"]), at["heading"]) for ship, at in data["start"].items()},
        [_turn(each) for each in data["turn"]],
    )


def _turn(data: dict[str, Any]) -> Turn:
    return Turn(data["title"], data.get("course", {}), [_step(each) for each in data["step"]])


def _step(data: dict[str, Any]) -> Step:
    orders = {ship: [each for order in data.pop(ship, ()) for each in _events(order)] for ship in SHIPS}
    return Step(orders=orders, **data)


def _events(order: dict[str, Any]) -> list[Order]:
    times: int = order.pop("times", 1)
    return [saving.read_event(order, events.TYPES)] * times
