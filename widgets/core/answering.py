"""Working a calculator out: from its inputs and the house rules to its answer and blocks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from rulekit import HouseRules, RuleError, book
from rulekit.house import DEFAULT
from widgets.core import charts
from widgets.core.blocks import RULING, Answer, Block, Other, Table, table
from widgets.core.definitions import Definition, Texts

Verdict = Answer | RuleError
Values = Mapping[str, object]


@dataclass(frozen=True)
class Outcome:
    inputs: Texts
    """As they were understood."""
    verdict: Verdict
    others: tuple[tuple[book.Reading, str], ...] = ()
    """Each other reading of a house rule that would change the verdict, with what it gives."""
    blocks: tuple[Block, ...] = ()

    @property
    def footing(self) -> list[book.Footing]:
        given = self.verdict.footing if isinstance(self.verdict, Answer) else ()
        return [each for each in book.Footing if each in given or (each is RULING and self.others)]


def work_out(definition: Definition, given: Values, house: HouseRules = DEFAULT) -> Outcome:
    """Raises RuleError if the inputs cannot be read. A rule's own refusal is the outcome's verdict."""
    values = definition.read(given)
    found: Verdict
    try:
        found, rest = _begin(definition, values, house)
        blocks = tuple(map(_block, rest))
    except RuleError as refusal:
        found, blocks = refusal, ()
    others = tuple(_other_readings(definition, values, house, found))
    return Outcome(definition.texts(values), found, others, blocks)


def verdict(definition: Definition, given: Values, house: HouseRules = DEFAULT) -> Verdict:
    """The answer alone. A calculator yields it first, so its pictures are never made."""
    try:
        return _begin(definition, definition.read(given), house)[0]
    except RuleError as refusal:
        return refusal


def lookup_table(definition: Definition, given: Texts, house: HouseRules = DEFAULT) -> Table:
    varied = definition.inputs[definition.lookup]
    rows = [
        (varied.write(sample), _sentence(verdict(definition, {**given, definition.lookup: sample}, house)))
        for sample in varied.samples()
    ]
    return table("With the other inputs as in the example", [varied.label, "Result"], rows)


def _begin(definition: Definition, values: Values, house: HouseRules) -> tuple[Answer, Iterator[object]]:
    shown = definition.function(**values, **({"house": house} if definition.takes_house else {}))
    rest = iter(shown if isinstance(shown, Iterable) else [shown])
    if not isinstance(answer := next(rest, None), Answer):
        raise TypeError(f"The calculator {definition.id} must return an Answer, or yield one first.")
    return answer, rest


def _block(shown: object) -> Block:
    if isinstance(shown, Block):
        return shown
    return charts.plot(shown) if charts.is_figure(shown) else Other(shown)


def _other_readings(
    definition: Definition, values: Values, house: HouseRules, found: Verdict
) -> Iterator[tuple[book.Reading, str]]:
    for switch in book.switches():
        if definition.rule in switch.rules and definition.takes_house:
            for reading in switch.readings:
                if reading.id != house.reading(switch.id):
                    other = verdict(definition, values, house.with_reading(switch.id, reading.id))
                    if _sentence(other) != _sentence(found):
                        yield reading, _sentence(other)


def _sentence(found: Verdict) -> str:
    return found.sentence if isinstance(found, Answer) else str(found)
