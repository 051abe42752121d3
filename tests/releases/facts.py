"""What a release is held to, as plain data. The same functions recorded the data files and check them."""

import dataclasses
import importlib
import inspect
import json
import re
from enum import Enum
from pathlib import Path

from rulekit import Hex, HouseRules, numerals
from rulekit.canisters import Time
from tests import names

RELEASES = sorted(path.name for path in Path(__file__).parent.glob("[0-9]*"))
EMPTY = inspect.Parameter.empty
ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]
IN_WORDS = {"not at all": 0, "once": 1, "twice": 2} | {word: n for n, word in enumerate(ORDINALS, 1)}
FIGURE = re.compile(rf"(?<![\w.])(?:\d+(?:,\d\d\d)*(?:[./]\d+)?%?|{'|'.join(IN_WORDS)})(?!\w)")


def recorded(release, name):
    return json.loads((Path(__file__).parent / release / f"{name}.json").read_text("utf-8"))


def releases_with(name):
    """Those that had this kind of thing to record."""
    return [each for each in RELEASES if (Path(__file__).parent / each / f"{name}.json").exists()]


def figures(text):
    """The numbers in a text, however they are spelled. 6⅔ is 20/3, as releases 1 and 2 wrote it."""
    text = re.sub(r"\d*[⅓⅔⅙⅚]", lambda found: str(numerals.read(found[0])), text)
    return [str(IN_WORDS.get(each, each)).replace(",", "") for each in FIGURE.findall(text.lower())]


def headline(stressed):
    """The numbers that an answer stresses. A stressed phrase with no number, such as "Yes", is a verdict."""
    return [each for phrase in stressed for each in figures(phrase) or [phrase.lower()]]


def arguments(parameters):
    """Each argument's name, kind and default. A default that is no plain value is only "optional"."""

    def default(value):
        if value is EMPTY:
            return []
        return [repr(value) if names.is_plain(value) else "optional"]

    return [[each.name, each.kind.name.lower(), *default(each.default)] for each in parameters]


def all_arguments(function):
    return arguments(inspect.signature(function).parameters.values())


def breaks(then, now):
    """The arguments that would break a call written for `then`."""

    def in_order(arguments):
        return [name for name, kind, *_ in arguments if kind.startswith("positional")]

    by_name, old_names = {name: rest for name, *rest in now}, [name for name, *_ in then]
    found = [name for n, name in enumerate(in_order(then)) if in_order(now)[n : n + 1] != [name]]
    for name, kind, *default in then:
        new_kind, *new_default = by_name.get(name, ["gone"])
        kept = new_kind == kind or (new_kind == "positional_or_keyword" and not kind.startswith("var"))
        if not kept or (default and not new_default) or default not in ([], ["optional"], new_default):
            found.append(name)
    return found + [
        name for name, kind, *default in now if not (name in old_names or default or kind.startswith("var"))
    ]


def plain(value):
    if isinstance(value, Enum):
        return value.value
    if dataclasses.is_dataclass(value) and not isinstance(value, Hex | Time):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(each) for each in value]
    return value if isinstance(value, int | str | None) else str(value)


def called(call):
    """What a line such as `engines.double(11, 4)` gives."""
    modules = [each for each in names.MODULES if each.startswith("rulekit.")]
    scope = {each.removeprefix("rulekit."): importlib.import_module(each) for each in modules}
    return plain(eval(call, scope | {"Hex": Hex, "HouseRules": HouseRules}))


def as_released(now, then):
    """`now`, without the fields that were added after `then` was recorded."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def game_standing(state):
    """How a game stands, without the log's wording."""
    counts = ["hex", "controller", "status", "boxes", "shuttles", "deck_crews", "minimum_crew"]
    effects = ["lasting", "timers", "critical_hits", "nanofactory_turns"]
    progress = ["hex", "stage", "carrier", "analyzed", "work", "box_destroyed", "result"]
    return plain(
        {
            "score": [state.score(1), state.score(2)],
            "time": state.time,
            "winner": state.winner,
            "over": state.over,
            "cards": [[getattr(card, name) for name in ["name", *counts, *effects]] for card in state.cards],
            "canisters": [[getattr(each, name) for name in progress] for each in state.canisters],
        }
    )


def ship_standing(state):
    """How a ship stands, with this turn's sums if they are locked in."""
    counts = ["turn", "shields", "battery", "capacitor", "heavy", "racks", "internals", "het_bonuses"]
    crew = ["sensor", "deck_crews"]
    this_turn = ["active", "general", "specific", "ecm", "eccm", "tractor", "transporter_uses"]
    found = plain(
        {name: getattr(state, name) for name in (*counts, *crew, *this_turn)}
        | {
            "lost": sorted(state.lost),
            "mounts": [[each.fitting.system, each.actions_left] for each in state.mounts],
            "form": state.form and [state.form.supply, state.form.spent],
        }
    )
    return json.loads(json.dumps(found), parse_int=str)  # so that 4 and Fraction(4) are alike
