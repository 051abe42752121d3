"""The parts of the teacher's page, for a notebook's cells."""

from widgets.cells import TextWidget
from widgets.pages.teaching import lessons


def lesson(lesson_id: str) -> TextWidget:
    return TextWidget(lessons.lesson(lesson_id))


def presenter_links() -> TextWidget:
    """A link to the presenter view of each of the book's calculators."""
    return TextWidget(lessons.presenter_links())
