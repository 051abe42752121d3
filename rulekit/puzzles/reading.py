"""Checks a puzzle as it was written, and names what is wrong with it."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, replace
from inspect import signature
from typing import Any

from rulekit import book, saving, weapons
from rulekit.checks import bare, one_of
from rulekit.errors import RuleError, quoted
from rulekit.house import HouseRules
from rulekit.numerals import listed
from rulekit.puzzles.measures import MEASURES
from rulekit.puzzles.puzzle import Puzzle, Ship, read_orders
from rulekit.puzzles.script import NAME, TURN, Control, Step, Value, key
from rulekit.puzzles.steps import STEPS
from rulekit.ships import EXAMPLES, Allocation, Design
from rulekit.ships.reading import flag, whole

LONGEST = {"title": 60, "goal": 200, "position": 700, "hint": 400, "idea": 400}
MOST_CONTROLS, MOST_OPTIONS, MOST_BUTTONS = 3, 61, 6
MOST_REPLIES = 12
MOST_LINES = 5000
"""Of orders and replies together. A search plays each."""
MOST_STEPS = 40
MOST_COLUMNS = 30
MOST_SHOWN = 4
PLAIN_SHIP = Design("Ship", warp=[15, 15], impulse=4, shields=[24] * weapons.SHIELDS)
"""Made up. A puzzle's ship is this one, but for what the puzzle says of it."""


def parsed(puzzle_id: str, written: object) -> Puzzle:
    needed = [*LONGEST, "rules", "range", "score", "orders", "turn", "solution", "trap"]
    given = _table(
        written, "A puzzle", needed, ["house", "you", "enemy", "room", "canister", "show", "replies"]
    )
    controls, replies = _controls(given["orders"], "orders"), _controls(given.get("replies", {}), "replies")
    _check_choices(controls, replies)
    distance = whole(given["range"], "range", most=MOST_COLUMNS - 1)
    room = tuple(whole(each, "room") for each in _list(given.get("room", [1, 1]), "room", 2, 2))
    if distance + sum(room) >= MOST_COLUMNS:
        raise RuleError(f"The range and the room make a board of more than {MOST_COLUMNS} columns.")
    score = _name(given["score"], MEASURES, "score")
    shows = [
        _name(each, MEASURES, "show") for each in _list(given.get("show", []), "show", 0, MOST_SHOWN - 1)
    ]
    texts = {name: _text(given[name], name, longest) for name, longest in LONGEST.items()}
    lines = {}
    for name in "solution", "trap":
        with saving.within(f"In {name}:"):
            lines[name] = read_orders(controls, _table(given[name], name, controls))
    assert isinstance(written, Mapping)
    return Puzzle(
        puzzle_id,
        title=texts["title"],
        goal=texts["goal"],
        position=texts["position"],
        hint=texts["hint"],
        idea=texts["idea"],
        rules=tuple(dict.fromkeys(map(_rule, _list(given["rules"], "rules", 1, 6)))),
        house=HouseRules.parse(given.get("house", "default")),
        you=_ship(given.get("you", {}), "you"),
        enemy=_ship(given.get("enemy", {}), "enemy"),
        range=distance,
        room=room,
        canister=whole(given["canister"], "canister", most=distance) if "canister" in given else None,
        score=score,
        shows=tuple(dict.fromkeys([*shows, score])),
        controls=controls,
        replies=replies,
        turns=_turns(given["turn"], controls | replies),
        solution=lines["solution"],
        trap=lines["trap"],
        written=written,
    )


