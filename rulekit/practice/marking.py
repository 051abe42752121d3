"""A question, and the marking of an answer to it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulekit import numerals
from rulekit.book import Footing
from rulekit.numerals import Number
from rulekit.practice.answers import readings

Value = Number | str


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that people really give, and what went wrong."""

    answer: Value
    diagnosis: str


@dataclass(frozen=True)
class Marking:
    """The result of marking. An answer that is not `readable` is neither right nor wrong."""

    correct: bool
    feedback: str
    readable: bool = True
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Question:
    """A question, with its answer and working."""

    prompt: str
    answer: Value
    working: str
    mistakes: tuple[Mistake, ...] = ()
    choices: tuple[str, ...] = ()
    """Empty if the answer is a number to type."""
    is_chance: bool = False
    calculator: str = ""
    inputs: Mapping[str, object] = field(default_factory=dict, hash=False)
    """This situation, as the calculator's inputs."""
    rule: str = ""
    footing: tuple[Footing, ...] = ()

    @property
    def shown_answer(self) -> str:
        if isinstance(self.answer, str):
            return self.answer
        return numerals.odds(self.answer) if self.is_chance else numerals.about(self.answer)

    def check(self, text: str) -> Marking:
        """Marks an answer as a learner typed it."""
        return self.mark(self.value_of(text))

    def value_of(self, text: str) -> Value | None:
        """The choice or the number that this text means. None if it cannot be read."""
        candidates = [self.answer, *(mistake.answer for mistake in self.mistakes)]
        return self._choice(str(text)) if self.choices else self._number(str(text), candidates)

    def mark(self, meant: Value | None) -> Marking:
        """The marking of a value that `value_of` gave."""
        if meant is None:
            how = (
                numerals.listed(self.choices, "or") if self.choices else "one number, such as 7, 6.5 or 6 2/3"
            )
            return Marking(False, f"I could not read that. Answer with {how}.", readable=False)
        if meant == self.answer:
            return Marking(True, f"Right: {self.shown_answer}.")
        mistake = next((each for each in self.mistakes if each.answer == meant), None)
        diagnosis = f" {mistake.diagnosis}" if mistake else ""
        return Marking(False, f"Not quite.{diagnosis} The answer is: {self.shown_answer}.", mistake=mistake)

    def _number(self, text: str, candidates: list[Value]) -> Number | None:
        """Rounding is forgiven only where the exact figure is awkward to type: 22.4 is not 22.5."""
        typed = readings(text, self.is_chance)
        numbers = [each for each in candidates if not isinstance(each, str)]
        meant = [number for number in numbers if any(each.value == number for each in typed)]
        awkward = [number for number in numbers if self.is_chance or numerals.is_awkward(number)]
        meant += [number for number in awkward if any(each.means(number) for each in typed)]
        return next(iter(meant), min((each.value for each in typed), default=None))

    def _choice(self, text: str) -> str | None:
        def bare(words: str) -> str:
            return re.sub(r"[\W_]", "", words[:200].casefold()).lstrip("0")

        named = [choice for choice in self.choices if bare(choice) == bare(text)]
        begun = [
            choice for choice in self.choices if bare(text).isalpha() and bare(choice).startswith(bare(text))
        ]
        found = named or begun
        return found[0] if len(found) == 1 else None
