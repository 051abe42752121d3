"""What a ship may do now. Each move is tried, so the events stay the one statement of the rules."""

from dataclasses import dataclass

from rulekit.canisters import events, recovery
from rulekit.canisters.events.handling import check_room
from rulekit.canisters.state import Canister, Card, State
from rulekit.errors import RuleError


@dataclass(frozen=True)
class CrewMoves:
    """For one canister in a shuttle box."""

    more: tuple[int, ...]
    """The larger numbers of crews that could be analyzing it, most first."""
    fewer: tuple[int, ...]
    stow: bool
    waiting: bool
    """It needs work, and no crew is idle."""


@dataclass(frozen=True)
class BayMoves:
    launch: bool
    land: bool
    lose_empty_box: bool
    lose_shuttle_box: bool


def for_crews(state: State, canister: Canister) -> CrewMoves:
    at_work, number = len(canister.work), canister.number
    legal = [n for n in range(recovery.MOST_CREWS, 0, -1) if _allowed(state, events.Analyze(number, n))]
    stow = _allowed(state, events.Stow(number))
    needs_work = not at_work and bool(canister.result or canister.actions_left)
    return CrewMoves(
        more=tuple(n for n in legal if n > at_work),
        fewer=tuple(n for n in legal if n < at_work),
        stow=stow,
        waiting=needs_work and not (legal or stow),
    )


def for_bay(state: State, card: Card) -> BayMoves:
    return BayMoves(
        launch=_allowed(state, events.LaunchShuttle(card.number)),
        land=_allowed(state, events.LandShuttle(card.number)),
        lose_empty_box=_allowed(state, events.DestroyBox(card.number)),
        lose_shuttle_box=_allowed(state, events.DestroyBox(card.number, shuttle=True)),
    )


def no_room(state: State, card: Card) -> RuleError | None:
    """Why the ship could not take on a canister now."""
    try:
        check_room(state, card)
    except RuleError as refusal:
        return refusal
    return None


def _allowed(state: State, event: events.Event[State]) -> bool:
    try:
        event.judge(state)
        event.apply(state)
    except RuleError:
        return False
    return True
