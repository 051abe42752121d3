"""What goes with a lesson: the rules that it teaches, and a worksheet on them."""

from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import urlencode

from rulekit import book, practice
from rulekit.book import Lesson
from widgets.calculators.registry import calculator_address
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


def sheet_on_rules(rules: Sequence[str] = ()) -> str:
    sheet = {"count": QUESTIONS, "edition": practice.latest_edition(), "rules": ",".join(rules)}
    query = urlencode({f"worksheet.{name}": value for name, value in sheet.items()}, safe=",")
    return address("teach", "worksheet", query)


def worksheet_address(lesson: Lesson) -> str:
    if topics := lesson.worksheet or lesson.chapters:
        sheet = {"chapters": topics, "count": QUESTIONS, "edition": practice.latest_edition()}
        return calculator_address("worksheet", sheet)
    return sheet_on_rules(lesson.rules) if lesson.rules else ""


def practice_address(lesson: Lesson) -> str:
    """Questions to answer on a phone."""
    query = (
        sheet_query(1, QUESTIONS, (), practice.latest_edition(), rules=lesson.rules) if lesson.rules else ""
    )
    return address("practice", query=query)


def slides_address(lesson: Lesson, number: int | None = None) -> str:
    """A ready lesson's plan, or one of its slides."""
    return address("slides", urlencode({"lesson": lesson.id} | ({"slide": number} if number else {})))
