"""What a question in the bank is written with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rulekit import book
from rulekit.book import Footing
from rulekit.house import HouseRules
from rulekit.numerals import Number
from rulekit.practice.marking import Mistake, Question, Value
from rulekit.seeded import Dice

RULING, BASE, NOT_GIVEN = Footing.RULING, Footing.BASE, Footing.NOT_GIVEN
Writer = Callable[[Dice, HouseRules], Question]
FIRST_EDITION = 1


@dataclass(frozen=True)
class Kind:
    """A kind of question. It is in the editions of the bank from `since` through `until`."""

    writer: Writer
    rule: str
    footing: tuple[Footing, ...]
    since: int
    until: int | None

    def is_in(self, edition: int) -> bool:
        return self.since <= edition and (self.until is None or edition <= self.until)

    def __call__(self, dice: Dice, house: HouseRules) -> Question:
        return replace(self.writer(dice, house), rule=self.rule, footing=self.footing)


WRITERS: dict[str, dict[str, Kind]] = {}
"""By rule, then by name."""


def asks(
    rule: str, *footing: Footing, since: int = FIRST_EDITION, until: int | None = None
) -> Callable[[Writer], Writer]:
    """Adds a kind of question about this rule. Name any footing beyond the stated rule.

    A released edition never changes, so a new kind gives the next edition's number as `since`.
    A kind that it replaces stays, with the last released edition as `until`.
    """

    def register(writer: Writer) -> Writer:
        kind = Kind(writer, rule, (Footing.STATED, *footing), since, until)
        WRITERS.setdefault(rule, {})[writer.__name__] = kind
        return kind

    return register


def number(
    prompt: str, answer: Number, working: str, *wrong: tuple[Number, str], chance: bool = False
) -> Question:
    return Question(prompt, answer, working, _mistakes(answer, wrong), is_chance=chance)


def choose(
    prompt: str, answer: str, choices: Sequence[str], working: str, *wrong: tuple[str, str]
) -> Question:
    """Choices are sorted, so that their order gives nothing away."""
    return Question(prompt, answer, working, _mistakes(answer, wrong), tuple(sorted({answer, *choices})))


def yes_no(prompt: str, answer: bool, working: str, mistake: str = "") -> Question:
    right, wrong = ("Yes", "No") if answer else ("No", "Yes")
    return Question(prompt, right, working, (Mistake(wrong, mistake),) if mistake else (), ("Yes", "No"))


def judge(dice: Dice, working: str, yes: Sequence[str], no: Sequence[str]) -> Question:
    """For a rule with nothing to compute: one of these situations, each with its answer."""
    answer = dice.coin()
    return yes_no(dice.choice(yes if answer else no), answer, working)


def linked(question: Question, calculator: str, /, **inputs: object) -> Question:
    return replace(question, calculator=calculator, inputs=inputs)


def assuming(house: HouseRules, switch_id: str) -> str:
    """The reading in force, for a prompt whose answer depends on it."""
    return f"At your table, {book.switch(switch_id).in_force(house).condition}."


def _mistakes(answer: Value, wrong: Sequence[tuple[Value, str]]) -> tuple[Mistake, ...]:
    """With some numbers a mistake happens to give the right answer, or the same as another mistake."""
    causes: dict[Value, list[str]] = {}
    for value, diagnosis in dict.fromkeys(wrong):
        if value != answer:
            causes.setdefault(value, []).append(diagnosis)
    return tuple(Mistake(value, _any_of(each)) for value, each in causes.items())


def _any_of(diagnoses: list[str]) -> str:
    if len(diagnoses) == 1:
        return diagnoses[0]
    return f"More than one mistake gives that. {' Or: '.join(diagnoses)}"
