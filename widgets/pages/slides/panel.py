"""Lessons as a panel. The browser keeps and edits them. Python reads one, and draws all of its slides at once.

So a slide can be added on any page without waiting, and a kernel that has been freed does not stop a class.
"""

import base64
import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypedDict

from markupsafe import Markup

from rulekit import HouseRules, RuleError, lessons
from rulekit.book import Lesson, Slide
from rulekit.practice.sheets import with_questions
from rulekit.puzzles import Puzzle
from widgets.calculators.worksheet import LONGEST_SHEET
from widgets.core import messages
from widgets.pages.basics.drawings import DRAWINGS
from widgets.pages.panel import Panel
from widgets.pages.puzzles.panel import (
    Go,
    Played,
    PuzzleGiven,
    Puzzles,
    SentPuzzles,
    given_for,
    opening_of,
)
from widgets.pages.slides import plans
from widgets.pages.slides.slide import ShownSlide, for_projector
from widgets.render.markup import render


@dataclass(frozen=True)
class ReadLesson(messages.Request):
    """Checks a lesson that came as a link or a file."""

    code: str | None = None
    file: str = ""
    """In base 64."""


@dataclass(frozen=True)
class ShowLesson(messages.Request):
    lesson: str = ""
    """As it is saved."""
    id: str = ""
    """If it is one of the ready lessons."""
    puzzles: dict[str, str] = field(default_factory=dict)
    """Those that it names, by id, for a Python that has no catalog."""
    prints: bool = False
    """Asks for the plan and the handout too."""


class LessonRead(TypedDict):
    lesson: str


class DrawnSlide(TypedDict):
    title: str
    posed: Markup
    revealed: Markup
    is_guessed: bool
    rules: list[str]
    answer: str
    figures: list[str]
    trouble: str
    code: str
    """For a link to this slide alone, without the teacher's note."""


class Drawn(TypedDict):
    slides: list[DrawnSlide]
    code: str
    pupils_code: str
    """Without the teacher's notes."""
    worksheet: str
    """Its address, or nothing if the lesson teaches no rule."""
    practice: str
    plan: Markup
    handout: Markup


class SlidesGiven(TypedDict):
    """What its script starts from."""

    ready: dict[str, str]
    """The book's lessons and the club's, by id, as they would be saved."""
    linked_slides: dict[str, list[int]]
    puzzles: list[PuzzleGiven]
    largest: int
    usual_sheet: dict[str, str]
    most_questions: int


class Slides(Panel):
    kind = "slides"
    name = "slides"

    def __init__(self, ready: Sequence[Lesson] = (), puzzles: Sequence[Puzzle] = ()) -> None:
        self.ready, self.puzzles = {each.id: each for each in ready}, Puzzles(puzzles)

    def html(self, house: HouseRules) -> Markup:
        return render("slides.slides", list(self.ready.values()), lessons.LONGEST, DRAWINGS)

    def first_showing(self, house: HouseRules) -> tuple[Markup, SlidesGiven]:
        return self.html(house), {
            "ready": {name: lessons.written(each) for name, each in self.ready.items()},
            "linked_slides": {name: list(each.linked_slides) for name, each in self.ready.items()},
            "puzzles": list(map(given_for, self.puzzles.puzzles.values())),
            "largest": lessons.LARGEST,
            "usual_sheet": plans.usual_sheet(),
            "most_questions": LONGEST_SHEET,
        }

    def lookup_html(self, house: HouseRules) -> Markup:
        shown = {
            name: [for_projector(slide, house) for slide in each.steps] for name, each in self.ready.items()
        }
        return render("slides.lookup", self.ready, shown)

    def answer(self, sent: object, progress: messages.Progress | None = None) -> Drawn | LessonRead | Played:
        if isinstance(sent, dict) and "orders" in sent:
            return self.puzzles.answer(sent)
        if isinstance(sent, dict) and "lesson" in sent:
            return self._drawn(ShowLesson.read(sent))
        return {"lesson": lessons.written(_read_link_or_file(ReadLesson.read(sent)))}

    def _drawn(self, request: ShowLesson) -> Drawn:
        lesson = lessons.read(request.lesson)
        shown = [self._shown(slide, request) for slide in lesson.steps]
        taught = plans.with_topics(lesson, shown, request.id)
        for_pupils = replace(lesson, steps=tuple(map(_without_note, lesson.steps)))
        pairs = zip(lesson.steps, shown, strict=True)
        return {
            "slides": [self._slide(lesson, slide, its, request) for slide, its in pairs],
            "code": lessons.to_code(lesson),
            "pupils_code": lessons.to_code(for_pupils),
            "worksheet": plans.worksheet_address(taught),
            "practice": plans.practice_address(taught),
            "plan": render("plans.plan", taught, shown) if request.prints else Markup(),
            "handout": render("plans.handout", taught, shown) if request.prints else Markup(),
        }

    def _puzzle(self, puzzle_id: str, request: ShowLesson) -> Puzzle:
        return self.puzzles.find(Go(puzzle=puzzle_id, written=str(request.puzzles.get(puzzle_id, ""))))

    def _shown(self, slide: Slide, request: ShowLesson) -> ShownSlide:
        if slide.kind == "puzzle":
            return for_projector(slide, request.house, lambda its_id: self._puzzle(its_id, request))
        return _cached_slide(json.dumps(lessons.written_slide(_without_note(slide))), request.house)

    def _slide(self, lesson: Lesson, slide: Slide, shown: ShownSlide, request: ShowLesson) -> DrawnSlide:
        posed = shown.posed
        if slide.kind == "puzzle" and not shown.trouble:
            opening = opening_of(self._puzzle(slide.id, request))
            posed = render("slide.puzzle", slide, opening, shown.question, True)
        return {
            "title": shown.title,
            "posed": posed,
            "revealed": shown.revealed,
            "is_guessed": shown.question is not None,
            "rules": with_questions(shown.rules),
            "answer": shown.answer,
            "figures": list(shown.figures),
            "trouble": shown.trouble,
            "code": lessons.to_code(replace(lesson, aims=(), steps=(_without_note(slide),))),
        }


class SentSlides(Slides):
    """In a reader's own browser, which is sent each puzzle."""

    def __init__(self) -> None:
        super().__init__()
        self.puzzles = SentPuzzles()

    def _puzzle(self, puzzle_id: str, request: ShowLesson) -> Puzzle:
        if puzzle_id in request.puzzles:
            return super()._puzzle(puzzle_id, request)
        return Puzzles().find(Go(puzzle=puzzle_id))


def _read_link_or_file(request: ReadLesson) -> Lesson:
    if request.code is not None:
        return lessons.from_code(request.code)
    try:
        content = base64.b64decode(request.file)
    except ValueError:
        raise RuleError("That file cannot be read.") from None
    return lessons.read(content)


def _without_note(slide: Slide) -> Slide:
    return replace(slide, note="", minutes=0)


@lru_cache(maxsize=2 * lessons.MOST_SLIDES)  # the editor asks for every slide after each change
def _cached_slide(slide: str, house: HouseRules) -> ShownSlide:
    return for_projector(lessons.read_slide(json.loads(slide)), house)
