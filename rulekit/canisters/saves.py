"""Saved games. docs/canisters.md describes the format."""

from fractions import Fraction

from rulekit import saving
from rulekit.canisters import events, migrations
from rulekit.canisters.figures import Figures
from rulekit.canisters.game import Game
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import MOST_SHIPS, Ship
from rulekit.canisters.state import State
from rulekit.history import Progress
from rulekit.house import HouseRules
from rulekit.saving import arguments, list_in, within

FORMAT = saving.Format(
    "canisters-game", 3, "game", lambda each: float(each) if isinstance(each, Fraction) else str(each)
)


def save(game: Game) -> str:
    setup = vars(game.setup) | {
        "ships": [vars(ship) for ship in game.setup.ships],
        "house": game.setup.house.in_full,
        "figures": vars(game.state.figures),
    }
    return FORMAT.write({"position": game.position, "setup": setup}, game.events)


def load(data: bytes | str, progress: Progress | None = None) -> Game:
    saved = FORMAT.read(data)
    with within("This saved game is damaged."):
        saving.check_keys(saved, {"format", "version", "setup", "events"}, {"position"})
        played = saving.read_events(saved, events.TYPES)
        with within("Set-up:"):
            setup = _read_setup(saved["setup"], saved["version"])
        game = Game(setup, **Game.replayed(State.start(setup), played, Game.loaded, progress))
        return game.at(saved.get("position", len(played)))


def _read_setup(data: object, version: int) -> Setup:
    values = arguments(Setup, data)
    for key in values.keys() & {"rolls", "players", "hexes"}:
        list_in(values, key)
    ships = []
    for number, each in enumerate(list_in(values, "ships")[: MOST_SHIPS + 1], 1):
        with within(f"Ship {number}:"):
            ships.append(Ship(**arguments(Ship, each)))
    if version < 3:
        values = migrations.to_version_3(values, ships)
    values |= {"ships": ships, "house": HouseRules.parse(values.get("house", "default"))}
    if "figures" in values:
        values["figures"] = Figures(**arguments(Figures, values["figures"]))
    return Setup(**values)
