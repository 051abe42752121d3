"""One slide, as the projector and the phones show it."""

from dataclasses import dataclass

from markupsafe import Markup

from rulekit import HouseRules, practice
from rulekit.book import Slide
from rulekit.practice import Question


@dataclass(frozen=True)
class ShownSlide:
    title: str
    posed: Markup
    """Before the reveal. It holds nothing of the answer."""
    revealed: Markup
    """Takes the place of `posed`. Empty if there is nothing to reveal."""
    question: Question | None
    """What the room guesses. Its prompt is a short label for the guess, since `posed` asks the question."""


def shown(slide: Slide, house: HouseRules) -> ShownSlide:
    question = practice.question(slide.ticket["rule"], slide.ticket["seed"], house) if slide.ticket else None
    posed = Markup("<p>{}</p>").format(question.prompt if question else slide.text)
    return ShownSlide(
        slide.title, posed, Markup("<p>{}</p>").format(question.working) if question else Markup(), question
    )
