"""The lessons in a club's folder."""

import os
from pathlib import Path

from rulekit import book, saving
from rulekit.book import Lesson
from rulekit.errors import RuleError
from rulekit.files import id_from_name, in_order_of_name
from rulekit.lessons.saves import FORMAT, LARGEST, read

CLUBS = "RULEBOOK_LESSONS"
"""The environment variable that names a club's folder."""
DOWNLOADED = r"-\d{4}-\d\d-\d\d-\d{4}( ?\(\d+\))?$"
"""What the book and the browser add to the name of a download."""


def ready() -> tuple[Lesson, ...]:
    """The book's lessons, and then any of the club's."""
    return book.lessons() + clubs()


def clubs() -> tuple[Lesson, ...]:
    folder = os.environ.get(CLUBS)
    return tuple(in_folder(Path(folder)).values()) if folder else ()


def paths_in(folder: Path) -> list[Path]:
    """Every JSON file in its folder `lessons`, and those beside its notebooks that say that they are lessons."""
    inner = [path for each in folder.glob("*") if each.name.lower() == "lessons" for path in _json_in(each)]
    beside = [path for path in _json_in(folder) if _names_the_format(path)]
    return in_order_of_name(inner + beside)


def _names_the_format(path: Path) -> bool:
    """It looks at the bytes, so that a lesson which cannot be decoded is refused and not passed over."""
    return FORMAT.name.encode() in _start(path).replace(b"\0", b"")  # UTF-16 has a zero beside each letter


def in_folder(folder: Path) -> dict[Path, Lesson]:
    """A lesson's id is its file's name, less any number in front and the time of its download."""
    taken, found = {each.id: "a lesson of the book’s" for each in book.lessons()}, {}
    for path in paths_in(folder):
        with saving.within(f"{path}:"):
            lesson_id = id_from_name(path.stem, suffix=DOWNLOADED)
            if lesson_id in taken:
                raise RuleError(f"It would share the id {lesson_id} with {taken[lesson_id]}. Rename it.")
            found[path] = read(_start(path), lesson_id)
        taken[lesson_id] = path.name
    return found


def _json_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("[!._]*") if path.suffix.lower() == ".json" and path.is_file()]


def _start(path: Path) -> bytes:
    """Enough to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST + 1)
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
