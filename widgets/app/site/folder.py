"""Which notebooks make the book: its own, and those of a club's folder, with that folder's book.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import nbformat
from markupsafe import Markup

from rulekit import HouseRules, RuleError, book
from rulekit.checks import one_of
from rulekit.errors import quoted
from rulekit.house import DEFAULT
from widgets.app.settings import NOTEBOOKS, SetupError
from widgets.app.site import comments, markdown

TITLE = "The 2X Rulebook"
HOME = "index"
RESERVED = (HOME, "static", "api", "voila", "look-up")
LAB_ONLY = "labonly"
"""A cell with this tag is not run or shown."""


@dataclass(frozen=True)
class Notebook:
    id: str
    """Its page's address."""
    path: Path
    title: str
    summary: str
    group: str
    """Its heading in the contents."""
    number: int | None = None
    is_own: bool = False
    """It is no page of the book's."""

    def cells(self) -> dict[int, Any]:
        """Those to run or show, by their place in the notebook, counting from 1, with no comments in Markdown."""
        try:
            cells = nbformat.reads(self.path.read_text("utf-8-sig"), as_version=4).cells
        except Exception as error:  # nbformat raises many kinds
            raise SetupError(f"{self.path} cannot be read as a notebook: {error}") from error
        for cell in cells:
            if cell.cell_type == "markdown":
                cell.source = comments.out_of_markdown(cell.source)
        return {
            number: cell
            for number, cell in enumerate(cells, 1)
            if LAB_ONLY not in tags(cell) and (cell.cell_type == "code" or is_shown(cell))
        }


def tags(cell: Any) -> set[str]:  # noqa: ANN401 - nbformat's node
    """In small letters and nothing else, since Jupyter's tools spell them in several ways."""
    return {re.sub(r"[\W_]", "", tag.lower()) for tag in cell.metadata.get("tags", ())}


def is_shown(cell: Any) -> bool:  # noqa: ANN401 - nbformat's node
    """A removed cell of code still runs, as in Jupyter Book, since later cells may need it."""
    return not tags(cell) & {"removecell", "removeoutput" if cell.cell_type == "code" else "removeinput"}


@dataclass(frozen=True)
class Book:
    notebooks: Mapping[str, Notebook]
    """In the order of the contents."""
    title: str = TITLE
    house: HouseRules = DEFAULT
    """In force for a reader who has chosen none."""


def slug(name: str) -> str:
    """`Our Club Rule` as `our-club-rule`."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower()))


def read(folder: Path | None = None) -> Book:
    notebooks = {
        each.id: Notebook(
            each.id,
            NOTEBOOKS / f"{each.id}.ipynb",
            each.title,
            each.summary,
            "The rules" if each.rules else "Start here" if each.order < 0 else "At the table",
            each.order if each.rules else None,
        )
        for each in sorted(book.chapters() + book.pages(), key=lambda each: each.order >= 0)
    }
    if folder is None:
        return Book(notebooks)
    if not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Give --book the folder that holds your notebooks.")
    files = sorted(path for path in folder.resolve().iterdir() if not path.name.startswith((".", "_")))
    settings = next((path for path in files if path.name.lower() == "book.toml"), None)
    paths = _by_address([path for path in files if path.suffix.lower() == ".ipynb"])
    if not paths and not settings:
        raise SetupError(f"{folder} holds no notebooks, and no book.toml.")
    for name, path in paths.items():
        notebooks[name] = replace(notebooks[name], path=path) if name in notebooks else _own(name, path)
    try:
        return _settled(notebooks, tomllib.loads(settings.read_text("utf-8-sig")) if settings else {})
    except ValueError as error:
        raise SetupError(f"{settings}: {error}") from error


def _by_address(paths: list[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in paths:
        name = slug(path.stem)
        if name in found:
            raise SetupError(
                f"{found[name].name} and {path.name} would share the address /{name}. Rename one."
            )
        if not name or name in RESERVED:
            raise SetupError(
                f"{path.name} cannot be a page, since the book uses the address /{name}. Rename it."
            )
        found[name] = path
    return found


def _own(name: str, path: Path) -> Notebook:
    """Its title is its first top-level heading, and its summary is the paragraph after that."""
    notebook = Notebook(name, path, path.stem, "", "Our own pages", is_own=True)
    for cell in notebook.cells().values():
        if cell.cell_type == "markdown" and (
            found := re.match(r"\s*# +(.+)\s*((?:(?!#).+\n?)*)", cell.source)
        ):
            title, summary = (
                Markup(markdown.html(re.sub(r"!\[.*?\)", "", each))).striptags() for each in found.groups()
            )
            return replace(notebook, title=title, summary=summary)
    return notebook


def _settled(notebooks: dict[str, Notebook], written: dict[str, Any]) -> Book:
    given = {
        one_of(key, ("title", "pages", "house_rules"), "A setting", ""): each for key, each in written.items()
    }
    title, pages, readings = given.get("title", TITLE), given.get("pages", []), given.get("house_rules", {})
    if not isinstance(title, str) or not title.strip():
        raise RuleError('The title must be text in quotes, such as title = "Our club’s rulebook".')
    if not isinstance(pages, list):
        raise RuleError('The pages must be a list, such as pages = ["our-rule", "engines"].')
    if not isinstance(readings, dict):
        raise RuleError('House rules go under a line [house_rules], one to a line, such as last-box = "no".')
    house = DEFAULT
    for switch, reading in readings.items():
        house = house.with_reading(
            switch, ("yes" if reading else "no") if isinstance(reading, bool) else reading
        )
    first = [slug(re.sub(r"(?i)\.ipynb$", "", str(page))) for page in pages]
    for page, name in zip(pages, first, strict=True):
        if name not in notebooks:
            raise RuleError(f"There is no page {quoted(page)}. The pages are: {', '.join(notebooks)}.")
    in_order = [notebooks[name] for name in dict.fromkeys([*first, *notebooks])]
    groups = list(dict.fromkeys(each.group for each in in_order))
    in_order.sort(key=lambda each: groups.index(each.group))
    return Book({each.id: each for each in in_order}, title.strip(), house)
