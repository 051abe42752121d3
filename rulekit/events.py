"""What the events of a game of Canisters and of a ship's sheet have in common."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import Field, dataclass, fields
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args

from rulekit.errors import RuleError, quoted

State = TypeVar("State")

_PLAIN: dict[object, str] = {int: "a whole number", bool: "true or false", str: "text"}


@dataclass(frozen=True)
class Caution:
    """A rule that an action breaks. `asks` is false if the action is only doubtful.

    The action stands if the players insist, and the log keeps a warning.
    """

    rule: str
    text: str
    asks: bool = True
    """False where the action is only doubtful, so that a page need not stop to ask."""


@dataclass(frozen=True)
class Event(Generic[State]):
    """Something that happened at the table. It is judged once, when it is made, and applied at every loading.

    A field is an int, a bool or a str, or is `Annotated` with the function that checks it and gives its value.
    """

    type: ClassVar[str]
    """Its name in a save: PickUp is "pick-up"."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.type = re.sub(r"(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, _checked(field, getattr(self, field.name)))

    def judge(self, state: State) -> None:
        """Raises RuleError if it cannot be made. A correction may change this freely."""

    def cautions(self, state: State) -> Iterable[Caution]:
        """The rules that it breaks, given that it is possible. They change nothing but the log."""
        return ()

    def recorded(self, state: State) -> Self:
        """The event as it is saved, with whatever the book has to decide about it written in."""
        return self

    def apply(self, state: State) -> State:
        """The state after it, by the game's own figures. Old saves run through this, so it must not change.

        It refuses only what is impossible: naming a thing that is not there, or taking more than there is.
        """
        raise NotImplementedError


def types_in(names: Mapping[str, Any]) -> dict[str, type[Event[Any]]]:
    """The events among a module's names, by their names in a save."""
    classes = (each for each in names.values() if isinstance(each, type) and each is not Event)
    return {each.type: each for each in classes if issubclass(each, Event)}


def _checked(field: Field[Any], value: object) -> object:
    if field.type not in _PLAIN:
        _, check = get_args(field.type)
        return check(value)
    if type(value) is not field.type:
        raise RuleError(f"“{field.name}” must be {_PLAIN[field.type]}, not {quoted(value)}.")
    return value
