"""The pieces that a calculator yields: its answer, then pictures and tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from rulekit import figures
from rulekit.book import Footing
from widgets.markup import render

STATED, BASE, RULING, NOT_GIVEN = Footing.STATED, Footing.BASE, Footing.RULING, Footing.NOT_GIVEN


@dataclass(frozen=True)
class Answer:
    """The result as a sentence, with **stars** around the figures that matter, and what it rests on."""

    sentence: str
    footing: Sequence[Footing]
    detail: str = ""


Shown = Iterator[Answer | Markup]
"""What a calculator's function returns: it yields an Answer first."""


def cell(value: object) -> object:
    if value is None:
        return "–"
    return figures.show(value) if isinstance(value, int | Fraction) else value


def table(
    caption: str,
    head: Sequence[str],
    rows: Iterable[Sequence[object]],
    current: int | None = None,
    sortable: bool = False,
) -> Markup:
    """`current` is the index of the row to highlight."""
    return render("blocks.table", caption, head, [list(map(cell, row)) for row in rows], current, sortable)


@dataclass(frozen=True)
class Box:
    """One box of a picture. `look` is plain, on, off, lost or mark."""

    look: str = "plain"
    text: object = ""
    under: object = ""


def boxes(
    title: str,
    rows: Mapping[str, Sequence[Box]],
    key: Mapping[str, str] | None = None,
    impulses: bool = False,
) -> Markup:
    """Labeled rows of boxes, as on a ship's diagram. The title says it all for readers who cannot see it.

    With `impulses`, each row is a turn, set in two even lines.
    """
    return render("blocks.boxes", title, rows, key or {}, impulses)


def actions(buttons: Mapping[str, Mapping[str, object] | None]) -> Markup:
    """Buttons that set the calculator's inputs. One with None is disabled."""
    return render("blocks.actions", buttons)


def roll_button(label: str, *inputs: str) -> Markup:
    """Rolls a die into each input, in the browser. The dice are then inputs like any other, so a link keeps them."""
    return render("blocks.roll_button", label, inputs)


def is_controls(block: Markup) -> bool:
    """True of the blocks that `actions` and `roll_button` make, which would be dead without a kernel."""
    return block.startswith('<div class="buttons actions">')
