"""The kinds of input that a calculator can declare. Each reads the text that a control or link holds."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

from rulekit import Hex, RuleError, drones, numerals
from rulekit.canisters import points
from rulekit.canisters.rolls import read_rolls
from rulekit.canisters.scenario import read_hexes
from rulekit.checks import one_of
from rulekit.errors import quoted
from rulekit.numerals import Number

LONGEST_LIST = 200
"""As many as could be typed one by one."""


@dataclass(frozen=True)
class Input:
    label: str
    default: Any
    _: KW_ONLY
    hint: str = ""
    folded: bool = False
    """Kept folded away, so that a calculator opens without a wall of controls."""
    only_if: tuple[str, str] | None = None
    """Shown only while that other input has that value."""

    control: ClassVar[str]
    is_always_linked: ClassVar[bool] = False
    """The address always holds it. A link that leaves it out means its default, wherever the page starts it."""

    def read(self, text: str) -> object:
        raise NotImplementedError

    def write(self, value: object) -> str:
        if isinstance(value, Iterable) and not isinstance(value, str):
            return ",".join(map(str, value))
        return str(value)

    def samples(self) -> Sequence[object]:
        """Values for a look-up table."""
        return ()


@dataclass(frozen=True)
class Slider(Input):
    """A number. A `folded` input is hidden until asked for, and `only_if=(name, value)` shows it only for that choice.

    The slider covers the usual values, and a box beside it takes any. The rule decides what is legal.
    """

    low: int
    high: int
    step: float = 1
    fractions: bool = False
    control = "slider"

    def read(self, text: str) -> Number:
        return _number(text, self.label, self.fractions)

    def write(self, value: object) -> str:
        """With no thousands mark, which the slider beside the box cannot read."""
        return numerals.show(value).replace(",", "") if isinstance(value, Fraction) else super().write(value)

    def samples(self) -> Sequence[int]:
        return range(self.low, self.high + 1, 1 + (self.high - self.low) // 25)


@dataclass(frozen=True)
class Distance(Slider):
    """A range, with a hex board on which to drag the two ships. Each ring is a range and what reaches that far."""

    _: KW_ONLY
    rings: Sequence[tuple[int, str]] = ()
    columns: int = 22
    rows: int = 5
    legend: str = ""
    """What the numbers in the hexes are."""


@dataclass(frozen=True)
class Points(Slider):
    """Points from a ship's paperwork, where `30/50` is two numbers and not a fraction."""

    fractions: bool = True

    def read(self, text: str) -> Number:
        try:
            points.check_marks(text)
        except RuleError as refusal:
            raise RuleError(f"{self.label}: {refusal}") from None
        if (number := self._figure(text)) is None and "/" in text:
            raise RuleError(f"{self.label}: {quoted(text)} is not one number. Write a fraction as 22 1/2.")
        return super().read(text if number is None else str(number))

    def _figure(self, text: str) -> Fraction | None:
        return points.read(text)

    def write(self, value: object) -> str:
        if isinstance(value, Fraction) and value > 0 and numerals.is_awkward(value):
            text = numerals.show(value, places=2)  # `read` takes neither 2.125 nor a bare 1/8
            return f"0 {text}" if value < 1 and "/" in text else text
        return super().write(value)


@dataclass(frozen=True)
class Bpv(Points):
    """A combat BPV, alone or as a chart prints it: `125/100` is 100."""

    def _figure(self, text: str) -> Fraction | None:
        return points.read_bpv(text)


@dataclass(frozen=True)
class Numbers(Input):
    """A list of whole numbers.

    It is typed with commas or spaces, and `3 x 6` is three sixes.
    """

    control = "numbers"

    def read(self, text: str) -> list[Number]:
        numbers: list[Number] = []
        for part in filter(None, re.split(r"[,;+&\s]+|and", re.sub(r"\s*([xX×*])\s*(?=\d)", r"\1", text))):
            counted = re.fullmatch(r"([1-9][0-9]?)[xX×*](\d+)", part)
            count, number = counted.groups() if counted else (1, part)
            numbers += [_number(number, self.label, False)] * int(count)
        if len(numbers) > LONGEST_LIST:
            raise RuleError(f"{self.label}: that is too many. The limit is {LONGEST_LIST} numbers.")
        return numbers


