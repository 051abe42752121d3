"""The parts of the teacher's page, for a notebook's cells."""

from rulekit import puzzles
from rulekit.lessons import ready
from widgets.cells import PanelWidget, TextWidget
from widgets.pages.slides.panel import Slides
from widgets.pages.teaching import lessons

__all__ = ["clubs_lessons", "lesson", "presenter_links", "slides"]


def lesson(lesson_id: str) -> TextWidget:
    """A ready lesson's aims and slides, with links to present it."""
    return TextWidget(lessons.lesson(lesson_id))


def clubs_lessons() -> TextWidget:
    """The lessons in a club's folder, if it has any."""
    return TextWidget(lessons.clubs_lessons())


def slides() -> PanelWidget:
    """Presents any lesson, and keeps and edits the reader's own."""
    return PanelWidget(Slides(ready(), puzzles.catalog()))


def presenter_links() -> TextWidget:
    """A link to the presenter view of each of the book's calculators."""
    return TextWidget(lessons.presenter_links())
