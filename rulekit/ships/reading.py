"""Checks for what a ship and its form are made of. A number may be text, as it is in a form or a saved ship."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from rulekit import checks, numerals, saving
from rulekit.errors import RuleError, quoted
from rulekit.ships.costs import RULE

Item = TypeVar("Item")
LONGEST_NAME = 60
FINEST = 1200
"""The largest denominator, which keeps sums exact and short."""
FLOAT_ERROR = Fraction(1, 10**12)
"""Python's 2/3 is this near to two thirds."""


def amount(value: Any, what: str, least: numerals.Number = 0, most: int = checks.MOST) -> Fraction:  # noqa: ANN401
    if isinstance(value, str) and (number := numerals.read(value)) is not None:
        value = number
    exact = checks.amount(value, what, RULE, least, most)
    if exact.denominator <= FINEST:
        return exact
    meant = exact.limit_denominator(FINEST)
    if abs(meant - exact) < FLOAT_ERROR:
        return meant
    raise RuleError(f"{what} has too many decimals. Write it as a fraction, such as 2/3.", RULE)


def whole(value: object, what: str, least: int = 0, most: int = checks.MOST) -> int:
    return checks.whole(amount(value, what, least, most), what, RULE, least, most)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise RuleError(f"{what} must be true or false, not {quoted(value)}.", RULE)
    return value


def list_of(values: object, what: str, read: Callable[[Any], Item], longest: int) -> tuple[Item, ...]:
    if isinstance(values, str) or not isinstance(values, Sequence):
        raise RuleError(f"{what} must be a list, not {quoted(values)}.", RULE)
    if len(values) > longest:
        raise RuleError(f"{what}: a ship can have at most {longest} here, not {len(values)}.", RULE)
    return tuple(map(read, values))


def wholes(values: object, what: str, least: int, most: int, longest: int) -> tuple[int, ...]:
    return list_of(values, what, lambda each: whole(each, what, least, most), longest)


def named(values: object, what: str, names: Sequence[str]) -> dict[str, Any]:
    """In the order of `names`."""
    if not isinstance(values, Mapping):
        raise RuleError(f"{what} must be names with their numbers, not {quoted(values)}.", RULE)
    given = {checks.one_of(key, names, what, RULE): value for key, value in values.items()}
    return {key: given[key] for key in names if key in given}


def name(value: object, what: str) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= LONGEST_NAME:
        raise RuleError(f"{what} must be 1 to {LONGEST_NAME} characters of text.", RULE)
    if not text.replace("\N{ZERO WIDTH JOINER}", "").isprintable():
        raise RuleError(f"{what} has a character that cannot be shown.", RULE)
    return text


def record(kind: type[Item]) -> Callable[[object], Item]:
    """Reads one of this class, or its fields as a saved ship has them."""
    return lambda value: value if isinstance(value, kind) else kind(**saving.arguments(kind, value))
