"""The whole book as files: every page in the template, and the scripts and styles they load."""

import hashlib
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Literal, TypedDict
from urllib.parse import quote, unquote

import jinja2
from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, engines, puzzles
from rulekit.book.index import Index, index
from widgets import assets
from widgets.app.export import packing
from widgets.app.site import calculators, folder, frontend, pages, searching
from widgets.app.site.folder import HOME, Book, Notebook
from widgets.app.site.links import Links
from widgets.app.site.outputs import Outputs, Part
from widgets.app.site.pages import Page
from widgets.app.site.running import Run
from widgets.linking import linked
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.teaching.lessons import path_quiz_address, step_address, step_puzzle_address
from widgets.render import markup

HERE = Path(__file__).parent
Edition = Literal["served", "static", "look-up"]
"""Python runs in a kernel, in the reader's browser, or nowhere."""
LOOK_UP = ".look-up.html"
"""The static edition's pages have these beside them, for where Python cannot start."""
Framing = Callable[[CalculatorPanel, HouseRules], Markup | None]
"""Works a calculator out for a link, or gives None to leave it to the kernel."""
ANSWERING_SECONDS = 0.25
"""After this long on one link, no more of its calculators are worked out. The reader's kernel does the rest."""

templates = markup.templates.overlay(loader=jinja2.FileSystemLoader([HERE / "templates", *markup.FOLDERS]))
templates.globals = {
    **templates.globals,
    "hero_engine": engines.ladder(11),
    "step_address": step_address,
    "step_puzzle_address": step_puzzle_address,
    "path_quiz_address": path_quiz_address,
    "puzzles": puzzles,
    "early_script": Markup(linked(HERE / "static/early.js")),
}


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
    def linked(self) -> dict[str, bytes]:
        """The files that pages link to, by address."""
        return {address: file for page in self.pages.values() for address, file in page.links.files.items()}

    def _showing(self, name: str, part: Part) -> Markup:
        if not (part.slot and part.panel) or self.edition == "served":
            return part.html
        if self.edition == "look-up":
            return calculators.looked_up(part.panel, self.book.house)
        if self.pack.needs_kernel(name, part.panel.name):
            return markup.render("blocks.needs_kernel") + part.panel.lookup_html(self.book.house)
        return part.html

    def started(self, name: str, run: Run) -> Started:
        page = self.pages[name]
        outputs = Outputs(run, self.book.house, Links(page.links.folder, page.links.files))
        render = getattr(templates.get_template("parts.html.j2").module, "parts")  # noqa: B009 - a macro
        cells = {
            str(number): self._relinked(name, render(parts, page, self.edition, partial(self._showing, name)))
            for number in run.cells
            if (parts := list(outputs.of_cell(number))) != page.shown[number]
        }
        return {"widgets": outputs.models, "cells": cells}

    @cached_property
    def search_index(self) -> Index:
        found = [searching.places(page) for page in self.pages.values()]
        return index(tuple(place for places in found for place in places))

    @cached_property
    def files(self) -> dict[str, tuple[str, bytes]]:
        """Each file's address and content. The address changes with the content, so browsers may keep it."""
        static = HERE / "static"
        sources = {
            "book.css": assets.styles() + assets.joined(sorted(static.glob("*.css"))),
            "book.js": linked(static / "main.js"),
            "plotly.js": assets.plotly(),
            "search.js": searching.script(self.search_index),
            "icon.svg": (static / "icon.svg").read_text("utf-8"),
        }
        if any(page.run for page in self.pages.values()):  # only a club's charts can need it
            sources["plotly-full.js"] = assets.full_plotly()
        encoded = {name: text.encode() for name, text in sources.items()}
        encoded |= {path.name: path.read_bytes() for path in sorted(static.glob("*.png"))}
        return {
            name: (f"static/{hashlib.sha256(b).hexdigest()[:10]}-{name}", b) for name, b in encoded.items()
        }

    def html(
        self, name: str, link: Mapping[str, str] | None = None, framed: Framing = CalculatorPanel.framed
    ) -> str:
        """The page called `name`: a notebook's, the home page, or else the one for a wrong address.

        With a link's query, its calculators show that link's answers.
        """
        page = self.pages.get(name)
        answers = self._answers(page, link, framed) if page and link else {}
        # Without a kernel, only the book's own panels can answer.
        needs_python = bool(page) and any(
            slot.panel.needs_python if slot.panel else self.edition == "served"
            for slot in self.pages[name].slots
        )
        files = {file: address for file, (address, _) in self.files.items()}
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
        template = "chapter" if page else "home" if name == HOME else "missing"
        html = templates.get_template(f"{template}.html.j2").render(
            name=name,
            page=page,
            showing=lambda part: answers.get(part.slot) or self._showing(name, part),
            site=self,
            files=files,
            settings=settings,
        )
        return self._relinked(name, html)

    def _relinked(self, name: str, html: str) -> str:
        """With links to notebooks as links to their pages."""

        def relink(link: re.Match[str]) -> str:
            target, rest = folder.slug(unquote(link[1])), link[2]
            if target == name and rest == "#":
                return 'href="#'
            return (
                f'href="{"./" if target == HOME and not self.suffix else quote(target) + self.suffix}{rest}'
            )

        return re.sub(r'href="(?:\./)?([^"/:?#]+)\.ipynb(.)', relink, html)

    @cached_property
    def _python(self) -> PythonFolders | None:
        """Where the browser finds Python of its own."""
        if self.edition == "look-up" or packing.missing():
            return None
        return {"folder": self.pack.folder, "runtime": self.pack.runtime_folder}

    def _answers(self, page: Page, link: Mapping[str, str], framed: Framing) -> dict[str, Markup | None]:
        """Each calculator that the link bears on. None for one that is left to the kernel.

        A club's own calculators are always left, since nothing limits how long they take.
        """
        try:
            house = HouseRules.parse(link["house"]) if "house" in link else self.book.house
        except RuleError:
            return dict.fromkeys(slot.slot for slot in page.slots)
        named = {key.partition(".")[0] for key in link if "." in key}
        wanted = [
            (slot.slot, slot.panel)
            for slot in page.slots
            if isinstance(slot.panel, CalculatorPanel | calculators.ClubCalculator)
            and (slot.panel.name in named or (house != self.book.house and slot.panel.takes_house))
        ]
        deadline = time.monotonic() + ANSWERING_SECONDS
        return {
            slot: framed(panel.for_link(link), house)
            if isinstance(panel, CalculatorPanel) and time.monotonic() < deadline
            else None
            for slot, panel in sorted(wanted, key=lambda each: each[1].name not in named)
        }
