"""Adds a club's puzzles to the catalog, for this process and all that it starts."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulekit import RuleError
from rulekit.puzzles import files
from widgets.app.settings import SetupError

PAGES_OWN_ANCHORS = ("puzzles", "all-puzzles")


def folder_in(book: Path | None) -> Path | None:
    """A club's folder of puzzles, in any letter case."""
    if book and book.is_dir():
        for path in sorted(book.iterdir()):
            if path.name.lower() == "puzzles" and path.is_dir():
                return path.resolve()
    return None


@contextlib.contextmanager
def in_force(book: Path | None, follows_edits: bool = False) -> Iterator[None]:
    """A published book keeps the puzzles that it proved as it started. One that follows edits reads them afresh."""
    os.environ.pop(files.CLUBS, None)  # JupyterLab's terminal has it, for whichever folder is open there
    with contextlib.ExitStack() as stack:
        stack.callback(os.environ.pop, files.CLUBS, None)
        folder = folder_in(book)
        if folder and not follows_edits:
            _prove(folder)
            copy = stack.enter_context(tempfile.TemporaryDirectory(prefix="rulebook-"))
            for path in files.paths_in(folder):
                shutil.copy(path, copy)
            os.environ[files.CLUBS] = copy
        elif book and follows_edits:
            os.environ[files.CLUBS] = str(folder or book.resolve() / "puzzles")
        yield


def _prove(folder: Path) -> None:
    from widgets.app.site.markdown import TEMPLATE_IDS  # slow to import, and only a club's puzzles need it

    paths = files.paths_in(folder)
    for other in sorted(set(folder.glob("[!._]*")) - set(paths)):
        print(f"{other} is left out, since a puzzle is a file whose name ends in .toml.", flush=True)
    try:
        puzzles = files.in_folder(folder, prove=True)
    except RuleError as error:
        raise SetupError(error) from error
    for path, puzzle in zip(paths, puzzles, strict=True):
        if puzzle.id in PAGES_OWN_ANCHORS + TEMPLATE_IDS:
            raise SetupError(f"{path} would have the id {puzzle.id}, which the page uses itself. Rename it.")
