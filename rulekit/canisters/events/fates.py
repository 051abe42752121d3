"""Ships leaving the game, or changing hands."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit.canisters import cautions
from rulekit.canisters.state import Canister, Card, State, Status
from rulekit.events import Caution, Event
from rulekit.numerals import count


@dataclass(frozen=True)
class Fate(Event[State]):
    """These are still taken once a side is gone, since both sides' last ships can go on one impulse."""

    ship: int

    def judge(self, state: State) -> None:
        state.active(self.ship)


@dataclass(frozen=True)
class Destroy(Fate):
    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.damaged(state.card(self.ship))

    def apply(self, state: State) -> State:
        card = state.card(self.ship)
        cargo = state.cargo(card)
        drift = state.setup.house.lost_canisters == "drift"
        freed = [Canister(each.number, card.hex) for each in cargo if drift and each.stage == "aboard"]
        lost = len(cargo) - len(freed)
        return (
            _leave(state, card, "destroyed")
            .with_(*freed)
            .with_log(
                f"{card.name} is destroyed.",
                f"That takes {count(lost, 'canister')} out of play." if lost else "",
                f"It leaves {count(len(freed), 'unopened canister')} adrift in its hex." if freed else "",
            )
        )


@dataclass(frozen=True)
class Disengage(Fate):
    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.under_way(state.card(self.ship))

    def apply(self, state: State) -> State:
        card = state.card(self.ship)
        cargo = count(len(state.cargo(card)), "canister")
        return _leave(state, card, "disengaged").with_log(f"{card.name} disengages with {cargo}.")


@dataclass(frozen=True)
class Capture(Fate):
    def apply(self, state: State) -> State:
        card = state.card(self.ship)
        captor = 2 if card.controller == 1 else 1
        return state.with_(replace(card, controller=captor)).with_log(
            f"{state.player(captor)} captures {card.name} with {count(len(state.cargo(card)), 'canister')}."
        )


def _leave(state: State, card: Card, status: Status) -> State:
    cargo = state.cargo(card)
    if any(each.number == state.awaiting_roll for each in cargo):
        state = replace(state, awaiting_roll=None)
    return state.with_(replace(card, status=status, timers=()), *(replace(each, work=()) for each in cargo))
