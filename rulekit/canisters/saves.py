"""Saved games: JSON with a format version. docs/canisters.md describes it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, fields
from fractions import Fraction
from typing import Any

from rulekit.canisters import events
from rulekit.canisters.events import Event
from rulekit.canisters.files import decode
from rulekit.canisters.game import Game, Progress, check_length
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import MOST_SHIPS, Ship
from rulekit.errors import RuleError, quoted
from rulekit.house import HouseRules

FORMAT = "canisters-game"
VERSION = 2
"""The newest. It adds only `extra_options`, so a game without them is written as version 1."""
LARGEST_SAVE = 2_000_000
"""In bytes."""

_encode = json.JSONEncoder(
    ensure_ascii=False, default=lambda value: float(value) if isinstance(value, Fraction) else str(value)
).encode


def save(game: Game) -> str:
    setup = {**vars(game.setup), "ships": [vars(ship) for ship in game.setup.ships]}
    if not game.setup.extra_options:
        del setup["extra_options"]
    version = VERSION if game.setup.extra_options else 1
    played = [{"type": event.type, **vars(event)} for event in game.events]
    head = _encode({"format": FORMAT, "version": version, "position": game.position, "setup": setup})
    one_a_line = _encode(played).replace('}, {"type": ', '},\n{"type": ')
    return f'{head[:-1]},\n"events": {one_a_line}}}\n'


def load(data: bytes | str, progress: Progress | None = None) -> Game:
    saved = _parse(decode(data, "saved game", LARGEST_SAVE)[0])
    with _within("This saved game is damaged."):
        _check_keys(saved, {"format", "version", "setup", "events"}, {"position"})
        played = _list(saved, "events")
        check_length(len(played))
        with _within("Set-up:"):
            setup = _read_setup(saved["setup"])
        read = []
        for number, each in enumerate(played, 1):
            with _within(f"Event {number}:"):
                read.append(read_event(each))
        return Game.start(setup, read, progress).at(saved.get("position", len(read)))


def read_event(data: object) -> Event:
    """An event from its form in a saved game, such as `{"type": "stow", "canister": 3}`."""
    name = data.get("type") if isinstance(data, dict) else data
    if not isinstance(data, dict) or not isinstance(name, str) or name not in events.TYPES:
        raise RuleError(f"{quoted(name)} is not a type of event.")
    kind = events.TYPES[name]
    return kind(**_arguments(kind, {key: value for key, value in data.items() if key != "type"}))


def _parse(text: str) -> dict[str, Any]:
    if not text.lstrip().startswith("{"):
        raise RuleError(
            "That is not a saved game: it is " + ("not a JSON object." if text.strip() else "empty.")
        )
    try:
        saved: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError as error:
        raise RuleError(
            f"This saved game is damaged or cut short: its JSON breaks at line {error.lineno}, column {error.colno}."
        ) from None
    except (ValueError, RecursionError):
        raise RuleError(
            "This saved game is damaged: it holds a number too long or a list too deep."
        ) from None
    if saved.get("format") != FORMAT:
        raise RuleError(f"That is not a saved game: its “format” is not “{FORMAT}”.")
    version = saved.get("version")
    if type(version) is not int or version < 1:
        raise RuleError("This saved game is damaged: its “version” is not a whole number.")
    if version > VERSION:
        raise RuleError(
            f"This game was saved by a newer edition of the book. Its format is version "
            f"{quoted(version)}, and this edition reads up to version {VERSION}. Update the book to open it."
        )
    return saved


def _read_setup(data: object) -> Setup:
    values = _arguments(Setup, data)
    for key in values.keys() & {"rolls", "players", "hexes"}:
        _list(values, key)
    ships = []
    for number, each in enumerate(_list(values, "ships")[: MOST_SHIPS + 1], 1):
        with _within(f"Ship {number}:"):
            ships.append(Ship(**_arguments(Ship, each)))
    return Setup(**{**values, "ships": ships, "house": HouseRules.parse(values.get("house", "default"))})


def _arguments(kind: type[Event | Setup | Ship], data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise RuleError(f"Expected an object in braces, not {quoted(data)}.")
    its_fields = fields(kind)
    _check_keys(
        data,
        {each.name for each in its_fields if each.default is MISSING},
        {each.name for each in its_fields},
    )
    return data


def _check_keys(data: dict[str, Any], required: set[str], optional: set[str]) -> None:
    if missing := required - data.keys():
        raise RuleError(f"{quoted(min(missing))} is missing.")
    if unknown := data.keys() - required - optional:
        raise RuleError(f"{quoted(min(unknown))} is not part of the format.")


def _list(data: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(found := data[key], list):
        raise RuleError(f"“{key}” must be a list.")
    return found


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as refusal:
        raise RuleError(f"{place} {refusal}", refusal.rule) from None
