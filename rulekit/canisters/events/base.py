"""What every event has in common."""

import re
from dataclasses import dataclass, fields
from typing import ClassVar

from rulekit.canisters.state import State
from rulekit.errors import RuleError, quoted
from rulekit.hexes import Hex

_KINDS: dict[object, str] = {int: "a whole number", bool: "true or false", str: "text"}


@dataclass(frozen=True)
class Event:
    """Something that happened at the table. `ship` and `canister` are numbers, counted from 1."""

    type: ClassVar[str]
    """Its name in a saved game: PickUp is "pick-up"."""

    def __init_subclass__(cls) -> None:
        cls.type = re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is Hex:
                object.__setattr__(self, field.name, Hex.parse(value))
            elif value.__class__ is not field.type:
                raise RuleError(f"“{field.name}” must be {_KINDS[field.type]}, not {quoted(value)}.")

    def apply(self, state: State) -> State:
        """The state after this event, or a RuleError."""
        raise NotImplementedError
