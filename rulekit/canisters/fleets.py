"""Fleet lists, as ship charts print them and spreadsheets save them."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rulekit.canisters import audit, points
from rulekit.canisters.columns import Columns, Row, are_headings, no_column, table
from rulekit.canisters.guesses import column_guesses, row_guesses, see_rows, unused_columns
from rulekit.canisters.naming import number_names, number_sides, side_key
from rulekit.canisters.setup import total_bpv
from rulekit.canisters.ships import MOST_SHIPS, RULE, Ship, player_number, read_ship
from rulekit.checks import whole
from rulekit.errors import RuleError, quoted
from rulekit.files import decode
from rulekit.numerals import listed

LARGEST_FLEET_LIST = 200_000
"""In bytes."""


@dataclass(frozen=True)
class FleetList:
    """The ships in a list, and an account of how it was read, in sentences for the players."""

    ships: tuple[Ship, ...]
    players: tuple[str, str]
    """The sides' names, or "" for a side that the list only numbers."""
    warnings: tuple[str, ...]
    """What may make a total wrong, or stop the game from starting."""
    guesses: tuple[str, ...]
    passed_over: tuple[str, ...]
    """Every column and row that holds something and was not used."""

    def fleet(self, player: int) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.ships if ship.player == player)

    def total(self, player: int) -> Fraction:
        """A side's BPV, with the points spent on options."""
        return total_bpv(self.fleet(player))


def read_fleet(data: bytes | str) -> tuple[Ship, ...]:
    """Both fleets, from a table with a row of headings and then a row for each ship."""
    return read_fleet_list(data).ships


def read_fleet_list(data: bytes | str) -> FleetList:
    """The same ships as `read_fleet`, with every guess made and everything passed over."""
    text, encoding = decode(data, "fleet list", LARGEST_FLEET_LIST)
    delimiter, rows = table(text)
    reader = _Reader(delimiter)
    if encoding == "cp1252":
        reader.guesses["The file is not Unicode, so it was read as Windows-1252. Check the accents."] = []
    for number, cells in enumerate(rows, 1):
        reader.take(number, cells)
    return reader.finish()


