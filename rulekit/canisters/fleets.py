"""Fleet lists, as ship charts print them and spreadsheets save them."""

import re
import warnings
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rulekit.canisters import audit, points
from rulekit.canisters.columns import Columns, Row, are_headings, no_column, table
from rulekit.canisters.guesses import column_guesses, row_guesses, see_rows, unused_columns
from rulekit.canisters.naming import number_names, number_sides
from rulekit.canisters.setup import total_bpv
from rulekit.canisters.ships import MOST_SHIPS, RULE, Ship, player_number, read_ship
from rulekit.canisters.totals import Doubt, Line, doubts, says_total
from rulekit.checks import whole
from rulekit.errors import RuleError, quoted
from rulekit.files import decode
from rulekit.numerals import listed

LARGEST_FLEET_LIST = 200_000
"""In bytes."""
MOST_LINES = 2 * MOST_SHIPS
"""Rows with a BPV: every ship, and as many totals."""


@dataclass(frozen=True)
class FleetList:
    """The ships in a fleet list, and an account of how it was read. `warnings`, `guesses` and `passed_over` are
    tuples of sentences.

    `players` has the sides' names, with an empty one for a side that the list only numbers. `warnings` is what may
    make a total wrong, or stop the game from starting. `passed_over` is every column and row that holds something
    and was not used.
    """

    ships: tuple[Ship, ...]
    players: tuple[str, str]
    warnings: tuple[str, ...]
    guesses: tuple[str, ...]
    passed_over: tuple[str, ...]

    def fleet(self, player: int) -> tuple[Ship, ...]:
        return tuple(ship for ship in self.ships if ship.player == player)

    def total(self, player: int) -> Fraction:
        """One side's points: its BPV, with what it spent on options."""
        return total_bpv(self.fleet(player))


@dataclass(frozen=True)
class Offer:
    """A row that the players may tick in or out. `ship` is None if it cannot be read as one."""

    row: Row
    side: str
    ship: Ship | None
    copies: int
    counted: bool
    reason: str
    """Why it may not be a ship, if there is any doubt."""


def read_fleet(data: bytes | str, counted: Mapping[int, bool] | None = None) -> tuple[Ship, ...]:
    """The ships in a fleet list, from text or bytes. It warns of each row that it leaves out as a total, and
    `counted` ticks rows in or out, as in `{9: True}`.

    The list is a table with a row of headings, and then a row for each ship. `{9: True}` counts row 9 as a ship,
    and `{9: False}` leaves it out.
    """
    found, offers = review(data, counted)
    for offer in offers:
        if not offer.counted and offer.row.number not in (counted or {}):
            warnings.warn(f"{_shown(offer.row)} was left out. {offer.reason}", stacklevel=2)
    return found.ships


def read_fleet_list(data: bytes | str, counted: Mapping[int, bool] | None = None) -> FleetList:
    """The same ships as `read_fleet` gives, with an account of how the list was read."""
    return review(data, counted)[0]


def review(data: bytes | str, counted: Mapping[int, bool] | None = None) -> tuple[FleetList, list[Offer]]:
    """The list as it was read, and each row that could be a ship."""
    text, encoding = decode(data, "fleet list", LARGEST_FLEET_LIST)
    delimiter, rows = table(text)
    reader = _Reader(delimiter)
    if encoding == "cp1252":
        reader.guesses["The file is not Unicode, so it was read as Windows-1252. Check the accents."] = []
    for number, cells in enumerate(rows, 1):
        reader.sort(number, cells)
    settled, doubtful = _checked(counted, reader.lines), doubts(reader.lines)
    offers = [reader.offer(line, doubtful.get(line), settled.get(line.row.number)) for line in reader.lines]
    return reader.finish(), offers


