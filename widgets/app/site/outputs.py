"""What a club's cells show, as the parts of a page."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import ansi2html

from rulekit import HouseRules
from widgets.app.server.kernel import APOLOGY, VIEW
from widgets.app.site import markdown, stock
from widgets.app.site.links import Links
from widgets.app.site.running import Run
from widgets.jupyter.panel import TEXT
from widgets.pages.panel import Panel, Text
from widgets.render.markup import render

IMAGES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp")
FORMS = ("text/html", "text/markdown", "text/latex", *IMAGES, "application/javascript", "application/json")
"""The richest first."""


@dataclass(frozen=True)
class Part:
    cell: int
    html: Markup = field(default_factory=Markup)
    """As it first shows."""
    slot: str = ""
    """Where a widget goes. Its name is the same in every run."""
    panel: Panel | None = field(default=None, compare=False)
    inside: tuple["Part", ...] = ()
    """What a stock widget holds that can be shown with no kernel."""
    needs_kernel: bool = False
    has_latex: bool = False


@dataclass
class Outputs:
    run: Run
    house: HouseRules
    links: Links
    models: dict[str, str] = field(default_factory=dict)
    """Each slot's widget, in this run."""

    def of_cell(self, number: int) -> list[Part]:
        slots = (f"{number}-{n}" for n in count())
        return [part for each in self.run.shown(number) for part in self._parts(number, each, slots)]

    def _parts(self, number: int, output: Mapping[str, Any], slots: Iterator[str]) -> Iterator[Part]:
        data = output.get("data", {})
        if TEXT in data:
            text = Text(Markup(data[TEXT]["html"]), tuple(data[TEXT]["section"]) or None)
            yield Part(number, text.markup, panel=text)
        elif VIEW not in data:
            html = self.links.followed(number, _html(output))
            yield Part(number, render("outputs.output", Markup(html)), has_latex=markdown.has_latex(html))
        elif (model := data[VIEW]["model_id"]) in self.run.panels:  # or it was closed
            self.models[slot := next(slots)] = model
            needs_kernel = stock.needs_kernel(self.run, model)
            if (panel := self.run.panels[model]) and not needs_kernel:
                yield Part(number, panel.framed(self.house), slot, panel)
            else:
                inside = tuple(self._inside(number, model, slots))
                yield Part(number, slot=slot, inside=inside, needs_kernel=needs_kernel)

    def _inside(self, number: int, model: str, slots: Iterator[str]) -> Iterator[Part]:
        for widget in stock.within(self.run, model):
            # Even a hidden widget's images must be published, since it may be opened.
            parts = [part for each in widget.outputs for part in self._parts(number, each, slots)]
            if widget.panel:
                parts.append(Part(number, widget.panel.framed(self.house), next(slots), widget.panel))
            yield from parts if widget.is_visible else ()


def _html(output: Mapping[str, Any]) -> BeautifulSoup:
    data = output.get("data") or {"text/plain": output.get("text", APOLOGY)}
    kind = next((each for each in FORMS if each in data), "text/plain")
    if kind == "text/markdown":
        return markdown.html(data[kind])
    shown = Markup(ansi2html(data.get(kind, ""))) if kind == "text/plain" else data[kind]
    size = output.get("metadata", {}).get(kind, {})
    return BeautifulSoup(render("outputs.form", kind, shown, size), "html.parser")
