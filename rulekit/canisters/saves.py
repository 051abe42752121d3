"""Saved games. docs/canisters.md describes the format."""

from fractions import Fraction

from rulekit import saving
from rulekit.canisters import events
from rulekit.canisters.events import Event
from rulekit.canisters.game import Game
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import MOST_SHIPS, Ship
from rulekit.history import Progress
from rulekit.house import HouseRules
from rulekit.saving import arguments, list_in, within

FORMAT = saving.Format(
    "canisters-game", 2, "game", lambda each: float(each) if isinstance(each, Fraction) else str(each)
)
"""Version 2 adds only `extra_options`, so a game without them is written as version 1."""


def save(game: Game) -> str:
    setup = {**vars(game.setup), "ships": [vars(ship) for ship in game.setup.ships]}
    if not game.setup.extra_options:
        del setup["extra_options"]
    head = {"version": 2 if game.setup.extra_options else 1, "position": game.position, "setup": setup}
    return FORMAT.write(head, [{"type": event.type, **vars(event)} for event in game.events])


def load(data: bytes | str, progress: Progress | None = None) -> Game:
    saved = FORMAT.read(data)
    with within("This saved game is damaged."):
        saving.check_keys(saved, {"format", "version", "setup", "events"}, {"position"})
        played = saving.read_events(saved, events.TYPES)
        with within("Set-up:"):
            setup = _read_setup(saved["setup"])
        return Game.start(setup, played, progress).at(saved.get("position", len(played)))


def read_event(data: object) -> Event:
    """An event from its form in a saved game, such as `{"type": "stow", "canister": 3}`."""
    return saving.read_event(data, events.TYPES)


def _read_setup(data: object) -> Setup:
    values = arguments(Setup, data)
    for key in values.keys() & {"rolls", "players", "hexes"}:
        list_in(values, key)
    ships = []
    for number, each in enumerate(list_in(values, "ships")[: MOST_SHIPS + 1], 1):
        with within(f"Ship {number}:"):
            ships.append(Ship(**arguments(Ship, each)))
    return Setup(**{**values, "ships": ships, "house": HouseRules.parse(values.get("house", "default"))})
