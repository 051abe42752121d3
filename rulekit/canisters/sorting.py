"""Going down a fleet list, to tell its headings and notes from the rows that have a BPV."""

from collections import defaultdict
from dataclasses import dataclass, field

from rulekit.canisters import points
from rulekit.canisters.columns import Columns, Row, are_headings, filled_cells
from rulekit.canisters.lines import Line, says_total
from rulekit.canisters.naming import Side
from rulekit.canisters.ships import MOST_SHIPS, player_number
from rulekit.errors import RuleError, quoted

MOST_LINES = 2 * MOST_SHIPS
"""Rows with a BPV: every ship, and as many totals."""


def too_many_ships(row: Row) -> RuleError:
    return RuleError(f"Row {row.number}: a game can have at most {MOST_SHIPS} ships.")


@dataclass
class Notes:
    """What the players are told about how their list was read."""

    guesses: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """Each guess, with the rows that it was made for."""
    skipped: dict[int, str] = field(default_factory=dict)
    """By row."""
    cautions: list[tuple[int, str]] = field(default_factory=list)
    """Each with its row."""


def find_lines(rows: list[list[str]], notes: Notes) -> list[Line]:
    """The rows that are ships or totals. It adds the others to the notes."""
    sorter = _Sorter(notes)
    for number, cells in enumerate(rows, 1):
        sorter.sort(number, cells)
    return sorter.lines


@dataclass
class _Sorter:
    notes: Notes
    columns: Columns | None = None
    side: Side | None = None
    """The one last named."""
    sides: set[str] = field(default_factory=set)
    """Those named in the Player column."""
    side_headings: set[int] = field(default_factory=set)
    """The rows that only name a side."""
    lines: list[Line] = field(default_factory=list)

    def sort(self, number: int, cells: list[str]) -> None:
        filled = filled_cells(cells)
        if not filled:
            return
        if are_headings(cells) and not any(points.read_bpv(cell) for cell in filled):
            if self.columns:
                self.notes.guesses["A second row of headings starts another table."].append(number)
            self.columns = Columns.read(cells)
        elif self.columns:
            self._sort_row(Row(number, cells, self.columns), filled)
        else:
            self.notes.skipped[number] = f"Row {number}, {quoted(', '.join(filled))}, is above the headings."
            if len(filled) == 1:
                self.side = Side(filled[0], f"Row {number}")

    def _sort_row(self, row: Row, filled: list[str]) -> None:
        if any(row.cells[len(row.columns.headings) :]):
            raise RuleError(
                f"Row {row.number} has more cells than there are headings. Put quotes around a cell "
                "that holds a comma or semicolon."
            )
        is_labeled = says_total(row["name"]) or says_total(row["player"])
        if len(filled) == 1 and not row["bpv"] and not is_labeled and self._names_a_side(row, filled[0]):
            self.side = Side(filled[0], f"Row {row.number}")
            self.notes.skipped[row.number] = f"{row.described} is a heading, not a ship."
            self.side_headings.add(row.number)
        elif not row["bpv"] and (is_labeled or not (row["name"] and row["player"])):
            self.notes.skipped[row.number] = f"{row.described} has no BPV."
            if row["name"] or row["options"] or row["prime_teams"]:
                self.notes.cautions.append(
                    (row.number, f"{row.described} has no BPV, so nothing in it was counted.")
                )
        elif points.read(row["quantity"].strip("xX× ")) == 0:
            self.notes.skipped[row.number] = f"{row.described} has a quantity of 0."
        elif len(self.lines) == MOST_LINES:
            raise too_many_ships(row)
        else:
            self.lines.append(Line(row, self._side(row)))

    def _names_a_side(self, row: Row, text: str) -> bool:
        if "player" not in row.columns.named or row["player"]:
            return True
        return text.casefold() in self.sides or (player_number(text) is not None and not text.isdigit())

    def _side(self, row: Row) -> Side | None:
        if row["player"]:
            self.side = Side(row["player"], row.location("player"))
            self.sides.add(row["player"].casefold())
        elif "player" in row.columns.named and self.side and not self.lines:
            is_under_its_heading = row.number - 1 in self.side_headings
            if not (player_number(self.side.name) or is_under_its_heading):
                self.side = None  # it was a title over the whole list
        return self.side
