"""What a club's pages cannot show as Jupyter does. The host is told of each, in a line."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from widgets.app.kernels.stock import Preview, model_of
from widgets.app.site import markdown
from widgets.app.site.addresses import HOME, slug
from widgets.app.site.links import LARGEST_MB
from widgets.app.site.notebook import Notebook, is_html
from widgets.app.site.outputs import FORMS
from widgets.app.site.running import Run
from widgets.app.site.site import Site

Problem = tuple[int, str]
"""A cell's number, and the cause."""
FORMULA = re.compile(r"(?s)\$\$.+?\$\$|\$.+?\$")
DRAWN = ("@jupyter-widgets/", "anywidget")


def lines(site: Site) -> Iterator[str]:
    for name, page in site.pages.items():
        if page.run:
            found = [*_in_prose(page.notebook), *_in_outputs(page.run), *_dead_links(site, name)]
            if site.edition != "served":
                cause = "its widgets need a real kernel, so the export shows only how they start."
                found += [(slot.cell, cause) for slot in page.slots if slot.needs_kernel]
            yield from (page.notebook.about(*each) for each in sorted(set(found)))


def _in_prose(notebook: Notebook) -> Iterator[Problem]:
    for number, cell in notebook.cells.items():
        if cell.cell_type == "raw" and cell.source.strip() and not is_html(cell):
            yield number, "a raw cell is left out, unless its format is HTML."
        elif cell.cell_type == "markdown":
            html = markdown.html(cell.source)
            if html.select(".mermaid"):
                yield number, "a page cannot draw a Mermaid diagram, so it shows as its source."
            for formula in filter(_is_unfinished, FORMULA.findall(markdown.prose(html))):
                yield number, f"the formula {formula} is unfinished, so it shows as it was typed."


def _is_unfinished(formula: str) -> bool:
    plain = re.sub(r"\\.", "x", formula)
    return plain.count("{") != plain.count("}") or bool(re.search(r"[_^]\s*[$}]", plain))


def _in_outputs(run: Run) -> Iterator[Problem]:
    for number, error in run.errors.items():
        yield number, f"readers see an apology in place of {error}"
    for number in run.cells:
        for output in run.shown(number):
            for each in run.previews.get(model_of(output), [Preview(output, True)]):
                if each.module and not each.module.startswith(DRAWN):
                    yield number, f"its widget needs the extension {each.module}, which pages do not load."
                if isinstance(each.content, Mapping):
                    rich = set(each.content.get("data", {})) - {"text/plain"}
                    if rich and rich.isdisjoint(FORMS):
                        yield number, f"a page cannot draw {min(rich)}, so it shows as plain text."


def _dead_links(site: Site, name: str) -> Iterator[Problem]:
    @cache
    def anchors(page: str) -> set[object]:
        tags = BeautifulSoup(site.html(page), "html.parser").select("[id], a[name]")
        return {"", "top", *(tag.get(each) for tag in tags for each in ("id", "name"))}

    for number, link in site.pages[name].links.page_links:
        url = urlsplit(link)
        path = unquote(url.path).removeprefix("./").removeprefix("/")
        target = name
        if url.path:
            target = slug(re.sub(r"\.(ipynb|html)$", "", path)) or HOME
        if "/" in path or target not in (HOME, *site.contents):
            allowed = f"a page, or a file of up to {LARGEST_MB} MB in the notebook's folder"
            yield number, f"the link {link} is dead. It must lead to {allowed}."
        elif url.fragment and not {url.fragment, unquote(url.fragment)} & anchors(target):
            yield number, f"the link {link} is dead. That page has no such heading."
