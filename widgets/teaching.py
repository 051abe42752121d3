"""For the teacher's page: lessons, and links to the presenter view."""

from rulekit import book, practice
from widgets.frame import DEFINITIONS, calculator_address
from widgets.markup import Text, address, render
from widgets.quizzes import sheet_query


def step_links(plan: book.Lesson) -> list[str]:
    """Each step's presenter link, or "" where it has no calculator."""
    return [
        step.calculator
        and calculator_address(
            step.calculator, step.inputs, present=step.calculator, lesson=f"{plan.id}-{number}"
        )
        for number, step in enumerate(plan.steps, 1)
    ]


def path_quiz_address() -> str:
    """The learning path's last stop: one question on each of its steps."""
    steps = len(book.learning_path())
    sheet = sheet_query(1, steps, ["learning-path"], practice.latest_edition())
    return address("practice", query=sheet)


def lesson(lesson_id: str) -> Text:
    plan = book.lesson(lesson_id)
    sheet = {"chapters": plan.worksheet or plan.chapters, "count": 8, "edition": practice.latest_edition()}
    worksheet = calculator_address("worksheet", sheet)
    return Text(render("practice.lesson", plan, step_links(plan), worksheet), section=(plan.id, plan.title))


def presenter_links() -> Text:
    by_chapter = {
        chapter.title: {
            definition.title: calculator_address(definition.id, {}, present=definition.id)
            for rule in chapter.rules
            for definition in DEFINITIONS.values()
            if (definition.page_id, definition.rule) == (chapter.id, rule.id)
        }
        for chapter in book.chapters()
    }
    return Text(render("practice.presenter_links", by_chapter))
