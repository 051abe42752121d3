"""Second looks at a fleet list, for anything that may make its total wrong."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulekit.canisters import points
from rulekit.canisters.setup import PLAYERS, total_bpv
from rulekit.canisters.ships import Ship
from rulekit.numerals import show

Sided = Sequence[tuple[Ship, object]]
Totals = Sequence[tuple[int, Fraction, int]]
"""Each total's row and figure, and how many ships stand above it."""

_TOTAL = re.compile(
    r"(.*\b(sub ?|grand ?)?totals?|sum)"
    r"( (bpv|points|pts|cost|ships|fleet|(for|of|with) .*|(player|side|fleet|p)? ?[12]|\w+ player))*"
)
_POINTS = re.compile(
    r"pv|point|(?<!dock )pts|(?<!move )(?<!movement )cost|price|value|total|option|refit|upgrade|extra|"
    r"drone|fighter|\bpfs?\b|bomb|marine|prime|officer|\bcos?\b|spent|adjust|bonus|discount|combat"
)
_COUNTS = re.compile(r"“(#|n|no\.?|nr\.?|num\.?|number|amount|ships|units|x)”|.*(qty|quantity).*")


def is_total(label: str) -> bool:
    """True for `Fleet total` and `Total BPV:`, but not for a ship called `Total Eclipse`."""
    return bool(_TOTAL.fullmatch(" ".join(re.findall(r"\w+", label[:80].casefold()))))


def hides_a_quantity(name: str) -> bool:
    """True for `3x Q7` and `Q7 (x3)`. With a capital, `2X` is the ship's tech level."""
    return bool(re.search(r"^(?![012]X)\d+ ?[xX×] |^\d+ ?×|[ (][x×] ?\d+\)?$|\(\d+ ?[x×]\)$", name))


def sums(ships: Sided, above: int, totals: Totals) -> set[Fraction]:
    """What a total with this many ships above it could rightly say, with or without options."""
    start = max((count for _, _, count in totals if count < above), default=0)
    groups = [ships, ships[:above], ships[start:above]]
    groups += [[each for each in ships if each[1] == side] for side in {side for _, side in ships}]
    fleets = [[ship for ship, _ in group] for group in groups if group]
    return {Fraction(sum(ship.bpv for ship in fleet)) for fleet in fleets} | set(map(total_bpv, fleets))


def totals(ships: Sided, stated: Totals) -> Iterator[str]:
    """The list's own totals are a check on the reading."""
    possible = {above: sums(ships, above, stated) for above in {above for _, _, above in stated}}
    for row, figure, above in stated:
        if figure not in possible[above]:
            yield f"Row {row} gives a total of {show(figure)}, but the ships that were read do not add up to that."


def column(title: str, cells: Sequence[str]) -> str:
    """A warning for a column that was passed over, if it looks like points or a number of ships."""
    heading, numbers = title.casefold(), [points.read_bpv(cell) for cell in cells]
    if not any(numbers):
        if "option" in heading or "refit" in heading:
            return f"Column {title} was not counted. Make sure that its points are in the BPV or the options."
        return ""
    if _COUNTS.fullmatch(heading):
        is_row_number = numbers == list(range(1, len(numbers) + 1))
        if is_row_number or set(numbers) <= {1, None}:
            return ""
        return f"Column {title} was not counted. If it says how many ships there are, call it Quantity."
    if _POINTS.search(heading) or title.isdigit():
        if re.fullmatch(r"“(e?b?pv|econ\w* bpv|bpv \(?econ\w*\)?)”", heading):
            return ""  # the economic BPV, beside the combat BPV that was used
        return (
            f"Column {title} holds numbers that were not counted. "
            "If they are extra points, add them to the BPV or the options."
        )
    return ""


def fleets(ships: Sequence[Ship]) -> Iterator[str]:
    for player, side in enumerate(PLAYERS, 1):
        if not any(ship.player == player for ship in ships):
            yield f"The {side.lower()} has no ship in this list."
    yield from (ship.overspending for ship in ships if ship.overspending)
