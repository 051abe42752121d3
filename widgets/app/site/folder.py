"""Which notebooks make the book: its own, and those of a club's folder."""

import filecmp
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from rulekit import HouseRules, book
from rulekit.house import DEFAULT
from rulekit.lessons import files as lesson_files
from widgets.app import club_puzzles
from widgets.app.settings import NOTEBOOKS, SetupError
from widgets.app.site import book_toml, markdown
from widgets.app.site.addresses import RESERVED, slug
from widgets.app.site.book_toml import TITLE, BookToml
from widgets.app.site.notebook import Notebook


@dataclass(frozen=True)
class Book:
    notebooks: Mapping[str, Notebook]
    """In the order of the contents."""
    title: str = TITLE
    house: HouseRules = DEFAULT
    """In force for a reader who has chosen none."""


def read(folder: Path | None = None) -> Book:
    notebooks = _books_notebooks()
    if folder is None:
        return Book(notebooks)
    if not folder.is_dir():
        raise SetupError(f"{folder} is not a folder. Give --book the folder that holds your notebooks.")
    files = sorted(path for path in folder.resolve().iterdir() if not path.name.startswith((".", "_")))
    toml_path = next((path for path in files if path.name.lower() == "book.toml"), None)
    paths = _by_address([path for path in files if path.suffix.lower() == ".ipynb"])
    if not (paths or toml_path or club_puzzles.folder_in(folder) or lesson_files.paths_in(folder)):
        raise SetupError(f"{folder} holds no notebooks, no book.toml, no lessons and no folder of puzzles.")
    for name, path in paths.items():
        if _is_untouched_copy(path):
            continue
        if name in notebooks:
            notebooks[name] = replace(notebooks[name], path=path)
        else:
            notebooks[name] = _clubs_notebook(name, path)
    chosen = book_toml.read(toml_path, notebooks) if toml_path else BookToml()
    return Book(_in_order(notebooks, chosen.first_pages), chosen.title, chosen.house)


def _is_untouched_copy(path: Path) -> bool:
    """`rulebook lab` makes these. Such a chapter needs no kernel, and such a workbook is of no use to readers."""
    original = NOTEBOOKS / f"{slug(path.stem)}.ipynb"
    return original.exists() and filecmp.cmp(path, original, shallow=False)


def _books_notebooks() -> dict[str, Notebook]:
    notebooks = {}
    for page in sorted(book.chapters() + book.pages(), key=lambda page: page.order >= 0):
        if page.rules:
            group, number = "The rules", page.order
        elif page.order < 0:
            group, number = "Start here", None
        else:
            group, number = "At the table", None
        path = NOTEBOOKS / f"{page.id}.ipynb"
        notebooks[page.id] = Notebook(page.id, path, page.title, page.summary, group, number)
    return notebooks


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


def _clubs_notebook(name: str, path: Path) -> Notebook:
    """Its title is its first top-level heading, and its summary is the paragraph after that."""
    notebook = Notebook(name, path, path.stem, "", "Our own pages", is_untitled=True)
    for cell in notebook.cells.values():
        title = markdown.html(cell.source).h1 if cell.cell_type == "markdown" else None
        if title:
            after = title.find_next_sibling()
            summary = " ".join(after.text.split()) if after and after.name == "p" else ""
            return replace(
                notebook, title=title.text.strip() or path.stem, summary=summary, is_untitled=False
            )
    return notebook


def _in_order(notebooks: dict[str, Notebook], first: tuple[str, ...]) -> dict[str, Notebook]:
    """A page stays under its heading in the contents, so the heading moves with it."""
    in_order = [notebooks[name] for name in dict.fromkeys([*first, *notebooks])]
    groups = [each.group for each in in_order]
    in_order.sort(key=lambda each: groups.index(each.group))
    return {each.id: each for each in in_order}
