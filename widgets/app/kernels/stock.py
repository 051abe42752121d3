"""What a stock widget holds. A page shows that much before its kernel has started, and an export shows no more."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import ipywidgets
from markupsafe import escape

from widgets.core import charts
from widgets.jupyter.panel import PanelWidget
from widgets.pages.chart.panel import ChartPanel
from widgets.pages.panel import Panel

VIEW = "application/vnd.jupyter.widget-view+json"
BOXES = ("BoxModel", "HBoxModel", "VBoxModel", "GridBoxModel")
"""These show all their children. Tabs and accordions may hide an answer."""
Output = Mapping[str, Any]


@dataclass(frozen=True)
class Preview:
    content: Panel | Output | None
    is_visible: bool
    needs_kernel: bool = False
    """Only a box does not, and a widget of the book's while no code of the notebook's watches it."""
    module: str = ""


def previews(
    model: str, by_id: Mapping[str, ipywidgets.Widget], is_visible: bool = True
) -> Iterator[Preview]:
    """Of the widget, and of all that is inside it. Nothing, if it was closed."""
    if model not in by_id:
        return
    widget = by_id[model]
    layout = getattr(widget, "layout", None)
    if isinstance(layout, ipywidgets.Layout):
        is_visible = is_visible and layout.display != "none" and layout.visibility != "hidden"
    is_box = widget._model_name in BOXES
    needs_kernel = not is_visible or (not is_box and getattr(widget, "_is_watched", True))
    yield Preview(_content(widget), is_visible, needs_kernel, widget._model_module)
    if isinstance(widget, ipywidgets.Box):
        for child in widget.children:
            yield from previews(child.model_id, by_id, is_visible and is_box)
    if isinstance(widget, ipywidgets.Output):
        for output in widget.outputs:
            if shown := model_of(output):
                yield from previews(shown, by_id, is_visible)
            else:
                yield Preview(output, is_visible)


def model_of(output: Output) -> str:
    """The id of the widget that this output shows, or else empty."""
    return str(output.get("data", {}).get(VIEW, {}).get("model_id", ""))


def _content(widget: ipywidgets.Widget) -> Panel | Output | None:
    if isinstance(widget, PanelWidget):
        return widget._panel
    if charts.is_figure(widget):
        widget._repr_mimebundle_()  # only then does a FigureWidget put later changes in its state
        return ChartPanel(charts.plot(widget, is_restyled=False))
    if isinstance(widget, ipywidgets.HTML | ipywidgets.HTMLMath):
        return {"data": {"text/html": widget.value}}
    if isinstance(widget, ipywidgets.Label):
        return {"data": {"text/html": escape(widget.value)}}
    return None
