"""A notebook as a page: its Markdown and outputs, grouped into sections."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup

from rulekit import HouseRules, book
from rulekit.house import DEFAULT
from widgets.app.site import markdown, running
from widgets.app.site.addresses import slug
from widgets.app.site.links import Links
from widgets.app.site.notebook import Notebook, is_html
from widgets.app.site.outputs import Outputs, Part
from widgets.pages.panel import Text
from widgets.render.markup import render
from widgets.render.terms import mark_terms


@dataclass
class Section:
    id: str = ""
    title: str = ""
    parts: list[Part] = field(default_factory=list)
    prose: list[Markup] = field(default_factory=list)
    """Its Markdown cells."""
    explained: set[str] = field(default_factory=set)
    """Its glossary terms, each marked where it first appears. Links land on sections, so each starts afresh."""

    @property
    def is_card(self) -> bool:
        return bool(self.id) and _is_summary(self.parts[0])

    @property
    def folds(self) -> list[tuple[Part | None, list[Part]]]:
        """Each summary with the parts that fold under it. Those that come before any summary have None."""
        found: list[tuple[Part | None, list[Part]]] = [(None, [])]
        for part in self.parts:
            if _is_summary(part):
                found.append((part, []))
            else:
                found[-1][1].append(part)
        return found


def _is_summary(part: Part) -> bool:
    return isinstance(part.panel, Text) and part.panel.is_summary


@dataclass
class Page:
    notebook: Notebook
    links: Links
    run: running.Run | None = None
    """A club's notebook's, at start-up."""
    shown: dict[int, list[Part]] = field(default_factory=dict)
    """What each cell of code showed then."""
    sections: list[Section] = field(default_factory=lambda: [Section()])
    anchors: dict[str, str] = field(default_factory=dict)
    """By slot. A rule's main calculator has none, since it has the rule's id and so shares its anchor."""

    @property
    def parts(self) -> list[Part]:
        return [each for section in self.sections for each in flat(section.parts)]

    @property
    def slots(self) -> list[Part]:
        return [part for part in self.parts if part.slot]

    @property
    def needs_python(self) -> bool:
        return any(slot.panel is None or slot.panel.needs_python for slot in self.slots)

    @property
    def section_groups(self) -> list[tuple[bool, list[Section]]]:
        """The titled sections, in groups that are either all cards or none."""
        groups = groupby(self.sections[1:], lambda section: section.is_card)
        return [(are_cards, list(sections)) for are_cards, sections in groups]

    @property
    def contents(self) -> list[tuple[str, str, bool]]:
        """The id and title of each section and each rule in a table, and whether it is only a card or a row."""
        found = []
        for section in self.sections:
            if section.id:
                found.append((section.id, section.title, section.is_card))
            texts = [part.panel for part in section.parts if isinstance(part.panel, Text)]
            found += [(rule_id, title, True) for text in texts for rule_id, title in text.rows]
        return found

    def add(self, part: Part) -> None:
        taken = {*markdown.TEMPLATE_IDS, *self.anchors.values(), *(each.id for each in self.sections)}
        if isinstance(part.panel, Text) and part.panel.section:
            wanted, title = part.panel.section
            everyday = {term.name for term in book.glossary() if term.everyday} & self.sections[-1].explained
            self.sections.append(Section(_unique(wanted, taken), title, explained=everyday))
        # A marked term would cut a formula in two, or be a control inside a summary.
        if isinstance(part.panel, Text) and not part.has_latex and not part.panel.is_summary:
            part = replace(part, html=mark_terms(part.html, self.sections[-1].explained))
        for each in flat([part]):
            if each.panel and each.panel.name not in taken:
                self.anchors[each.slot] = each.panel.name
        self.sections[-1].parts.append(part)

    def add_prose(self, number: int, html: BeautifulSoup) -> None:
        """A second-level heading starts a section, as a rule does. A folded third-level one starts a fold."""
        first = html.find(True)
        if self.notebook.is_folded(number) and first and first.name == "h3":
            summary = Text(Markup(first.extract()), is_summary=True)
            self.add(Part(number, summary.markup, panel=summary, has_latex=markdown.has_latex(first)))
            self.sections[-1].prose.append(Markup("<p>{}</p>").format(first.text))
        headings = html.find_all("h2", recursive=False)
        for heading in headings:
            heading.insert_before("\0")
        titles = [None, *(heading.text for heading in headings)]  # the first piece comes before any heading
        for piece, title in zip(str(html).split("\0"), titles, strict=True):
            if not piece.strip():
                continue
            text = Text(Markup(piece), None if title is None else (slug(title) or "section", title))
            self.add(Part(number, text.markup, panel=text, has_latex=markdown.has_latex(html)))
            self.sections[-1].prose.append(text.markup.partition("</h2>")[2] if title else text.markup)


def flat(parts: Iterable[Part]) -> list[Part]:
    """Each part, and then all that it holds."""
    found = []
    for part in parts:
        found.append(part)
        found += flat(part.children)
    return found


def _unique(anchor: str, taken: set[str]) -> str:
    candidate, number = anchor, 0
    while candidate in taken:
        number += 1
        candidate = f"{anchor}-{number}"
    return candidate


def read(notebook: Notebook, house: HouseRules = DEFAULT) -> Page:
    page = Page(notebook, Links(notebook.path.parent))
    if notebook.is_clubs:
        print(f"Running {notebook.path.name}…", flush=True)
        page.run = run = running.at_start_up(notebook, house)
        page.shown = {n: list(Outputs(run, house, page.links).of_cell(n)) for n in notebook.code}
    else:
        page.shown = dict(_books_parts(notebook, house))
    if notebook.is_untitled:
        page.add(Part(0, render("text.title", notebook.title, "", notebook.group)))
    for number, cell in notebook.cells.items():
        if cell.cell_type == "code":
            for part in page.shown[number] or [Part(number)]:  # a reader's run may show something here
                page.add(part)
        elif cell.cell_type == "markdown" or is_html(cell):
            html = BeautifulSoup(cell.source, "html.parser") if is_html(cell) else markdown.html(cell.source)
            page.add_prose(number, page.links.rewritten(number, html, cell.get("attachments")))
    return page


def _books_parts(notebook: Notebook, house: HouseRules) -> Iterator[tuple[int, list[Part]]]:
    """The book's own cells need no kernel. Each is plain Python, and ends in one call that gives a panel.

    With kernels, start-up would take over three times as long. A test runs a chapter both ways, and compares.
    """
    names: dict[str, Any] = {}
    for number, cell in notebook.code.items():
        *statements, last = map(ast.unparse, ast.parse(cell.source).body)
        exec("\n".join(statements), names)
        panel = eval(last, names)._panel
        if isinstance(panel, Text):
            yield number, [Part(number, panel.markup, panel=panel)]
        else:
            yield number, [Part(number, panel.framed(house), f"{number}-0", panel)]
