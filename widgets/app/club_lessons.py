"""Adds a club's lessons to the book's, for this process and all that it starts."""

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulekit import RuleError, lessons
from rulekit.book import Lesson
from rulekit.house import DEFAULT
from rulekit.lessons import files
from widgets.app.settings import SetupError


@contextlib.contextmanager
def in_force(book: Path | None, follows_edits: bool = False) -> Iterator[None]:
    """A published book keeps the lessons that it checked as it started. One that follows edits reads them afresh."""
    os.environ.pop(files.CLUBS, None)  # JupyterLab's terminal has it, for whichever folder is open there
    with contextlib.ExitStack() as stack:
        stack.callback(os.environ.pop, files.CLUBS, None)
        if book and follows_edits:
            os.environ[files.CLUBS] = str(book.resolve())
        elif book:
            checked = _checked(book)
            if checked:
                copy = stack.enter_context(tempfile.TemporaryDirectory(prefix="rulebook-"))
                for number, lesson in enumerate(checked):
                    Path(copy, f"{number}-{lesson.id}.json").write_text(lessons.written(lesson), "utf-8")
                os.environ[files.CLUBS] = copy
        yield


def _checked(book: Path) -> list[Lesson]:
    try:
        found = files.in_folder(book)
    except RuleError as error:
        raise SetupError(error) from error
    if not found:
        return []
    # Slow to import, and most folders have no lesson.
    from widgets.pages.slides.slide import for_projector

    for path, lesson in found.items():
        for number, slide in enumerate(lesson.steps, 1):
            if trouble := for_projector(slide, DEFAULT).trouble:
                raise SetupError(f"{path}: Slide {number} cannot be shown. {trouble}")
    return list(found.values())
