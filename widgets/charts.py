"""Plotly charts. Figures are plain dicts, which cost no time to build; the theme is applied in the page."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from typing import Any

from markupsafe import Markup

from rulekit.figures import Number
from widgets.blocks import table
from widgets.markup import render
from widgets.panel import Panel

Figure = dict[str, Any]
Series = Mapping[str, Sequence[Number | None]]
Ticks = Sequence[int] | Sequence[str]

# So that color is never the only difference between two series.
LINES = (("solid", "circle"), ("dash", "square"), ("dot", "diamond"), ("dashdot", "triangle-up"))
HATCHES = ("", "/", ".", "x")


def lines(title: str, x: str, ticks: Ticks, y: str, series: Series, at: int | str | None = None) -> Markup:
    """One line a series. The first is the reader's own, and has a ring at the tick `at`."""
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
        ring = {"symbol": "circle-open", "size": 18, "line": {"width": 2}}
        here = {"x": [at], "y": [data[0]["y"][index]], "mode": "markers", "marker": ring}
        data.append({"type": "scatter", **here, "showlegend": False, "hoverinfo": "skip", "meta": "ink"})
    return _chart(title, x, ticks, y, series, data, index, {})


def bars(
    title: str, x: str, ticks: Ticks, y: str, series: Series, at: int | str | None = None, stack: bool = False
) -> Markup:
    """Bars, with those at the tick `at` outlined."""
    index = _index(ticks, at)
    outline = {"width": [3 * (each == index) for each in range(len(ticks))]}
    opacity = [1 if index in (None, each) else 0.6 for each in range(len(ticks))]
    data = [
        {
            **_trace("bar", name, ticks, values),
            "marker": {"pattern": {"shape": hatch}, "line": outline, "opacity": opacity},
        }
        for (name, values), hatch in zip(series.items(), cycle(HATCHES))
    ]
    return _chart(title, x, ticks, y, series, data, index, {"barmode": "stack" if stack else "group"})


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
) -> Markup:
    xaxis: Figure = {"title": {"text": x}}
    if isinstance(ticks[0], str):
        xaxis["type"] = "category"
    elif len(ticks) <= 13 and isinstance(ticks, range):
        xaxis["tickvals"] = list(ticks)
    layout = {**layout, "xaxis": xaxis, "yaxis": {"title": {"text": y}}, "showlegend": len(series) > 1}
    figures = table(y, [x, *series], zip(ticks, *series.values(), strict=True), at)
    return render("blocks.chart", title, {"data": data, "layout": layout}, figures)


def plot(figure: object) -> Markup:
    """Any `go.Figure`, or its dict, of scatter, bar and pie traces, in the book's theme."""
    plain = json.loads(figure.to_json()) if hasattr(figure, "to_json") else figure
    if not isinstance(plain, dict) or not isinstance(plain.get("data"), list | tuple):
        raise TypeError("A chart needs a Plotly figure, or a dict with its data and layout.")
    layout = {key: value for key, value in plain.get("layout", {}).items() if key != "template"}
    title = layout.pop("title", "")
    title = title.get("text", "") if isinstance(title, dict) else title
    return render("blocks.chart", title, {"data": plain["data"], "layout": layout}, "")


class Chart(Panel):
    """A Plotly figure that shares the page's one copy of plotly.js. `draw` replaces it in place."""

    kind = "chart"
    needs_kernel = False

    def __init__(self, figure: object) -> None:
        self._plot = plot(figure)
        super().__init__("")

    def html(self) -> Markup:
        return self._plot

    def draw(self, figure: object) -> None:
        self._plot = plot(figure)
        self.frame = self.framed()
