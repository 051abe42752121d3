"""How events name a ship's boxes, and the numbers that they hold."""

from collections.abc import Callable
from typing import Annotated

from rulekit import weapons
from rulekit.errors import RuleError
from rulekit.numerals import listed
from rulekit.ships.costs import RULE
from rulekit.ships.reading import whole
from rulekit.ships.state import State


def counted(what: str, least: int = 1, most: int = 1000) -> Callable[[object], int]:
    return lambda value: whole(value, what, least, most)


Box = Annotated[int, counted("The box")]
Facing = Annotated[int, counted("The shield", most=weapons.SHIELDS)]
Points = Annotated[int, counted("The damage")]


def box_name(state: State, group: str, number: int) -> str:
    """Its name, if the ship has it."""
    if group not in state.design.groups:
        raise RuleError(f"The ship has no such boxes. It has: {listed(state.design.groups)}.", RULE)
    found = state.design.groups[group]
    text = found.boxes[whole(number, f"The box of {found.label}", 1, len(found.boxes)) - 1]
    return f"{text} {number}" if text and not text.isdigit() else f"{found.label}, box {number}"


def check_works(state: State, group: str, number: int) -> None:
    name = box_name(state, group, number)
    if not state.works(group, number):
        raise RuleError(f"That box is destroyed: {name}.", RULE)
