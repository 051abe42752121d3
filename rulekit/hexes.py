"""The map: flat-topped hexes, numbered column then row, with even columns half a hex lower."""

import re
import unicodedata
from dataclasses import dataclass
from numbers import Integral
from typing import Self

from rulekit.checks import one_of, whole
from rulekit.errors import RuleError, quoted

RULE = "canister-map"
COLUMNS, ROWS = 42, 30
FARTHEST = 999
"""The map floats, so a column or row may be anything from -999 to 999."""

DIRECTIONS = "ABCDEF"
"""A is up, then clockwise. A die's 1 to 6 is A to F."""

_STEPS = dict(zip(DIRECTIONS, [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True))
_LABEL = re.compile(r"(\d\d?)(\d\d)(?:\.0)?|(?!\d[, ]\d{3})(-?\d{1,3})(?: *[,/] *| +)(-?\d{1,3})", re.ASCII)
"""A spreadsheet may make 4202 into 4202.0, which is read, or 4,202, which could be column 4 and is not."""


@dataclass(frozen=True, order=True)
class Hex:
    """A hex of the map. Its `str` is its label, such as `0505`."""

    column: int
    row: int

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if type(value) is not int and isinstance(value, Integral) and not isinstance(value, bool):
                value = int(value)  # SymPy's or NumPy's
                object.__setattr__(self, name, value)
            if type(value) is not int or abs(value) > FARTHEST:
                raise RuleError(f"Columns and rows are whole numbers from -{FARTHEST} to {FARTHEST}.", RULE)

    @classmethod
    def parse(cls, text: object) -> Self:
        """A hex from its label, such as `0505`.

        It also reads `505` and `05 05`, and `05,-02` for a hex off the sheet.
        """
        if isinstance(text, cls):
            return text
        plain = unicodedata.normalize("NFKC", text[:40]) if isinstance(text, str) else ""
        found = _LABEL.fullmatch(re.sub("[−–]", "-", plain).strip())
        if not found:
            raise RuleError(
                f"{quoted(text)} is not a hex. Type its column and row, as 0505, or 05,-02 off the sheet.",
                RULE,
            )
        column, row = (int(part) for part in found.groups() if part)
        return cls(column, row)

    def __str__(self) -> str:
        column, row = _two_digits(self.column), _two_digits(self.row)
        return column + row if len(column + row) == 4 else f"{column},{row}"

    @property
    def on_sheet(self) -> bool:
        return 1 <= self.column <= COLUMNS and 1 <= self.row <= ROWS

    def step(self, direction: str | int, hexes: int = 1) -> Self:
        """The hex so many hexes away in a straight line. The direction is a letter from A to F, or a die roll."""
        across, down = _STEPS[heading(direction)]
        hexes = whole(hexes, "The distance", RULE)
        column = self.column + across * hexes
        return type(self)(column, self._slant + down * hexes + (column + 1) // 2)

    def distance(self, other: "Hex") -> int:
        """The range to another hex."""
        across, down = other.column - self.column, other._slant - self._slant
        return max(abs(across), abs(down), abs(across + down))

    def bearing(self, other: "Hex", was: str = "A") -> str:
        """The direction that leads most nearly to another hex. Between equals, it is `was` if that is one of them."""
        across, down = other.column - self.column, other._slant - self._slant

        def along(direction: str) -> int:
            right, lower = _STEPS[direction]
            return across * (2 * right + lower) + down * (right + 2 * lower)

        return max(was + DIRECTIONS, key=along)

    @property
    def _slant(self) -> int:
        """The row along a line that runs in direction C, which takes the zigzag out of the sums."""
        return self.row - (self.column + 1) // 2


def _two_digits(number: int) -> str:
    return f"-{-number:02}" if number < 0 else f"{number:02}"


def heading(direction: str | int) -> str:
    if isinstance(direction, str):
        return one_of(direction, DIRECTIONS, "A direction", RULE)
    return DIRECTIONS[whole(direction, "A direction roll", RULE, 1, 6) - 1]


def sheet() -> list[Hex]:
    return [Hex(column, row) for column in range(1, COLUMNS + 1) for row in range(1, ROWS + 1)]
