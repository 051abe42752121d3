"""Shuttle boxes, the shuttles in them, and their crews."""

from dataclasses import dataclass, replace

from rulekit.canisters import cautions
from rulekit.canisters.events.base import Event
from rulekit.canisters.events.handling import in_box
from rulekit.canisters.recovery import RULE
from rulekit.canisters.ships import MOST_BOXES, MOST_DECK_CREWS
from rulekit.canisters.state import Card, State
from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.numerals import count


@dataclass(frozen=True)
class LaunchShuttle(Event):
    ship: int

    def apply(self, state: State) -> State:
        card = _with_shuttle(state, self.ship)
        return state.with_(replace(card, shuttles=card.shuttles - 1)).saying(
            f"{card.name} launches a shuttle.", *cautions.using_a_bay(card)
        )


@dataclass(frozen=True)
class LandShuttle(Event):
    ship: int

    def apply(self, state: State) -> State:
        card = _with_empty_box(state, self.ship)
        return state.with_(replace(card, shuttles=card.shuttles + 1)).saying(
            f"{card.name} lands a shuttle.", *cautions.using_a_bay(card)
        )


@dataclass(frozen=True)
class DestroyBox(Event):
    """An empty shuttle box, or one with a shuttle in it."""

    ship: int
    shuttle: bool = False

    def apply(self, state: State) -> State:
        card = (_with_shuttle if self.shuttle else _with_empty_box)(state, self.ship)
        return state.with_(replace(card, boxes=card.boxes - 1, shuttles=card.shuttles - self.shuttle)).saying(
            f"{card.name} loses {'a shuttle and its box' if self.shuttle else 'an empty shuttle box'}.",
            *cautions.damaged(card),
        )


@dataclass(frozen=True)
class DestroyCanisterBox(Event):
    canister: int

    def apply(self, state: State) -> State:
        canister, card = in_box(state, self.canister)
        _galactic(card)
        if canister.box_destroyed:
            raise RuleError(f"The box that holds canister {canister.number} is destroyed already.", RULE)
        killed = sum(not action.free for action in canister.work)
        return state.with_(
            replace(card, boxes=card.boxes - 1, deck_crews=card.deck_crews - killed),
            replace(canister, work=(), box_destroyed=True),
        ).saying(
            f"{card.name} loses the box that holds canister {canister.number}. The canister stays where it is.",
            f"It loses {count(killed, 'deck crew')}." if killed else "",
            "The unfinished work is lost." if canister.work else "",
            *cautions.damaged(card),
        )


@dataclass(frozen=True)
class Adjust(Event):
    """Sets a ship's counts, for repairs, casualties and whatever else happens off these books."""

    ship: int
    boxes: int
    deck_crews: int
    minimum_crew: bool = True

    def apply(self, state: State) -> State:
        old = state.active(self.ship)
        most = 1 if old.ship.andromedan and not old.ship.hangars else MOST_BOXES
        what = "Room for canisters" if old.ship.andromedan else "Shuttle boxes"
        card = replace(
            old,
            boxes=whole(self.boxes, what, RULE, most=most),
            deck_crews=whole(self.deck_crews, "Deck crews", RULE, most=MOST_DECK_CREWS),
            minimum_crew=self.minimum_crew,
        )
        if (short := -state.empty_boxes(card)) > 0:
            raise RuleError(
                f"{what} cannot be less than the {card.boxes + short} in use on {card.name}.", RULE
            )
        if min(state.idle(card)) < 0:
            raise RuleError(
                f"{card.name} would have too few crews for the work under way. Stop some first.", RULE
            )
        room = (
            f"room for {count(card.boxes, 'canister')}"
            if card.ship.andromedan
            else count(card.boxes, "shuttle box")
        )
        crew = "" if card.minimum_crew else ", and is below minimum crew"
        return state.with_(card).saying(
            f"{card.name} now has {room} and {count(card.deck_crews, 'deck crew')}{crew}."
        )


def _galactic(card: Card) -> Card:
    if card.ship.andromedan:
        raise RuleError(
            f"{card.name} is Andromedan, and has no shuttle boxes. Adjust its room instead.", RULE
        )
    return card


def _with_shuttle(state: State, ship: int) -> Card:
    if not (card := _galactic(state.active(ship))).shuttles:
        raise RuleError(f"{card.name} has no shuttle aboard.", RULE)
    return card


def _with_empty_box(state: State, ship: int) -> Card:
    if not state.empty_boxes(card := _galactic(state.active(ship))):
        raise RuleError(f"{card.name} has no empty shuttle box.", RULE)
    return card
