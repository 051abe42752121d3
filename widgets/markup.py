"""HTML from the templates beside this file. Everything is escaped unless it is already Markup."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from rulekit import book, figures
from widgets import assets
from widgets.terms import mark_terms


def address(page: str, anchor: str = "", query: str = "") -> str:
    """A link as a notebook writes it. The app and the export turn it into their own addresses."""
    return f"{page}.ipynb" + (f"?{query}" if query else "") + (f"#{anchor}" if anchor else "")


def rule_address(rule_id: str) -> str:
    return address(book.rule(rule_id).chapter, rule_id)


def versions(own: object, others: Mapping[str, object] | None) -> Iterator[tuple[object, Markup]]:
    """The book's own version of a text, then each other reading's, with the attributes that wording.js reads."""
    yield own, Markup(' data-unless="{}"').format(" ".join(others)) if others else Markup()
    for reading, other in (others or {}).items():
        yield other, Markup(' data-if="{}" hidden').format(reading)


def wordings(record: book.Rule | book.Ruling, name: str) -> Iterator[tuple[object, Markup]]:
    return versions(getattr(record, name), record.wordings.get(name))


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(book=book, address=address, rule_address=rule_address, figures=figures)
templates.globals.update(
    versions=versions,
    wordings=wordings,
    wording_script=Markup((assets.STATIC / "scripts" / "wording.js").read_text("utf-8")),
)
templates.filters.update(zip=zip, explained=lambda text: mark_terms(escape(text), set()))
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render(macro: str, *args: object, **kwargs: object) -> Markup:
    """Call a template's macro: `render("blocks.table", ...)` is `table` in blocks.html.j2."""
    file, name = macro.rsplit(".", 1)
    return Markup(getattr(templates.get_template(f"{file}.html.j2").module, name)(*args, **kwargs))


@dataclass(frozen=True, repr=False)
class Text:
    """A cell's output that needs no kernel. One with a `section` id and title starts a section."""

    html: Markup
    section: tuple[str, str] | None = None

    def _repr_html_(self) -> str:
        anchor = f' id="{self.section[0]}"' if self.section else ""
        # JupyterLab would take a link's query for part of the notebook's name.
        html = re.sub(r'(?<=\.ipynb)\?[^"#]*', "", mark_terms(self.html, set()))
        return f'<style>{assets.text_styles()}</style><div class="rb"{anchor}>{html}</div>'
