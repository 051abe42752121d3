"""Which notebooks make the book: its own, and those of a club's folder, with that folder's book.toml."""

import filecmp
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat

from rulekit import HouseRules, RuleError, book
from rulekit.checks import one_of
from rulekit.errors import quoted
from rulekit.house import DEFAULT
from rulekit.lessons import files as lesson_files
from widgets.app import club_puzzles
from widgets.app.settings import NOTEBOOKS, SetupError
from widgets.app.site import markdown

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
    is_untitled: bool = False
    """It has no top-level heading, and is no page of the book's."""

    @property
    def is_clubs(self) -> bool:
        return self.path.parent != NOTEBOOKS

    @cached_property
    def cells(self) -> dict[int, Any]:
        """Those to run or show, by their place in the notebook, counting from 1."""
        try:
            notebook = nbformat.reads(self.path.read_text("utf-8-sig"), as_version=4)
        except Exception as error:  # nbformat raises many kinds
            raise SetupError(f"{self.path} cannot be read as a notebook: {error}") from error
        numbered = {n: cell for n, cell in enumerate(notebook.cells, 1) if LAB_ONLY not in tags(cell)}
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        for number, cell in numbered.items():
            if cell.cell_type == "code" and cell.source.strip() and "python" not in language.lower():
                raise SetupError(
                    self.about(number, f"it is written in {language}, and the book runs only Python.")
                )
        return {n: cell for n, cell in numbered.items() if cell.cell_type == "code" or is_shown(cell)}

    @property
    def code(self) -> dict[int, Any]:
        return {number: cell for number, cell in self.cells.items() if cell.cell_type == "code"}

    def is_folded(self, number: int) -> bool:
        """A calculator or a third-level heading in such a cell shows only its title, until it is opened."""
        return "folded" in tags(self.cells[number])

    def about(self, number: int, cause: str) -> str:
        return " ".join(f"{self.path.name}, cell {number}: {cause}".split())


def tags(cell: Any) -> set[str]:  # noqa: ANN401 - nbformat's node
    """In small letters and nothing else, since Jupyter's tools spell them in several ways."""
    return {re.sub(r"[\W_]", "", tag.lower()) for tag in cell.metadata.get("tags", ())}


def is_shown(cell: Any) -> bool:  # noqa: ANN401 - nbformat's node
    """A removed cell of code still runs, as in Jupyter Book, since later cells may need it."""
    return not tags(cell) & {"removecell", "removeoutput" if cell.cell_type == "code" else "removeinput"}


def is_html(cell: Any) -> bool:  # noqa: ANN401 - nbformat's node
    return cell.cell_type == "raw" and "text/html" in map(cell.metadata.get, ("format", "raw_mimetype"))


@dataclass(frozen=True)
class Book:
    notebooks: Mapping[str, Notebook]
    """In the order of the contents."""
    title: str = TITLE
    house: HouseRules = DEFAULT
    """In force for a reader who has chosen none."""


def slug(name: str) -> str:
    """`Our Club Rule` as `our-club-rule`. A letter keeps its marks, such as Hindi's vowel signs."""
    name = unicodedata.normalize("NFKC", name).lower()
    marks = "".join(each for each in name if unicodedata.category(each).startswith("M"))
    return "-".join(re.findall(rf"[^\W_](?:[^\W_]|[{marks}a])*", name))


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
    if (
        not paths
        and not settings
        and not club_puzzles.folder_in(folder)
        and not lesson_files.paths_in(folder)
    ):
        raise SetupError(f"{folder} holds no notebooks, no book.toml, no lessons and no folder of puzzles.")
    for name, path in paths.items():
        if name not in notebooks:
            notebooks[name] = _own(name, path)
        elif not filecmp.cmp(path, notebooks[name].path, shallow=False):  # an untouched copy needs no kernel
            notebooks[name] = replace(notebooks[name], path=path)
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
    notebook = Notebook(name, path, path.stem, "", "Our own pages", is_untitled=True)
    for cell in notebook.cells.values():
        if cell.cell_type == "markdown" and (title := markdown.html(cell.source).h1):
            after = title.find_next_sibling()
            summary = " ".join(after.text.split()) if after and after.name == "p" else ""
            return replace(
                notebook, title=title.text.strip() or path.stem, summary=summary, is_untitled=False
            )
    return notebook


def _settled(notebooks: dict[str, Notebook], written: dict[str, Any]) -> Book:
    names = ("title", "pages", "house_rules", "rules")  # app/rewording.py has read the rules already
    given = {one_of(key, names, "A setting", ""): each for key, each in written.items()}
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
