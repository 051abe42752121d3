"""Charts, as Plotly figures in plain data. The page applies its theme to them."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from typing import Any

from rulekit.numerals import Number
from widgets.core.blocks import Plot, Table, table

Figure = dict[str, Any]
Series = Mapping[str, Sequence[Number | None]]
Ticks = Sequence[int] | Sequence[str]

# So that color is never the only difference between two series.
LINES = (("solid", "circle"), ("dash", "square"), ("dot", "diamond"), ("dashdot", "triangle-up"))
COLORS = ("#0072b2", "#d55e00", "#008a64", "#b5578b", "#8a6d00")
INK, SOFT = "#17222e", "#4f5d6b"
"""The light theme's. The page swaps these for the dark theme's."""
STOCK_BACKGROUND = "#E5ECF6"
JUPYTER_HEIGHT = 360
HATCHES = ("", "/", ".", "x")


def lines(
    title: str, x: str, ticks: Ticks, y: str, series: Series, at: int | str | None = None, ringed: str = ""
) -> Plot:
    """A line chart. `series` maps each name to its values, and the tick `at` is ringed.

    The ring is on the first line, or else on the one named `ringed`.
    """
    mode = "lines+markers" if len(ticks) <= 25 else "lines"
    data = [
        {
            **_trace("scatter", name, ticks, values),
            "mode": mode,
            "line": {"dash": dash},
            "marker": {"symbol": dot},
        }
        for (name, values), (dash, dot) in zip(series.items(), cycle(LINES))
    ]
    if (index := _index(ticks, at)) is not None:
        data.append(ring(ticks[index], data[list(series).index(ringed) if ringed else 0]["y"][index]))
    return _chart(title, x, ticks, y, series, data, index, {})


def bars(
    title: str,
    x: str,
    ticks: Ticks,
    y: str,
    series: Series,
    at: int | str | None = None,
    stack: bool = False,
    top: int | None = None,
) -> Plot:
    """A bar chart, with the tick `at` outlined. `top` holds the axis still."""
    index = _index(ticks, at)
    outline = {"width": [3 if each == index else 0 for each in range(len(ticks))], "color": INK}
    opacity = [1 if index in (None, each) else 0.6 for each in range(len(ticks))]
    data = [
        {
            **_trace("bar", name, ticks, values),
            "marker": {"pattern": {"shape": hatch}, "line": outline, "opacity": opacity},
        }
        for (name, values), hatch in zip(series.items(), cycle(HATCHES))
    ]
    return _chart(title, x, ticks, y, series, data, index, {"barmode": "stack" if stack else "group"}, top)


def ring(x: object, y: object) -> Figure:
    """Marks the reader's own point."""
    marker = {"symbol": "circle-open", "size": 18, "line": {"width": 2}, "color": INK}
    return {
        "type": "scatter",
        "x": [x],
        "y": [y],
        "mode": "markers",
        "marker": marker,
        "showlegend": False,
        "hoverinfo": "skip",
    }


def drawn(title: str, data: list[Figure], layout: Figure, figures: Table) -> Plot:
    """A chart of the book's own. A point's `customdata` is the inputs that a tap on it sets."""
    return Plot(
        title, _plain({"data": data, "layout": {"showlegend": False, **layout, "meta": "book"}}), figures
    )


def percents(chances: Sequence[Number]) -> list[Number]:
    """To one decimal, but never 100 for a thing that can fail."""
    return [
        min(round(Fraction(100 * chance), 1), 100 if chance == 1 else Fraction(999, 10)) for chance in chances
    ]


def _index(ticks: Ticks, at: int | str | None) -> int | None:
    return next((index for index, tick in enumerate(ticks) if tick == at), None)


def _trace(kind: str, name: str, ticks: Ticks, values: Sequence[Number | None]) -> Figure:
    y = [v if v is None or isinstance(v, int) else round(float(v), 2) for v in values]
    return {"type": kind, "name": name, "x": list(ticks), "y": y}


def _chart(
    title: str,
    x: str,
    ticks: Ticks,
    y: str,
    series: Series,
    data: list[Figure],
    at: int | None,
    layout: Figure,
    top: int | None = None,
) -> Plot:
    xaxis: Figure = {"title": {"text": x}}
    if isinstance(ticks[0], str):
        xaxis["type"] = "category"
    elif len(ticks) <= 13 and isinstance(ticks, range):
        xaxis["tickvals"] = list(ticks)
    layout = {
        **layout,
        "xaxis": xaxis,
        "yaxis": {"title": {"text": y}} | ({"range": [0, top]} if top else {}),
        "showlegend": len(series) > 1,
    }
    figures = table(y, [x, *series], zip(ticks, *series.values(), strict=True), at)
    return drawn(title, data, layout, figures)


def is_figure(shown: object) -> bool:
    return hasattr(shown, "to_plotly_json") or (isinstance(shown, dict) and "data" in shown)


def plot(figure: object, is_restyled: bool = True) -> Plot:
    """Any `go.Figure`, or its dict. It takes the book's look, or else keeps the one that Jupyter gives it."""
    if isinstance(figure, Plot):
        return figure
    given = figure.to_plotly_json() if hasattr(figure, "to_plotly_json") else figure
    if not isinstance(given, dict) or not isinstance(given.get("data"), list | tuple):
        raise TypeError("A chart needs a Plotly figure, or a dict with its data and layout.")
    plain = _plain({"layout": {}} | {key: given[key] for key in ("data", "layout", "frames") if key in given})
    layout = plain["layout"]
    if not is_restyled:
        layout |= {"template": layout.get("template", {}), "height": layout.get("height", JUPYTER_HEIGHT)}
    # Plotly's stock template gives way to the book's look. One that the author chose stays.
    elif layout.get("template", {}).get("layout", {}).get("plot_bgcolor") == STOCK_BACKGROUND:
        del layout["template"]
    title = layout.pop("title", "")
    return Plot(title.get("text", "") if isinstance(title, dict) else title, plain)


def _plain(figure: Figure) -> Figure:
    """As JSON has it: with floats for fractions and SymPy's numbers, lists for arrays, and None for NaN."""

    def simpler(value: Any) -> object:  # noqa: ANN401 - whatever a figure holds
        for method in "to_plotly_json", "isoformat", "tolist":
            if hasattr(value, method):
                return getattr(value, method)()
        return list(value) if isinstance(value, range) else float(value)

    plain: Figure = json.loads(json.dumps(figure, default=simpler), parse_constant=lambda _: None)
    return plain
