"""How events name a ship's boxes, and the numbers that they hold."""

from collections.abc import Callable
from typing import Annotated

from rulekit import weapons
from rulekit.errors import RuleError
from rulekit.ships.costs import RULE
from rulekit.ships.reading import whole
from rulekit.ships.state import State


def whole_number(what: str, least: int = 1, most: int = 1000) -> Callable[[object], int]:
    return lambda value: whole(value, what, least, most)


Box = Annotated[int, whole_number("The box")]
Facing = Annotated[int, whole_number("The shield", most=weapons.SHIELDS)]
Points = Annotated[int, whole_number("The damage")]


def check_works(state: State, group: str, number: int) -> None:
    name = state.box_name(group, number)
    if state.works(group, number):
        return
    if (group, number) in state.option_boxes:
        raise RuleError(f"{name} {state.why_idle(state.option_boxes[group, number])}.", "option-mounts")
    raise RuleError(f"That box is destroyed: {name}.", RULE)
