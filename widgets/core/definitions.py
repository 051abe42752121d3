"""What a calculator is. `calculators/registry.py` keeps the book's and an author's own."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from rulekit import RuleError, book
from rulekit.errors import quoted
from widgets.core.inputs import Input

Function = TypeVar("Function", bound=Callable[..., object])
Texts = Mapping[str, str]
"""Inputs as controls and links hold them."""
Examples = Mapping[str, Mapping[str, object]]

LONGEST_INPUT = 400


def first_to_vary(inputs: Mapping[str, Input]) -> str:
    """The first input that has values to list in a table."""
    return next((name for name, each in inputs.items() if each.samples()), "")


@dataclass(frozen=True)
class Definition:
    id: str
    title: str
    function: Callable[..., object]
    inputs: Mapping[str, Input]
    rule: str
    page: str
    examples: Examples
    lookup: str
    """The input that the look-up edition's table varies."""
    based_on: Mapping[book.Footing, str] = field(default_factory=dict)
    """The part of the answer that rests on each footing."""
    is_books: bool = False
    """It is one of the book's own, and no notebook defined it."""

    @property
    def page_id(self) -> str:
        """The page that shows one of the book's own."""
        return self.page or book.rule(self.rule).chapter

    @cached_property
    def takes_house(self) -> bool:
        return "house" in inspect.signature(self.function).parameters

    def texts(self, values: Mapping[str, object]) -> dict[str, str]:
        """Every input as text, with the defaults for those not given."""
        for name in values:
            if name not in self.inputs:
                raise RuleError(
                    f"This calculator has no input {quoted(name)}. It has: {', '.join(self.inputs)}."
                )
        return {name: each.write(values.get(name, each.default)) for name, each in self.inputs.items()}

    def read(self, given: Mapping[str, object]) -> dict[str, object]:
        """Every input's value. One that is hidden takes its default, so that it cannot be refused unseen."""
        values: dict[str, object] = {}
        for name, text in self.texts(given).items():
            other, wanted = self.inputs[name].only_if or ("", "")
            is_hidden = other and self.inputs[other].write(values[other]) != wanted
            values[name] = self.inputs[name].default if is_hidden else self.read_one(name, text)
        return values

    def read_one(self, name: str, text: str) -> object:
        if len(text) > LONGEST_INPUT:
            label = self.inputs[name].label
            raise RuleError(f"{label}: that is too long. The limit is {LONGEST_INPUT} characters.")
        return self.inputs[name].read(text.strip())
