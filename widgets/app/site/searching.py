"""What a site adds to the book's search: its calculators, and the sections of its notebooks.

They are read from the rendered pages, so a new one needs no listing.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from markupsafe import Markup

from rulekit.book.index import Index, Place
from widgets.app.site import calculators, markdown
from widgets.app.site.pages import Page, flat
from widgets.pages.puzzles.panel import Puzzles

PUZZLES = "puzzles"


def places_of_site(pages: Iterable[Page]) -> tuple[Place, ...]:
    """A puzzle that is on the puzzles page is listed only there, though a club's page may show it too."""
    found = [place for page in pages for place in places(page)]
    listed = {each.anchor for each in found if each.kind == "puzzle" and each.page == PUZZLES}
    return tuple(
        each for each in found if each.kind != "puzzle" or each.page == PUZZLES or each.anchor not in listed
    )


def places(page: Page) -> Iterator[Place]:
    """Each section of a notebook's page, with the text of its Markdown cells, and each calculator on it.

    What other code cells show is left out. Much of it repeats the rules, and would crowd them out of the results.
    """
    notebook = page.notebook
    for section in page.sections:
        text = "\n".join(map(_plain, section.prose))
        if section.id:
            yield Place(section.title, notebook.id, section.id, text, within=notebook.title)
        else:
            yield Place(notebook.title, notebook.id, text=text, kind="page")
        for part in flat(section.parts):
            place = calculators.place(part.panel) if part.panel else None
            if place:
                yield replace(place, page=notebook.id)
            if isinstance(part.panel, Puzzles):
                # Not the hint or the idea, which a search result would give away.
                for each in part.panel.puzzles.values():
                    yield Place(each.title, notebook.id, each.id, each.goal, "puzzle")


def _plain(html: Markup) -> str:
    """One line for each paragraph, list item or table row."""
    shown = re.sub(r"(?s)<(script|style|h1)\b.*?</\1>", "", str(html))
    blocks = re.split(r"</(?:p|li|tr)>", markdown.without_formulas(shown))
    return "\n".join(filter(None, (Markup(block).striptags() for block in blocks)))


def script(found: Index) -> str:
    return f"Rulebook.searchIndex = {json.dumps(asdict(found), separators=(',', ':'))};"
