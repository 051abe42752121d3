"""The chart that opens the chapter on tractors."""

from fractions import Fraction

from rulekit import HouseRules, tractors
from rulekit.numerals import Number, show
from widgets.core.blocks import Plot, table
from widgets.core.charts import COLORS, INK, Figure, drawn

RANGES = range(tractors.TRACTOR_RANGE + 1)
KIND_COLORS = dict(zip(tractors.MULTIPLIERS, COLORS, strict=False))
ENEMY_COLOR = COLORS[3]
LAST_BAR, EDGE = RANGES[-1] + 0.45, RANGES[-1] + 1.75
"""The enemy’s energy is labeled between these, clear of every bar."""
TEXT = 0.11
"""The share of the axis that a line of text takes on a phone."""


def strength_by_range(energy: Number, distance: int, kind: str, held: Number, house: HouseRules) -> Plot:
    strengths = {each: [tractors.strength(energy, r, each, house) for r in RANGES] for each in KIND_COLORS}
    holding = [r for r in RANGES if tractors.holds(energy, r, kind, held, house)]
    top = _top(strengths[kind][0])
    bars = {
        "type": "bar",
        "name": kind,
        "x": RANGES,
        "y": [round(strength, 2) for strength in strengths[kind]],
        "width": 0.7,
        "customdata": [{"distance": r} for r in RANGES],
        "marker": {
            "color": KIND_COLORS[kind],
            "opacity": [1 if r in holding else 0.4 for r in RANGES],
            "line": {"color": INK, "width": [3 if r == distance else 0 for r in RANGES]},
        },
    }
    figures = [_figure(r, strengths[kind][r], held, top) for r in RANGES]
    enemy_line = {"type": "line", "x0": -0.5, "x1": EDGE, "y0": held, "y1": held}
    has_room_above = held <= top * (1 - 2 * TEXT)
    enemy = f"Enemy has<br>{show(round(Fraction(held), 2))}" + ("" if held <= top else " ↑")
    enemy_label = _label(
        (LAST_BAR + EDGE) / 2, min(held, top), enemy, ENEMY_COLOR, "bottom" if has_room_above else "top"
    )
    layout = {
        "xaxis": {"title": {"text": "Range in hexes"}, "range": [-0.5, EDGE], "tickvals": RANGES},
        "yaxis": {"title": {"text": "Strength"}, "range": [0, top]},
        "shapes": [{**enemy_line, "line": {"color": ENEMY_COLOR, "dash": "dash", "width": 2}}]
        if held <= top
        else [],
        "annotations": [*figures, enemy_label],
    }
    rows = zip(RANGES, *strengths.values(), strict=True)
    every_kind = table(f"Strength from {show(energy)} energy", ["Range", *strengths], rows, distance)
    return drawn(f"This beam {_reach(holding)}", [bars], layout, every_kind)


def _top(tallest: Number) -> float:
    """It doubles when the tallest bar outgrows it, and otherwise holds still. There is room left for a figure."""
    fits = 3
    while fits < tallest:
        fits *= 2
    return fits / (1 - TEXT)


def _figure(distance: int, strength: Number, held: Number, top: float) -> Figure:
    """Over its bar. If the enemy’s line would strike it through, it goes over the line, or else into the bar."""
    text = show(round(Fraction(strength), 1))
    if not 0 < held - strength < TEXT * top:
        return _label(distance, strength, text, INK)
    if held < top * (1 - TEXT):
        return _label(distance, held, text, INK)
    return _label(distance, strength, text, INK, "top")


def _label(x: float, y: Number | float, text: str, color: str, anchor: str = "bottom") -> Figure:
    return {"x": x, "y": y, "text": text, "font": {"color": color}, "yanchor": anchor, "showarrow": False}


def _reach(holding: list[int]) -> str:
    if not holding:
        return "holds the enemy at no range"
    return f"holds the enemy out to range {holding[-1]}" if holding[-1] else "holds the enemy only at range 0"
