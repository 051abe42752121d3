"""For the teacher's page: lessons, and links to the presenter view."""

from functools import cache

from rulekit import book, practice
from widgets.calculators import registry
from widgets.calculators.registry import calculator_address
from widgets.core.links import address, sheet_query
from widgets.pages.panel import Text
from widgets.render.markup import render


def step_links(plan: book.Lesson) -> list[str]:
    """Each step's presenter link, or "" where it has no calculator."""
    return [
        calculator_address(step.id, step.inputs, present=step.id, lesson=f"{plan.id}-{number}")
        if step.id
        else ""
        for number, step in enumerate(plan.steps, 1)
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


def worksheet_address(plan: book.Lesson) -> str:
    sheet = {"chapters": plan.worksheet or plan.chapters, "count": 8, "edition": practice.latest_edition()}
    return calculator_address("worksheet", sheet)


@cache
def example_links() -> list[str]:
    """Every link by which the path or a lesson opens a calculator with inputs of its own."""
    path = [step_address(number) for number, _ in enumerate(book.learning_path(), 1)]
    return path + [link for plan in book.lessons() for link in (*step_links(plan), worksheet_address(plan))]


def lesson(lesson_id: str) -> Text:
    plan = book.lesson(lesson_id)
    return Text(
        render("teaching.lesson", plan, step_links(plan), worksheet_address(plan)),
        section=(plan.id, plan.title),
    )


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
