"""What a calculator is, and where the book's and an author's own are kept."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TypeVar

from rulekit import RuleError, book
from rulekit.book.loading import look_up
from rulekit.errors import quoted
from widgets.core.inputs import Input

Function = TypeVar("Function", bound=Callable[..., object])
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
    function: Callable[..., object]

    @property
    def is_books(self) -> bool:
        return _BOOKS.get(self.id) is self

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


_BOOKS: dict[str, Definition] = {}
OWN: dict[str, Definition] = {}
"""Those that a notebook has defined. The book's links, lessons and questions never lead to these."""


def books() -> Mapping[str, Definition]:
    """The book's own calculators."""
    import_module("widgets.calculators")
    return _BOOKS


def find(calculator_id: str) -> Definition:
    return look_up({**books(), **OWN}, calculator_id, "calculator")


def define(
    calculator_id: str,
    title: str,
    /,
    *,
    rule: str = "",
    page: str = "",
    examples: Mapping[str, Mapping[str, object]] | None = None,
    lookup: str = "",
    replace: bool | Input = False,
    **inputs: Input,
) -> Callable[[Function], Function]:
    """Make a function a calculator. It is called with each input by name, and `house` if it asks.

    It returns an Answer, or yields one and then whatever else is to be shown.
    `rule` defaults to the id, and `page` to that rule's chapter. `examples` are one-click sets of inputs.
    `lookup` names the input that the look-up edition's table varies, by default the first that can be.
    `replace=True` lets it take the id of one of the book's, and so its place in this notebook.
    """
    if isinstance(replace, Input):  # an input may have this name, as it could in release 1
        inputs, replace = inputs | {"replace": replace}, False
    for name, each in inputs.items():
        if not isinstance(each, Input):
            raise TypeError(f"{name} must be a Slider, Numbers, Choice or YesNo from widgets, not {each!r}.")

    def register(function: Function) -> Function:
        is_books = function.__module__.startswith("widgets.calculators.")
        if not (is_books or replace) and calculator_id in books():
            raise RuleError(
                f"The book already has a calculator {quoted(calculator_id)}. "
                "Choose another id, or pass replace=True to show yours in its place."
            )
        varied = lookup or next((name for name, each in inputs.items() if each.samples()), "")
        (_BOOKS if is_books else OWN)[calculator_id] = Definition(
            calculator_id, title, rule or calculator_id, page, inputs, examples or {}, varied, function
        )
        return function

    return register
