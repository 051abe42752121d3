"""A list of events, with the state after each. A game of Canisters and a ship's sheet are both kept this way."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic, Self, TypeVar

from rulekit.checks import whole
from rulekit.drawn import Drawn
from rulekit.errors import RuleError

MOST_EVENTS = 10_000

Event = TypeVar("Event")
State = TypeVar("State")
Progress = Callable[[int, int], object]
"""Told how many events have been replayed, and how many there are."""


class History(Drawn, Generic[Event, State]):
    """For a frozen dataclass with these fields. `play`, `undo` and `redo` each return another."""

    events: tuple[Event, ...]
    position: int
    """How many of the events stand. The rest have been undone, and can be redone."""
    states: tuple[State, ...]
    """The state at the start, and after each event."""

    @staticmethod
    def after(state: State, event: Event) -> State:
        raise NotImplementedError

    @classmethod
    def replayed(cls, state: State, events: Iterable[Event], progress: Progress | None) -> dict[str, Any]:
        """The three fields, for these events from this state."""
        events, states = tuple(events), [state]
        check_length(len(events))
        for number, event in enumerate(events, 1):
            try:
                states.append(cls.after(states[-1], event))
            except RuleError as refusal:
                kind = getattr(event, "type", "")
                raise RuleError(
                    f"Event {number} ({kind}) cannot be played. {refusal}", refusal.rule
                ) from None
            if progress:
                progress(number, len(events))
        return {"events": events, "position": len(events), "states": tuple(states)}

    @property
    def state(self) -> State:
        return self.states[self.position]

    def play(self, event: Event) -> Self:
        """Anything that was undone is dropped."""
        done = self.position
        check_length(done + 1)
        states = (*self.states[: done + 1], self.after(self.state, event))
        return self._with(events=(*self.events[:done], event), position=done + 1, states=states)

    def at(self, position: int) -> Self:
        """As it stood after this many events."""
        return self._with(position=whole(position, "The place in the log", "", most=len(self.events)))

    def undo(self) -> Self:
        if not self.position:
            raise RuleError("There is nothing to undo.")
        return self.at(self.position - 1)

    def redo(self) -> Self:
        if self.position == len(self.events):
            raise RuleError("There is nothing to redo.")
        return self.at(self.position + 1)

    def _with(self, **changes: object) -> Self:
        return replace(self, **changes)  # type: ignore[type-var]  # every subclass is a dataclass


def check_length(events: int) -> None:
    if events > MOST_EVENTS:
        raise RuleError(f"A game can have at most {MOST_EVENTS:,} events.")
