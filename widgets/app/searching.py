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
from widgets.frame import DEFINITIONS


def calculators() -> Iterator[Place]:
    rules = {rule.id: rule for rule in book.rules()}
    for each in DEFINITIONS.values():
        rule = rules.get(each.rule)
        purpose, within = (rule.see.get(each.id, ""), rule.title) if rule else ("", "")
        labels = "; ".join(dict.fromkeys(field.label for field in each.inputs.values()))
        text = f"{purpose}\nThe calculator asks for: {labels}" if labels else purpose
        yield Place(each.title, each.page_id, each.id, text, "calculator", within)


def sections(notebook: Path, title: str, page: Page) -> Iterator[Place]:
    """Each section of a notebook's page, with the text of its Markdown cells.

    What code cells show is left out. Much of it repeats the rules, and would crowd them out of the results.
    """
    written = {_plain(markdown(source)) for kind, source in cells.read(notebook) if kind == "markdown"}
    for section in page.sections:
        text = "\n".join(each for each in map(_plain, section.parts) if each in written)
        if section.id:
            yield Place(section.title, notebook.stem, section.id, text, within=title)
        else:
            yield Place(title, notebook.stem, text=text, kind="page")


def _plain(html: object) -> str:
    """One line for each paragraph, list item or table row. The section's own heading is its title already."""
    body = re.sub(r"(?s)<(script|style)\b.*?</\1>|^<h2>.*?</h2>", "", str(html))
    blocks = re.split(r"</(?:p|li|tr)>", body)
    return "\n".join(filter(None, (Markup(block).striptags() for block in blocks)))


def script(found: Index) -> str:
    return f"Rulebook.searchIndex = {json.dumps(asdict(found), separators=(',', ':'))};"
