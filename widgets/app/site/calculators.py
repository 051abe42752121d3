"""What a site takes from a calculator. A club's is asked in its own kernel, since its code stays there."""

import copyreg
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar
from urllib.parse import parse_qsl, urlsplit

from markupsafe import Markup

from rulekit import HouseRules, book
from rulekit.book.index import Place
from rulekit.house import DEFAULT
from widgets.calculators import registry
from widgets.core.definitions import Definition
from widgets.core.messages import Reply
from widgets.pages.calculator.panel import CalculatorPanel
from widgets.pages.panel import Panel, reply
from widgets.pages.teaching.lessons import example_links
from widgets.render.markup import render

Shown = TypeVar("Shown")
# One of the book's calculators travels between processes as its id.
copyreg.pickle(Definition, lambda definition: (registry.find, (definition.id,)))


@dataclass(frozen=True)
class ClubCalculator(Panel):
    """As its kernel drew it. A reader's kernel leaves out what only the start-up needs."""

    kind = "calculator"
    name: str
    title: str = ""
    takes_house: bool = False
    frame: Markup = field(default_factory=Markup)
    worked: Markup = field(default_factory=Markup)
    place: Place | None = None
    checks: tuple[tuple[object, Reply], ...] = ()

    def framed(self, house: HouseRules = DEFAULT) -> Markup:
        return self.frame

    def lookup_html(self, house: HouseRules) -> Markup:
        return self.worked


def picklable(panel: Shown, house: HouseRules, is_start_up: bool) -> Shown | ClubCalculator:
    if not isinstance(panel, CalculatorPanel) or panel.definition.is_books:
        return panel
    calculator = ClubCalculator(panel.name, panel.title, panel.takes_house, panel.framed(house))
    if not is_start_up:
        return calculator
    return replace(
        calculator, worked=look_up_html(panel, house), place=place(panel), checks=tuple(_checks(panel))
    )


def look_up_html(panel: Panel, house: HouseRules) -> Markup:
    """For the look-up edition, with the figures of each lesson's link worked too."""
    if not isinstance(panel, CalculatorPanel):
        return panel.lookup_html(house)
    for_links = [panel.for_link(dict(parse_qsl(urlsplit(link).query))) for link in example_links()]
    worked = [(each.inputs, each.lookup_html(house)) for each in for_links if each.inputs != panel.start]
    return panel.lookup_html(house) + render("calculator.for_links", worked)


def place(panel: Panel) -> Place | None:
    """What search knows of a calculator, but for its page."""
    if isinstance(panel, ClubCalculator):
        return panel.place
    if not isinstance(panel, CalculatorPanel):
        return None
    definition = panel.definition
    rule = next((each for each in book.rules() if each.id == definition.rule), None)
    titles = [
        getattr(block, "title", "") or getattr(block, "caption", "") for block in panel.outcome().blocks
    ]
    lists = {
        "asks for": [each.label for each in definition.inputs.values()],
        # A title with a number in it is about the preset inputs only.
        "shows": [each for each in titles if each and not re.search(r"\d", each)],
    }
    lines = [rule.see.get(definition.id, "")] if rule else []
    for verb, labels in lists.items():
        if labels:
            lines.append(f"The calculator {verb}: {'; '.join(dict.fromkeys(labels))}")
    return Place(panel.title, "", panel.name, "\n".join(lines), "calculator", rule.title if rule else "")


def _checks(panel: CalculatorPanel) -> Iterator[tuple[object, Reply]]:
    """Requests with the replies that they get here: the start, each example, and each input's range."""
    definition = panel.definition
    varied = [{name: value} for name, each in definition.inputs.items() for value in each.samples()[::6]]
    for change in [{}, *definition.examples.values(), *varied]:
        inputs = definition.texts({**panel.start, **change})
        request = {"inputs": inputs, "house": str(panel.own_house or DEFAULT)}
        yield request, reply(partial(panel.answer, request))
