"""The charts that open the chapters on engines and drones."""

from collections.abc import Collection, Sequence

from rulekit import drones, engines
from rulekit.numerals import Number, count
from widgets.core.blocks import Plot, table
from widgets.core.charts import COLORS, INK, SOFT, Figure, drawn, ring

BLUE, ORANGE = COLORS[:2]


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