@dataclass(frozen=True)
class Rolls(Input):
    control = "numbers"

    def read(self, text: str) -> list[int]:
        return read_rolls(text)


@dataclass(frozen=True)
class DroneList(Input):
    control = "numbers"

    def read(self, text: str) -> list[str]:
        return drones.read_load(text)


class Purchase(NamedTuple):
    name: str
    price: Number

    def __str__(self) -> str:
        return f"{self.name} for {numerals.show(self.price)}"


@dataclass(frozen=True)
class Purchases(Input):
    """`2X SpecSen for 22.5; 0X Lab for 4`."""

    control = "numbers"

    def read(self, text: str) -> list[Purchase]:
        return [self._read_one(part.strip()) for part in text.split(";") if part.strip()]

    def _read_one(self, text: str) -> Purchase:
        found = re.fullmatch(r"([\w ,.’'()-]+) for (.+)", text)
        if not found or (price := numerals.read(found[2])) is None or price < 0:
            raise RuleError(f"{self.label}: {quoted(text)} is not a name and a price, such as 0X Lab for 4.")
        return Purchase(found[1], price)

    def write(self, value: object) -> str:
        if not isinstance(value, list | tuple):
            return str(value)
        return "; ".join(map(str, value))


@dataclass(frozen=True)
class Choice(Input):
    """One of several options."""

    options: Sequence[str] | Mapping[str, str]
    """Values, or values with their labels."""
    control = "choice"

    @property
    def labels(self) -> Mapping[str, str]:
        return self.options if isinstance(self.options, Mapping) else {each: each for each in self.options}

    def read(self, text: str) -> str:
        return one_of(text, self.options, self.label, "")

    def samples(self) -> Sequence[str]:
        return list(self.options)


@dataclass(frozen=True)
class Choices(Input):
    """Any number of these values, with their labels."""

    options: Mapping[str, str]
    control = "choices"

    def read(self, text: str) -> list[str]:
        chosen = {one_of(part, self.options, self.label, "") for part in text.split(",") if part}
        return [option for option in self.options if option in chosen]


@dataclass(frozen=True)
class YesNo(Input):
    """A yes or a no."""

    control = "choice"
    labels: ClassVar[Mapping[str, str]] = {"yes": "Yes", "no": "No"}

    def read(self, text: str) -> bool:
        word = {"true": "yes", "1": "yes", "false": "no", "0": "no"}.get(text.lower(), text)
        return one_of(word, self.labels, self.label, "") == "yes"

    def write(self, value: object) -> str:
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    def samples(self) -> Sequence[bool]:
        return (True, False)


@dataclass(frozen=True)
class OneHex(Input):
    control = "numbers"

    def read(self, text: str) -> Hex:
        return Hex.parse(text)


@dataclass(frozen=True)
class HexList(Input):
    control = "numbers"

    def read(self, text: str) -> tuple[Hex, ...]:
        return read_hexes(text)

    def write(self, value: object) -> str:
        """Not with commas, which a hex off the sheet has inside it."""
        if not isinstance(value, list | tuple):
            return str(value)
        labels = list(map(str, value))
        return "; ".join(labels) + ";" if "," in "".join(labels) else " ".join(labels)


def _number(text: str, label: str, fractions: bool) -> Number:
    number = numerals.read(text)
    if number is None:
        raise RuleError(f"{label}: {quoted(text)} is not a number." if text else f"{label}: enter a number.")
    if number.denominator == 1:
        return int(number)
    if not fractions:
        raise RuleError(f"{label}: that must be a whole number, not {quoted(text)}.")
    return number
