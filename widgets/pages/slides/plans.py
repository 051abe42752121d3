"""What goes with a lesson: the rules that it teaches, and a worksheet on them."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlencode

from rulekit import book, practice
from rulekit.book import Lesson
from rulekit.practice.sheets import with_questions
from widgets.calculators.registry import calculator_address
from widgets.calculators.worksheet import LONGEST_SHEET
from widgets.core.links import address, sheet_query
from widgets.pages.slides.slide import ShownSlide

QUESTIONS = 8


def with_topics(lesson: Lesson, shown: Sequence[ShownSlide], lesson_id: str) -> Lesson:
    """One of the book's names its rules and chapters. Any other teaches the rules of its slides."""
    for own in book.lessons():
        if own.id == lesson_id:
            return replace(own, steps=lesson.steps)
    rules = dict.fromkeys(rule for slide in shown for rule in slide.rules)
    return replace(lesson, id=lesson_id, rules=tuple(rules))


def worksheet_address(lesson: Lesson) -> str:
    """Nothing, if it teaches no rule that has a question."""
    if topics := lesson.worksheet or lesson.chapters:
        return calculator_address("worksheet", {**usual_sheet(), "chapters": topics})
    rules = with_questions(lesson.rules)
    if not rules:
        return ""
    count = min(max(QUESTIONS, len(rules)), LONGEST_SHEET)
    return calculator_address("worksheet", {**usual_sheet(), "rules": rules, "count": count})


def usual_sheet() -> dict[str, str]:
    """The inputs that a lesson's worksheet has, whatever it asks about."""
    return {"count": str(QUESTIONS), "edition": str(practice.latest_edition())}


def practice_address(lesson: Lesson) -> str:
    """Questions to answer on a phone."""
    rules = with_questions(lesson.rules)
    if not rules:
        return address("practice")
    query = sheet_query(1, QUESTIONS, (), practice.latest_edition(), rules=rules)
    return address("practice", query=query)


def slides_address(lesson: Lesson, number: int | None = None) -> str:
    """A ready lesson's plan, or one of its slides."""
    query = {"lesson": lesson.id, "slide": number} if number else {"lesson": lesson.id}
    return address("slides", urlencode(query))
