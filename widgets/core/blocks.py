"""The pieces that a calculator yields: its answer, then pictures, working and tables. All are frozen data."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulekit.book import Footing
from rulekit.numerals import Number

STATED, BASE, RULING, NOT_GIVEN = Footing.STATED, Footing.BASE, Footing.RULING, Footing.NOT_GIVEN
ROUND_DOWN = "The brackets ⌊ ⌋ mean round down."


@dataclass(frozen=True)
class Answer:
    """The result as a sentence, with **stars** around the figures that matter, and what it rests on.

    `value` is the same result for programs, as rulekit gave it.
    """

    sentence: str
    footing: Sequence[Footing]
    detail: str = ""
    value: object = field(default=None, compare=False)


class Block:
    """Something to show under an answer. `render/` has a macro for each kind, named after its class."""


Shown = Iterator[Answer | Block]
"""What a calculator's function returns: it yields an Answer first."""


@dataclass(frozen=True)
class Table(Block):
    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[object, ...], ...]
    current: int | None = None
    sortable: bool = False


def table(
    caption: str,
    head: Sequence[str],
    rows: Iterable[Sequence[object]],
    current: int | None = None,
    sortable: bool = False,
) -> Table:
    """`current` is the index of the row to highlight."""
    return Table(caption, tuple(head), tuple(map(tuple, rows)), current, sortable)


@dataclass(frozen=True)
class Box:
    """One box of a picture. `look` is plain, on, off, lost or mark."""

    look: str = "plain"
    text: object = ""
    under: object = ""
    sets: Mapping[str, object] | None = None
    """The inputs that a tap on it sets."""


def row(look: str, boxes: int) -> list[Box]:
    """Like boxes. A row stops at 60, so its label should give the number."""
    return [Box(look)] * min(boxes, 60)


@dataclass(frozen=True)
class Boxes(Block):
    """Labeled rows of boxes, as on a ship's diagram. The title says it all for readers who cannot see it.

    With `impulses`, each row is a turn, set in two even lines.
    """

    title: str
    rows: Mapping[str, Sequence[Box]]
    key: Mapping[str, str] = field(default_factory=dict)
    impulses: bool = False
    tap: str = ""
    """Says what a tap on a box does."""


@dataclass(frozen=True)
class Actions(Block):
    """Buttons that set the calculator's inputs. One with None is disabled.

    Give the same labels whatever the inputs, or another button slides under a finger that taps twice.
    """

    buttons: Mapping[str, Mapping[str, object] | None]
    once: tuple[str, ...] = ()
    """The labels whose second quick tap must not count."""


@dataclass(frozen=True)
class Dice(Block):
    """Rolls a die into each input, in the browser. The dice are then inputs like any other, so a link keeps them."""

    label: str
    inputs: tuple[str, ...]


@dataclass(frozen=True)
class Formula:
    """`label = the formula = the same with these numbers = value`. `name` is a function of `rulekit.formulas`."""

    label: str
    name: str
    numbers: Mapping[str, Number]
    value: Number


@dataclass(frozen=True)
class Working(Block):
    lines: tuple[str | Formula, ...]


def working(*lines: str | Formula) -> Working:
    return Working(tuple(filter(None, lines)))


@dataclass(frozen=True)
class Plot(Block):
    """`figure` is a Plotly figure as plain data, which costs no time to build."""

    title: str
    figure: Mapping[str, Any]
    table: Table | None = None


@dataclass(frozen=True)
class Other(Block):
    """Whatever else an author's calculator yields: text, or anything that shows as HTML in a notebook."""

    shown: object