def _checked(counted: Mapping[int, bool] | None, lines: list[Line]) -> Mapping[int, bool]:
    if counted is None:
        return {}
    if not isinstance(counted, Mapping) or not all(isinstance(each, bool) for each in counted.values()):
        raise RuleError("“counted” must give True or False for each row’s number, as in {9: True}.")
    if unknown := counted.keys() - {line.row.number for line in lines}:
        raise RuleError(f"The list has no row {quoted(unknown.pop())} that could be a ship.")
    return counted


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if not re.fullmatch("[-–—:]*", cell)]


def _shown(row: Row) -> str:
    return f"Row {row.number}, {quoted(', '.join(_filled(row.cells)))},"


def _too_many(row: Row) -> RuleError:
    return RuleError(f"Row {row.number}: a game can have at most {MOST_SHIPS} ships.")


def _quantity(row: Row) -> int:
    if not (text := row["quantity"]):
        return 1
    figure = points.read(text.strip("xX× "))
    try:
        return whole(text if figure is None else figure, "The quantity", RULE, most=MOST_SHIPS)  # type: ignore[arg-type]
    except RuleError as refusal:
        raise RuleError(f"{row.place('quantity')}: {refusal}", RULE) from None


@dataclass
class _Reader:
    """First sorts the rows, to find those with a BPV. Then it takes the ships among them."""

    delimiter: str
    columns: Columns | None = None
    side: tuple[str, str] | None = None
    """The side last named, and where."""
    sides: set[str] = field(default_factory=set)
    """Those named in the Player column."""
    lines: list[Line] = field(default_factory=list)
    used: list[Line] = field(default_factory=list)
    ships: list[tuple[Ship, tuple[str, str]]] = field(default_factory=list)
    """Each with the side that the list gave for it."""
    guesses: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """Each guess, with the rows that it was made for."""
    skipped: dict[int, str] = field(default_factory=dict)
    cautions: list[tuple[int, str]] = field(default_factory=list)

    def sort(self, number: int, cells: list[str]) -> None:
        if not (filled := _filled(cells)):
            return
        if are_headings(cells) and not any(points.read_bpv(cell) for cell in filled):
            if self.columns:
                self.guesses["A second row of headings starts another table."].append(number)
            self.columns = Columns.read(cells)
        elif self.columns:
            self._sort_row(Row(number, cells, self.columns), filled)
        else:
            self.skipped[number] = f"Row {number}, {quoted(', '.join(filled))}, is above the headings."
            if len(filled) == 1:
                self.side = filled[0], f"Row {number}"

    def _sort_row(self, row: Row, filled: list[str]) -> None:
        if any(row.cells[len(row.columns.headings) :]):
            raise RuleError(
                f"Row {row.number} has more cells than there are headings. Put quotes around a cell "
                "that holds a comma or semicolon."
            )
        is_labeled = says_total(row["name"]) or says_total(row["player"])
        if len(filled) == 1 and not row["bpv"] and not is_labeled and self._names_a_side(row, filled[0]):
            self.side = filled[0], f"Row {row.number}"
            self.skipped[row.number] = f"{_shown(row)} is a heading, not a ship."
        elif not row["bpv"] and (is_labeled or not (row["name"] and row["player"])):
            self.skipped[row.number] = f"{_shown(row)} has no BPV."
            if row["name"] or row["options"] or row["prime_teams"]:
                self.cautions.append((row.number, f"{_shown(row)} has no BPV, so nothing in it was counted."))
        elif points.read(row["quantity"].strip("xX× ")) == 0:
            self.skipped[row.number] = f"{_shown(row)} has a quantity of 0."
        elif len(self.lines) == MOST_LINES:
            raise _too_many(row)
        else:
            self.lines.append(Line(row, self._side(row)))

    def _names_a_side(self, row: Row, text: str) -> bool:
        if "player" not in row.columns.named or row["player"]:
            return True
        return text.casefold() in self.sides or (player_number(text) is not None and not text.isdigit())

    def _side(self, row: Row) -> tuple[str, str] | None:
        if row["player"]:
            self.side = row["player"], row.place("player")
            self.sides.add(row["player"].casefold())
        elif "player" in row.columns.named and self.side and not self.lines:
            is_a_side = player_number(self.side[0]) or self._has_heading(row)
            self.side = self.side if is_a_side else None
        return self.side

    def _has_heading(self, row: Row) -> bool:
        """Whether the row above names a side. A title over the whole list does not."""
        return self.skipped.get(row.number - 1, "").endswith("is a heading, not a ship.")

    def offer(self, line: Line, doubt: Doubt | None, settled: bool | None) -> Offer:
        """Counts the row or passes it over: as the players have settled, or else as it looks."""
        row, ship, copies = line.row, None, 1
        counted = (doubt is None or doubt.counted) if settled is None else settled
        if counted:
            ship, copies = self._ship(row), _quantity(row)
            self._take(line, ship, copies)
        else:
            self.skipped[row.number] = f"{_shown(row)} was left out. {doubt.reason if doubt else ''}".strip()
            with suppress(RuleError):  # what is left out need not be a legal ship
                ship, copies = self._ship(row), _quantity(row)
        if doubt and settled is None and not doubt.is_sure:
            outcome = "was counted" if counted else "was left out"
            self.cautions.append((row.number, f"{_shown(row)} {outcome}. {doubt.reason}"))
        return Offer(
            row, line.side[0] if line.side else "", ship, copies, counted, doubt.reason if doubt else ""
        )

    def _ship(self, row: Row) -> Ship:
        """Its player is settled later, when every side is known."""
        if self.delimiter == ";":  # such a spreadsheet writes decimals with a comma
            for entry in ("bpv", "options"):
                try:
                    points.check_marks(row[entry], ",")
                except RuleError as refusal:
                    raise RuleError(f"{row.place(entry)}: {refusal}") from None
        texts = {entry: row[entry] for entry in row.columns.named}
        return read_ship(texts | {"name": row["name"] or f"Row {row.number}", "player": "1"}, row.place)

    def _take(self, line: Line, ship: Ship, copies: int) -> None:
        row = line.row
        if len(self.ships) + copies > MOST_SHIPS:
            raise _too_many(row)
        if "player" not in row.columns.named:
            if not line.side:
                raise no_column("player")
            self.guesses["There is no Player column, so the heading above a ship gives its side."] = []
        elif not line.side:
            raise RuleError(f"{row.place('player')}: The first ship needs a player.", RULE)
        self.ships += [(ship, line.side)] * copies
        self.used.append(line)
        for guess in row_guesses(row, ship, copies):
            self.guesses[guess].append(row.number)
        if audit.hides_a_quantity(ship.name) and not row["quantity"]:
            advice = "was counted as one ship. For several, add a Quantity column."
            self.cautions.append((row.number, f"Row {row.number}, {quoted(ship.name)}, {advice}"))

    def finish(self) -> FleetList:
        if not self.ships and any(line.name for line in self.lines):
            raise RuleError("Every row of this fleet list was left out. It needs at least one ship.")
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
        for columns, lines in self._tables():
            guesses += column_guesses(columns)
            for index in unused_columns(columns, [line.row for line in lines]):
                unused.append(columns.title(index))
                suspects.append(audit.column(index, lines))
        titles = dict.fromkeys(unused)
        passed_over = [f"{'Columns' if len(titles) > 1 else 'Column'} {listed(titles)}."] if titles else []
        cautions = [*suspects, *(caution for _, caution in sorted(self.cautions)), *audit.fleets(ships)]
        return FleetList(
            ships,
            players,
            tuple(dict.fromkeys(filter(None, cautions))),
            tuple(dict.fromkeys(guesses)),
            (*passed_over, *(self.skipped[number] for number in sorted(self.skipped))),
        )

    def _tables(self) -> list[tuple[Columns, list[Line]]]:
        tables = defaultdict(list)
        for line in self.used:
            tables[line.row.columns.headings].append(line)
        return [(lines[0].row.columns, lines) for lines in tables.values()]
