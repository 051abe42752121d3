"""The table inside a fleet list: its rows, and what each column holds."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from rulekit.canisters.ships import ENTRIES, REQUIRED
from rulekit.errors import RuleError, quoted
from rulekit.numerals import listed

DELIMITERS = ",;\t|"
MOST_ROWS = 1_000
"""Not counting empty ones."""
_NOTHING = re.compile(r"[-–—:]*|n/?a|none|nil", re.IGNORECASE)
LABELS = {field: entry.label for field, entry in ENTRIES.items()} | {"quantity": "Quantity"}
HEADINGS = {
    "name": "ship, ship name, name, unit, ships, vessel, unit name, ship type, ship class, unit type, type, "
    "designation, class, hull",
    "player": "player, side, player name, player number, team, owner, fleet, force, empire, race, faction",
    "bpv": "combat bpv, bpv combat, cbpv, combat value, combat pv, bpv, bpv each, unit bpv, ship bpv, "
    "base bpv, basic point value, bpvs, point value, points, pts, cost, "
    "economic bpv, bpv economic, econ bpv, bpv econ, ebpv, epv",
    "options": "options, commander's options, commander's option items, commander's option, "
    "commander's option points, commander options, cmdr options, option points, option items, "
    "other options, options spent, options bpv, options cost, option cost, option, opts, coi, cois",
    "quantity": "quantity, qty, count, number of ships, no of ships, how many, copies",
    "prime_teams": "prime teams, prime team",
    "size_class": "size class, size, sc, size cl",
    "shuttle_boxes": "shuttle boxes, boxes",
    "shuttles": "shuttles aboard, shuttles",
    "deck_crews": "deck crews, deck crew, crews",
    "is_2x": "2x, is 2x, tech, tech level",
    "andromedan": "andromedan, andro",
    "hangars": "hangar spaces, hangars, hangar, hangers, andromedan hangars",
    "hex": "start hex, starting hex, hex",
}
"""What a list may call each entry. Where it has two of these columns, the one named earlier here is used."""


def bare(text: str) -> str:
    """Letters and digits alone. Ship charts put a rule's number in a heading: `R0.6 Size Class`."""
    return re.sub(r"\b[a-z]{1,2}\d+\.\d+|[\W_]", "", unicodedata.normalize("NFKC", text[:80]).casefold())


_MEANINGS = {
    bare(name): (field, rank)
    for field, names in HEADINGS.items()
    for rank, name in enumerate(names.split(","))
}


def _meaning(heading: str) -> tuple[str, int] | None:
    """`BPV (combat)` needs the words in its parentheses, and `Player (1 or 2)` does not."""
    return _MEANINGS.get(bare(heading)) or _MEANINGS.get(bare(re.sub(r"[(\[].*?[)\]]", "", heading[:80])))


@dataclass(frozen=True)
class Columns:
    headings: tuple[str, ...]
    named: dict[str, list[int]]
    """The columns that could give each entry, best first."""

    @classmethod
    def read(cls, cells: list[str]) -> Self:
        ranks: dict[str, dict[int, int]] = defaultdict(dict)  # by entry, and then by column
        for index, cell in enumerate(cells):
            if meaning := _meaning(cell):
                field, rank = meaning
                ranks[field][index] = rank
        named = {}
        for field, rank_of in ranks.items():
            best = min(rank_of.values())
            tied = [index + 1 for index, rank in rank_of.items() if rank == best]
            if len(tied) > 1:
                advice = "Put one fleet under the other." if field == "name" else "Keep one."
                raise RuleError(f"Columns {listed(tied)} each give {LABELS[field]}. {advice}")
            named[field] = sorted(rank_of, key=rank_of.__getitem__)
        return cls(tuple(cells), named)

    def sources(self, field: str) -> list[int]:
        """A blank name falls back on the ship's type, and a blank combat BPV on its other BPV."""
        best, *others = self.named[field]
        if field == "bpv":
            return [best, *(index for index in others if "pv" in bare(self.headings[index]))]
        return [best, *others] if field == "name" else [best]

    def title(self, index: int) -> str:
        heading = " ".join(self.headings[index].split())
        return quoted(heading) if heading else f"{index + 1}"


def are_headings(cells: list[str]) -> bool:
    return {"name", "bpv"} <= _fields(cells)


def _fields(cells: list[str]) -> set[str]:
    return {meaning[0] for cell in cells if cell and (meaning := _meaning(cell))}


def table(text: str) -> tuple[str, list[list[str]]]:
    """The delimiter and the rows, under whichever delimiter gives a row of headings."""
    if not text.strip():
        raise RuleError("This fleet list is empty.")
    filled = [line for line in text.splitlines() if line.strip(f'{DELIMITERS} "')]
    if len(filled) > MOST_ROWS:
        raise RuleError(
            f"A fleet list can have at most {MOST_ROWS:,} rows. Keep only the ships in your game."
        )
    best: set[str] = set()
    unreadable = None
    for delimiter in DELIMITERS:
        rows, broken = _rows(text, delimiter)
        if any(map(are_headings, rows)):
            if broken:
                raise broken
            return delimiter, rows
        for cells in rows:
            best = max(best, _fields(cells).intersection(REQUIRED), key=len)
        unreadable = unreadable or broken
    if unreadable:
        raise unreadable
    raise no_column(*(field for field in REQUIRED if field not in best))


def no_column(*fields: str) -> RuleError:
    missing = listed((LABELS[field] for field in fields), "or")
    return RuleError(
        f"This fleet list has no {missing} column. It needs a row of headings such as: Ship, Player, BPV. "
        "Put commas, semicolons or tabs between the cells."
    )


def _rows(text: str, delimiter: str) -> tuple[list[list[str]], RuleError | None]:
    """The rows as far as they can be read, and what stopped the reading."""
    rows: list[list[str]] = []
    try:
        for cells in csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True):
            if any(_has_swallowed_rows(cell, delimiter) for cell in cells):
                raise csv.Error
            rows.append([cell.strip() for cell in cells])
    except csv.Error:
        return rows, RuleError(
            f"The list cannot be read near row {len(rows) + 1}. Look for an unclosed quote."
        )
    return rows, None


def _has_swallowed_rows(cell: str, delimiter: str) -> bool:
    """An open quote takes in the rows after it. A note with a line break in it has no number as a cell."""
    for line in cell.split("\n")[1:]:
        cells = line.split(delimiter)
        if len(cells) > 2 and any(each.strip()[:1].isdigit() for each in cells[1:]):
            return True
    return False


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]
    columns: Columns

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    def source(self, entry: str) -> int:
        sources = self.columns.sources(entry)
        return next((index for index in sources if not _NOTHING.fullmatch(self.cell(index))), sources[0])

    def __getitem__(self, entry: str) -> str:
        text = self.cell(self.source(entry)) if entry in self.columns.named else ""
        return "" if entry not in ("name", "player") and _NOTHING.fullmatch(text) else text

    def location(self, entry: str) -> str:
        """For a message: `Row 4, column “BPV”`."""
        column = f", column {self.columns.title(self.source(entry))}" if entry in self.columns.named else ""
        return f"Row {self.number}{column}"

    @property
    def described(self) -> str:
        """The start of a sentence: `Row 4, “Total, 300”,`."""
        return f"Row {self.number}, {quoted(', '.join(filled_cells(self.cells)))},"


def filled_cells(cells: list[str]) -> list[str]:
    return [cell for cell in cells if not re.fullmatch("[-–—:]*", cell)]
