"""The whole book as files: every page in the template, and the scripts and styles they load."""

import hashlib
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypedDict
from urllib.parse import parse_qsl, quote, unquote, urlsplit

import jinja2
from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, engines
from rulekit.book.index import Index, index
from widgets import assets
from widgets.app.export import packing
from widgets.app.settings import NOTEBOOKS, SetupError
from widgets.app.site import folder, pages, searching
from widgets.app.site.folder import HOME, Book, Notebook
from widgets.app.site.pages import Page, Slot
from widgets.linking import linked
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.teaching.lessons import example_links, step_address, step_links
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
    "step_links": step_links,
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
    house: str
    answered: bool
    """The page was made for its link."""
    plotly: str
    fullPlotly: str | None
    search: str
    sentences: dict[str, str]
    """Every reading of every house rule, in words."""
    voila: Mapping[str, object] | None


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
    front_end: Mapping[str, object] = field(default_factory=dict)
    """Voila's page configuration, for pages that need a kernel."""

    @property
    def contents(self) -> Mapping[str, Notebook]:
        return self.book.notebooks

    @cached_property
    def pages(self) -> dict[str, Page]:
        return {name: pages.read(notebook) for name, notebook in self.contents.items()}

    @cached_property
    def pack(self) -> packing.Pack:
        return packing.Pack(self.pages)

    def as_edition(self, edition: Edition, suffix: str) -> "Site":
        """Without running the notebooks again."""
        other = replace(self, edition=edition, suffix=suffix)
        other.pages, other.files = self.pages, self.files
        return other

    @cached_property
    def panels(self) -> dict[Slot, Markup]:
        """Each panel as it first shows."""
        shown = {}
        for name, page in self.pages.items():
            for slot in page.slots:
                try:
                    shown[slot] = self._first_showing(name, slot)
                except Exception as error:  # an author's own calculator may fail while it draws
                    where = f"{self.contents[name].path.name}, cell {slot.cell}"
                    raise SetupError(f"{where}: {type(error).__name__}: {error}") from error
        return shown

    def _first_showing(self, page: str, slot: Slot) -> Markup:
        panel, house = slot.panel, self.book.house
        if panel is None:
            return Markup() if self.edition == "served" else markup.render("blocks.needs_kernel")
        if self.edition == "static" and self.pack.needs_kernel(page, panel.name):
            return markup.render("blocks.needs_kernel") + panel.lookup_html(house)
        if self.edition != "look-up":
            return panel.framed(house)
        if not isinstance(panel, CalculatorPanel):
            return panel.lookup_html(house)
        for_links = [panel.for_link(dict(parse_qsl(urlsplit(link).query))) for link in example_links()]
        worked = [(each.inputs, each.lookup_html(house)) for each in for_links if each.inputs != panel.start]
        return panel.lookup_html(house) + markup.render("calculator.for_links", worked)

    @cached_property
    def search_index(self) -> Index:
        found = [searching.places(self.contents[name], page) for name, page in self.pages.items()]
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
        if any(page.folder != NOTEBOOKS for page in self.pages.values()):  # only a club's charts can need it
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
        page, panels = self.pages.get(name), self.panels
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
            "house": str(self.book.house),
            "answered": bool(link) and all(answers.values()),
            "plotly": files["plotly.js"],
            "fullPlotly": files.get("plotly-full.js"),
            "search": files["search.js"],
            "sentences": {f"{s.id}:{r.id}": r.sentence for s in book.switches() for r in s.readings},
            "voila": self.front_end if needs_python and self.edition == "served" else None,
        }
        template = "chapter" if page else "home" if name == HOME else "missing"
        html = templates.get_template(f"{template}.html.j2").render(
            name=name,
            page=page,
            panels=panels | {slot: answer for slot, answer in answers.items() if answer},
            site=self,
            files=files,
            settings=settings,
        )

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

    def _answers(self, page: Page, link: Mapping[str, str], framed: Framing) -> dict[Slot, Markup | None]:
        """Each calculator that the link bears on. None for one that is left to the kernel.

        A club's own calculators are always left, since nothing limits how long they take.
        """
        try:
            house = HouseRules.parse(link["house"]) if "house" in link else self.book.house
        except RuleError:
            return dict.fromkeys(page.slots)
        panels = {s: s.panel.for_link(link) for s in page.slots if isinstance(s.panel, CalculatorPanel)}
        has_house = house != self.book.house
        wanted = {
            slot: each
            for slot, each in panels.items()
            if each.linked or (has_house and each.definition.takes_house)
        }
        deadline = time.monotonic() + ANSWERING_SECONDS
        return {
            slot: framed(panel, house) if panel.definition.is_books and time.monotonic() < deadline else None
            for slot, panel in sorted(wanted.items(), key=lambda each: not each[1].linked)
        }
