"""What a site adds to the book's search: its calculators, and the sections of its notebooks."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict

from markupsafe import Markup

from rulekit import book
from rulekit.book.index import Index, Place
from widgets.app.site.folder import Notebook
from widgets.app.site.pages import Page, Slot
from widgets.pages.calculator.panel import CalculatorPanel


def places(notebook: Notebook, page: Page) -> Iterator[Place]:
    """Each section of a notebook's page, with the text of its Markdown cells, and each calculator on it.

    What other code cells show is left out. Much of it repeats the rules, and would crowd them out of the results.
    """
    for section in page.sections:
        text = "\n".join(map(_plain, section.prose))
        if section.id:
            yield Place(section.title, notebook.id, section.id, text, within=notebook.title)
        else:
            yield Place(notebook.title, notebook.id, text=text, kind="page")
        for part in section.parts:
            if isinstance(part, Slot) and isinstance(part.panel, CalculatorPanel):
                yield _calculator(part.panel, notebook.id)


def _calculator(panel: CalculatorPanel, page: str) -> Place:
    definition = panel.definition
    rule = next((each for each in book.rules() if each.id == definition.rule), None)
    titles = [
        getattr(block, "title", "") or getattr(block, "caption", "") for block in panel.outcome().blocks
    ]
    lists = {
        "asks for": [each.label for each in definition.inputs.values()],
        # A title with a number in it is about the preset inputs only.
        "shows": [each for each in titles if each and not re.search(r"\d", each)],
    }
    lines = [rule.see.get(definition.id, "")] if rule else []
    lines += [
        f"The calculator {verb}: {'; '.join(dict.fromkeys(each))}" for verb, each in lists.items() if each
    ]
    return Place(
        definition.title, page, definition.id, "\n".join(lines), "calculator", rule.title if rule else ""
    )


def _plain(html: Markup) -> str:
    """One line for each paragraph, list item or table row."""
    blocks = re.split(r"</(?:p|li|tr)>", re.sub(r"(?s)<(script|style|h1)\b.*?</\1>", "", str(html)))
    return "\n".join(filter(None, (Markup(block).striptags() for block in blocks)))


def script(found: Index) -> str:
    return f"Rulebook.searchIndex = {json.dumps(asdict(found), separators=(',', ':'))};"
