"""What a slide shows before its reveal: the situation as a picture, with nothing of the answer."""

from markupsafe import Markup

from rulekit.practice import Question
from widgets.core.definitions import Definition, Texts


def of_calculator(definition: Definition, inputs: Texts) -> Markup:
    return Markup()


def of_question(question: Question) -> Markup:
    return Markup()


def of_rule(rule_id: str) -> Markup:
    return Markup()
