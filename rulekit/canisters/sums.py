"""Which rows of a fleet list add up other rows. `totals.py` decides whether that is by chance."""

from collections.abc import Iterator
from itertools import product, takewhile

from rulekit.canisters.lines import Line, Lines, sides_of

MOST_IN_A_ROW = 3
"""Totals that may stand together under the ships: one for each side, and one for both."""


def adds_up(entry: str, line: Line, group: Lines) -> bool:
    figure = line.figures.get(entry, 0)
    return figure > 0 and figure == sum(each.figures.get(entry, 0) for each in group)


def _possible_totals(group: Lines) -> set[int]:
    """One for each way of making a total."""
    by_way = zip(*(line.worth for line in group), strict=True)
    return {sum(figures) for figures in by_way}


def find_sums(lines: Lines, totals: set[Line]) -> dict[Line, Lines]:
    """Each row whose BPV adds up other rows, with those rows."""
    sums = {}
    for index, line in enumerate(lines):
        above = [each for each in lines[:index] if each.side]
        groups = (
            [each for each in above if each not in totals],
            list(takewhile(lambda each: each not in totals, reversed(above))),
            above,  # a SUM of the whole column takes in the subtotals
        )
        for group in filter(None, groups):
            if line.figures.get("bpv") in _possible_totals(group):
                sums[line] = group
                break
    return _sums_of_fleets(lines, totals, set(sums)) | sums


def _sums_of_fleets(lines: Lines, totals: set[Line], known: set[Line]) -> dict[Line, Lines]:
    """Totals over the ships, or under other totals. A reading stands if all that it sets aside adds up."""
    fits = []
    for group, aside in _fleets([line for line in lines if line not in totals]):
        possible = _possible_totals(group)
        for line in (*aside, *totals):
            if line.figures.get("bpv") in possible and not _is_among(line, group):
                fits.append((line, group, aside))
    while True:
        adding_up = {line for line, _, _ in fits} | known
        consistent = [(line, group, aside) for line, group, aside in fits if adding_up.issuperset(aside)]
        if len(consistent) == len(fits):
            break
        fits = consistent
    return {line: group for line, group, _ in reversed(fits)}


def _fleets(lines: Lines) -> Iterator[tuple[Lines, Lines]]:
    """Every likely reading of one side's ships, or both sides', with the rows that would then be totals."""
    sides = [[line for line in lines if line.fleet == side] for side in sides_of(lines)[:2]]
    for fleets in product(*map(_without_ends, sides)):
        both = [line for fleet in fleets for line in fleet]
        ships = set(both)
        for group in (*fleets, both):
            yield group, [line for line in lines if line not in ships]


def _without_ends(side: Lines) -> Iterator[Lines]:
    """One side's rows, less any that could be totals: one at the head, and several at the foot."""
    for head, foot in product((0, 1), range(MOST_IN_A_ROW + 1)):
        if head + foot < len(side):
            yield side[head : len(side) - foot]


def _is_among(line: Line, group: Lines) -> bool:
    return group[0].row.number < line.row.number < group[-1].row.number
