"""The charts that open the first three chapters."""

from collections.abc import Collection, Sequence

from rulekit import HouseRules, drones, engines, tractors
from rulekit.numerals import Number, count, show
from widgets.core.blocks import Plot, table
from widgets.core.charts import COLORS, INK, SOFT, Figure, drawn, ring

BLUE, ORANGE, GREEN, PINK = COLORS[:4]
TRACTOR_LOOKS = {"Trac": (BLUE, "circle"), "Trac-H": (ORANGE, "square"), "Trac-HH": (GREEN, "diamond")}


def _labels(
    x: Sequence[object], y: Sequence[object], text: Sequence[str], color: str, position: str
) -> Figure:
    look = {"textposition": position, "textfont": {"color": color}, "hoverinfo": "skip", "cliponaxis": False}
    return {"type": "scatter", "mode": "text", "x": x, "y": y, "text": text, **look}


def _scale(most: Number, *tops: int) -> Number:
    """The first top that fits. An axis then holds still over a wide range of inputs."""
    return next((top for top in tops if most <= top), most * 6 // 5)


def doubling(steps: Sequence[engines.Burn], times: int) -> Plot:
    x, energy, damage = range(len(steps)), [step.energy for step in steps], [step.damage for step in steps]
    gains, taps = steps[-1].parts[1:], [{"times": n} for n in x]
    curve = {"type": "scatter", "mode": "lines+markers", "x": x, "customdata": taps}
    # Each label stands over the step that it describes. There is room for the word "box" only once.
    prices = [count(n, "box") if n == 1 else str(n) for n in x[1:]]
    bargains = [f"<b>+{gain}</b><br>for {price}" for gain, price in zip(gains, prices, strict=True)]
    top = _scale(energy[-1] * 4 // 3, 60, 110, 220, 440)  # with room for the last label
    data = [
        {**curve, "name": "Energy", "y": energy, "line": {"color": BLUE}},
        {
            **curve,
            "name": "Boxes lost",
            "y": damage,
            "yaxis": "y2",
            "line": {"color": ORANGE},
            "fill": "tozeroy",
        },
        ring(times, energy[times]),
        {
            "type": "bar",
            "x": x[1:],
            "y": gains,
            "base": energy[:-1],
            "width": 0.45,
            "marker": {"color": BLUE, "opacity": [0.55 if n <= times else 0.18 for n in x[1:]]},
            "hoverinfo": "skip",
        },
        _labels(
            x[1:],
            [each + top / 11 for each in energy[1:]],
            bargains if len(steps) <= 9 else [],
            INK,
            "top center",
        ),
    ]
    layout = {
        "xaxis": {
            "title": {"text": "Doublings this turn"},
            "dtick": 1,
            "anchor": "y2",
            "range": [-0.3, x[-1] + 0.55],
        },
        "yaxis": {"title": {"text": "Energy"}, "domain": [0.3, 1], "range": [0, top]},
        "yaxis2": {
            "title": {"text": "Lost"},
            "domain": [0, 0.21],
            "range": [0, _scale(damage[-1], 12, 24, 40)],
            "nticks": 3,
        },
    }
    rows = zip(x, [None, *gains], energy, damage, strict=True)
    figures = table("Doubling by doubling", ["Doublings", "It adds", "Energy", "Boxes lost"], rows, times)
    return drawn("Each doubling adds less energy, and costs more boxes", data, layout, figures)


def tractor(energy: Number, distance: int, kind: str, held: Number, house: HouseRules) -> Plot:
    ranges = range(tractors.TRACTOR_RANGE + 1)
    strengths = {each: [tractors.strength(energy, r, each, house) for r in ranges] for each in TRACTOR_LOOKS}
    top, edge = _scale(max(strengths[kind][distance], held, energy), 40, 100, 200), ranges[-1] + 0.5
    data: list[Figure] = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": each,
            "x": ranges,
            "y": [round(strength, 2) for strength in strengths[each]],
            "customdata": [{"distance": r} for r in ranges],
            "line": {"color": color, "width": 3.5 if each == kind else 1.5},
            "marker": {"symbol": symbol},
        }
        for each, (color, symbol) in TRACTOR_LOOKS.items()
    ]
    data.append(ring(distance, strengths[kind][distance]))
    for each, (color, _) in TRACTOR_LOOKS.items():  # beside its first point that is on the chart
        shown = [r for r in ranges if strengths[each][r] <= top * 0.95][:1]
        heights = [strengths[each][r] for r in shown]
        data.append(_labels([r - 0.12 for r in shown], heights, [each], color, "middle left"))
    # The higher line has its label above it and the lower one below, so that they never collide.
    levels = [(f"His energy: {show(held)}", held, PINK, "dash"), ("Break-even", energy, SOFT, "dot")]
    for (name, level, color, dash), side in zip(
        sorted(levels, key=lambda each: each[1]), ("bottom", "top"), strict=True
    ):
        line = {"line": {"color": color, "dash": dash, "width": 1.5}, "hoverinfo": "skip"}
        data.append(
            {"type": "scatter", "mode": "lines", "name": name, "x": [-0.2, 6], "y": [level] * 2, **line}
        )
        clear = top / 50 if side == "top" else -top / 50
        data.append(_labels([6], [level + clear], [name], color, f"{side} left"))
    data.append(_labels([(edge + 6) / 2], [top * 0.85], ["Out of<br>reach"], SOFT, "middle center"))
    beyond = {"type": "rect", "x0": edge, "x1": 6, "y0": 0, "y1": top, "fillcolor": SOFT, "opacity": 0.13}
    layout = {
        "xaxis": {"title": {"text": "Range in hexes"}, "range": [-1.4, 6], "tickvals": range(6)},
        "yaxis": {"title": {"text": "Strength"}, "range": [0, top]},
        "shapes": [{**beyond, "line": {"width": 0}, "layer": "below"}],
    }
    figures = table(
        f"Strength from {show(energy)} energy",
        ["Range", *strengths],
        zip(ranges, *strengths.values(), strict=True),
        distance,
    )
    return drawn(
        "Closer grips harder. Above break-even, escape costs him more than you paid", data, layout, figures
    )


