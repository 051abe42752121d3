"""What a stock widget holds, read from the state that a run leaves. Some of it can be shown with no kernel."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import escape

from widgets.app.site.running import Run
from widgets.pages.panel import Panel

BOXES = ("BoxModel", "HBoxModel", "VBoxModel", "GridBoxModel")
"""These show all their children. Tabs and accordions may hide an answer."""


@dataclass(frozen=True)
class Widget:
    state: Mapping[str, Any]
    panel: Panel | None
    is_visible: bool

    @property
    def outputs(self) -> list[Mapping[str, Any]]:
        match self.state["_model_name"]:
            case "OutputModel":
                return list(self.state["outputs"])
            case "HTMLModel" | "HTMLMathModel":
                return [{"data": {"text/html": self.state["value"]}}]
            case "LabelModel":
                return [{"data": {"text/html": escape(self.state["value"])}}]
        return []


def within(run: Run, model: str, is_visible: bool = True) -> Iterator[Widget]:
    """The widget, and each one inside it."""
    if model not in run.panels:  # it was closed
        return
    state = run.widget_state[model]
    layout = run.widget_state.get(_id(state.get("layout") or ""), {})
    is_visible = is_visible and layout.get("display") != "none" and layout.get("visibility") != "hidden"
    yield Widget(state, run.panels[model], is_visible)
    for child in state.get("children", ()):
        yield from within(run, _id(child), is_visible and state["_model_name"] in BOXES)


def needs_kernel(run: Run, model: str) -> bool:
    """Only boxes do not, and the book's own widgets while no code of the notebook's watches them."""
    return any(
        not each.is_visible
        or (each.state["_model_name"] not in BOXES and each.state.get("_is_watched", True))
        for each in within(run, model)
    )


def _id(reference: str) -> str:
    return reference.removeprefix("IPY_MODEL_")
