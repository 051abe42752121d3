"""The calls that a chapter's cells make. Each gives an ipywidget."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from rulekit import HouseRules
from widgets.calculators import registry
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.chapter import text
from widgets.pages.practice.quiz import Quiz

if TYPE_CHECKING:
    from rulekit.formulas import Step

if sys.platform == "emscripten":
    # A club's cells run in the reader's browser only to define their calculators, and there is no Jupyter there.
    Calculator = Chart = PanelWidget = TextWidget = lambda shown: shown
else:
    from widgets.jupyter.calculator import Calculator
    from widgets.jupyter.panel import Chart, PanelWidget, TextWidget

__all__ = ["Chart", "PanelWidget", "TextWidget"]


def chapter(chapter_id: str) -> TextWidget:
    """The chapter's title and summary."""
    return TextWidget(text.title(chapter_id))


def rule(rule_id: str) -> TextWidget:
    """The rule's heading, statement, base-game contrast and example."""
    return TextWidget(text.rule(rule_id))


def notes(rule_id: str) -> TextWidget:
    """The rule's usual mistake, the questions that come up, and related rules."""
    return TextWidget(text.notes(rule_id))


def opening(rule_id: str) -> TextWidget:
    """The rule's heading and first sentence.

    Its calculator comes next, and then `closing`.
    """
    return TextWidget(text.opening(rule_id))


def card(rule_id: str) -> TextWidget:
    """An `opening` for a small rule. On a page, the cells up to the next rule or section fold under it."""
    return TextWidget(text.card(rule_id))


def closing(rule_id: str, *, folded: bool = True) -> TextWidget:
    """All that `opening` leaves out.

    The example and the questions are folded, unless you say not.
    """
    return TextWidget(text.closing(rule_id, folded))


def rule_table(*rule_ids: str) -> TextWidget:
    """Short rules, whole, with a row for each."""
    return TextWidget(text.table(rule_ids))


def derivation(steps: "Iterable[Step]") -> TextWidget:
    """A derivation from `rulekit.formulas`."""
    return TextWidget(text.derivation(steps))


def calculator(calculator_id: str, /, *, house: HouseRules | None = None, **inputs: object) -> Calculator:
    """A calculator that starts from these inputs.

    It follows the reader's house rules, unless you give it some of its own.
    """
    definition = registry.find(calculator_id)
    return Calculator(CalculatorPanel(definition, definition.texts(inputs), house))


def quiz() -> PanelWidget:
    """Endless practice."""
    return PanelWidget(Quiz())


def check_yourself(chapter: str) -> PanelWidget:
    """A few questions on one chapter."""
    return PanelWidget(Quiz(chapter))
