"""A scene as SVG. Painted over an earlier scene with the same pieces, each piece glides to its new hex."""

import math
from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from rulekit import Hex, hexes
from widgets.core.scene import Piece, Scene
from widgets.render.hexmap import ACROSS, DOWN, center, outline
from widgets.render.markup import render

COLUMNS_AT_FULL_SIZE = 11
"""On a wider board the pieces outgrow their hexes, so that a phone can still show them."""


def scene(block: Scene) -> Markup:
    board = {Hex(column, row) for column in range(1, block.columns + 1) for row in range(1, block.rows + 1)}
    areas, unshaded = {}, set(board)
    for name, area in block.areas.items():
        areas[name] = outline(unshaded.intersection(area))
        unshaded.difference_update(area)
    size = round(max(1, block.columns / COLUMNS_AT_FULL_SIZE), 2)
    return render(
        "scene.board",
        block,
        box=(ACROSS - 22, DOWN // 2 - 2, ACROSS * block.columns + 14, DOWN * block.rows + 21),
        cells="".join(outline([each]) for each in sorted(board)),
        areas=areas,
        size=size,
        beams=[(each.look, *center(each.start), *center(each.end)) for each in block.beams],
        pieces=[
            (piece, x, y, 60 * hexes.DIRECTIONS.index(piece.heading) + piece.veer)
            for piece, (x, y) in zip(block.pieces, _spread(block.pieces, size), strict=True)
        ],
    )


def _spread(pieces: Sequence[Piece], size: float) -> list[tuple[int, int]]:
    """Each piece's point. Those that share a hex stand in a ring, so that none hides another."""
    sharing = defaultdict(list)
    for number, piece in enumerate(pieces):
        if not piece.is_gone:
            sharing[piece.hex].append(number)
    points = []
    for number, piece in enumerate(pieces):
        (x, y), others = center(piece.hex), sharing[piece.hex]
        if number in others and len(others) > 1:
            angle, reach = math.tau * others.index(number) / len(others), size * (7 + 1.6 * len(others))
            x, y = round(x - reach * math.cos(angle)), round(y - reach * math.sin(angle))
        points.append((x, y))
    return points
