"""Second looks at a fleet list, for anything that may make its total wrong."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from rulekit.canisters import points
from rulekit.canisters.guesses import see_rows
from rulekit.canisters.lines import Lines, hundredths, says_total
from rulekit.canisters.setup import PLAYERS
from rulekit.canisters.ships import Ship

_POINTS = re.compile(
    r"pv|point|(?<!dock )pts|(?<!move )(?<!movement )cost|price|value|total|option|refit|upgrade|extra|"
    r"drone|fighter|\bpfs?\b|bomb|marine|prime|officer|\bcos?\b|spent|adjust|bonus|discount|combat"
)
_COUNTS = re.compile(r"“(#|n|no\.?|nr\.?|num\.?|number|amount|ships|units|x)”|.*(qty|quantity).*")


def hides_a_quantity(name: str) -> bool:
    """True for `3x Q7` and `Q7 (x3)`. With a capital, `2X` is the ship's tech level."""
    return bool(re.search(r"^(?![012]X)\d+ ?[xX×] |^\d+ ?×|[ (][x×] ?\d+\)?$|\(\d+ ?[x×]\)$", name))


def column(index: int, ships: Lines) -> str:
    """A warning for a column that was passed over, if it looks like points or a number of ships."""
    title = ships[0].row.columns.title(index)
    heading, numbers = title.casefold(), [points.read_bpv(ship.row.cell(index)) for ship in ships]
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
        return _points_warning(title, ships, numbers)
    return ""


def _points_warning(title: str, ships: Lines, numbers: Sequence[Fraction | None]) -> str:
    heading = title.casefold()
    if re.fullmatch(r"“(e?b?pv|econ\w* bpv|bpv \(?econ\w*\)?)”", heading):
        return ""  # the economic BPV, beside the combat BPV that was used
    given = {ship: hundredths(number) for ship, number in zip(ships, numbers, strict=True) if number}
    disagreeing = [ship.row.number for ship, figure in given.items() if figure not in ship.worth]
    if not disagreeing:
        return ""  # each row's own total, such as Quantity × BPV
    if says_total(heading) or 2 * len(disagreeing) < len(given):
        rows = see_rows(disagreeing)
        return f"Column {title} does not agree with the quantity, BPV and options that were counted.{rows}"
    return (
        f"Column {title} holds numbers that were not counted. "
        "If they are extra points, add them to the BPV or the options."
    )


def fleets(ships: Sequence[Ship]) -> Iterator[str]:
    for player, side in enumerate(PLAYERS, 1):
        if not any(ship.player == player for ship in ships):
            yield f"The {side.lower()} has no ship in this list."
    yield from (ship.overspending for ship in ships if ship.overspending)
