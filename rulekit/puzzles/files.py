"""Puzzles as files: the book's own, and those in a club's folder."""

import os
import tomllib
from functools import cache
from pathlib import Path

from rulekit import saving
from rulekit.book.loading import look_up
from rulekit.errors import RuleError, quoted
from rulekit.files import decode, id_from_name, in_order_of_name
from rulekit.numerals import show
from rulekit.puzzles.puzzle import Puzzle
from rulekit.puzzles.reading import parsed

BOOKS = Path(__file__).parent / "catalog"
CLUBS = "RULEBOOK_PUZZLES"
"""The environment variable that names a club's folder of puzzles."""
LARGEST = 20_000


def read(path: str | os.PathLike[str]) -> Puzzle:
    """A puzzle from its file, once a search has proved its par.

    A refusal starts with the file's name. docs/puzzles.md has the format.
    """
    if not isinstance(path, str | os.PathLike):
        raise RuleError(f"Give the name of a puzzle’s file, not {quoted(path)}.")
    puzzle = _unproved(Path(path))
    with saving.within(f"{path}:"):
        _prove(puzzle)
    return puzzle


@cache
def books() -> tuple[Puzzle, ...]:
    """The tests prove these."""
    return tuple(map(_unproved, paths_in(BOOKS)))


def catalog() -> tuple[Puzzle, ...]:
    """The book's puzzles, easiest first, and then any of the club's."""
    folder = os.environ.get(CLUBS)
    return books() + in_folder(Path(folder)) if folder else books()


def find(puzzle_id: str) -> Puzzle:
    """The puzzle with this id."""
    return look_up({each.id: each for each in catalog()}, puzzle_id, "puzzle")


def paths_in(folder: Path) -> list[Path]:
    return in_order_of_name(path for path in folder.glob("[!._]*") if path.suffix.lower() == ".toml")


def in_folder(folder: Path, prove: bool = False) -> tuple[Puzzle, ...]:
    taken, found = {each.id: "a puzzle of the book’s" for each in books()}, []
    for path in paths_in(folder):
        puzzle = read(path) if prove else _unproved(path)
        found.append(puzzle)
        if puzzle.id in taken:
            raise RuleError(f"{path} would share the id {puzzle.id} with {taken[puzzle.id]}. Rename it.")
        taken[puzzle.id] = path.name
    return tuple(found)


def _unproved(path: Path) -> Puzzle:
    with saving.within(f"{path}:"):
        puzzle_id = id_from_name(path.stem)
        try:
            with path.open("rb") as file:
                return _from_bytes(puzzle_id, file.read(LARGEST + 1))
        except OSError as error:
            raise RuleError(f"It cannot be read: {error.strerror}.") from None


@cache  # every rule of a chapter asks for the catalog
def _from_bytes(puzzle_id: str, content: bytes) -> Puzzle:
    try:
        written = tomllib.loads(decode(content, "puzzle", LARGEST)[0])
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise RuleError(f"It is not valid TOML: {error}") from None
    return parsed(puzzle_id, written)


def _prove(puzzle: Puzzle) -> None:
    label, par = puzzle.measure.label, puzzle.par
    best = puzzle.best()[0]
    if best.score != par:
        orders = ", ".join(f"{name} = {value}" for name, value in best.orders.items())
        raise RuleError(
            f"The solution is not the best. It scores {show(par)} ({label}), "
            f"and these orders score {show(best.score or 0)}: {orders}."
        )
    if puzzle.attempt(puzzle.trap).score == par:
        raise RuleError("The trap scores par. It should be a tempting line that fails, or costs more.")
