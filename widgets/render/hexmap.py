"""A map as SVG."""

import zlib
from collections import defaultdict
from collections.abc import Iterable

from markupsafe import Markup

from rulekit import Hex, hexes
from widgets.core.hexmap import CLOSE_UP, CloseUp, Counter, Overview, around
from widgets.render.markup import render

ACROSS, DOWN = 30, 34
"""From one hex's center to the next column's and the next row's. The template's grid has the same sizes."""


def center(where: Hex) -> tuple[int, int]:
    return ACROSS * where.column, DOWN * where.row + (0 if where.column % 2 else DOWN // 2)


def outline(area: Iterable[Hex]) -> str:
    """A path around these hexes, with one shape for each unbroken run down a column."""
    runs: list[list[Hex]] = []
    for where in sorted(area):
        if runs and runs[-1][-1] == Hex(where.column, where.row - 1):
            runs[-1].append(where)
        else:
            runs.append([where])
    path = []
    for run in runs:
        x, y = center(run[0])
        path.append(f"M{x + 10} {y - 17}l{'10 17-10 17 ' * len(run)}-20 0{'-10-17 10-17' * len(run)}z")
    return "".join(path)


def _stacks(counters: Iterable[Counter]) -> list[tuple[int, int, list[Counter]]]:
    """Counters by hex, with the chosen one and then ships on top."""
    stacks = defaultdict(list)
    for counter in sorted(counters, key=lambda each: (each.chosen, each.look in ("first", "second"))):
        stacks[counter.hex].append(counter)
    return [(*center(where), stack) for where, stack in stacks.items()]


def overview(block: Overview) -> Markup:
    title, counters = block.title, block.counters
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
        shades={look: outline(area) for look, area in block.shades.items()},
        stacks=_stacks(counters),
        key=block.key,
        grid=block.grid or f"grid-{zlib.crc32(title.encode())}",
    )


def close_up(block: CloseUp) -> Markup:
    shown = around(block.middle, *CLOSE_UP)
    x, y = center(shown[0])[0] - 21, DOWN * shown[0].row - 18
    right, bottom = center(shown[-1])[0] + 21, DOWN * shown[-1].row + 35
    return render(
        "hexmap.close_up",
        block.title,
        box=(x, y, right - x, bottom - y),
        cells=[(where, *center(where)) for where in shown],
        shades={look: outline(set(area).intersection(shown)) for look, area in block.shades.items()},
        stacks=_stacks(each for each in block.counters if each.hex in shown),
    )
