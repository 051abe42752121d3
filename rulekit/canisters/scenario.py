"""Setting up: start zones, Commander's Options, and how many canisters go where."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulekit import numerals
from rulekit.checks import amount, whole, wholes
from rulekit.errors import RuleError, quoted
from rulekit.hexes import Hex
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import Number

START_RADIUS = 2
BPV_PER_CANISTER = 30
MOST_CANISTERS = 500
OPTIONS_SHARE = Fraction(1, 5)
PRIME_TEAM_COST = 25
SCATTER = 3
SEPARATION = 50


@dataclass(frozen=True)
class Start:
    hex: Hex
    heading: str


def starts(house: HouseRules = DEFAULT) -> tuple[Start, Start]:
    """The first and second players' starts, each with a `hex` and a `heading`."""
    first = {
        "as-printed": Start(Hex(42, 1), "C"),
        "0201-C": Start(Hex(2, 1), "C"),
        "4201-E": Start(Hex(42, 1), "E"),
    }
    return first[house.first_player_start], Start(Hex(40, 30), "F")


def nearer(where: Hex, house: HouseRules = DEFAULT) -> int | None:
    """The player whose start hex is nearer, or None if they are level."""
    first, second = (start.hex.distance(where) for start in starts(house))
    if first == second:
        return None
    return 1 if first < second else 2


@dataclass(frozen=True)
class Budget:
    allowed: Fraction
    spent: Fraction

    @property
    def left(self) -> Fraction:
        return self.allowed - self.spent

    @property
    def legal(self) -> bool:
        return self.left >= 0


def options_budget(bpv: Number, options: Number = 0, prime_teams: int = 0) -> Budget:
    """One ship's budget for Commander's Options, with `allowed`, `spent`, `left` and `legal`.

    `options` is what it spends on things other than Prime Teams.
    """
    rule = "commanders-options"
    allowed = OPTIONS_SHARE * amount(bpv, "The BPV", rule, most=10_000)
    teams = PRIME_TEAM_COST * whole(prime_teams, "Prime Teams", rule, most=80)
    return Budget(allowed, amount(options, "Options", rule, most=10_000) + teams)


def count(total_bpv: Number) -> int:
    """The number of canisters, from both fleets' BPV together with the points that they spent on options."""
    total = amount(total_bpv, "The total BPV", "canister-count", most=10**7)
    canisters = numerals.round_half_up(total / BPV_PER_CANISTER)
    if canisters > MOST_CANISTERS:
        raise RuleError(
            f"{numerals.show(total)} BPV makes {canisters:,} canisters. The book stops at {MOST_CANISTERS}.",
            "canister-count",
        )
    return canisters


def read_hexes(text: str) -> tuple[Hex, ...]:
    """A list of hexes, such as `0505 0713` or `0505, 713`. Semicolons set apart hexes typed in two parts."""
    if len(text) > 10 * MOST_CANISTERS:
        raise RuleError(f"List at most {MOST_CANISTERS} hexes.", "canister-placement")
    parts = text.split(";") if ";" in text else re.findall(r"\b\d\d \d\d\b|-?\d+,-\d+|-\d+,\d+|[^,\s]+", text)
    return tuple(Hex.parse(part) for part in parts if part.strip())


ASTEROID_HEXES = read_hexes(
    "0505 0713 1007 0522 0730 1024 1905 2113 2407 1922 2128 2424 3322 3513 3807 3305 3528 3824"
)
"""The 18 hexes of the base game's (P3.11), which the book knows second-hand."""


def rolls_needed(count: int, hexes: Sequence[Hex] = ASTEROID_HEXES) -> int:
    count = whole(count, "The number of canisters", "canister-placement", most=MOST_CANISTERS)
    return max(0, count - len(hexes))


def place(count: int, rolls: Sequence[int] = (), hexes: Sequence[Hex] = ASTEROID_HEXES) -> tuple[Hex, ...]:
    """Each canister's hex, in order. Every canister past the end of `hexes` takes one of the direction `rolls`."""
    rule = "canister-placement"
    if isinstance(hexes, str) or not isinstance(hexes, Sequence) or not 0 < len(hexes) <= MOST_CANISTERS:
        raise RuleError(f"List from 1 to {MOST_CANISTERS} hexes, not {quoted(hexes)}.", rule)
    listed = tuple(map(Hex.parse, hexes))
    needed = rolls_needed(count, listed)
    dice = wholes(rolls, "A direction roll", rule, 1, 6, MOST_CANISTERS)
    if len(dice) < needed:
        raise RuleError(
            f"{count} canisters need {numerals.count(needed, 'direction roll')}, not {len(dice)}.", rule
        )
    extra = (listed[index % len(listed)].step(die, SCATTER) for index, die in enumerate(dice[:needed]))
    return (*listed[: int(count)], *extra)


def nearest_range(where: Hex, loose: Iterable[Hex]) -> int | None:
    if isinstance(loose, str) or not isinstance(loose, Iterable):
        raise RuleError(f"The loose canisters must be a list of hexes, not {quoted(loose)}.", "canister-map")
    return min(map(Hex.parse(where).distance, map(Hex.parse, loose)), default=None)


def separated(where: Hex, loose: Iterable[Hex]) -> bool:
    """Whether a unit is too far from every loose canister.

    It is false if none is loose.
    """
    nearest = nearest_range(where, loose)
    return nearest is not None and nearest > SEPARATION
