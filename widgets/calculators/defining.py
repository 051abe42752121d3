"""How the modules here define the book's calculators. Everyone else finds them in `registry.py`."""

from collections.abc import Callable
from functools import partial

from widgets.core.definitions import Definition, Examples, Function
from widgets.core.inputs import Input

BOOKS: dict[str, Definition] = {}


def define_in(
    registry: dict[str, Definition],
    calculator_id: str,
    title: str,
    /,
    *,
    rule: str = "",
    page: str = "",
    examples: Examples | None = None,
    lookup: str = "",
    **inputs: Input,
) -> Callable[[Function], Function]:
    """`registry.define` says what the arguments mean."""
    varied = lookup or next((name for name, each in inputs.items() if each.samples()), "")

    def register(function: Function) -> Function:
        described = calculator_id, title, rule or calculator_id, page, inputs, examples or {}, varied
        registry[calculator_id] = Definition(*described, function, is_books=registry is BOOKS)
        return function

    return register


define = partial(define_in, BOOKS)
