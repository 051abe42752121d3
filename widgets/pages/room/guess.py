"""A pupil's guess: a number or a choice, and never the text that was typed."""

from dataclasses import dataclass
from fractions import Fraction

from rulekit import RuleError, numerals
from rulekit.practice import Question
from rulekit.practice.answers import readings
from rulekit.practice.marking import Value

LARGEST = 10**7
FINEST = 10**20
"""The largest denominator. A pocket calculator's digits fit."""
LONGEST_LABEL = 10


@dataclass(frozen=True, slots=True)
class Guess:
    value: Value
    """As practice reads it. So 6.67 is 6⅔, if that is the answer."""
    echo: str
    """For the pupil's own phone. It does not rest on the answer, or a guess could be used to find that."""


def read_guess(question: Question, text: str) -> Guess:
    value = question.value_of(text)
    if value is None:
        raise RuleError(question.mark(None).feedback)
    if isinstance(value, str):
        return Guess(value, value)
    typed = max((each.value for each in readings(text, question.is_chance)), key=abs)
    if abs(typed) >= LARGEST or typed.denominator > FINEST:
        raise RuleError("That number has too many digits. Try a shorter one.")
    marking = question.mark(value)
    if not (marking.correct or marking.mistake):
        value = typed  # 4,321 may be thousands or a decimal, and its bar should agree with its echo
    is_fraction = question.is_chance and (typed * 1000).denominator > 1 and "/" in text
    return Guess(value, numerals.odds(typed) if is_fraction else _exactly(question, typed))


def label(question: Question, value: Value) -> str:
    """Short enough to stand beside a bar."""
    if isinstance(value, str):
        return value
    return numerals.percent(value) if question.is_chance and 0 <= value <= 1 else _exactly(question, value)


def _exactly(question: Question, value: numerals.Number) -> str:
    """Or nearly, where that would be long."""
    number, unit = (Fraction(value * 100), "%") if question.is_chance else (Fraction(value), "")
    shown = numerals.show(number)
    if len(shown) > LONGEST_LABEL:
        shown = f"about {numerals.show(round(number, 2 if abs(number) < 1000 else 0))}"
    return shown + unit
