"""What every event has in common."""

from typing import ClassVar

from rulekit import weapons
from rulekit.errors import RuleError
from rulekit.numerals import listed
from rulekit.ships.costs import RULE
from rulekit.ships.reading import settle, whole
from rulekit.ships.state import State

TYPES: dict[str, type["Event"]] = {}


class Event:
    type: ClassVar[str]
    needs_form: ClassVar[bool | None]
    """True if it comes only after the turn's allocation, False if only before, and None if at any time."""

    def __init_subclass__(cls, name: str, needs_form: bool | None = True) -> None:
        cls.type, cls.needs_form, TYPES[name] = name, needs_form, cls

    def apply(self, state: State) -> State:
        raise NotImplementedError


def box_name(state: State, group: str, number: int) -> str:
    """Its name, if the ship has it."""
    if not isinstance(group, str) or group not in state.design.groups:
        raise RuleError(f"The ship has no such boxes. It has: {listed(state.design.groups)}.", RULE)
    found = state.design.groups[group]
    text = found.boxes[whole(number, f"The box of {found.label}", 1, len(found.boxes)) - 1]
    return f"{text} {number}" if text and not text.isdigit() else f"{found.label}, box {number}"


def check_works(state: State, group: str, number: int) -> str:
    name = box_name(state, group, number)
    if not state.works(group, number):
        raise RuleError(f"That box is destroyed: {name}.", RULE)
    return name


def whole_fields(event: Event, **limits: tuple[str, int, int]) -> None:
    settle(event, **{name: whole(getattr(event, name), *limit) for name, limit in limits.items()})


FACING, BOX = ("The shield", 1, weapons.SHIELDS), ("The box", 1, 1000)
