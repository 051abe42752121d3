"""A list of events, with the state after each. A game of Canisters and a ship's sheet are both kept this way."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Generic, Protocol, Self, TypeVar

from rulekit.checks import whole
from rulekit.drawn import Drawn
from rulekit.errors import RuleError
from rulekit.events import Caution, Event

MOST_EVENTS = 10_000
WARNING = "Warning: "
"""Begins each caution in the log."""


class Reporting(Protocol):
    def with_log(self, *lines: str) -> Self: ...


Progress = Callable[[int, int], object]
"""Told how many events have been replayed, and how many there are."""
State = TypeVar("State", bound=Reporting)
Step = Callable[[State, Event[State]], tuple[Event[State], State]]
"""Takes a state and an event, and gives the event to save and the state after it."""


class History(Drawn, Generic[State]):
    """For a frozen dataclass with these fields. `play`, `undo` and `redo` each return another."""

    events: tuple[Event[State], ...]
    position: int
    """How many of the events stand. The rest have been undone, and can be redone."""
    states: tuple[State, ...]
    """The state at the start, and after each event."""

    @staticmethod
    def judge(state: State, event: Event[State]) -> None:
        """Raises RuleError if the rules forbid this event, at this point of the game."""
        raise NotImplementedError

    @staticmethod
    def apply(state: State, event: Event[State]) -> State:
        raise NotImplementedError

    @classmethod
    def made(cls, state: State, event: Event[State]) -> tuple[Event[State], State]:
        """The step for an action that is being made."""
        cls.judge(state, event)
        return cls.loaded(state, event.recorded(state))

    @classmethod
    def loaded(cls, state: State, event: Event[State]) -> tuple[Event[State], State]:
        """The step for one that has been made already, whatever the rules now say of it."""
        after = cls.apply(state, event)
        warnings = [WARNING + each.text for each in event.cautions(state)]
        if warnings:
            after = after.with_log(*warnings)
        return event, after

    @staticmethod
    def replayed(
        state: State, events: Iterable[Event[State]], step: Step[State], progress: Progress | None = None
    ) -> dict[str, Any]:
        """The three fields, for these events from this state."""
        events, recorded_events, states = tuple(events), [], [state]
        check_length(len(events))
        for number, event in enumerate(events, 1):
            try:
                recorded, state = step(state, event)
            except RuleError as refusal:
                text = f"Event {number} ({event.type}) cannot be played. {refusal}"
                raise RuleError(text, refusal.rule) from None
            recorded_events.append(recorded)
            states.append(state)
            if progress:
                progress(number, len(events))
        return {"events": tuple(recorded_events), "position": len(events), "states": tuple(states)}

    @classmethod
    def allows(cls, state: State, event: Event[State]) -> bool:
        try:
            cls.made(state, event)
        except RuleError:
            return False
        return True

    @property
    def state(self) -> State:
        return self.states[self.position]

    @property
    def undone(self) -> int:
        return len(self.events) - self.position

    def cautions(self, event: Event[State]) -> tuple[Caution, ...]:
        """The rules that an event would break, or what is doubtful about it.

        It raises `RuleError` if the event is impossible.
        """
        return tuple(self.made(self.state, event)[0].cautions(self.state))

    def play(self, event: Event[State]) -> Self:
        """The game after one more event.

        The event stands whatever its cautions, and the log marks them.

        Anything that was undone is dropped.
        """
        done = self.position
        check_length(done + 1)
        event, state = self.made(self.state, event)
        return self._with(
            events=(*self.events[:done], event), position=done + 1, states=(*self.states[: done + 1], state)
        )

    def at(self, position: int) -> Self:
        """The game as it was after this many events."""
        return self._with(position=whole(position, "The place in the log", "", most=len(self.events)))

    def without(self, index: int) -> Self:
        """As if the event at this index had not been made, and those after it had."""
        history = self.at(index)
        for event in self.events[index + 1 : self.position]:
            history = history.play(event)
        return history

    def undo(self) -> Self:
        """The game with its last event undone."""
        if not self.position:
            raise RuleError("There is nothing to undo.")
        return self.at(self.position - 1)

    def redo(self) -> Self:
        """The game with the event that was last undone made again."""
        if not self.undone:
            raise RuleError("There is nothing to redo.")
        return self.at(self.position + 1)

    def _with(self, **changes: object) -> Self:
        return replace(self, **changes)  # type: ignore[type-var]  # every subclass is a dataclass


def check_length(events: int) -> None:
    if events > MOST_EVENTS:
        raise RuleError(f"A game can have at most {MOST_EVENTS:,} events.")
