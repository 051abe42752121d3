"""The map as SVG: the whole sheet with whatever has floated off it, or a close-up with every hex numbered."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, groupby

from markupsafe import Markup

from rulekit import Hex, HouseRules, canisters, hexes
from widgets.markup import render

ACROSS, DOWN = 30, 34
"""From one hex's center to the next column's and the next row's. The template's grid has the same sizes."""
CLOSE_UP = 4, 3
"""Columns and rows on each side of the middle: few enough that a hex is a thumb wide on a phone."""
SIDES = {1: "first", 2: "second"}
KEY = {"first": "first player", "second": "second player", "canister": "canister"}


@dataclass(frozen=True)
class Counter:
    """`look` is canister, extra, first or second."""

    hex: Hex
    look: str
    text: object
    heading: str = ""
    chosen: bool = False


def start_counters(house: HouseRules) -> list[Counter]:
    return [
        Counter(start.hex, SIDES[player], f"P{player}", start.heading)
        for player, start in enumerate(canisters.starts(house), 1)
    ]


def labels(names: Sequence[str]) -> list[str]:
    """A short label for each ship's counter, no two alike: La and Wi for USS Lantern and USS Wick."""
    chosen: dict[str, str] = {}
    for name in names:
        label = next(each for each in _shortenings(name) if each.casefold() not in chosen)
        chosen[label.casefold()] = label
    return list(chosen.values())


def _shortenings(name: str) -> Iterator[str]:
    """Best first. The last resort, an initial and a count, never runs out."""
    words = re.findall(r"[^\W_]+", name.replace(".", "")) or ["Ship"]
    if len(words) > 1 and re.fullmatch("[A-Z]{3,4}|[Tt]he", words[0]) and not words[1].isdigit():
        del words[0]  # a navy's prefix
    first, last = words[0], words[-1]
    if len(words) > 1 and last.isdigit():
        yield first[0] + last[-2:]
    elif len(words) > 1:
        yield first[0] + last[0]
    yield first[:2]
    yield from (first[0] + letter for letter in "".join(words)[2:] if not letter.isdigit())
    yield from (f"{first[0]}{number}" for number in count(2))


def center(where: Hex) -> tuple[int, int]:
    return ACROSS * where.column, DOWN * where.row + (0 if where.column % 2 else DOWN // 2)


def outline(area: Iterable[Hex]) -> str:
    """A path around these hexes, with one shape for each unbroken run down a column."""
    path = []
    for _, group in groupby(enumerate(sorted(area)), lambda each: (each[1].column, each[1].row - each[0])):
        run = [where for _, where in group]
        x, y = center(run[0])
        path.append(f"M{x + 10} {y - 17}l{'10 17-10 17 ' * len(run)}-20 0{'-10-17 10-17' * len(run)}z")
    return "".join(path)


def around(middle: Hex, columns: int, rows: int) -> list[Hex]:
    def span(at: int, reach: int) -> range:
        return range(max(at - reach, -hexes.FARTHEST), min(at + reach, hexes.FARTHEST) + 1)

    return [Hex(column, row) for column in span(middle.column, columns) for row in span(middle.row, rows)]


def ring(middle: Hex, radius: int) -> list[Hex]:
    return [where for where in around(middle, radius, radius) if middle.distance(where) == radius]


def _stacks(counters: Iterable[Counter]) -> list[tuple[int, int, list[Counter]]]:
    """Counters by hex, with the chosen one and then ships on top."""
    stacks = defaultdict(list)
    for counter in sorted(counters, key=lambda each: (each.chosen, each.look in ("first", "second"))):
        stacks[counter.hex].append(counter)
    return [(*center(where), stack) for where, stack in stacks.items()]


def overview(
    title: str,
    counters: Sequence[Counter],
    shades: Mapping[str, Iterable[Hex]] | None = None,
    key: Mapping[str, str] | None = None,
    grid: str = "",
) -> Markup:
    """`shades` are areas by look. `grid` is an id, for a map whose title another on the page may share."""
    corners = [Hex(1, 1), Hex(hexes.COLUMNS, hexes.ROWS), *(each.hex for each in counters)]
    left, right = min(each.column for each in corners), max(each.column for each in corners)
    top, bottom = min(each.row for each in corners), max(each.row for each in corners)
    scale = max((right - left + 1) / hexes.COLUMNS, (bottom - top + 1) / hexes.ROWS)
    margin, step = round(90 * scale), 5 * round(scale + 0.3)
    width, height = ACROSS * (right - left), DOWN * (bottom - top)
    return render(
        "hexmap.overview",
        title,
        box=(ACROSS * left - margin, DOWN * top - margin, width + 2 * margin, height + 2 * margin),
        scale=round(scale, 2),
        columns=[(each, ACROSS * each) for each in range(left, right + 1) if each % step == 0],
        rows=[(each, DOWN * each) for each in range(top, bottom + 1) if each % step == 0],
        shades={look: outline(area) for look, area in (shades or {}).items()},
        stacks=_stacks(counters),
        key=key or {},
        grid=grid or f"grid-{zlib.crc32(title.encode())}",
    )


def placement(title: str, placed: Sequence[Hex], fixed: int, house: HouseRules, grid: str = "") -> Markup:
    """The canisters and the start hexes. Canisters after the first `fixed` were rolled for."""
    counters = [Counter(where, "extra" if n > fixed else "canister", n) for n, where in enumerate(placed, 1)]
    return overview(
        title, counters + start_counters(house), key={**KEY, "extra": "placed by a roll"}, grid=grid
    )


def close_up(
    title: str, middle: Hex, counters: Sequence[Counter], shades: Mapping[str, Iterable[Hex]]
) -> Markup:
    shown = around(middle, *CLOSE_UP)
    x, y = center(shown[0])[0] - 21, DOWN * shown[0].row - 18
    right, bottom = center(shown[-1])[0] + 21, DOWN * shown[-1].row + 35
    return render(
        "hexmap.close_up",
        title,
        box=(x, y, right - x, bottom - y),
        cells=[(where, *center(where)) for where in shown],
        shades={look: outline(set(area).intersection(shown)) for look, area in shades.items()},
        stacks=_stacks(each for each in counters if each.hex in shown),
    )
