"""Which rows of a fleet list may be a spreadsheet's totals, and why.

A total can be called anything, so the test is arithmetic: its BPV adds up other rows. A ship's can do that by
chance, so a second sign is needed before a row is left out. The players have the last word.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product, takewhile

from rulekit import numerals
from rulekit.canisters import points
from rulekit.canisters.columns import Row
from rulekit.canisters.naming import side_key
from rulekit.canisters.scenario import PRIME_TEAM_COST
from rulekit.canisters.ships import LONGEST_NAME

MOST_IN_A_ROW = 3
"""Totals that may stand together under the ships: one for each side, and one for both."""
_TOTAL = re.compile(r"\b(?:sub|grand)?totals?\b|\bsum\b", re.IGNORECASE)


def says_total(text: str) -> bool:
    return bool(_TOTAL.search(text))


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{2,}", name[:LONGEST_NAME].casefold()))


def hundredths(figure: Fraction | None) -> int:
    return round(100 * (figure or 0))


@dataclass(frozen=True, eq=False)
class Line:
    """A row that is a ship or a total. `side` is its own or the last one named, with where that was."""

    row: Row
    side: tuple[str, str] | None

    @cached_property
    def name(self) -> str:
        return self.row["name"]

    @cached_property
    def words(self) -> set[str]:
        return _words(self.name)

    @cached_property
    def fleet(self) -> object:
        return side_key(self.side[0]) if self.side else None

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


@dataclass(frozen=True)
class Doubt:
    reason: str
    counted: bool = False
    """Whether the row is still more likely to be a ship."""
    is_sure: bool = False
    """It adds up, and it does not claim to be a ship."""


def doubts(lines: Lines) -> dict[Line, Doubt]:
    labeled = {line for line in lines if not line.name or (line.says_total and not _is_a_ship(line, lines))}
    totals, sums = set(labeled), dict[Line, Lines]()
    for _ in range(MOST_IN_A_ROW):  # a total that is found may lay bare a total of totals
        sums = _sums(lines, totals) | {line: sums[line] for line in totals & sums.keys()}
        plain = [line for line in lines if line not in sums and line not in totals]
        found = {line for line in sums.keys() - totals if _has_second_sign(line, sums, plain, lines)}
        if not found:
            break
        totals |= found
    verdicts = {}
    for place, line in enumerate(lines):
        if line in totals and line in sums:
            reason = f"It adds up {_rows(sums[line])}, so it looks like a total."
            verdicts[line] = Doubt(reason, is_sure=line in labeled)
        elif line in totals:
            label = "It is called a total" if line.says_total else "It has no name"
            verdicts[line] = Doubt(f"{label}, but the ships in the list do not add up to it.")
        elif _stands_apart(line, lines[:place], totals):
            totals.add(line)
            verdicts[line] = Doubt("Unlike the ships above it, it has no side, so it may not be a ship.")
        elif line in sums and _closes(line, sums[line], lines):
            reason = f"Its BPV is the sum of {_rows(sums[line])}, perhaps by chance."
            verdicts[line] = Doubt(reason, counted=True)
    return verdicts


def _rows(group: Lines) -> str:
    first, *rest = sorted(line.row.number for line in group)
    if not rest:
        return f"row {first}"
    return f"rows {first} {'and' if len(rest) == 1 else 'to'} {rest[-1]}"


def _is_a_ship(line: Line, lines: Lines) -> bool:
    """Whether a row such as `Total Eclipse` has particulars of its own, or is all that one of two sides has."""
    sides = Counter(each.fleet for each in lines)
    is_a_whole_side = len(sides) == 2 and sides[line.fleet] == 1 and not says_total(line.row["player"])
    return _has_particulars(line, ()) or (is_a_whole_side and "player" in line.filled)


def _has_particulars(line: Line, group: Lines) -> bool:
    """No total has a start hex, or a size class unless that is added up too."""
    sized = [each for each in group if "size_class" in each.filled]
    is_summed = len(sized) > 1 and _adds_up("size_class", line, sized)
    has_size = bool(line.row["size_class"]) and line.figures.get("size_class", 0) <= 700  # 7, in hundredths
    return (has_size and not is_summed) or "hex" in line.filled


def _adds_up(entry: str, line: Line, group: Lines) -> bool:
    return 0 < line.figures.get(entry, 0) == sum(each.figures.get(entry, 0) for each in group)


def _possible_totals(group: Lines) -> set[int]:
    return set(map(sum, zip(*(line.worth for line in group), strict=True)))


def _sums(lines: Lines, totals: set[Line]) -> dict[Line, Lines]:
    """Each row whose BPV adds up other rows, with those rows."""
    sums = {}
    for place, line in enumerate(lines):
        above = [each for each in lines[:place] if each.side]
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
            if (
                line.figures.get("bpv") in possible
                and not group[0].row.number < line.row.number < group[-1].row.number
            ):
                fits.append((line, group, aside))
    while True:
        adding_up = {line for line, _, _ in fits} | known
        kept = [(line, group, aside) for line, group, aside in fits if adding_up.issuperset(aside)]
        if len(kept) == len(fits):
            break
        fits = kept
    return {line: group for line, group, _ in reversed(fits)}


def _sides(lines: Lines) -> list[object]:
    return [side for side in dict.fromkeys(line.fleet for line in lines) if side]


def _fleets(lines: Lines) -> Iterator[tuple[Lines, Lines]]:
    """Every likely reading of one side's ships, or both sides', with the rows that would then be totals."""
    sides = [[line for line in lines if line.fleet == side] for side in _sides(lines)[:2]]
    readings = [
        [
            side[head : len(side) - foot]
            for head in (0, 1)
            for foot in range(MOST_IN_A_ROW + 1)
            if head + foot < len(side)
        ]
        for side in sides
    ]
    for fleets in product(*readings):
        both = [line for fleet in fleets for line in fleet]
        ships = set(both)
        for group in (*fleets, both):
            yield group, [line for line in lines if line not in ships]


def _has_second_sign(line: Line, sums: dict[Line, Lines], plain: Lines, lines: Lines) -> bool:
    """`plain` are the rows that add up nothing."""
    group = sums[line]
    sides, has_side = {each.fleet for each in group}, "player" in line.filled
    opens_a_side = has_side and line.fleet not in sides and line.fleet in _sides(lines)[:2]
    if _has_particulars(line, group) or opens_a_side:
        return False
    if has_side and line.row.number < group[0].row.number:  # a flagship, unless it is named for its side
        return bool(line.words & _words(str(line.fleet)).difference(*(each.words for each in group)))
    is_of_no_side = "player" in line.row.columns.named and not (has_side and line.fleet in sides)
    adds_up_more = any(_adds_up(entry, line, group) for entry in line.figures.keys() - {"bpv"})
    return bool(
        not line.side
        or _has_a_label(line, sums, plain)
        or _always_filled(plain) - line.filled
        or (len(group) > 1 and (adds_up_more or (is_of_no_side and sides != {line.fleet})))
        or (len(group) > 2 and _closes(line, group, lines))
    )


def _has_a_label(line: Line, sums: dict[Line, Lines], plain: Lines) -> bool:
    """A word that no ship has, and that names a side or another row that adds up: `Gold fleet`, or `Summe`."""
    group = sums[line]
    labels = {word for side in _sides(group) for word in _words(str(side))}
    sisters = {each for each in sums if (each.fleet, each.bpv) == (line.fleet, line.bpv)}
    labels |= {word for each in sums.keys() - sisters for word in each.words}
    return bool(line.words & labels.difference(*(each.words for each in (*plain, *group))))


def _always_filled(ships: Lines) -> set[str]:
    """Which of a side and a size class every ship gives. Many lists name a side only at its first ship."""
    entries = {"player", "size_class"} if len(ships) > len(_sides(ships)) else {"size_class"}
    return entries.intersection(*(each.filled for each in ships)) if ships else set()


def _closes(line: Line, group: Lines, lines: Lines) -> bool:
    """Whether it stands last in its side, under several smaller ships."""
    is_last = line is lines[-1] or lines[lines.index(line) + 1].fleet != line.fleet
    is_under = all(each.row.number < line.row.number and each.bpv < line.bpv for each in group)
    is_own = line.fleet in _sides(group)
    return is_last and is_under and is_own and len(group) > 1 and not _has_particulars(line, group)


def _stands_apart(line: Line, above: Lines, totals: set[Line]) -> bool:
    """A total that is out of date adds up nothing. Nor does a row under the totals, such as `Points left`."""
    ships = [each for each in above if each not in totals]
    if "player" not in _always_filled(ships) - line.filled or _has_particulars(line, ()):
        return False
    two_largest = sorted(each.bpv for each in ships)[-2:]
    return above[-1] in totals or line.bpv > sum(two_largest)
