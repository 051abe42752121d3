"""A calculator on a page: its form, its answer, and the blocks under it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypedDict

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book
from rulekit.house import DEFAULT
from widgets.core import answering
from widgets.core.answering import Outcome
from widgets.core.blocks import Actions, Block, Boxes, Dice, Plot, Working
from widgets.core.definitions import Definition, Texts
from widgets.core.hexmap import Overview
from widgets.core.inputs import Distance
from widgets.core.messages import Progress, Request
from widgets.core.pictures import OnBoard, Rack, Shield, SixShields
from widgets.pages.panel import Panel
from widgets.render import blocks
from widgets.render.markup import render


@dataclass(frozen=True)
class Calculate(Request):
    inputs: dict[str, object] = field(default_factory=dict)
    """As text, by name. One that is left out takes its default."""
    changed: list[str] | None = None
    """The inputs changed since the last request, or None for all. A widget's traits follow only these."""
    view: str = ""
    """Names the copy of the calculator that asks, where a notebook shows several."""


class Marks(TypedDict):
    """What an answer adds to the hex board: see `OnBoard`."""

    labels: list[str]
    counters: list[tuple[int, str, str]]


class AnswerFacts(TypedDict):
    offers: dict[str, Texts]
    """The inputs that each of the answer's buttons sets, by its label."""
    marks: Marks


class Result(AnswerFacts):
    status: Markup
    """The answer or the rule's refusal."""
    blocks: list[Markup]
    inputs: Texts
    """As they were understood."""


class CalculatorGiven(TypedDict):
    """What its script starts from."""

    title: str
    start: Texts
    always_linked: Texts
    only_if: dict[str, tuple[str, str]]
    """Each input that shows only while another has some value."""
    takes_house: bool
    own_house: str | None
    is_books: bool
    answered_inputs: Texts
    answered_house: str
    """The inputs and house rules that the page's answer is for. The script hides it if the reader's differ."""
    facts: AnswerFacts


def _offers(block: Block) -> Iterable[tuple[str, Mapping[str, object] | None]]:
    match block:
        case Actions():
            return block.buttons.items()
        case Shield():
            return [("A tap on the shield", block.sets)]
        case Rack():
            out = [(f"Take out a Type {drone.name}", sets) for drone, sets in reversed(block.loaded)]
            return out + [(f"Load a Type {drone.name}", sets) for drone, sets in block.offered]
    return []


def _facts(definition: Definition, outcome: Outcome) -> AnswerFacts:
    board = next((block for block in outcome.blocks if isinstance(block, OnBoard)), OnBoard())
    offers: dict[str, Texts] = {}
    for block in outcome.blocks:
        for label, sets in _offers(block):
            if sets is not None:
                offers[label] = {name: text for name, text in definition.texts(sets).items() if name in sets}
    return {"offers": offers, "marks": {"labels": list(board.labels), "counters": list(board.marks)}}


def _opens_on_a_picture(definition: Definition, outcome: Outcome) -> bool:
    """A hex board is a picture already. A chart follows the answer, except where it has to lead a rule."""
    if any(isinstance(each, Distance) for each in definition.inputs.values()):
        return False
    first = next((block for block in outcome.blocks if not isinstance(block, Working)), None)
    if isinstance(first, Plot):
        return definition.id == definition.rule
    return isinstance(first, Boxes | Overview | Rack | Shield | SixShields)


def result(definition: Definition, outcome: Outcome) -> Result:
    """The working comes last, so that a picture stays near its controls."""
    shown = [
        blocks.html(block) for block in sorted(outcome.blocks, key=lambda block: isinstance(block, Working))
    ]
    rule = next((each for each in book.rules() if each.id == definition.rule and each.section), None)
    status = render("calculator.status", outcome, definition.based_on, rule if definition.is_books else None)
    return {"status": status, "blocks": shown, "inputs": outcome.inputs, **_facts(definition, outcome)}


@dataclass(frozen=True)
class CalculatorPanel(Panel):
    kind = "calculator"
    definition: Definition
    start: Texts = field(default_factory=dict)
    own_house: HouseRules | None = None
    """In force here, whatever the reader's are."""
    linked: Texts = field(default_factory=dict)
    """The inputs that a link brings, if the page is made for one link."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", self.definition.id)

    @property
    def title(self) -> str:
        return self.definition.title

    @property
    def takes_house(self) -> bool:
        return self.definition.takes_house

    @property
    def inputs(self) -> Texts:
        """Those that it first shows."""
        return {**self.start, **self.linked}

    @property
    def always_linked(self) -> Texts:
        """The inputs that the address always holds, each as it is in a link that leaves it out."""
        inputs = self.definition.inputs
        return {name: each.write(each.default) for name, each in inputs.items() if each.is_always_linked}

    def for_link(self, query: Texts) -> "CalculatorPanel":
        prefix = f"{self.name}."
        linked = {key.removeprefix(prefix): text for key, text in query.items() if key.startswith(prefix)}
        return replace(self, linked={**self.always_linked, **linked} if linked else {})

    def answer(self, sent: object, progress: Progress | None = None) -> Result:
        request = Calculate.read(sent)
        return result(self.definition, answering.work_out(self.definition, request.inputs, request.house))

    def html(self, house: HouseRules) -> Markup:
        return self.first_showing(house)[0]

    def first_showing(self, house: HouseRules) -> tuple[Markup, CalculatorGiven]:
        definition = self.definition
        outcome = self.outcome(house)
        shown = result(definition, outcome)
        return render("calculator.live", self, shown, _opens_on_a_picture(definition, outcome)), {
            "title": self.title,
            "start": self.start,
            "always_linked": self.always_linked,
            "only_if": {name: each.only_if for name, each in definition.inputs.items() if each.only_if},
            "takes_house": definition.takes_house,
            "own_house": str(self.own_house) if self.own_house else None,
            "is_books": definition.is_books,
            "answered_inputs": self.inputs,
            "answered_house": str(self.own_house or house),
            "facts": {"offers": shown["offers"], "marks": shown["marks"]},
        }

    def lookup_html(self, house: HouseRules) -> Markup:
        outcome = self.outcome(house)
        still = tuple(
            block for block in outcome.blocks if not isinstance(block, Actions | Dice | OnBoard | Rack)
        )
        table = None
        if self.definition.lookup:
            table = answering.lookup_table(self.definition, outcome.inputs, self.own_house or house)
        return render(
            "calculator.lookup",
            self.definition,
            result(self.definition, replace(outcome, blocks=still)),
            table,
        )

    def outcome(self, house: HouseRules = DEFAULT) -> Outcome:
        try:
            return answering.work_out(self.definition, self.inputs, self.own_house or house)
        except RuleError as refusal:
            return Outcome(self.inputs, refusal)
