"""Where calculators are found: the book's, and those that a notebook has defined."""

from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from rulekit import RuleError
from rulekit.book.loading import look_up
from rulekit.errors import quoted
from widgets.calculators.defining import BOOKS
from widgets.core.definitions import Definition, Examples, Function, first_to_vary
from widgets.core.inputs import Input
from widgets.core.links import address

OWN: dict[str, Definition] = {}
"""Those that a notebook has defined. The book's links, lessons and questions never lead to these."""


def books() -> Mapping[str, Definition]:
    """The book's own calculators. Importing this package has defined them all."""
    return BOOKS


def find(calculator_id: str) -> Definition:
    return look_up({**books(), **OWN}, calculator_id, "calculator")


def calculator_address(calculator_id: str, inputs: Mapping[str, object], **parameters: str) -> str:
    """A link to one of the book's calculators with these inputs, and any other parameters such as `present`.

    It spells out the defaults too, since a club's chapter may start the calculator from other figures.
    """
    definition = books()[calculator_id]
    query = {f"{calculator_id}.{name}": text for name, text in definition.texts(inputs).items()}
    return address(definition.page_id, calculator_id, urlencode(query | parameters, safe=","))


def define(
    calculator_id: str,
    title: str,
    /,
    *,
    rule: str = "",
    page: str = "",
    examples: Examples | None = None,
    lookup: str = "",
    replace: bool = False,
    **inputs: Input,
) -> Callable[[Function], Function]:
    """A decorator that makes a function a calculator.

    The function is called with each input by name, and `house` if it asks. It returns an Answer,
    or yields one and then whatever else is to be shown.
    `rule` defaults to the id, and `page` to that rule's chapter. `examples` are one-click sets of inputs.
    `lookup` names the input that the look-up edition's table varies, by default the first that can be.
    `replace=True` lets it take the id of one of the book's, and so its place in this notebook.
    """
    for name, each in inputs.items():
        if not isinstance(each, Input):
            raise TypeError(f"{name} must be a Slider, Numbers, Choice or YesNo from widgets, not {each!r}.")
    if not replace and calculator_id in books():
        raise RuleError(
            f"The book already has a calculator {quoted(calculator_id)}. "
            "Choose another id, or pass replace=True to show yours in its place."
        )

    def register(function: Function) -> Function:
        OWN[calculator_id] = Definition(
            calculator_id,
            title,
            function,
            inputs,
            rule=rule or calculator_id,
            page=page,
            examples=examples or {},
            lookup=lookup or first_to_vary(inputs),
        )
        return function

    return register
