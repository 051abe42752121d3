"""A puzzle's choices and steps, and playing them through once."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from rulekit import numerals
from rulekit.errors import RuleError, quoted
from rulekit.numerals import listed
from rulekit.puzzles.measures import MEASURES
from rulekit.puzzles.steps import STEPS
from rulekit.puzzles.table import Moment, Table

Value = int | str
Choices = Mapping[str, Value]
NAME = re.compile(r"\$(.+)")
TURN = "turn"
"""In a step, `$turn` is the number of the turn."""


def key(name: str) -> str:
    """An order's or a reply's name, whatever its letter case."""
    return name.strip().lower()


@dataclass(frozen=True)
class Control:
    """One order that you give, or one choice that the enemy has."""

    label: str
    options: Mapping[Value, str]
    """Each value, with its words."""
    start: Value
    is_slider: bool

    def read(self, given: object) -> Value:
        """A form gives a number as text, as it was typed."""
        number = numerals.read(given) if isinstance(given, str) else None
        for value in self.options:
            if not isinstance(given, bool) and value in (given, number):
                return value
        first, *_, last = self.options
        allowed = f"a whole number from {first} to {last}" if self.is_slider else listed(self.options, "or")
        raise RuleError(f"“{self.label}” must be {allowed}, not {quoted(given)}.")


def every(controls: Mapping[str, Control]) -> Iterator[Choices]:
    for values in product(*(each.options for each in controls.values())):
        yield dict(zip(controls, values, strict=True))


@dataclass(frozen=True)
class Step:
    do: str
    figures: Mapping[str, object]
    is_enemys: bool = False
    when: Mapping[str, object] = field(default_factory=dict)
    """It is skipped unless these choices have these values."""
    joins: bool = False
    """Its sentence is shown with the next step's."""
    is_silent: bool = False
    rule: str = ""
    """The rule to name if it fails, in place of the one that refuses it."""


@dataclass(frozen=True)
class Failure:
    text: str
    rule: str
    turn: int


class BrokenPuzzleError(RuleError):
    """The enemy was told to do what the rules forbid. That is the puzzle's fault, and not the player's."""


def filled(written: object, choices: Choices) -> object:
    """With each `$name` replaced by its choice."""
    if isinstance(written, Mapping):
        return {name: filled(each, choices) for name, each in written.items()}
    if isinstance(written, list | tuple):
        return [filled(each, choices) for each in written]
    if isinstance(written, str) and (named := NAME.fullmatch(written)):
        return choices[key(named[1])]
    return written


def play(
    table: Table, turns: Sequence[Sequence[Step]], choices: Choices, shows: Sequence[str]
) -> tuple[list[Moment], Failure | None]:
    """Changes the table. It stops at the first step that fails."""
    moments: list[Moment] = []
    said: list[str] = []

    def show() -> None:
        if any(said):
            figures = {name: MEASURES[name].of(table) for name in shows}
            moments.append(table.moment(" ".join(filter(None, said)), figures))
        said.clear()

    for number, steps in enumerate(turns, 1):
        if number > 1:
            table.next_turn()
        now = {**choices, TURN: number}
        for step in steps:
            if any(now[name] != filled(value, now) for name, value in step.when.items()):
                continue
            figures = {name: filled(each, now) for name, each in step.figures.items()}
            try:
                sentence = STEPS[step.do](table, table.enemy if step.is_enemys else table.you, **figures)
            except RuleError as refusal:
                if step.is_enemys:
                    text = f"On turn {number}, the enemy cannot do the step “{step.do}”. {refusal}"
                    raise BrokenPuzzleError(text, refusal.rule) from None
                show()
                return moments, Failure(str(refusal), step.rule or refusal.rule, number)
            said.append("" if step.is_silent else sentence)
            if not step.joins:
                show()
        show()
    return moments, None
