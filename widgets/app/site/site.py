"""The whole book as one edition: every page in the template, with the settings that its scripts need."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal, TypedDict

from markupsafe import Markup

from rulekit import book
from rulekit.book.index import Index, index
from widgets.app.export import packing
from widgets.app.site import calculators, folder, frontend, link_answers, pages, searching, static_files
from widgets.app.site.addresses import HOME, with_page_links
from widgets.app.site.folder import Book
from widgets.app.site.link_answers import Renderer
from widgets.app.site.links import Links
from widgets.app.site.notebook import Notebook
from widgets.app.site.outputs import Outputs, Part
from widgets.app.site.pages import Page
from widgets.app.site.running import Run
from widgets.app.site.templating import templates
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.render import markup

Edition = Literal["served", "static", "look-up"]
"""Python runs in a kernel, in the reader's browser, or nowhere."""
LOOK_UP = ".look-up.html"
"""The static edition's pages have these beside them, for where Python cannot start."""


class PythonFolders(TypedDict):
    folder: str
    runtime: str


class PageSettings(TypedDict):
    """What a page tells its scripts."""

    page: str
    root: str
    edition: Edition
    suffix: str
    lookUpSuffix: str
    version: str
    needsPython: bool
    python: PythonFolders | None
    publicUrl: str
    networkUrl: str
    """Where others reach a book that serves its whole network, or else empty."""
    house: str
    answered: bool
    """The page was made for its link."""
    plotly: str
    fullPlotly: str | None
    search: str
    sentences: dict[str, str]
    """Every reading of every house rule, in words."""
    voila: Mapping[str, object]
    """The configuration of Voila's front end."""


class Started(TypedDict):
    """What a page is told when its kernel is ready."""

    widgets: dict[str, str]
    """Each slot's widget."""
    cells: dict[str, str]
    """By number, the HTML of each cell that shows something else in this reader's run than at start-up."""


@dataclass
class Site:
    """Links are relative, so that the same pages work under any base URL and from disk."""

    book: Book = field(default_factory=folder.read)
    root: str = "/"
    public_url: str = ""
    edition: Edition = "served"
    suffix: str = ""
    """What follows a page's name in its address."""
    version: str = ""
    """Tells one export from another."""
    front_end: Mapping[str, object] = field(default_factory=lambda: {"fullStaticUrl": frontend.FOLDER})
    """Voila's page configuration. An export needs it only for MathJax."""
    network_url: str = ""

    @property
    def contents(self) -> Mapping[str, Notebook]:
        return self.book.notebooks

    @cached_property
    def pages(self) -> dict[str, Page]:
        return {name: pages.read(notebook, self.book.house) for name, notebook in self.contents.items()}

    @cached_property
    def pack(self) -> packing.Pack:
        return packing.Pack(self.pages)

    def as_edition(self, edition: Edition, suffix: str) -> "Site":
        """Without running the notebooks again."""
        other = replace(self, edition=edition, suffix=suffix)
        other.pages, other.files = self.pages, self.files
        return other

    @property
    def linked_files(self) -> dict[str, bytes]:
        """The files that pages link to, by address."""
        return {address: file for page in self.pages.values() for address, file in page.links.files.items()}

    def _html_of(self, name: str, part: Part) -> Markup:
        if not (part.slot and part.panel) or self.edition == "served":
            return part.html
        if self.edition == "look-up":
            return calculators.look_up_html(part.panel, self.book.house)
        if self.pack.needs_kernel(name, part.panel.name):
            return markup.render("blocks.needs_kernel") + part.panel.lookup_html(self.book.house)
        return part.html

    def started(self, name: str, run: Run) -> Started:
        page = self.pages[name]
        outputs = Outputs(run, self.book.house, Links(page.links.folder, page.links.files))
        render = getattr(templates.get_template("parts.html.j2").module, "parts")  # noqa: B009 - a macro
        cells = {}
        for number in run.cells:
            parts = list(outputs.of_cell(number))
            if parts != page.shown[number]:
                html = render(parts, page, self.edition, partial(self._html_of, name))
                cells[str(number)] = with_page_links(html, name, self.suffix)
        return {"widgets": outputs.models, "cells": cells}

    @cached_property
    def search_index(self) -> Index:
        return index(searching.places_of_site(self.pages.values()))

    @cached_property
    def files(self) -> dict[str, tuple[str, bytes]]:
        has_club_pages = any(page.run for page in self.pages.values())
        return static_files.build(self.search_index, has_club_pages)

    @property
    def file_addresses(self) -> dict[str, str]:
        return {name: address for name, (address, _) in self.files.items()}

    def html(
        self, name: str, link: Mapping[str, str] | None = None, render: Renderer = CalculatorPanel.framed
    ) -> str:
        """The page called `name`: a notebook's, the home page, or else the one for a wrong address.

        With a link's query, its calculators show that link's answers.
        """
        page = self.pages.get(name)
        answers = link_answers.by_slot(page, link, self.book.house, render) if page and link else {}
        needs_python = page is not None and self._needs_python(page)
        files = self.file_addresses
        settings: PageSettings = {
            "page": name,
            "root": self.root,
            "edition": self.edition,
            "suffix": self.suffix,
            "lookUpSuffix": LOOK_UP,
            "version": self.version,
            "needsPython": needs_python,
            "python": self._python if needs_python else None,
            "publicUrl": self.public_url,
            "networkUrl": self.network_url,
            "house": str(self.book.house),
            "answered": bool(link) and all(answers.values()),
            "plotly": files["plotly.js"],
            "fullPlotly": files.get("plotly-full.js"),
            "search": files["search.js"],
            "sentences": {f"{s.id}:{r.id}": r.sentence for s in book.switches() for r in s.readings},
            "voila": self.front_end,
        }
        if page:
            template = "chapter"
        elif name == HOME:
            template = "home"
        else:
            template = "missing"
        html = templates.get_template(f"{template}.html.j2").render(
            name=name,
            page=page,
            html_of=lambda part: answers.get(part.slot) or self._html_of(name, part),
            site=self,
            files=files,
            settings=settings,
        )
        return with_page_links(html, name, self.suffix)

    def _needs_python(self, page: Page) -> bool:
        if self.edition == "served":
            return page.needs_python
        # Without a kernel, only the book's own panels can answer.
        return any(slot.panel.needs_python for slot in page.slots if slot.panel)

    @cached_property
    def _python(self) -> PythonFolders | None:
        """Where the browser finds Python of its own."""
        if self.edition == "look-up" or packing.missing():
            return None
        return {"folder": self.pack.folder, "runtime": self.pack.runtime_folder}
