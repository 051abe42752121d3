"""A row of a fleet list that has a BPV, and so is a ship or a total."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rulekit import numerals
from rulekit.canisters import points
from rulekit.canisters.columns import Row
from rulekit.canisters.naming import Side, side_key
from rulekit.canisters.scenario import PRIME_TEAM_COST
from rulekit.canisters.ships import LONGEST_NAME

_TOTAL = re.compile(r"\b(?:sub|grand)?totals?\b|\bsum\b", re.IGNORECASE)


def says_total(text: str) -> bool:
    return bool(_TOTAL.search(text))


def words_in(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", name[:LONGEST_NAME].casefold()))


def hundredths(figure: Fraction | None) -> int:
    return round(100 * (figure or 0))


@dataclass(frozen=True, eq=False)
class Line:
    """A row that is a ship or a total. `side` is its own or the last one named."""

    row: Row
    side: Side | None

    @cached_property
    def name(self) -> str:
        return self.row["name"]

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.name)

    @cached_property
    def fleet(self) -> object:
        return side_key(self.side.name) if self.side else None

    @cached_property
    def filled(self) -> set[str]:
        return {entry for entry in self.row.columns.named if self.row[entry]}

    @cached_property
    def figures(self) -> dict[str, int]:
        """In hundredths, which add up much faster than fractions."""
        entries = self.filled - {"name", "player", "hex"}
        figures = {entry: points.read_bpv(self.row[entry].strip("xX× ")) for entry in entries}
        return {entry: hundredths(figure) for entry, figure in figures.items() if figure is not None}

    @property
    def bpv(self) -> int:
        return self.figures.get("bpv", 0)

    @cached_property
    def worth(self) -> list[int]:
        """What the row adds to a total, for each way of making one. SUM skips text, such as `125/100`."""
        cell, options = self.row["bpv"], self.figures.get("options", 0)
        is_text = "/" in cell or numerals.read(cell) is None
        return [
            copies * (bpv + extra)
            for copies in (1, self.figures.get("quantity", 100) // 100)
            for bpv in (self.bpv, hundredths(points.read_economic(cell)), 0 if is_text else self.bpv)
            for extra in (0, options, options + PRIME_TEAM_COST * self.figures.get("prime_teams", 0))
        ]

    @cached_property
    def says_total(self) -> bool:
        return says_total(self.name) or says_total(self.row["player"])


Lines = Sequence[Line]


def sides_of(lines: Lines) -> list[object]:
    return [side for side in dict.fromkeys(line.fleet for line in lines) if side]