def _table(given: object, what: str, needed: Iterable[str], optional: Iterable[str] = ()) -> dict[str, Any]:
    """By its keys as the book spells them, whatever their letter case."""
    if not isinstance(given, Mapping):
        raise RuleError(f"{what} must be a table of names and values, not {quoted(given)}.")
    found: dict[str, Any] = {}
    for written, value in given.items():
        name = _name(written, [*needed, *optional], "A name")
        if name in found:
            raise RuleError(f"{name} is given twice.")
        found[name] = value
    if missing := [name for name in needed if name not in found]:
        raise RuleError(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing.")
    return found


def _name(given: object, names: Iterable[str], what: str) -> str:
    known = {bare(each): each for each in names}
    if not isinstance(given, str) or bare(given) not in known:
        raise RuleError(f"{what} cannot be {quoted(given)} here. It may be {listed(known.values(), 'or')}.")
    return known[bare(given)]


def _list(given: object, what: str, least: int, most: int) -> list[Any]:
    if not isinstance(given, list | tuple) or not least <= len(given) <= most:
        length = most if least == most else f"{least} to {most}"
        raise RuleError(f"{what} must be a list in square brackets, with {length} entries.")
    return list(given)


def _text(given: object, what: str, longest: int) -> str:
    text = " ".join(given.split()) if isinstance(given, str) else ""
    if not 0 < len(text) <= longest:
        raise RuleError(f"{what} must be text in quotes, of 1 to {longest} characters.")
    return text


def _rule(given: object) -> str:
    return one_of(given, [each.id for each in book.rules()], "The rule", "")


def _ship(given: object, whose: str) -> Ship:
    with saving.within(f"In [{whose}]:"):
        entries = _table(
            given, whose, [], ["like", "facing", "canisters", "reaches", *(x.name for x in fields(Design))]
        )
        like = EXAMPLES[_name(entries.pop("like"), EXAMPLES, "like")] if "like" in entries else PLAIN_SHIP
        facing = whole(entries.pop("facing", 1), "facing", 1, weapons.SHIELDS)
        canisters = whole(entries.pop("canisters", 0), "canisters")
        reaches = _list(entries.pop("reaches", []), "reaches", 0, 2)
        limits = [_name(each, weapons.RANGE_LIMITS, "A reach") for each in reaches]
        return Ship(replace(like, **entries), facing, canisters, tuple(dict.fromkeys(limits)))


def _controls(given: object, what: str) -> dict[str, Control]:
    if not isinstance(given, Mapping):
        raise RuleError(f"The {what} go under a line [{what}], one to a line.")
    found: dict[str, Control] = {}
    for written, each in given.items():
        name = key(written)
        if not re.fullmatch(r"[a-z][a-z0-9_-]{0,29}", name) or name == TURN:
            raise RuleError(
                f"{quoted(written)} cannot name one of the {what}. Use letters, digits and hyphens, "
                f"and not the word {TURN}."
            )
        if bare(name) in map(bare, found):
            raise RuleError(f"{name} is given twice.")
        with saving.within(f"In [{what}], {name}:"):
            found[name] = _control(each)
    return found


def _control(given: object) -> Control:
    entries = _table(given, "It", [], ["label", "least", "most", "options", "start"])
    options: dict[Value, str]
    if ("most" in entries) == ("options" in entries):
        raise RuleError("Give either most, for a slider, or options, for buttons.")
    if "most" in entries:
        least = whole(entries.get("least", 0), "least", -MOST_OPTIONS)
        most = whole(entries["most"], "most", least + 1, least + MOST_OPTIONS - 1)
        options = {number: str(number) for number in range(least, most + 1)}
    else:
        options = _options(entries["options"])
    label = _text(entries.get("label", "The enemy’s choice"), "label", LONGEST["title"])
    control = Control(label, options, start=next(iter(options)), is_slider="most" in entries)
    return replace(control, start=control.read(entries.get("start", control.start)))


def _options(given: object) -> dict[Value, str]:
    """A list of values, or a table of words with their values."""
    if isinstance(given, Mapping):
        pairs = _list(list(given.items()), "options", 2, MOST_BUTTONS)
    else:
        pairs = [(str(value), value) for value in _list(given, "options", 2, MOST_BUTTONS)]
    found = {}
    for words, value in pairs:
        if type(value) not in (int, str):
            raise RuleError(f"An option must be a whole number or text, not {quoted(value)}.")
        found[value] = _text(words, "An option", LONGEST["title"])
    if len(set(map(str, found))) < len(pairs):
        raise RuleError("Two options have the same value.")
    return found


def _check_choices(controls: Mapping[str, Control], replies: Mapping[str, Control]) -> None:
    orders = math.prod(len(each.options) for each in controls.values())
    answers = math.prod(len(each.options) for each in replies.values())
    if not 1 <= len(controls) <= MOST_CONTROLS:
        raise RuleError(f"A puzzle has 1 to {MOST_CONTROLS} orders, not {len(controls)}.")
    if both := controls.keys() & replies.keys():
        raise RuleError(f"{min(both)} names both an order and a reply.")
    if answers > MOST_REPLIES:
        raise RuleError(f"The enemy has {answers:,} ways to reply. The limit is {MOST_REPLIES}.")
    if orders * answers > MOST_LINES:
        raise RuleError(
            f"The orders and replies make {orders * answers:,} lines to search. The limit is {MOST_LINES:,}."
        )


def _turns(given: object, choices: Mapping[str, Control]) -> list[list[Step]]:
    turns = []
    for number, each in enumerate(_list(given, "turn", 1, MOST_STEPS), 1):
        with saving.within(f"In [[turn]] {number}:"):
            entries = _table(each, "A turn", ["steps"], ["times"])
            steps = []
            for step_number, step in enumerate(_list(entries["steps"], "steps", 1, MOST_STEPS), 1):
                with saving.within(f"step {step_number}:"):
                    steps.append(_step(step, choices))
            turns += [steps] * whole(entries.get("times", 1), "times", 1, MOST_STEPS)
    if sum(map(len, turns)) > MOST_STEPS:
        raise RuleError(f"The turns have {sum(map(len, turns))} steps in all. The limit is {MOST_STEPS}.")
    used = {name for steps in turns for step in steps for name in (*_names_in(step.figures), *step.when)}
    if idle := choices.keys() - used:
        raise RuleError(f'No step uses {min(idle)}. Write "${min(idle)}" where its value belongs.')
    return turns


def _step(given: object, choices: Mapping[str, Control]) -> Step:
    written = {bare(name): each for name, each in given.items()} if isinstance(given, Mapping) else {}
    if "do" not in written:
        raise RuleError('A step says what to do, as in { do = "move", hexes = 3 }.')
    do = _name(written["do"], STEPS, "do")
    _table_parameter, _side_parameter, *parameters = signature(STEPS[do]).parameters.values()
    takes = [each for each in parameters if each.kind != each.VAR_KEYWORD]
    needed = ["do", *(each.name for each in takes if each.default is each.empty)]
    optional = [each.name for each in takes] + ["by", "when", "join", "silent", "rule"]
    if do == "allocate":
        optional += [each.name for each in fields(Allocation)]
    entries = _table(given, "A step", needed, optional)
    del entries["do"]
    when = _table(entries.pop("when", {}), "when", [], choices)
    step = Step(
        do,
        is_enemys=_name(entries.pop("by", "you"), ["you", "enemy"], "by") == "enemy",
        when={name: each if each == f"${TURN}" else choices[name].read(each) for name, each in when.items()},
        joins=flag(entries.pop("join", False), "join"),
        is_silent=flag(entries.pop("silent", False), "silent"),
        rule=_rule(entries.pop("rule")) if "rule" in entries else "",
        figures=entries,
    )
    if unknown := set(_names_in(step.figures)) - {*choices, TURN}:
        raise RuleError(f"${min(unknown)} is no order or reply. There are: {listed(choices)}.")
    return step


def _names_in(written: object, depth: int = 0) -> Iterator[str]:
    if depth > 3:
        raise RuleError("Its lists are nested too deeply.")
    if isinstance(written, Mapping | list | tuple):
        for each in written.values() if isinstance(written, Mapping) else written:
            yield from _names_in(each, depth + 1)
    elif isinstance(written, str) and (name := NAME.fullmatch(written)):
        yield key(name[1])
    elif not isinstance(written, str | int) and not (isinstance(written, float) and math.isfinite(written)):
        raise RuleError(f"{quoted(written)} is neither a number nor text in quotes.")
