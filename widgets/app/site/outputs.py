"""What a club's cells show, as the parts of a page."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import ansi2html

from rulekit import HouseRules
from widgets.app.kernels.inside import APOLOGY
from widgets.app.kernels.stock import Output, Preview, model_of
from widgets.app.site import markdown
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
    children: tuple["Part", ...] = ()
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

    def of_cell(self, number: int) -> Iterator[Part]:
        slots = (f"{number}-{n}" for n in count())
        for output in self.run.shown(number):
            model = model_of(output)
            if not model:
                yield self._part(number, output, slots)
            elif self.run.previews[model]:
                part = self._widget_part(number, self.run.previews[model], slots)
                self.models[part.slot] = model
                yield part

    def _widget_part(self, number: int, previews: list[Preview], slots: Iterator[str]) -> Part:
        """The first preview is the widget's own, and the rest are of what it holds."""
        visible = []
        for preview in previews:
            if preview.content:
                # Even a hidden widget's images must be published, since it may be opened.
                part = self._part(number, preview.content, slots)
                if preview.is_visible:
                    visible.append(part)
        needs_kernel = any(preview.needs_kernel for preview in previews)
        if isinstance(previews[0].content, Panel) and not needs_kernel:
            return visible[0]
        return Part(number, slot=next(slots), children=tuple(visible), needs_kernel=needs_kernel)

    def _part(self, number: int, shown: Panel | Output, slots: Iterator[str]) -> Part:
        if isinstance(shown, Panel):
            return Part(number, shown.framed(self.house), next(slots), shown)
        if given := shown.get("data", {}).get(TEXT):
            section = tuple(given["section"]) if given["section"] else None
            rows = tuple(tuple(row) for row in given["rows"])
            text = Text(Markup(given["markup"]), section, given["is_summary"], rows)
            return Part(number, text.markup, panel=text)
        html = self.links.rewritten(number, _html(shown))
        return Part(number, render("outputs.output", Markup(html)), has_latex=markdown.has_latex(html))


def _html(output: Output) -> BeautifulSoup:
    data = output.get("data") or {"text/plain": output.get("text", APOLOGY)}
    kind = next((each for each in FORMS if each in data), "text/plain")
    if kind == "text/markdown":
        return markdown.html(data[kind])
    shown = Markup(ansi2html(data.get(kind, ""))) if kind == "text/plain" else data[kind]
    size = output.get("metadata", {}).get(kind, {})
    return BeautifulSoup(render("outputs.form", kind, shown, size), "html.parser")
