"""Writes out, for the scripts, the types that Python declares: `python -m tests.declarations`."""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from markupsafe import Markup

from rulekit import HouseRules
from rulekit.book.index import Index
from widgets import assets
from widgets.app.site.site import PageSettings, Started
from widgets.core.messages import Refusal
from widgets.pages.calculator.panel import Calculate, CalculatorGiven, Result
from widgets.pages.duel.panel import DuelGiven
from widgets.pages.journal.messages import Act, Replies
from widgets.pages.play.game_view import PlayFacts
from widgets.pages.play.panel import PlayGiven
from widgets.pages.play.view import PlayView
from widgets.pages.practice.quiz import Ask, Asked, Damaged, QuizGiven
from widgets.pages.puzzles.panel import Go, Played, PuzzlesGiven
from widgets.pages.room.messages import PhoneView, Showing, Tally
from widgets.pages.ship.panel import ShipGiven
from widgets.pages.ship.sheet_view import ShipFacts, ShipView
from widgets.pages.slides.panel import Drawn, LessonRead, ReadLesson, ShowLesson, SlidesGiven

FILE = assets.STATIC / "messages.d.ts"
SENT = [Calculate, Ask, Go, ReadLesson, ShowLesson, Act, PlayView, ShipView]
"""The browser may leave out what has a default, except the house rules."""
RECEIVED = [
    *(PageSettings, Started, Index, Refusal),
    *(CalculatorGiven, Result),
    DuelGiven,
    *(QuizGiven, Asked, Damaged),
    *(PuzzlesGiven, Played),
    *(SlidesGiven, LessonRead, Drawn),
    *(Showing, Tally, PhoneView),
    *(Replies, PlayGiven, PlayFacts, ShipGiven, ShipFacts),
]
PLAIN = {
    **dict.fromkeys([str, Markup, HouseRules], "string"),
    int: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
}


def written(kind, found):
    """A type as TypeScript spells it. Each class that it names is added to `found`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in parts)
    inner = [written(each, found) for each in parts if each is not ...]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin in (dict, Mapping):
        return f"Record<{', '.join(inner)}>"
    if origin is list or ... in parts:
        return f"Array<{inner[0]}>"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin:
        return f"{written(origin, found)}<{', '.join(inner)}>"
    if isinstance(kind, TypeVar):
        return kind.__name__
    if kind in PLAIN:
        return PLAIN[kind]
    assert is_dataclass(kind) or is_typeddict(kind), kind
    if kind not in found:
        found.append(kind)
    return kind.__name__


def interface(kind, found):
    if is_typeddict(kind):
        optional = kind.__optional_keys__
    else:
        optional = {each.name for each in fields(kind) if kind in SENT and each.default is not MISSING} - {
            "house"
        }
    variables = "".join(f"<{each.__name__}>" for each in getattr(kind, "__parameters__", ()))
    lines = [
        f"  {name}{'?' if name in optional else ''}: {written(its, found)};\n"
        for name, its in get_type_hints(kind).items()
    ]
    return f"\n/** {kind.__module__} */\nexport interface {kind.__name__}{variables} {{\n{''.join(lines)}}}\n"


def declarations():
    found = SENT + RECEIVED
    head = "// Written by `python -m tests.declarations`. Each type is explained in the Python module named above it.\n"
    return head + "".join(interface(kind, found) for kind in found)  # the list grows as it is read


if __name__ == "__main__":
    FILE.write_text(declarations(), "utf-8")
