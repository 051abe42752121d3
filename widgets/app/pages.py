"""A notebook as a page: its Markdown and outputs as HTML, grouped into sections."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import ipywidgets
import mistune
from markupsafe import Markup

from widgets.app import cells
from widgets.charts import plot
from widgets.markup import Text
from widgets.panel import Panel
from widgets.terms import mark_terms

markdown = mistune.create_markdown(escape=False, plugins=["table"])


@dataclass
class Section:
    id: str = ""
    title: str = ""
    parts: list[Markup] = field(default_factory=list)
    explained: set[str] = field(default_factory=set)
    """Its glossary terms, each marked where it first appears. Links land on sections, so each starts afresh."""


@dataclass
class Page:
    sections: list[Section]
    live_cells: dict[int, str]
    """The code that a reader's kernel runs. Empty if the page needs no kernel."""

    @property
    def has_charts(self) -> bool:
        return any('class="plot"' in part for section in self.sections for part in section.parts)


def render_page(notebook: Path, offline: bool = False) -> Page:
    every_cell = cells.read(notebook)
    code = {number: source for number, (kind, source) in enumerate(every_cell) if kind == "code"}
    outputs = {number: shown for number, shown in cells.run(code) if shown is not None}
    sections = [Section()]
    for number, (kind, source) in enumerate(every_cell):
        shown = _prose(source) if kind == "markdown" else outputs.get(number)
        if isinstance(shown, Text) and shown.section:
            sections.append(Section(*shown.section))
        if shown is not None:
            sections[-1].parts.append(_html(shown, number, sections[-1], offline))
    live = {number for number, shown in outputs.items() if _needs_kernel(shown) and not offline}
    wanted = {
        number: source for number, source in code.items() if number in live or not cells.only_shows(source)
    }
    return Page(sections, wanted if live else {})


def _needs_kernel(shown: object) -> bool:
    return shown.needs_kernel if isinstance(shown, Panel) else isinstance(shown, ipywidgets.Widget)


def _prose(source: str) -> Text:
    """A cell that opens with a second-level heading starts a section, as a rule does."""
    heading = re.match(r"## +(.+)", source)
    section = heading and ("-".join(re.findall(r"\w+", heading[1].lower())), heading[1])
    return Text(Markup(markdown(source)), section)


def _html(shown: object, number: int, section: Section, offline: bool) -> Markup:
    if isinstance(shown, Text):
        return mark_terms(shown.html, section.explained)
    if isinstance(shown, Panel):
        anchor = Markup(' id="{}"').format(shown.name) if shown.name not in ("", section.id) else ""
        html = Markup("<div{}>{}</div>").format(anchor, shown.offline_html() if offline else shown.framed())
        return html + Markup('<div data-cell="{}" hidden></div>').format(number)
    if isinstance(shown, ipywidgets.Widget):
        return Markup('<div data-cell="{}"></div>').format(number)
    if hasattr(shown, "to_plotly_json"):
        return plot(shown)
    raise TypeError(
        f"Cell {number + 1} shows a {type(shown).__name__}: a page takes text, widgets and charts."
    )
