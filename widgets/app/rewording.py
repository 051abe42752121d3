"""Puts a club's wording in force, for this process and all that it starts. That must come before the book loads."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulekit import RuleError
from rulekit.book import loading
from widgets.app.settings import SetupError


@contextlib.contextmanager
def in_force(folder: Path | None, follows_edits: bool = False) -> Iterator[None]:
    """A published book keeps the words that it started with. One that follows edits reads them in each new kernel."""
    os.environ.pop(loading.WORDING, None)  # JupyterLab's terminal has it, for whichever folder is open there
    with contextlib.ExitStack() as stack:
        stack.callback(os.environ.pop, loading.WORDING, None)
        if folder is not None:
            path = _settings_file(folder)
            try:
                words = loading.club_words(path)
            except RuleError as error:
                raise SetupError(error) from error
            if follows_edits:
                os.environ[loading.WORDING] = str(path)
            elif words:
                from rulekit.book import club

                copy = Path(
                    stack.enter_context(tempfile.TemporaryDirectory(prefix="rulebook-")), "wording.toml"
                )
                copy.write_bytes(club.written(words))
                os.environ[loading.WORDING] = str(copy)
        yield


def _settings_file(folder: Path) -> Path:
    """It need not exist: an author may write it once JupyterLab is open."""
    found = sorted(path for path in folder.resolve().glob("*") if path.name.lower() == "book.toml")
    return found[0] if found else folder.resolve() / "book.toml"
