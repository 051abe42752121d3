"""Blocks that are each made for one or two calculators."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.drones import Drone
from rulekit.numerals import Number
from rulekit.options import Mount, Verdict
from rulekit.practice import Question
from widgets.core.blocks import Block


@dataclass(frozen=True)
class DiceGrid(Block):
    """The outcome of each pair of dice, by the first die. `marks` are the outcomes' labels."""

    title: str
    rows: Mapping[int, Sequence[str]]
    marks: Mapping[str, str]


@dataclass(frozen=True)
class Ruler(Block):
    """Each limit is its rule, its name, its range, and whether it reaches `distance`."""

    title: str
    distance: int
    limits: Sequence[tuple[str, str, int, bool]]
    length: int


@dataclass(frozen=True)
class SixShields(Block):
    title: str
    shares: Sequence[int]


@dataclass(frozen=True)
class Bay(Block):
    """Each mount, whether a system fits it, and facts to list."""

    rows: Sequence[tuple[Mount, Verdict, Sequence[str]]]


@dataclass(frozen=True)
class HoldList(Block):
    allowed: Sequence[str]
    barred: Sequence[str]


@dataclass(frozen=True)
class Worksheets(Block):
    """Each version's questions, and the query that gives them on screen, by its letter."""

    sheets: Mapping[str, Sequence[Question]]
    seed: int
    edition: str
    subjects: Sequence[str]
    """The titles of its chapters or rules."""
    pupils: Mapping[str, str]


@dataclass(frozen=True)
class OnBoard(Block):
    """What an answer adds to the calculator's hex board.

    `labels` go in the hexes at each range from your ship. Each mark is a range toward his, a label and a look.
    """

    says: str = ""
    labels: Sequence[str] = ()
    marks: Sequence[tuple[int, str, str]] = ()


@dataclass(frozen=True)
class Shield(Block):
    """One shield in front of its ship. `sets` is what a tap on it does."""

    title: str
    active: int
    waiting: int
    destroyed: int
    sets: Mapping[str, object]


@dataclass(frozen=True)
class Rack(Block):
    """A rack to load. Each drone comes with the inputs that a tap on it sets, or None if it does not fit."""

    title: str
    spaces: Number
    loaded: Sequence[tuple[Drone, Mapping[str, object]]]
    offered: Sequence[tuple[Drone, Mapping[str, object] | None]]
