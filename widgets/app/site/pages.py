"""A notebook as a page: its Markdown and outputs, grouped into sections."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import ipywidgets
from markupsafe import Markup

from rulekit import book
from widgets.app.settings import SetupError
from widgets.app.site import cells, markdown, outputs
from widgets.app.site.folder import Notebook, is_shown, slug, tags
from widgets.calculators import registry
from widgets.core import charts
from widgets.jupyter.panel import TextWidget, panel_of
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.chart.panel import ChartPanel
from widgets.pages.panel import Panel, Text
from widgets.render.markup import render
from widgets.render.terms import mark_terms

FOLDED = "folded"
"""A calculator in a cell with this tag shows only its title, until it is opened."""


@dataclass(frozen=True, eq=False)
class Slot:
    """The place of a widget or a chart. A widget that is not the book's has no panel, and shows only when live."""

    id: str
    cell: int
    panel: Panel | None
    anchor: str = ""
    fold: str = ""
    """The title that it is folded away under, if it is."""


@dataclass
class Section:
    id: str = ""
    title: str = ""
    parts: list[Markup | Slot] = field(default_factory=list)
    prose: list[Markup] = field(default_factory=list)
    """Its Markdown cells."""
    explained: set[str] = field(default_factory=set)
    """Its glossary terms, each marked where it first appears. Links land on sections, so each starts afresh."""


@dataclass
class Page:
    folder: Path
    sections: list[Section] = field(default_factory=lambda: [Section()])
    code: dict[int, str] = field(default_factory=dict)
    """The cells that make its widgets, as plain Python."""

    @property
    def slots(self) -> list[Slot]:
        return [part for section in self.sections for part in section.parts if isinstance(part, Slot)]

    @property
    def needs_python(self) -> bool:
        return any(slot.panel is None or slot.panel.needs_python for slot in self.slots)

    def add_text(self, text: Text) -> None:
        if text.section:
            everyday = {term.name for term in book.glossary() if term.everyday} & self.sections[-1].explained
            self.sections.append(
                Section(self._new_anchor(text.section[0]), text.section[1], explained=everyday)
            )
        self.sections[-1].parts.append(mark_terms(text.markup, self.sections[-1].explained))

    def add_slot(self, slot: str, cell: int, panel: Panel | None, is_folded: bool = False) -> None:
        """A rule's main calculator has the rule's id, and so shares its anchor."""
        name = panel.name if panel else ""
        fold = panel.definition.title if is_folded and isinstance(panel, CalculatorPanel) else ""
        self.sections[-1].parts.append(Slot(slot, cell, panel, "" if name in self._anchors() else name, fold))

    def _anchors(self) -> set[str]:
        return {"text", "rail", *(each.id for each in self.sections), *(each.anchor for each in self.slots)}

    def _new_anchor(self, wanted: str) -> str:
        taken = self._anchors()
        return next(
            each
            for each in (wanted, *(f"{wanted}-{n}" for n in range(1, len(taken) + 2)))
            if each not in taken
        )


def read(notebook: Notebook) -> Page:
    """Runs the notebook. A calculator that it defines is known to its page, and to no other."""
    every_cell, page = notebook.cells(), Page(notebook.path.parent)
    sources = {number: cell.source for number, cell in every_cell.items() if cell.cell_type == "code"}
    registry.OWN.clear()
    with cells.new_shell() as shell:
        try:
            shown = cells.run(shell, sources, page.folder)
        except cells.CellError as error:
            raise SetupError(f"{notebook.path.name}, {error}") from error
        for number, source in sources.items():
            if not _only_shows_text(code := shell.transform_cell(source), shown[number]):
                page.code[number] = code
    if notebook.is_own and not any(re.match(r"\s*# ", cell.source) for cell in _markdown_cells(every_cell)):
        page.add_text(Text(render("text.title", notebook.title, "", notebook.group)))
    for number, cell in every_cell.items():
        try:
            if cell.cell_type == "markdown":
                _add_prose(page, cell)
            elif is_shown(cell):
                _add_outputs(page, number, shown.get(number, []), FOLDED in tags(cell))
        except Exception as error:
            raise SetupError(f"{notebook.path.name}, cell {number}: {error}") from error
    return page


def _markdown_cells(every_cell: Mapping[int, Any]) -> Iterator[Any]:
    return (cell for cell in every_cell.values() if cell.cell_type == "markdown")


def _only_shows_text(code: str, shown: list[cells.Output]) -> bool:
    """A reader's kernel can skip such a cell, which most of a chapter's are."""
    is_text = bool(shown) and all(isinstance(each, TextWidget) for each in shown)
    return is_text and [type(statement) for statement in ast.parse(code).body] == [ast.Expr]


def _add_prose(page: Page, cell: Any) -> None:  # noqa: ANN401 - nbformat's node
    """A second-level heading starts a section, as a rule does."""
    whole = markdown.html(cell.source, page.folder, cell.get("attachments"))
    for html in filter(str.strip, re.split("(?m)^(?=<h2>)", whole)):
        heading = re.match("<h2>(.*?)</h2>", html)
        title = Markup(heading[1]).striptags() if heading else ""
        page.add_text(Text(Markup(html), (slug(title) or "section", title) if heading else None))
        page.sections[-1].prose.append(Markup(html[heading.end() :] if heading else html))


def _add_outputs(page: Page, number: int, shown: list[cells.Output], is_folded: bool) -> None:
    names = iter(cells.slots(number, shown))
    for output in shown:
        if isinstance(text := panel_of(output), Text):
            page.add_text(text)
        elif isinstance(output, ipywidgets.Widget):
            page.add_slot(next(names), number, panel_of(output), is_folded)
        elif outputs.PLOTLY in output:
            page.add_slot("", number, ChartPanel(charts.plot(output[outputs.PLOTLY])))
        else:
            page.sections[-1].parts.append(outputs.html(output))
