"""A game is its set-up and a list of events."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from rulekit.canisters import dice, standing
from rulekit.canisters.events import CriticalHit, Event, Open, Wormhole, sheets
from rulekit.canisters.events.fates import Fate
from rulekit.canisters.results import RULE, Result
from rulekit.canisters.setup import Setup
from rulekit.canisters.state import State
from rulekit.errors import RuleError
from rulekit.history import History, Progress


@dataclass(frozen=True)
class Game(History[State]):
    """A game of Canisters. Its `state` has `time`, `cards`, `canisters`, `score(player)`, `winner` and `over`.

    Make one with `Game.start`. It never changes: `play`, `undo` and `redo` each return another game.
    """

    setup: Setup
    events: tuple[Event[State], ...]
    position: int
    states: tuple[State, ...] = field(repr=False)

    @classmethod
    def start(
        cls, setup: Setup, events: Iterable[Event[State]] = (), progress: Progress | None = None
    ) -> Self:
        """A new game from a set-up, after any `events`."""
        return cls(setup, **cls.replayed(State.start(setup), events, cls.made, progress))

    @staticmethod
    def judge(state: State, event: Event[State]) -> None:
        if state.last_turn_ended or (state.sides_gone and not isinstance(event, Fate)):
            raise RuleError(f"The game is over. {standing.ending(state)} Undo to play on.", "canister-length")
        event.judge(state)

    @staticmethod
    def apply(state: State, event: Event[State]) -> State:
        state = sheets.sync_sheets(state, event.apply(replace(state, report=())))
        return state.with_log(f"The game is over. {standing.verdict(state)}") if state.over else state

    def roll(self) -> Self:
        """The game after the app makes the roll that is waiting.

        Each canister has its own dice, which no undo changes.
        """
        state = self.state
        if state.awaiting_roll:
            first, second, third = dice.after_opening(self.setup.seed, state.awaiting_roll)
            if state.canister(state.awaiting_roll).result is Result.WORMHOLE:
                return self.play(Wormhole(first + second, third, by_app=True))
            return self.play(CriticalHit(first + second, by_app=True))
        if not state.ready:
            raise RuleError("No roll is waiting.", RULE)
        number = state.ready[0].number
        return self.play(Open(number, sum(dice.opening(self.setup.seed, number)), by_app=True))
