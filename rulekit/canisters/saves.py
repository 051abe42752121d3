"""Saved games. docs/formats.md describes the format."""

from fractions import Fraction

from rulekit import saving
from rulekit.canisters import events, migrations
from rulekit.canisters.figures import Figures
from rulekit.canisters.game import Game
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import MOST_SHIPS, Ship
from rulekit.canisters.state import State
from rulekit.events import Event
from rulekit.hexes import Hex
from rulekit.history import Progress
from rulekit.house import HouseRules
from rulekit.saving import arguments, list_in, within
from rulekit.ships import saves as ship_saves
from rulekit.ships.base_costs import BaseCosts
from rulekit.ships.reading import record


def _json_default(value: object) -> object:
    if isinstance(value, Event):
        return {"type": value.type, **vars(value)}
    return str(value) if isinstance(value, Hex) else ship_saves.json_default(value)


FORMAT = saving.Format("canisters-game", 3, "game", _json_default)


def save(game: Game) -> str:
    """A game as JSON text."""
    figures = game.state.figures
    setup = vars(game.setup) | {
        "ships": [_written(ship) for ship in game.setup.ships],
        "house": game.setup.house.in_full,
        "figures": vars(figures) | {"wave": list(map(float, figures.wave))},
    }
    if sheets := [card.sheet for card in game.state.cards if card.sheet]:
        setup["base_costs"] = sheets[0].base_costs
    else:
        del setup["base_costs"]
    return FORMAT.write({"position": game.position, "setup": setup}, game.events)


def _written(ship: Ship) -> dict[str, object]:
    entries = {name: float(each) if isinstance(each, Fraction) else each for name, each in vars(ship).items()}
    if not ship.design:
        del entries["design"]
    return entries


def load(data: bytes | str, progress: Progress | None = None) -> Game:
    """A saved game, from text or bytes. It calls `progress(done, total)` as it applies the events, which it does
    not judge again.
    """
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
    if "base_costs" in values:
        values["base_costs"] = record(BaseCosts)(values["base_costs"])
    return Setup(**values)
