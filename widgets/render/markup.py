"""HTML from the templates here and beside each page. Everything is escaped unless it is already Markup."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from rulekit import book, numerals
from widgets import assets
from widgets.core.links import address, rule_address
from widgets.render import mathml
from widgets.render.terms import mark_terms


def versions(own: object, others: Mapping[str, object] | None) -> Iterator[tuple[object, Markup]]:
    """The book's own version of a text, then each other reading's, with the attributes that wording.js reads."""
    yield own, Markup(' data-unless="{}"').format(" ".join(others)) if others else Markup()
    for reading, other in (others or {}).items():
        yield other, Markup(' data-if="{}" hidden').format(reading)


def wordings(record: book.Rule | book.Ruling, name: str) -> Iterator[tuple[object, Markup]]:
    return versions(getattr(record, name), record.wordings.get(name))


def cell(value: object) -> object:
    """A value as a table shows it."""
    if value is None:
        return "–"
    return numerals.show(value) if isinstance(value, int | Fraction) else value


FOLDERS = [Path(__file__).parent / "templates", *sorted(filter(Path.is_dir, assets.PAGES.iterdir()))]
templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(FOLDERS),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(book=book, address=address, rule_address=rule_address, numerals=numerals)
templates.globals.update(versions=versions, wordings=wordings, sides=mathml.sides)
templates.filters.update(
    zip=zip, cell=cell, amount=numerals.show, explained=lambda text: mark_terms(escape(text), set())
)
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(macro: str, *args: object, **kwargs: object) -> Markup:
    """Call a template's macro: `render("blocks.table", ...)` is `table` in blocks.html.j2."""
    file, name = macro.rsplit(".", 1)
    return Markup(getattr(templates.get_template(f"{file}.html.j2").module, name)(*args, **kwargs))