@dataclass
class _Reader:
    """Takes the rows in order. Until `finish`, a ship's side is the text that the list gave for it."""

    delimiter: str
    columns: Columns | None = None
    side: tuple[str, str] | None = None
    """The side last named, and where."""
    ships: list[tuple[Ship, tuple[str, str]]] = field(default_factory=list)
    used: list[Row] = field(default_factory=list)
    totals: list[tuple[int, Fraction, int]] = field(default_factory=list)
    """Each total's row and figure, and how many ships stand above it."""
    sums: dict[int, set[Fraction]] = field(default_factory=dict)
    """What a total could say, by how many ships stand above it."""
    guesses: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """Each guess, with the rows that it was made for."""
    skipped: dict[int, str] = field(default_factory=dict)
    doubts: dict[int, str] = field(default_factory=dict)

    def take(self, number: int, cells: list[str]) -> None:
        filled = [cell for cell in cells if not re.fullmatch("[-–—:]*", cell)]
        if not filled:
            return
        shown = f"Row {number}, {quoted(', '.join(filled))},"
        if are_headings(cells) and not any(points.read_bpv(cell) for cell in filled):
            if self.columns:
                self.guesses["A second row of headings starts another table."].append(number)
            self.columns = Columns.read(cells)
        elif self.columns:
            self._take_row(Row(number, cells, self.columns), filled, shown)
        else:
            self.skipped[number] = f"{shown} is above the headings."
            if len(filled) == 1:
                self.side = filled[0], f"Row {number}"

    def _take_row(self, row: Row, filled: list[str], shown: str) -> None:
        if any(row.cells[len(row.columns.headings) :]):
            raise RuleError(
                f"Row {row.number} has more cells than there are headings. Put quotes around a cell "
                "that holds a comma or semicolon."
            )
        figure = points.read_bpv(row["bpv"])
        if self._is_total(row, filled, figure):
            self.skipped[row.number] = f"{shown} is a total, not a ship."
            if figure is not None:
                self.totals.append((row.number, figure, len(self.ships)))
        elif len(filled) == 1 and not row["bpv"] and self._names_a_side(row, filled[0]):
            self.side = filled[0], f"Row {row.number}"
            self.skipped[row.number] = f"{shown} is a heading, not a ship."
        elif not row["bpv"] and not (row["name"] and row["player"]):
            self.skipped[row.number] = f"{shown} has no BPV."
            if row["name"] or row["options"] or row["prime_teams"]:
                self.doubts[row.number] = f"{shown} has no BPV, so nothing in it was counted."
        elif copies := self._quantity(row):
            self._take_ship(row, copies)
        else:
            self.skipped[row.number] = f"{shown} has a quantity of 0."

    def _is_total(self, row: Row, filled: list[str], figure: Fraction | None) -> bool:
        name = row["name"]
        if any(map(audit.is_total, (name, row["player"]) if name else filled)):
            return True
        if name and not re.search(r"total|\bsum\b", name, re.IGNORECASE):
            return False
        sided = self._sided()
        starts_a_side = row["player"] and side_key(row["player"]) not in {side for _, side in sided}
        if (above := len(sided)) not in self.sums:
            self.sums[above] = audit.sums(sided, above, self.totals)
        adds_up = figure in self.sums[above] and not starts_a_side
        if name:
            reading = "a total, not a ship" if adds_up else "a ship, not a total"
            self.doubts[row.number] = f"Row {row.number}, {quoted(name)}, was counted as {reading}."
        return adds_up

    def _names_a_side(self, row: Row, text: str) -> bool:
        if "player" not in row.columns.named or row["player"]:
            return True
        known = {side.casefold() for _, (side, _) in self.ships}
        return text.casefold() in known or (player_number(text) is not None and not text.isdigit())

    def _quantity(self, row: Row) -> int:
        if not (text := row["quantity"]):
            if "quantity" in row.columns.named:
                self.guesses["A blank quantity is one ship."].append(row.number)
            return 1
        figure = points.read(text.strip("xX× "))
        try:
            return whole(text if figure is None else figure, "The quantity", RULE, most=MOST_SHIPS)  # type: ignore[arg-type]
        except RuleError as refusal:
            raise RuleError(f"{row.place('quantity')}: {refusal}", RULE) from None

    def _take_ship(self, row: Row, copies: int) -> None:
        if len(self.ships) + copies > MOST_SHIPS:
            raise RuleError(f"Row {row.number}: a game can have at most {MOST_SHIPS} ships.")
        for entry in ("bpv", "options"):
            mark = "[.,]" if self.delimiter == ";" else r"\."
            if re.search(rf"(?<![\d.,])[1-9]\d{{0,2}}{mark}\d{{3}}(?![\d.,eE])", row[entry]):
                raise RuleError(
                    f"{row.place(entry)}: {quoted(row[entry])} may be thousands or a decimal. "
                    "Write it with no thousands mark and at most two decimal places."
                )
        side = self._side(row)
        ship = read_ship({entry: row[entry] for entry in row.columns.named} | {"player": "1"}, row.place)
        self.ships += [(ship, side)] * copies
        self.used.append(row)
        for guess in row_guesses(row, ship, copies):
            self.guesses[guess].append(row.number)
        if audit.hides_a_quantity(ship.name) and not row["quantity"]:
            self.doubts[row.number] = (
                f"Row {row.number}, {quoted(ship.name)}, was counted as one ship. "
                "For several, add a Quantity column."
            )

    def _side(self, row: Row) -> tuple[str, str]:
        if row["player"]:
            self.side = row["player"], row.place("player")
        elif "player" not in row.columns.named:
            if not self.side:
                raise no_column("player")
            self.guesses["There is no Player column, so the heading above a ship gives its side."] = []
        elif self.side and (self.ships or player_number(self.side[0]) or self._has_heading(row)):
            self.guesses["A blank player repeats the one above."].append(row.number)
        else:
            raise RuleError(f"{row.place('player')}: The first ship needs a player.", RULE)
        return self.side

    def _has_heading(self, row: Row) -> bool:
        """Whether the row above names a side. A title over the whole list does not."""
        return self.skipped.get(row.number - 1, "").endswith("is a heading, not a ship.")

    def _sided(self) -> list[tuple[Ship, object]]:
        return [(ship, side_key(side)) for ship, (side, _) in self.ships]

    def finish(self) -> FleetList:
        if not self.ships:
            raise RuleError("This fleet list has headings but no ships. Each ship needs a name and a BPV.")
        numbers, players = number_sides([side for _, side in self.ships])
        names = [ship.name for ship, _ in self.ships]
        numbered = number_names(names)
        ships = tuple(
            replace(ship, name=name, player=player)
            for (ship, _), name, player in zip(self.ships, numbered, numbers, strict=True)
        )
        guesses = [f"{guess}{see_rows(rows)}" for guess, rows in self.guesses.items()]
        guesses += [
            f"{quoted(name)} is the {place} player."
            for name, place in zip(players, ("first", "second"), strict=True)
            if name
        ]
        if numbered != names:
            guesses.append("Ships that share a name are numbered.")
        unused, suspects = [], []
        for columns, rows in self._tables():
            guesses += column_guesses(columns)
            for index, cells in unused_columns(columns, rows):
                unused.append(columns.title(index))
                suspects.append(audit.column(columns.title(index), cells))
        titles = dict.fromkeys(unused)
        passed_over = [f"Column{'s' * (len(titles) > 1)} {listed(titles)}."] if titles else []
        warnings = [*suspects, *self.doubts.values(), *audit.totals(self._sided(), self.totals)]
        return FleetList(
            ships,
            players,
            tuple(dict.fromkeys(filter(None, [*warnings, *audit.fleets(ships)]))),
            tuple(dict.fromkeys(guesses)),
            (*passed_over, *self.skipped.values()),
        )

    def _tables(self) -> list[tuple[Columns, list[Row]]]:
        tables = defaultdict(list)
        for row in self.used:
            tables[row.columns.headings].append(row)
        return [(rows[0].columns, rows) for rows in tables.values()]
