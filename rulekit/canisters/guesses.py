"""What was assumed in reading a fleet list, in sentences for the players."""

import re
from collections.abc import Iterator

from rulekit.canisters import points
from rulekit.canisters.columns import LABELS, Columns, Row, bare
from rulekit.canisters.ships import Ship
from rulekit.numerals import listed

_DEFAULTS = {
    "options": "spends no points on options",
    "size_class": f"is size class {Ship.size_class}",
    "shuttle_boxes": f"has {Ship.shuttle_boxes} shuttle boxes",
    "deck_crews": f"has {Ship.deck_crews} deck crews",
    "is_2x": "is not 2X",
}


def see_rows(rows: list[int]) -> str:
    return f" See {'rows' if len(rows) > 1 else 'row'} {listed(rows)}." if rows else ""


def row_guesses(row: Row, ship: Ship, copies: int) -> Iterator[str]:
    if "player" in row.columns.named and not row["player"]:
        yield "A blank player repeats the one above."
    if "quantity" in row.columns.named and not row["quantity"]:
        yield "A blank quantity is one ship."
    if points.is_pair(row["bpv"]):
        yield "A BPV with a slash is economic/combat. The second number, the combat BPV, is used."
    if any(points.has_footnote(row[entry]) for entry in ("bpv", "options", "size_class")):
        yield "A footnote mark after a number is ignored."
    if copies > 1:
        yield "With a quantity, the BPV and options are for each ship, not for the group."
    for entry in ("name", "bpv"):
        source, best = row.source(entry), row.columns.named[entry][0]
        if source != best:
            yield f"Where column {row.columns.title(best)} is blank, {row.columns.title(source)} is used."
    if ship.hangars and not row["andromedan"]:
        yield "A ship with hangar spaces is Andromedan."
    for entry in ("size_class", "shuttle_boxes", "deck_crews"):
        if entry == "shuttle_boxes" and not row[entry] and ship.shuttle_boxes > Ship.shuttle_boxes:
            yield f"A ship with more than {Ship.shuttle_boxes} shuttles has a shuttle box for each."
        elif entry in row.columns.named and not row[entry]:
            title = row.columns.title(row.source(entry))
            yield f"Where column {title} is blank, the ship {_DEFAULTS[entry]}."


def column_guesses(columns: Columns) -> Iterator[str]:
    for entry, (best, *others) in columns.named.items():
        heading, label = bare(columns.headings[best]), LABELS[entry]
        if entry == "bpv" and re.search("econ|^eb?pv", heading):
            yield f"There is no combat BPV, so column {columns.title(best)} stands in for it."
        elif heading != bare(label) or others:
            yield f"Column {columns.title(best)} is read as {label}."
    if missing := [text for entry, text in _DEFAULTS.items() if entry not in columns.named]:
        yield f"With no column to say otherwise, each ship {listed(missing)}."


def unused_columns(columns: Columns, rows: list[Row]) -> list[int]:
    """The columns that hold something and gave no ship anything."""
    used = {row.source(entry) for row in rows for entry in columns.named}
    return sorted({index for row in rows for index, cell in enumerate(row.cells) if cell} - used)
