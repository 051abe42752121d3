"""Fleet lists, as ship charts print them and spreadsheets save them."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from rulekit.canisters import audit, points
from rulekit.canisters.columns import Columns, Row, no_column, table
from rulekit.canisters.guesses import column_guesses, row_guesses, see_rows, unused_columns
from rulekit.canisters.lines import Line
from rulekit.canisters.naming import Side, number_names, number_sides
from rulekit.canisters.setup import total_bpv
from rulekit.canisters.ships import MOST_SHIPS, RULE, Ship, read_ship
from rulekit.canisters.sorting import Notes, find_lines, too_many_ships
from rulekit.canisters.totals import Doubt, doubts
from rulekit.checks import whole
from rulekit.errors import RuleError, quoted
from rulekit.files import decode
from rulekit.numerals import listed
from rulekit.saving import within

LARGEST_FLEET_LIST = 200_000
"""In bytes."""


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
    """The ships in a fleet list, from text or bytes.

    It warns of each row that it leaves out as a total, and `counted` ticks rows in or out, as in `{9: True}`.

    The list is a table with a row of headings, and then a row for each ship. `{9: True}` counts row 9 as a ship,
    and `{9: False}` leaves it out.
    """
    found, offers = review(data, counted)
    for offer in offers:
        if not offer.counted and offer.row.number not in (counted or {}):
            warnings.warn(f"{offer.row.described} was left out. {offer.reason}", stacklevel=2)
    return found.ships


def read_fleet_list(data: bytes | str, counted: Mapping[int, bool] | None = None) -> FleetList:
    """The same ships as `read_fleet` gives, with an account of how the list was read."""
    return review(data, counted)[0]


def review(data: bytes | str, counted: Mapping[int, bool] | None = None) -> tuple[FleetList, list[Offer]]:
    """The list as it was read, and each row that could be a ship."""
    text, encoding = decode(data, "fleet list", LARGEST_FLEET_LIST, "From a spreadsheet, save as CSV UTF-8.")
    delimiter, rows = table(text)
    notes = Notes()
    if encoding == "cp1252":
        notes.guesses["The file is not Unicode, so it was read as Windows-1252. Check the accents."] = []
    lines = find_lines(rows, notes)
    ticks, doubtful = _checked(counted, lines), doubts(lines)
    reader = _Reader(delimiter, notes)
    offers = [reader.offer(line, doubtful.get(line), ticks.get(line.row.number)) for line in lines]
    if not reader.ships and any(line.name for line in lines):
        raise RuleError("Every row of this fleet list was left out. It needs at least one ship.")
    if not reader.ships:
        raise RuleError("This fleet list has headings but no ships. Each ship needs a name and a BPV.")
    return reader.finish(), offers


def _checked(counted: Mapping[int, bool] | None, lines: list[Line]) -> Mapping[int, bool]:
    if counted is None:
        return {}
    if not isinstance(counted, Mapping) or not all(isinstance(each, bool) for each in counted.values()):
        raise RuleError("“counted” must give True or False for each row’s number, as in {9: True}.")
    if unknown := counted.keys() - {line.row.number for line in lines}:
        raise RuleError(f"The list has no row {quoted(unknown.pop())} that could be a ship.")
    return counted


def _distinct(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def _quantity(row: Row) -> int:
    text = row["quantity"]
    if not text:
        return 1
    figure = points.read(text.strip("xX× "))
    given: Any = text if figure is None else figure  # `whole` refuses text in the usual words
    with within(f"{row.location('quantity')}:"):
        return whole(given, "The quantity", RULE, most=MOST_SHIPS)


@dataclass
class _Reader:
    """Takes the ships from among the rows that have a BPV."""

    delimiter: str
    notes: Notes
    used: list[Line] = field(default_factory=list)
    ships: list[Ship] = field(default_factory=list)
    sides: list[Side] = field(default_factory=list)
    """The one that the list gave for each ship."""

    def offer(self, line: Line, doubt: Doubt | None, tick: bool | None) -> Offer:
        """Counts the row or passes it over: as the players have ticked it, or else as it looks."""
        row, ship, copies = line.row, None, 1
        reason = doubt.reason if doubt else ""
        looks_like_a_ship = doubt is None or doubt.counted
        counted = looks_like_a_ship if tick is None else tick
        if counted:
            ship, copies = self._ship(row), _quantity(row)
            self._take(line, ship, copies)
        else:
            self.notes.skipped[row.number] = f"{row.described} was left out. {reason}".strip()
            with suppress(RuleError):  # what is left out need not be a legal ship
                ship, copies = self._ship(row), _quantity(row)
        if doubt and tick is None and not doubt.is_sure:
            outcome = "was counted" if counted else "was left out"
            self.notes.cautions.append((row.number, f"{row.described} {outcome}. {reason}"))
        return Offer(row, line.side.name if line.side else "", ship, copies, counted, reason)

    def _ship(self, row: Row) -> Ship:
        """Its player is filled in later, when every side is known."""
        if self.delimiter == ";":  # such a spreadsheet writes decimals with a comma
            for entry in ("bpv", "options"):
                with within(f"{row.location(entry)}:"):
                    points.check_marks(row[entry], ",")
        texts = {entry: row[entry] for entry in row.columns.named}
        return read_ship(texts | {"name": row["name"] or f"Row {row.number}", "player": "1"}, row.location)

    def _take(self, line: Line, ship: Ship, copies: int) -> None:
        row = line.row
        if len(self.ships) + copies > MOST_SHIPS:
            raise too_many_ships(row)
        if "player" not in row.columns.named:
            if not line.side:
                raise no_column("player")
            self.notes.guesses["There is no Player column, so the heading above a ship gives its side."] = []
        elif not line.side:
            raise RuleError(f"{row.location('player')}: The first ship needs a player.", RULE)
        self.ships += [ship] * copies
        self.sides += [line.side] * copies
        self.used.append(line)
        for guess in row_guesses(row, ship, copies):
            self.notes.guesses[guess].append(row.number)
        if audit.hides_a_quantity(ship.name) and not row["quantity"]:
            advice = "was counted as one ship. For several, add a Quantity column."
            self.notes.cautions.append((row.number, f"Row {row.number}, {quoted(ship.name)}, {advice}"))

    def finish(self) -> FleetList:
        numbers, players = number_sides(self.sides)
        names = number_names([ship.name for ship in self.ships])
        ships = tuple(
            replace(ship, name=name, player=player)
            for ship, name, player in zip(self.ships, names, numbers, strict=True)
        )
        return FleetList(
            ships,
            players,
            warnings=_distinct(self._warnings(ships)),
            guesses=_distinct(self._guesses(players, names)),
            passed_over=tuple(self._passed_over()),
        )

    def _warnings(self, ships: tuple[Ship, ...]) -> Iterator[str]:
        for index, lines in self._unused_columns():
            if warning := audit.column(index, lines):
                yield warning
        for _, caution in sorted(self.notes.cautions):
            yield caution
        yield from audit.fleets(ships)

    def _guesses(self, players: tuple[str, str], numbered_names: list[str]) -> Iterator[str]:
        for guess, rows in self.notes.guesses.items():
            yield f"{guess}{see_rows(rows)}"
        for name, ordinal in zip(players, ("first", "second"), strict=True):
            if name:
                yield f"{quoted(name)} is the {ordinal} player."
        if numbered_names != [ship.name for ship in self.ships]:
            yield "Ships that share a name are numbered."
        for columns, _ in self._tables():
            yield from column_guesses(columns)

    def _passed_over(self) -> Iterator[str]:
        titles = _distinct(lines[0].row.columns.title(index) for index, lines in self._unused_columns())
        if titles:
            yield f"{'Columns' if len(titles) > 1 else 'Column'} {listed(titles)}."
        for _, reason in sorted(self.notes.skipped.items()):
            yield reason

    def _unused_columns(self) -> Iterator[tuple[int, list[Line]]]:
        """Each with the ships of its table."""
        for columns, lines in self._tables():
            for index in unused_columns(columns, [line.row for line in lines]):
                yield index, lines

    def _tables(self) -> list[tuple[Columns, list[Line]]]:
        tables = defaultdict(list)
        for line in self.used:
            tables[line.row.columns.headings].append(line)
        return [(lines[0].row.columns, lines) for lines in tables.values()]
