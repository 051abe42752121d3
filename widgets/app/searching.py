"""What a site adds to the book's search: its calculators, and the sections of its notebooks."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from markupsafe import Markup

from rulekit import book
from rulekit.book.index import Index, Place
from widgets.app import cells
from widgets.app.pages import Page, markdown
from widgets.frame import DEFINITIONS, Definition


def places(notebook: Path, title: str, page: Page) -> Iterator[Place]:
    """Each section of a notebook's page, with the text of its Markdown cells, and each calculator on it.

    What other code cells show is left out. Much of it repeats the rules, and would crowd them out of the results.
    """
    written = {_plain(markdown(source)) for kind, source in cells.read(notebook) if kind == "markdown"}
    for section in page.sections:
        text = "\n".join(each for each in map(_plain, section.parts) if each in written)
        if section.id:
            yield Place(section.title, notebook.stem, section.id, text, within=title)
        else:
            yield Place(title, notebook.stem, text=text, kind="page")
        for part in section.parts:
            anchor = re.match(r'<div id="([^"]+)"', part)
            name = anchor[1] if anchor else section.id  # a rule's first calculator shares the rule's anchor
            if name in DEFINITIONS and 'class="calculator' in part:
                yield _calculator(DEFINITIONS[name], notebook.stem, part)


def _calculator(definition: Definition, page: str, html: Markup) -> Place:
    rule = next((each for each in book.rules() if each.id == definition.rule), None)
    captions = map(_plain, re.findall(r"<(?:fig)?caption>(.*?)</(?:fig)?caption>", html))
    lists = {
        "asks for": [each.label for each in definition.inputs.values()],
        # A caption with a number in it is about the preset inputs only.
        "shows": [each for each in captions if not re.search(r"\d", each)],
    }
    lines = [rule.see.get(definition.id, "")] if rule else []
    lines += [
        f"The calculator {verb}: {'; '.join(dict.fromkeys(each))}" for verb, each in lists.items() if each
    ]
    return Place(
        definition.title, page, definition.id, "\n".join(lines), "calculator", rule.title if rule else ""
    )


def _plain(html: object) -> str:
    """One line for each paragraph, list item or table row. The section's own heading is its title already."""
    body = re.sub(r"(?s)<(script|style)\b.*?</\1>|^<h2>.*?</h2>", "", str(html))
    blocks = re.split(r"</(?:p|li|tr)>", body)
    return "\n".join(filter(None, (Markup(block).striptags() for block in blocks)))


def script(found: Index) -> str:
    return f"Rulebook.searchIndex = {json.dumps(asdict(found), separators=(',', ':'))};"
