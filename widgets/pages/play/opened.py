"""The canister that has just been opened, with its dice."""

from dataclasses import dataclass, replace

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
    played = game.events[: game.position]
    if not played or not isinstance(played[-1], Open | Wormhole | CriticalHit):
        return None
    last, seed = played[-1], game.setup.seed
    openings = [(position, each) for position, each in enumerate(played, 1) if isinstance(each, Open)]
    position, event = openings[-1]
    state = game.states[position]
    card = state.card(state.canister(event.canister).carrier)
    throw = _throw(event.roll, event.by_app, dice.opening(seed, event.canister))
    opened = Opened(event.canister, card, Result.of(event.roll), throw, state.report[1:])
    if isinstance(last, Open):
        return opened
    total = last.distance if isinstance(last, Wormhole) else last.roll
    second_throw = _throw(total, last.by_app, dice.after_opening(seed, event.canister)[:2])
    return replace(opened, second_throw=second_throw, second_lines=game.state.report)


def _throw(total: int, by_app: bool, faces: tuple[int, ...]) -> Throw:
    return Throw(total, faces if by_app and sum(faces) == total else ())
