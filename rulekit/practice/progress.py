"""What a learner has answered so far, and which rule should come next."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from rulekit.errors import RuleError
from rulekit.practice.sheets import latest_edition, rules_in
from rulekit.practice.writing import FIRST_EDITION
from rulekit.seeded import Dice

VERSION = 1
LARGEST = 100_000
AFTER_A_MISS = 2
"""Other questions before a missed rule comes back."""
AFTER_A_HIT = 12
"""The same for a right answer, doubling with each one in a row."""


@dataclass(frozen=True)
class Record:
    right: int = 0
    wrong: int = 0
    streak: int = 0
    due: int = 0


@dataclass(frozen=True)
class Progress:
    """A learner's record."""

    seed: int = 0
    asked: int = 0
    rules: Mapping[str, Record] = field(default_factory=dict)

    def next_rule(self, chapters: Sequence[str] | None = None, edition: int = FIRST_EDITION) -> str:
        """The rule to ask about next.

        It is a missed rule that is due, else one not yet seen, else the one due soonest.
        """

        def urgency(rule: str) -> tuple[int, int]:
            if rule not in self.rules:
                return 1, 0
            record = self.rules[rule]
            is_missed_and_due = not record.streak and record.due <= self.asked
            return (0 if is_missed_and_due else 2), record.due

        rules = rules_in(chapters, edition)
        return min(Dice(f"{self.seed}:{self.asked}").shuffled(rules), key=urgency)

    def after(self, rule: str, correct: bool) -> Self:
        old, asked = self.rules.get(rule, Record()), self.asked + 1
        if correct:
            wait = AFTER_A_HIT * 2 ** min(old.streak, 10)
            new = replace(old, right=old.right + 1, streak=old.streak + 1, due=asked + wait)
        else:
            new = replace(old, wrong=old.wrong + 1, streak=0, due=asked + AFTER_A_MISS)
        return replace(self, asked=asked, rules={**self.rules, rule: new})

    def known(self, chapter: str) -> int:
        """How many of the chapter's rules were answered rightly the last time they came up."""
        return sum(
            self.rules.get(rule, Record()).streak > 0 for rule in rules_in([chapter], latest_edition())
        )

    def dumps(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)}, separators=(",", ":"))

    @classmethod
    def loads(cls, text: str) -> Self:
        try:
            saved = json.loads(text[:LARGEST])
            version = saved["version"]
            if version == VERSION:
                rules = {rule: Record(**record) for rule, record in saved["rules"].items()}
                counts = [
                    saved["seed"],
                    saved["asked"],
                    *(n for r in rules.values() for n in vars(r).values()),
                ]
                if all(type(each) is int and 0 <= each < 2**53 for each in counts):
                    return cls(saved["seed"], saved["asked"], rules)
            is_newer = version > VERSION
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            is_newer = False
        cause = "was saved by a newer edition of the book" if is_newer else "is damaged"
        raise RuleError(f"Your practice record {cause}, so it has been left alone. Reset it to start afresh.")
