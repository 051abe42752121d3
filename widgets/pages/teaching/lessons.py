"""For the teacher's page: lessons, and links to the presenter view."""

from functools import cache

from markupsafe import Markup

from rulekit import book, lessons, practice
from rulekit.book.loading import look_up
from rulekit.house import DEFAULT
from widgets.calculators import registry
from widgets.calculators.registry import calculator_address
from widgets.core.links import address, sheet_query
from widgets.pages.panel import Text
from widgets.pages.slides import plans
from widgets.pages.slides.slide import for_projector
from widgets.render.markup import render


def step_links(plan: book.Lesson) -> list[str]:
    """Each slide's calculator with its inputs, or "" where it has none. The look-up edition works these out."""
    return [
        calculator_address(each.id, each.inputs) if each.kind == "calculator" else "" for each in plan.steps
    ]


def path_quiz_address() -> str:
    """One question on each of the learning path's rules."""
    rules = len(book.topics()["learning-path"].rules)
    return address("practice", query=sheet_query(1, rules, ["learning-path"], practice.latest_edition()))


def step_address(number: int) -> str:
    """The picture of a step of the learning path. One past the last is the guided turn."""
    if number > len(book.learning_path()):
        return address("ship", query="guide=1")
    step = book.learning_path()[number - 1]
    return calculator_address(step.rule, step.inputs, step=str(number))


def step_puzzle_address(number: int) -> str:
    return address("puzzles", book.learning_path()[number - 1].puzzle, f"step={number}")


@cache
def example_links() -> list[str]:
    """Every link by which the path or a lesson opens a calculator with inputs of its own."""
    path = [step_address(number) for number, _ in enumerate(book.learning_path(), 1)]
    return path + [
        link for plan in book.lessons() for link in (*step_links(plan), plans.worksheet_address(plan))
    ]


def lesson(lesson_id: str) -> Text:
    ready = look_up({each.id: each for each in lessons.ready()}, lesson_id, "lesson")
    return Text(_outline(ready), section=(ready.id, ready.title))


def clubs_lessons() -> Text:
    """Nothing, unless the club's folder has some."""
    found = lessons.clubs()
    if not found:
        return Text(Markup())
    title, outlines = "This club’s lessons", [(each, _outline(each, 3)) for each in found]
    return Text(render("teaching.clubs", title, outlines), ("club-lessons", title))


def _outline(ready: book.Lesson, level: int = 2) -> Markup:
    shown = [for_projector(slide, DEFAULT) for slide in ready.steps]
    taught = plans.with_topics(ready, shown, ready.id)
    links = [plans.slides_address(ready, number) for number in range(len(shown) + 1)]
    return render("teaching.lesson", taught, shown, links, plans.worksheet_address(taught), level)


def presenter_links() -> Text:
    """These ask no question of their own, so each shows the figures that its chapter starts from."""
    by_chapter = {
        chapter.title: {
            definition.title: address(chapter.id, definition.id, f"present={definition.id}")
            for rule in chapter.rules
            for definition in registry.books().values()
            if (definition.page_id, definition.rule) == (chapter.id, rule.id)
        }
        for chapter in book.chapters()
    }
    return Text(render("teaching.presenter_links", by_chapter))
