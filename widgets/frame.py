"""The calculator frame. A calculator declares inputs and yields what to show; the rest is done here."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book
from rulekit.book.shelf import look_up
from rulekit.errors import quoted
from rulekit.house import DEFAULT
from widgets.blocks import RULING, Answer, Shown, is_controls, table
from widgets.inputs import Input
from widgets.markup import address, render
from widgets.panel import Message, Panel, house_of

Function = Callable[..., Shown]
Texts = Mapping[str, str]
"""Inputs as controls and links hold them."""

LONGEST_INPUT = 400


@dataclass(frozen=True)
class Definition:
    id: str
    title: str
    rule: str
    page: str
    inputs: Mapping[str, Input]
    examples: Mapping[str, Mapping[str, object]]
    lookup: str
    function: Function

    @property
    def page_id(self) -> str:
        return self.page or book.rule(self.rule).chapter

    def texts(self, values: Mapping[str, object]) -> dict[str, str]:
        """Every input as text, with the defaults for those not given."""
        self._check_names(values)
        return {name: each.write(values.get(name, each.default)) for name, each in self.inputs.items()}

    def read(self, texts: object) -> dict[str, object]:
        if not isinstance(texts, dict):
            raise RuleError("These inputs cannot be read. Reset the calculator.")
        self._check_names(texts)
        values: dict[str, object] = {}
        for name, each in self.inputs.items():
            text = each.write(texts.get(name, each.default))
            if len(text) > LONGEST_INPUT:
                raise RuleError(f"{each.label}: that is too long. The limit is {LONGEST_INPUT} characters.")
            hidden = (
                each.only_if
                and self.inputs[each.only_if[0]].write(values[each.only_if[0]]) != each.only_if[1]
            )
            values[name] = each.default if hidden else each.read(text.strip())
        return values

    def run(self, values: Mapping[str, object], house: HouseRules) -> Shown:
        return self.function(**values, **({"house": house} if self.takes_house else {}))

    @property
    def takes_house(self) -> bool:
        return "house" in inspect.signature(self.function).parameters

    def verdict(self, values: Mapping[str, object], house: HouseRules) -> Answer | RuleError:
        """The answer alone. The function is a generator, so its pictures are never drawn."""
        try:
            answer = next(self.run(values, house))
        except RuleError as refusal:
            return refusal
        if not isinstance(answer, Answer):
            raise TypeError(f"The calculator {self.id} must yield an Answer first.")
        return answer

    def other_readings(
        self, values: Mapping[str, object], house: HouseRules, verdict: Answer | RuleError
    ) -> Iterator[tuple[book.Reading, str]]:
        """Each other reading of this rule's switches that would change the verdict, with what it gives."""
        for switch in book.switches():
            if self.rule in switch.rules and self.takes_house:
                for reading in switch.readings:
                    if reading.id != house.reading(switch.id):
                        other = self.verdict(values, house.with_reading(switch.id, reading.id))
                        if _sentence(other) != _sentence(verdict):
                            yield reading, _sentence(other)

    def result(self, texts: object, house: HouseRules = DEFAULT) -> Message:
        """The verdict's HTML, the blocks under it, and the inputs as they were understood."""
        values = self.read(texts)
        verdict = self.verdict(values, house)
        others = list(self.other_readings(values, house, verdict))
        blocks = []
        if isinstance(verdict, Answer):
            footing = [
                each for each in book.Footing if each in verdict.footing or (each is RULING and others)
            ]
            status = render("calculator.answer", verdict, footing, others)
            blocks = list(self.run(values, house))[1:]
        else:
            status = render("calculator.refused", verdict, others)
        return {"status": status, "blocks": blocks, "inputs": self.texts(values)}

    def lookup_table(self, texts: Texts) -> Markup:
        varied, values = self.inputs[self.lookup], self.read(texts)
        rows = [
            (varied.write(sample), _sentence(self.verdict({**values, self.lookup: sample}, DEFAULT)))
            for sample in varied.samples()
        ]
        rows = [(sample, render("calculator.bold", sentence)) for sample, sentence in rows]
        return table("With the other inputs as in the example", [varied.label, "Result"], rows)

    def _check_names(self, names: Mapping[str, object]) -> None:
        for name in names:
            if name not in self.inputs:
                raise RuleError(
                    f"This calculator has no input {quoted(name)}. It has: {', '.join(self.inputs)}."
                )


def _sentence(verdict: Answer | RuleError) -> str:
    return verdict.sentence if isinstance(verdict, Answer) else str(verdict)


DEFINITIONS: dict[str, Definition] = {}


def define(
    calculator_id: str,
    title: str,
    /,
    *,
    rule: str = "",
    page: str = "",
    examples: Mapping[str, Mapping[str, object]] | None = None,
    lookup: str = "",
    **inputs: Input,
) -> Callable[[Function], Function]:
    """Make a generator function a calculator. It is called with each input by name, and `house` if it asks.

    `rule` defaults to the id, and `page` to that rule's chapter. `examples` are one-click sets of inputs.
    `lookup` names the input that the offline edition's table varies, by default the first that can be.
    """

    def register(function: Function) -> Function:
        varied = lookup or next((name for name, each in inputs.items() if each.samples()), "")
        DEFINITIONS[calculator_id] = Definition(
            calculator_id, title, rule or calculator_id, page, inputs, examples or {}, varied, function
        )
        return function

    return register


class Calculator(Panel):
    kind = "calculator"

    def __init__(self, definition: Definition, values: Mapping[str, object]) -> None:
        self.definition = definition
        self.start = definition.texts(values)
        super().__init__(definition.id)

    def answer(self, request: Message) -> Message:
        return self.definition.result(request.get("inputs"), house_of(request))

    def html(self) -> Markup:
        return render("calculator.live", self.definition, self.start, self._example())

    def offline_html(self) -> Markup:
        lookup = self.definition.lookup_table(self.start) if self.definition.lookup else ""
        example = self._example()
        example["blocks"] = [block for block in example["blocks"] if not is_controls(block)]
        return render("calculator.offline", self.definition, self.start, example, lookup)

    def _example(self) -> Message:
        try:
            return self.definition.result(self.start)
        except RuleError as refusal:
            return {"status": render("blocks.refusal", refusal), "blocks": []}


def calculator(calculator_id: str, /, **inputs: object) -> Calculator:
    """One of the book's calculators, starting from these inputs: `calculator("tractors", energy=5)`."""
    return Calculator(look_up(DEFINITIONS, calculator_id, "calculator"), inputs)


def calculator_address(calculator_id: str, inputs: Mapping[str, object], **parameters: str) -> str:
    """A link to a calculator with these inputs, and any other parameters such as `present`."""
    definition = look_up(DEFINITIONS, calculator_id, "calculator")
    query = {
        f"{calculator_id}.{name}": text for name, text in definition.texts(inputs).items() if name in inputs
    }
    return address(definition.page_id, calculator_id, urlencode(query | parameters, safe=","))
