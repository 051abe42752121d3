"""A game is its set-up and a list of events."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from rulekit.canisters import dice, standing
from rulekit.canisters.events import CriticalHit, Event, Open, Wormhole
from rulekit.canisters.events.fates import Fate
from rulekit.canisters.results import RULE, Result
from rulekit.canisters.setup import Setup
from rulekit.canisters.state import State
from rulekit.checks import whole
from rulekit.drawn import Drawn
from rulekit.errors import RuleError

MOST_EVENTS = 10_000

Progress = Callable[[int, int], object]
"""Told how many events have been replayed, and how many there are."""


@dataclass(frozen=True)
class Game(Drawn):
    """Immutable: `play`, `undo` and `redo` each return another game. Make one with `Game.start`."""

    setup: Setup
    events: tuple[Event, ...]
    position: int
    """How many of the events stand. The rest have been undone, and can be redone."""
    states: tuple[State, ...] = field(repr=False)
    """The state at the start, and after each event."""

    @classmethod
    def start(cls, setup: Setup, events: Iterable[Event] = (), progress: Progress | None = None) -> Self:
        events = tuple(events)
        check_length(len(events))
        states = [State.start(setup)]
        for number, event in enumerate(events, 1):
            try:
                states.append(_after(states[-1], event))
            except RuleError as refusal:
                raise RuleError(
                    f"Event {number} ({event.type}) cannot be played. {refusal}", refusal.rule
                ) from None
            if progress:
                progress(number, len(events))
        return cls(setup, events, len(events), tuple(states))

    @property
    def state(self) -> State:
        return self.states[self.position]

    def play(self, event: Event) -> Self:
        """Anything that was undone is dropped."""
        done = self.position
        check_length(done + 1)
        states = (*self.states[: done + 1], _after(self.state, event))
        return replace(self, events=(*self.events[:done], event), position=done + 1, states=states)

    def at(self, position: int) -> Self:
        """The game as it stood after this many events."""
        return replace(self, position=whole(position, "The place in the log", "", most=len(self.events)))

    def undo(self) -> Self:
        if not self.position:
            raise RuleError("There is nothing to undo.")
        return self.at(self.position - 1)

    def redo(self) -> Self:
        if self.position == len(self.events):
            raise RuleError("There is nothing to redo.")
        return self.at(self.position + 1)

    def roll(self) -> Self:
        """Has the app make the roll that is waiting. Each canister has its own dice, which no undo changes."""
        state, seed = self.state, self.setup.seed
        if state.unsettled:
            first, second, third = dice.roll(seed, f"after canister {state.unsettled}", 3)
            if state.canister(state.unsettled).result is Result.WORMHOLE:
                return self.play(Wormhole(first + second, third, by_app=True))
            return self.play(CriticalHit(first + second, by_app=True))
        if not state.ready:
            raise RuleError("No roll is waiting.", RULE)
        number = state.ready[0].number
        return self.play(Open(number, sum(dice.roll(seed, f"canister {number}", 2)), by_app=True))


def check_length(events: int) -> None:
    if events > MOST_EVENTS:
        raise RuleError(f"A game can have at most {MOST_EVENTS:,} events.")


def _after(state: State, event: Event) -> State:
    if state.last_turn_ended or (state.sides_gone and not isinstance(event, Fate)):
        raise RuleError(f"The game is over. {standing.ending(state)} Undo to play on.", "canister-length")
    state = event.apply(replace(state, report=()))
    return state.saying(f"The game is over. {standing.verdict(state)}") if state.over else state
