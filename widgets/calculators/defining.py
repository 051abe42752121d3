"""How the modules here define the book's calculators. Everyone else finds them in `registry.py`."""

from collections.abc import Callable, Mapping

from rulekit.book import Footing
from widgets.core.definitions import Definition, Examples, Function, first_to_vary
from widgets.core.inputs import Input

BOOKS: dict[str, Definition] = {}


def define(
    calculator_id: str,
    title: str,
    /,
    *,
    based_on: Mapping[Footing, str],
    rule: str = "",
    page: str = "",
    examples: Examples | None = None,
    lookup: str = "",
    **inputs: Input,
) -> Callable[[Function], Function]:
    """`based_on` says which part of the answer rests on each footing. `registry.define` explains the rest."""

    def register(function: Function) -> Function:
        BOOKS[calculator_id] = Definition(
            calculator_id,
            title,
            function,
            inputs,
            rule=rule or calculator_id,
            page=page,
            examples=examples or {},
            lookup=lookup or first_to_vary(inputs),
            based_on=based_on,
            is_books=True,
        )
        return function

    return register
