"""Which rows of a fleet list may be a spreadsheet's totals, and why.

A total can be called anything, so the test is arithmetic: its BPV adds up other rows. A ship's can do that by
chance, so a second sign is needed before a row is left out. The players have the last word.
"""

from collections import Counter
from dataclasses import dataclass

from rulekit.canisters.lines import Line, Lines, says_total, sides_of, words_in
from rulekit.canisters.sums import MOST_IN_A_ROW, adds_up, find_sums


@dataclass(frozen=True)
class Doubt:
    reason: str
    counted: bool = False
    """Whether the row is still more likely to be a ship."""
    is_sure: bool = False
    """It adds up, and it does not claim to be a ship."""


def doubts(lines: Lines) -> dict[Line, Doubt]:
    labeled = {line for line in lines if not line.name or (line.says_total and not _is_a_ship(line, lines))}
    totals, sums = _find_totals(lines, labeled)
    verdicts = {}
    for index, line in enumerate(lines):
        if line in totals and line in sums:
            reason = f"It adds up {_rows(sums[line])}, so it looks like a total."
            verdicts[line] = Doubt(reason, is_sure=line in labeled)
        elif line in totals:
            label = "It is called a total" if line.says_total else "It has no name"
            verdicts[line] = Doubt(f"{label}, but the ships in the list do not add up to it.")
        elif _lacks_a_side(line, lines[:index], totals):
            totals.add(line)
            verdicts[line] = Doubt("Unlike the ships above it, it has no side, so it may not be a ship.")
        elif line in sums and _ends_its_side(line, sums[line], lines):
            reason = f"Its BPV is the sum of {_rows(sums[line])}, perhaps by chance."
            verdicts[line] = Doubt(reason, counted=True)
    return verdicts


def _find_totals(lines: Lines, labeled: set[Line]) -> tuple[set[Line], dict[Line, Lines]]:
    """The rows that are taken for totals, and for every row that adds up others, those others."""
    totals = set(labeled)
    sums: dict[Line, Lines] = {}
    for _ in range(MOST_IN_A_ROW):  # a total that is found may lay bare a total of totals
        known = {line: sums[line] for line in totals if line in sums}
        sums = find_sums(lines, totals) | known
        plain = [line for line in lines if line not in sums and line not in totals]
        found = {line for line in sums.keys() - totals if _has_second_sign(line, sums, plain, lines)}
        if not found:
            break
        totals |= found
    return totals, sums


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
    is_summed = len(sized) > 1 and adds_up("size_class", line, sized)
    has_size = bool(line.row["size_class"]) and line.figures.get("size_class", 0) <= 700  # 7, in hundredths
    return (has_size and not is_summed) or "hex" in line.filled


def _has_second_sign(line: Line, sums: dict[Line, Lines], plain: Lines, lines: Lines) -> bool:
    """`plain` are the rows that add up nothing."""
    group = sums[line]
    sides, has_side = {each.fleet for each in group}, "player" in line.filled
    opens_a_side = has_side and line.fleet not in sides and line.fleet in sides_of(lines)[:2]
    if _has_particulars(line, group) or opens_a_side:
        return False
    if has_side and line.row.number < group[0].row.number:  # a flagship, unless it is named for its side
        return bool(line.words & words_in(str(line.fleet)).difference(*(each.words for each in group)))
    is_of_no_side = "player" in line.row.columns.named and not (has_side and line.fleet in sides)
    adds_up_more = any(adds_up(entry, line, group) for entry in line.figures.keys() - {"bpv"})
    lacks_what_ships_have = bool(_always_filled(plain) - line.filled)
    if not line.side or _has_a_label(line, sums, plain) or lacks_what_ships_have:
        return True
    if len(group) > 1 and (adds_up_more or (is_of_no_side and sides != {line.fleet})):
        return True
    return len(group) > 2 and _ends_its_side(line, group, lines)


def _has_a_label(line: Line, sums: dict[Line, Lines], plain: Lines) -> bool:
    """A word that no ship has, and that names a side or another row that adds up: `Gold fleet`, or `Summe`."""
    group = sums[line]
    labels = {word for side in sides_of(group) for word in words_in(str(side))}
    sisters = {each for each in sums if (each.fleet, each.bpv) == (line.fleet, line.bpv)}
    labels |= {word for each in sums.keys() - sisters for word in each.words}
    return bool(line.words & labels.difference(*(each.words for each in (*plain, *group))))


def _always_filled(ships: Lines) -> set[str]:
    """Which of a side and a size class every ship gives. Many lists name a side only at its first ship."""
    entries = {"player", "size_class"} if len(ships) > len(sides_of(ships)) else {"size_class"}
    return entries.intersection(*(each.filled for each in ships)) if ships else set()


def _ends_its_side(line: Line, group: Lines, lines: Lines) -> bool:
    """Whether it stands last in its side, under several smaller ships."""
    is_last = line is lines[-1] or lines[lines.index(line) + 1].fleet != line.fleet
    is_under = all(each.row.number < line.row.number and each.bpv < line.bpv for each in group)
    is_own = line.fleet in sides_of(group)
    return is_last and is_under and is_own and len(group) > 1 and not _has_particulars(line, group)


def _lacks_a_side(line: Line, above: Lines, totals: set[Line]) -> bool:
    """A total that is out of date adds up nothing. Nor does a row under the totals, such as `Points left`."""
    ships = [each for each in above if each not in totals]
    if "player" not in _always_filled(ships) - line.filled or _has_particulars(line, ()):
        return False
    two_largest = sorted(each.bpv for each in ships)[-2:]
    return above[-1] in totals or line.bpv > sum(two_largest)
