"""What a club's cells show, as the parts of a page."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import ansi2html

from rulekit import HouseRules
from widgets.app.kernels.inside import APOLOGY
from widgets.app.kernels.stock import Output
from widgets.app.site import markdown
from widgets.app.site.links import Links
from widgets.app.site.running import Run, model_of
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

    def of_cell(self, number: int) -> Iterator[Part]:
        slots = (f"{number}-{n}" for n in count())
        for output in self.run.shown(number):
            if not (model := model_of(output)):
                yield self._part(number, output, slots)
            elif held := self.run.held[model]:
                # Even a hidden widget's images must be published, since it may be opened.
                parts = [(self._part(number, x.still, slots), x.is_visible) for x in held if x.still]
                needs_kernel = any(each.needs_kernel for each in held)
                if isinstance(held[0].still, Panel) and not needs_kernel:
                    part = parts[0][0]
                else:
                    inside = tuple(each for each, is_visible in parts if is_visible)
                    part = Part(number, slot=next(slots), inside=inside, needs_kernel=needs_kernel)
                self.models[part.slot] = model
                yield part

    def _part(self, number: int, shown: Panel | Output, slots: Iterator[str]) -> Part:
        if isinstance(shown, Panel):
            return Part(number, shown.framed(self.house), next(slots), shown)
        if given := shown.get("data", {}).get(TEXT):
            section, rows = tuple(given["section"] or ()), tuple(map(tuple, given["rows"]))
            text = Text(Markup(given["markup"]), section or None, given["is_summary"], rows)
            return Part(number, text.markup, panel=text)
        html = self.links.followed(number, _html(shown))
        return Part(number, render("outputs.output", Markup(html)), has_latex=markdown.has_latex(html))


def _html(output: Output) -> BeautifulSoup:
    data = output.get("data") or {"text/plain": output.get("text", APOLOGY)}
    kind = next((each for each in FORMS if each in data), "text/plain")
    if kind == "text/markdown":
        return markdown.html(data[kind])
    shown = Markup(ansi2html(data.get(kind, ""))) if kind == "text/plain" else data[kind]
    size = output.get("metadata", {}).get(kind, {})
    return BeautifulSoup(render("outputs.form", kind, shown, size), "html.parser")
