"""Reading those fields of a design that need more than a plain check."""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from rulekit import numerals
from rulekit.errors import RuleError, quoted
from rulekit.options import Fitting
from rulekit.ships import costs, reading
from rulekit.ships.costs import RULE
from rulekit.ships.parts import MOST_OF_A_KIND
from rulekit.ships.reading import amount, record, whole

MOST_NAMED = 40


def read_named_numbers(
    given: object, what: str, spelled: Callable[[str], str], least: int, most: int, longest: int = MOST_NAMED
) -> dict[str, int]:
    if not isinstance(given, Mapping):
        raise RuleError(f"{what} must be names with their numbers, not {quoted(given)}.", RULE)
    if len(given) > longest:
        raise RuleError(f"{what}: a ship can name at most {longest} kinds, not {len(given)}.", RULE)
    found: dict[str, int] = {}
    for typed, number in given.items():
        name = spelled(reading.name(typed, f"{what}: a name"))
        if name in found:
            raise RuleError(f"{what}: {quoted(name)} is entered twice.", RULE)
        found[name] = whole(number, f"{what}: {name}", least, most)
    return found


def read_cost(name: str, given: object) -> Fraction:
    least = Fraction(1, 4) if name in costs.PHASERS.values() else 0
    return amount(given, costs.LABELS[name], least, 20)


def read_move_cost(given: object) -> Fraction:
    """People write thirds and sixths as decimals, rounded or cut short: 0.67, 0.66, 1.33, 0.83."""
    decimals = re.fullmatch(r"\s*\d*[.,](\d{2,20})\s*", str(given))
    typed = numerals.read(str(given).replace(",", "."))
    if decimals and typed is not None:
        sixths, unit = Fraction(round(6 * typed), 6), Fraction(1, 10 ** len(decimals[1]))
        if -unit / 2 <= sixths - typed < unit:
            given = sixths
    return amount(given, "The movement cost", 0, 10)


def read_box_counts(given: object, what: str, names: list[str]) -> dict[str, int]:
    counts = {
        name: whole(n, f"{name} boxes", most=MOST_OF_A_KIND)
        for name, n in reading.named(given, what, names).items()
    }
    return {name: n for name, n in counts.items() if n}


def read_fitting(given: Any) -> Fitting:  # noqa: ANN401 - a Fitting, or its fields
    """One that is made already is read too, so that it holds no figure which a save could not."""
    if isinstance(given, Fitting):
        given = vars(given)
    if isinstance(given, dict):
        labels = {"bpv": "The listed BPV", "repair_cost": "The repair cost", "figure": "An option’s figure"}
        typed = [name for name in labels if given.get(name) is not None]
        given = given | {name: amount(given[name], labels[name]) for name in typed}
    return record(Fitting)(given)
