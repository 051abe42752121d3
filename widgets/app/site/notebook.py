"""One notebook of the book: its place in the contents, and which of its cells to run or show."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat

from widgets.app.settings import NOTEBOOKS, SetupError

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
        """Those to run or show, by their position in the notebook, counting from 1."""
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
    removes_what_shows = "removeoutput" if cell.cell_type == "code" else "removeinput"
    return tags(cell).isdisjoint({"removecell", removes_what_shows})


def is_html(cell: Any) -> bool:  # noqa: ANN401 - nbformat's node
    formats = cell.metadata.get("format"), cell.metadata.get("raw_mimetype")
    return cell.cell_type == "raw" and "text/html" in formats
