"""Checks that every rule applies to its arguments. Each returns the clean value or raises RuleError."""

import math
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from numbers import Rational, Real
from typing import TypeVar

from rulekit.errors import RuleError, quoted
from rulekit.numerals import Number, listed, show

Name = TypeVar("Name", bound=str)

MOST = 1000
"""The default ceiling: far above any ship, low enough that no answer takes long."""


def amount(value: Number | float, what: str, rule: str, least: Number = 0, most: Number = MOST) -> Fraction:
    """An exact amount, which may have a fraction."""
    if isinstance(value, Rational) and not isinstance(value, bool):  # SymPy's and NumPy's too
        value = Fraction(int(value.numerator), int(value.denominator))
    elif isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value):
        value = Fraction(str(value))
    else:
        raise RuleError(f"{what} must be a number, not {quoted(value)}.", rule)
    if value < least:
        raise RuleError(f"{what} cannot be less than {show(least)}.", rule)
    if value > most:
        raise RuleError(f"{what} can be at most {show(most)} here.", rule)
    return value


def whole(value: Number | float, what: str, rule: str, least: int = 0, most: int = MOST) -> int:
    exact = amount(value, what, rule, least, most)
    if exact.denominator != 1:
        raise RuleError(f"{what} must be a whole number, not {show(exact)}.", rule)
    return int(exact)


def wholes(
    values: Sequence[int], what: str, rule: str, least: int = 0, most: int = MOST, longest: int = 40
) -> tuple[int, ...]:
    if hasattr(values, "tolist"):  # a NumPy array
        values = values.tolist()
    if isinstance(values, str) or not isinstance(values, Sequence):
        raise RuleError(f"{what} must be a list of numbers, not {quoted(values)}.", rule)
    if len(values) > longest:
        raise RuleError(f"{what}: list at most {longest}, not {len(values)}.", rule)
    return tuple(whole(value, what, rule, least, most) for value in values)


def one_of(name: object, names: Iterable[Name], what: str, rule: str) -> Name:
    """The name meant, whatever its letter case, spaces or hyphens."""
    known = {bare(each): each for each in names}
    if isinstance(name, str) and bare(name) in known:
        return known[bare(name)]
    if len(known) > 12:
        raise RuleError(f"{what} {quoted(name)} is not one that the book knows.", rule)
    raise RuleError(f"{what} must be {listed(known.values(), 'or')}, not {quoted(name)}.", rule)


def bare(name: str) -> str:
    """Without what people spell differently: letter case, spaces, hyphens and underscores."""
    return re.sub(r"[\s_–-]", "", name).casefold()


def set_fields(frozen: object, **values: object) -> None:
    """Lets a frozen dataclass's `__post_init__` store its fields as they were checked and normalized."""
    for name, value in values.items():
        object.__setattr__(frozen, name, value)
