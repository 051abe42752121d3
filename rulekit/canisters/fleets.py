"""Fleet lists, as spreadsheets save them."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from rulekit.canisters.ships import ENTRIES, MOST_SHIPS, REQUIRED, Ship, read_ship
from rulekit.errors import RuleError, quoted
from rulekit.figures import listed

LARGEST_FLEET_LIST = 200_000
"""In bytes."""
Rows = Iterator[tuple[int, list[str]]]


def _bare(heading: str) -> str:
    return re.sub(r"\(.*?\)|[\W_]", "", heading[:80].casefold())


_FIELDS = {_bare(name): field for field, entry in ENTRIES.items() for name in (entry.label, *entry.headings)}


def read_fleet(data: bytes | str) -> tuple[Ship, ...]:
    """Both fleets, from a table with a row of headings and then a row for each ship."""
    delimiter, headings, rows = _find_headings(decode(data, "fleet list", LARGEST_FLEET_LIST))
    columns = _columns(headings)
    ships: list[Ship] = []
    for number, cells in rows:
        texts = {field: cells[index].strip() for field, index in columns.items() if index < len(cells)}
        is_total = _bare(texts.get("name", "")) in ("total", "totals", "subtotal", "grandtotal")
        if not "".join(cells).strip() or is_total or cells == headings:
            continue
        if "".join(cells[len(headings) :]).strip():
            raise RuleError(
                f"Row {number} has more cells than there are headings. Put quotes around a cell "
                "that holds a comma or semicolon."
            )
        if len(ships) == MOST_SHIPS:
            raise RuleError(f"Row {number}: a game can have at most {MOST_SHIPS} ships.")
        places = {
            field: f"Row {number}, column {quoted(headings[i].strip())}" for field, i in columns.items()
        }
        for field in ("bpv", "options"):
            if re.fullmatch(
                r"[1-9]\d{0,2}[.,]\d{3}" if delimiter == ";" else r"[1-9]\d{0,2}\.\d{3}", texts.get(field, "")
            ):
                raise RuleError(
                    f"{places[field]}: {quoted(texts[field])} may be thousands or a decimal. "
                    "Write it with no thousands mark and at most two decimal places."
                )
        ships.append(read_ship(texts, places.__getitem__))
    if not ships:
        raise RuleError("This fleet list has headings but no ships.")
    return tuple(ships)


def decode(data: bytes | str, what: str, largest: int) -> str:
    if not isinstance(data, bytes | str):
        raise RuleError(f"A {what} must be text or bytes.")
    if len(data) > largest:
        raise RuleError(f"That is too large for a {what}. The limit is {largest // 1000:,} KB.")
    text = data if isinstance(data, str) else _as_text(data)
    if "\0" in text:
        raise RuleError(f"That is not a {what}: it is not plain text. From a spreadsheet, save as CSV.")
    return text.lstrip("\ufeff")


def _as_text(data: bytes) -> str:
    try:
        return data.decode(
            "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
        )
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _rows(text: str, delimiter: str) -> Rows:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if any(cell.count("\n") and cell.count(delimiter) > 3 for cell in cells):
                raise csv.Error  # an open quote has swallowed the rows after it
            yield number, cells
    except csv.Error:
        raise RuleError(
            f"The list cannot be read near row {max(number, 1)}. Look for an unclosed quote."
        ) from None


def _find_headings(text: str) -> tuple[str, list[str], Rows]:
    """The first row that names the required columns, under whichever delimiter makes it do so."""
    if not text.strip():
        raise RuleError("This fleet list is empty.")
    best: set[str] = set()
    unreadable = None
    for delimiter in ",;\t":
        rows = _rows(text, delimiter)
        try:
            for _, cells in rows:
                found = {_FIELDS.get(_bare(cell), "") for cell in cells}.intersection(REQUIRED)
                if len(found) == len(REQUIRED):
                    return delimiter, cells, rows
                best = max(best, found, key=len)
        except RuleError as refusal:
            unreadable = refusal
    missing = listed((ENTRIES[field].label for field in REQUIRED if field not in best), "or")
    raise unreadable or RuleError(
        f"This fleet list has no {missing} column. It needs a row of headings such as: Ship, Player, BPV."
    )


def _columns(headings: list[str]) -> dict[str, int]:
    """Each entry's column. Its own label wins over another name for it, which may be an extra column."""
    columns = {}
    for field, entry in ENTRIES.items():
        named = [index for index, heading in enumerate(headings) if _FIELDS.get(_bare(heading)) == field]
        named = [index for index in named if _bare(headings[index]) == _bare(entry.label)] or named
        if len(named) > 1:
            raise RuleError(
                f"Columns {listed(index + 1 for index in named)} each give {entry.label}. Keep one."
            )
        if named:
            columns[field] = named[0]
    return columns
