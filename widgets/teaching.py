"""For the teacher's page: lessons, and links to the presenter view."""

from rulekit import book
from widgets.frame import DEFINITIONS, calculator_address
from widgets.markup import Text, render


def lesson(lesson_id: str) -> Text:
    plan = book.lesson(lesson_id)
    links = [
        step.calculator and calculator_address(step.calculator, step.inputs, present=True)
        for step in plan.steps
    ]
    worksheet = calculator_address("worksheet", {"chapters": plan.chapters, "count": 8})
    return Text(render("practice.lesson", plan, links, worksheet), section=(plan.id, plan.title))


def presenter_links() -> Text:
    by_chapter = {
        chapter.title: {
            definition.title: calculator_address(definition.id, {}, present=True)
            for definition in DEFINITIONS.values()
            if definition.page_id == chapter.id
        }
        for chapter in book.chapters()
    }
    return Text(render("practice.presenter_links", by_chapter))
