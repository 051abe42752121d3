"""Puts a club's wording in force, for this process and all that it starts. That must come before the book loads.

It goes by an environment variable, which every kernel inherits.
"""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulekit import RuleError
from rulekit.book import club, loading
from widgets.app.settings import SetupError


@contextlib.contextmanager
def in_force(folder: Path | None, follows_edits: bool = False) -> Iterator[None]:
    """A published book keeps the words that it started with. One that follows edits reads them in each new kernel."""
    os.environ.pop(loading.WORDING, None)  # JupyterLab's terminal has it, for whichever folder is open there
    try:
        words = loading.club_words(folder.resolve()) if folder and folder.is_dir() else {}
    except RuleError as error:
        raise SetupError(error) from error
    with contextlib.ExitStack() as stack:
        stack.callback(os.environ.pop, loading.WORDING, None)
        if folder and follows_edits:
            os.environ[loading.WORDING] = str(folder.resolve())
        elif words:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rulebook-")), "wording.toml")
            copy.write_bytes(club.written(words))
            os.environ[loading.WORDING] = str(copy)
        yield
