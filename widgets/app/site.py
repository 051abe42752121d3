"""The whole book as files: every page in the template, and the scripts and styles they load."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import jinja2

from rulekit import book
from rulekit.book.index import Index, Place, index
from widgets import assets, markup
from widgets.app import searching
from widgets.app.pages import Page, render_page
from widgets.app.settings import NOTEBOOKS
from widgets.frame import DEFINITIONS, calculator_address
from widgets.teaching import path_quiz_address, step_links

HERE = Path(__file__).parent
HOME = "index"

templates = markup.templates.overlay(
    loader=jinja2.FileSystemLoader([HERE / "templates", HERE.parent / "templates"])
)


def step_address(number: int) -> str:
    """One past the last step is the path's quiz."""
    if number > len(book.learning_path()):
        return path_quiz_address()
    step = book.learning_path()[number - 1]
    if step.rule in DEFINITIONS:
        return calculator_address(step.rule, step.inputs, step=str(number))
    return markup.address(book.rule(step.rule).chapter, step.rule, f"step={number}")


templates.globals = {**templates.globals, "step_address": step_address, "step_links": step_links}


@dataclass
class Site:
    """Links are relative, so that the same pages work under any base URL and from disk."""

    root: str = "/"
    public_url: str = ""
    offline: bool = False
    front_end: Mapping[str, object] = field(default_factory=dict)
    """Voila's page configuration, for pages that need a kernel."""
    _pages: dict[str, Page] = field(default_factory=dict, init=False)

    @cached_property
    def contents(self) -> dict[str, book.Chapter]:
        return {each.id: each for each in book.chapters() + book.pages()}

    def page(self, name: str) -> Page:
        if name not in self._pages:
            self._pages[name] = render_page(NOTEBOOKS / f"{name}.ipynb", self.offline)
        return self._pages[name]

    @cached_property
    def search_index(self) -> Index:
        places: list[Place] = []
        for name, each in self.contents.items():
            places += searching.places(NOTEBOOKS / f"{name}.ipynb", each.title, self.page(name))
        return index(tuple(places))

    @cached_property
    def files(self) -> dict[str, tuple[str, bytes]]:
        """Each file's address and content. The address changes with the content, so browsers may keep it."""
        static = HERE / "static"
        sources = {
            "book.css": assets.styles() + assets.joined(static, "*.css", first="layout.css"),
            "book.js": assets.script() + assets.joined(static, "*.js", first="page.js"),
            "plotly.js": assets.plotly(),
            "search.js": searching.script(self.search_index),
            "icon.svg": (static / "icon.svg").read_text("utf-8"),
        }
        encoded = {name: text.encode() for name, text in sources.items()}
        return {
            name: (f"static/{hashlib.sha256(b).hexdigest()[:10]}-{name}", b) for name, b in encoded.items()
        }

    def html(self, name: str) -> str:
        """The page called `name`: a notebook's, the home page, or else the one for a wrong address."""
        page = self.page(name) if name in self.contents else None
        suffix = ".html" if self.offline else ""
        files = {file: address for file, (address, _) in self.files.items()}
        settings = {
            "page": name,
            "root": self.root,
            "suffix": suffix,
            "offline": self.offline,
            "publicUrl": self.public_url,
            "plotly": files["plotly.js"],
            "search": files["search.js"],
            "readings": {f"{s.id}:{r.id}": r.condition for s in book.switches() for r in s.readings},
            "voila": self.front_end if page and page.live_cells else None,
        }
        template = "chapter" if page else "home" if name == HOME else "missing"
        html = templates.get_template(f"{template}.html.j2").render(
            name=name, page=page, site=self, files=files, settings=settings
        )

        def relink(link: re.Match[str]) -> str:
            target, rest = link.groups()
            if target == name and rest == "#":
                return 'href="#'
            return f'href="{"./" if target == HOME and not self.offline else target + suffix}{rest}'

        return re.sub(r'href="([\w-]+)\.ipynb(.)', relink, html)