def drone_trade(leaders: Collection[drones.Drone]) -> Plot:
    def points(name: str, types: Sequence[drones.Drone], color: str, symbol: str, side: str) -> Figure:
        return {
            "type": "scatter",
            "mode": "markers+text",
            "name": name,
            "x": [each.hp for each in types],
            "y": [each.warhead for each in types],
            "text": [each.name for each in types],
            "hovertext": [f"Type {each.name}: {count(each.space, 'space')}" for each in types],
            "textposition": side,
            "cliponaxis": False,
            "marker": {
                "symbol": symbol,
                "color": [ORANGE if each in leaders else color for each in types],
                "size": [round(13 * float(each.space) ** 0.5) for each in types],
            },
        }

    data = [
        points("2X", drones.TYPES, BLUE, "circle", "middle right"),
        points("Base game", drones.BASE_TYPES, SOFT, "diamond-open", "middle left"),
        _labels([4.6], [38], ["Base game"], SOFT, "middle center"),
    ]
    layout = {
        "xaxis": {"title": {"text": "Hit points: the damage that stops it"}, "range": [2.5, 16.5]},
        "yaxis": {"title": {"text": "Warhead"}, "range": [0, 112]},
        "hovermode": "closest",
    }
    rows = [(each.name, each.space, each.warhead, each.hp) for each in drones.TYPES + drones.BASE_TYPES]
    figures = table("Size, warhead and hit points", ["Type", "Space", "Warhead", "Hit points"], rows)
    return drawn(
        "The XIV-Exo gives up hit points for warhead. A bigger dot takes more space", data, layout, figures
    )
