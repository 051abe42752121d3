"""Puzzles as a panel. Every opening position comes with the page, and Python is asked only to judge an attempt.

The page sends each puzzle to Python in the browser, so the pack needs no catalog. A kernel goes only by the id, so
that no reader can make a server play a puzzle of their own.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypedDict

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book
from rulekit.book.loading import look_up
from rulekit.puzzles import Attempt, Puzzle
from rulekit.puzzles.measures import MEASURES, STORES
from rulekit.puzzles.reading import parsed
from rulekit.puzzles.script import Control
from rulekit.puzzles.table import Moment
from widgets.core import messages
from widgets.core.inputs import Slider
from widgets.pages.panel import Panel
from widgets.pages.puzzles.board import scene_of
from widgets.render.markup import render
from widgets.render.scene import scene

PuzzleResult = Literal["failed", "solved", "par"]


@dataclass(frozen=True)
class Go(messages.Request):
    puzzle: str = ""
    written: str = ""
    """The puzzle itself, as JSON, for a Python that has no catalog."""
    orders: dict[str, str] = field(default_factory=dict)


class Frame(TypedDict):
    stage: Markup
    caption: str


class Played(TypedDict):
    frames: list[Frame]
    verdict: Markup
    result: PuzzleResult


class PuzzleGiven(TypedDict):
    id: str
    written: str
    start: dict[str, str]
    solution: dict[str, str]


class PuzzlesGiven(TypedDict):
    """What its script starts from."""

    puzzles: list[PuzzleGiven]


class Puzzles(Panel):
    """One puzzle, or a list to work through. Each fixes its own house rules, so the reader's do not matter."""

    kind = "puzzles"

    def __init__(self, puzzles: Sequence[Puzzle] = ()) -> None:
        self.puzzles = {each.id: each for each in puzzles}
        self.name = puzzles[0].id if len(puzzles) == 1 else "puzzles"

    def html(self, house: HouseRules) -> Markup:
        return render("puzzles.puzzles", list(map(opening_of, self.puzzles.values())))

    def first_showing(self, house: HouseRules) -> tuple[Markup, PuzzlesGiven]:
        return self.html(house), {"puzzles": list(map(given_for, self.puzzles.values()))}

    def lookup_html(self, house: HouseRules) -> Markup:
        return render("puzzles.lookup", list(map(opening_of, self.puzzles.values())))

    def find(self, request: Go) -> Puzzle:
        return look_up(self.puzzles, request.puzzle, "puzzle")

    def answer(self, sent: object, progress: messages.Progress | None = None) -> Played:
        request = Go.read(sent)
        puzzle = self.find(request)
        return played(puzzle, puzzle.attempt(request.orders))


def played(puzzle: Puzzle, attempt: Attempt) -> Played:
    def caption(moment: Moment) -> str:
        return f"Turn {moment.turn}. {moment.text}" if len(puzzle.turns) > 1 else moment.text

    return {
        "frames": [{"stage": stage_of(puzzle, each), "caption": caption(each)} for each in attempt.moments],
        "verdict": render("puzzles.verdict", puzzle, attempt),
        "result": _result(puzzle, attempt),
    }


def _result(puzzle: Puzzle, attempt: Attempt) -> PuzzleResult:
    if attempt.failure:
        return "failed"
    return "par" if attempt.score == puzzle.par else "solved"


class SentPuzzles(Puzzles):
    """In a reader's own browser, which is sent each puzzle. So it needs no catalog, neither the book's nor a club's.

    A server judges only the puzzles that it knows, since one of a reader's making could keep it busy for long.
    """

    def find(self, request: Go) -> Puzzle:
        return _sent(request.puzzle, request.written)


@lru_cache(maxsize=4)  # it keeps its par
def _sent(puzzle_id: str, written: str) -> Puzzle:
    try:
        data = json.loads(written)
    except ValueError:
        raise RuleError("That puzzle cannot be read. Reload the page.") from None
    return parsed(puzzle_id, data)


@dataclass(frozen=True)
class Opening:
    puzzle: Puzzle
    stage: Markup
    sliders: dict[str, Slider]
    rules: list[tuple[book.Rule, str]]
    """Each with its one line, in the book's wording and for the puzzle's house rules."""
    house_rules: list[str]


def opening_of(puzzle: Puzzle) -> Opening:
    sliders = {name: _slider(each) for name, each in puzzle.controls.items() if each.is_slider}
    fixed = []
    for switch in book.switches():
        reading = switch.in_force(puzzle.house)
        is_about_its_rules = not set(switch.rules).isdisjoint(puzzle.rules)
        if is_about_its_rules or reading != switch.readings[0]:
            fixed.append(reading.sentence)
    lines = []
    for rule in map(book.rule, puzzle.rules):
        books_line = (rule.original or rule).under(puzzle.house).short
        lines.append((rule, rule.marked("puzzle", books_line)))
    return Opening(puzzle, stage_of(puzzle, puzzle.opening), sliders, lines, fixed)


def _slider(control: Control) -> Slider:
    values = [int(each) for each in control.options]
    return Slider(control.label, int(control.start), values[0], values[-1])


def stage_of(puzzle: Puzzle, moment: Moment) -> Markup:
    figures = [
        (MEASURES[name].label, figure, puzzle.opening.figures[name] if name in STORES else 0)
        for name, figure in moment.figures.items()
    ]
    return render("puzzles.stage", scene(scene_of(puzzle, moment)), figures)


def given_for(puzzle: Puzzle) -> PuzzleGiven:
    return {
        "id": puzzle.id,
        "written": json.dumps(puzzle.written, ensure_ascii=False, separators=(",", ":")),
        "start": {name: str(each.start) for name, each in puzzle.controls.items()},
        "solution": {name: str(each) for name, each in puzzle.solution.items()},
    }
