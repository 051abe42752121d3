"""The canister that has just been opened, with its dice."""

from dataclasses import dataclass

from rulekit.canisters import Game, Result, dice
from rulekit.canisters.events import CriticalHit, Open, Wormhole
from rulekit.canisters.state import Card


@dataclass(frozen=True)
class Throw:
    total: int
    faces: tuple[int, ...]
    """Empty for the players' own dice, of which only the total is known."""


@dataclass(frozen=True)
class Opened:
    canister: int
    card: Card
    result: Result
    throw: Throw
    lines: tuple[str, ...]
    second_throw: Throw | None = None
    second_lines: tuple[str, ...] = ()


def latest(game: Game) -> Opened | None:
    """None once anything but its own second roll has happened since."""
    place, second = game.position, None
    if place and isinstance(last := game.events[place - 1], Wormhole | CriticalHit):
        second = last
        place = max(n for n, each in enumerate(game.events[:place], 1) if isinstance(each, Open))
    if not place or not isinstance(event := game.events[place - 1], Open):
        return None
    state, seed = game.states[place], game.setup.seed
    card = state.card(state.canister(event.canister).carrier)
    throw = _throw(event.roll, event.by_app, dice.opening(seed, event.canister))
    opening = event.canister, card, Result.of(event.roll), throw, state.report[1:]
    if not second:
        return Opened(*opening)
    total = second.distance if isinstance(second, Wormhole) else second.roll
    return Opened(
        *opening,
        _throw(total, second.by_app, dice.after_opening(seed, event.canister)[:2]),
        game.state.report,
    )


def _throw(total: int, by_app: bool, faces: tuple[int, ...]) -> Throw:
    return Throw(total, faces if by_app and sum(faces) == total else ())
