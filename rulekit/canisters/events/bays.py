"""Shuttle boxes, the shuttles in them, and their crews."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit.canisters import cautions
from rulekit.canisters.events.handling import active_carrier, in_box
from rulekit.canisters.recovery import RULE
from rulekit.canisters.ships import MOST_BOXES, MOST_DECK_CREWS
from rulekit.canisters.state import Card, State
from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import count


@dataclass(frozen=True)
class LaunchShuttle(Event[State]):
    ship: int

    def judge(self, state: State) -> None:
        _check_has_bay(state.active(self.ship))

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.using_a_bay(state.card(self.ship))

    def apply(self, state: State) -> State:
        card = _with_shuttle(state, self.ship)
        return state.with_(replace(card, shuttles=card.shuttles - 1)).with_log(
            f"{card.name} launches a shuttle."
        )


@dataclass(frozen=True)
class LandShuttle(Event[State]):
    ship: int

    def judge(self, state: State) -> None:
        _check_has_bay(state.active(self.ship))

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.using_a_bay(state.card(self.ship))

    def apply(self, state: State) -> State:
        card = _with_empty_box(state, self.ship)
        return state.with_(replace(card, shuttles=card.shuttles + 1)).with_log(
            f"{card.name} lands a shuttle."
        )


@dataclass(frozen=True)
class DestroyBox(Event[State]):
    """An empty shuttle box, or one with a shuttle in it."""

    ship: int
    shuttle: bool = False

    def judge(self, state: State) -> None:
        _check_has_bay(state.active(self.ship))

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.damaged(state.card(self.ship))

    def apply(self, state: State) -> State:
        if self.shuttle:
            card = _with_shuttle(state, self.ship)
            card = replace(card, shuttles=card.shuttles - 1)
            lost = "a shuttle and its box"
        else:
            card = _with_empty_box(state, self.ship)
            lost = "an empty shuttle box"
        return state.with_(replace(card, boxes=card.boxes - 1)).with_log(f"{card.name} loses {lost}.")


@dataclass(frozen=True)
class DestroyCanisterBox(Event[State]):
    canister: int

    def judge(self, state: State) -> None:
        _check_has_bay(active_carrier(state, self.canister))

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.damaged(in_box(state, self.canister)[1])

    def apply(self, state: State) -> State:
        canister, card = in_box(state, self.canister)
        if canister.box_destroyed:
            raise RuleError(f"The box that holds canister {canister.number} is destroyed already.", RULE)
        killed = len([action for action in canister.work if not action.free])
        return state.with_(
            replace(card, boxes=card.boxes - 1, deck_crews=card.deck_crews - killed),
            replace(canister, work=(), box_destroyed=True),
        ).with_log(
            f"{card.name} loses the box that holds canister {canister.number}. The canister stays where it is.",
            f"It loses {count(killed, 'deck crew')}." if killed else "",
            "The unfinished work is lost." if canister.work else "",
        )


@dataclass(frozen=True)
class Adjust(Event[State]):
    """Sets a ship's counts, for repairs, casualties and whatever else happens off these books."""

    ship: int
    boxes: int
    deck_crews: int
    minimum_crew: bool = True

    def judge(self, state: State) -> None:
        old, card = state.active(self.ship), self._card(state)
        what = _room_label(old)
        if old.ship.andromedan and not old.ship.hangars:
            whole(self.boxes, what, RULE, most=1)
        in_use = card.boxes - state.empty_boxes(card)
        if card.boxes < in_use:
            raise RuleError(f"{what} cannot be less than the {in_use} in use on {card.name}.", RULE)
        in_works = old.sheet.crews - old.sheet.deck_crews if old.sheet else 0
        if self.deck_crews < in_works:
            raise RuleError(
                f"{in_works} of {card.name}’s deck crews come with its Works, and are lost only with it.",
                RULE,
            )
        if min(state.idle(card)) < 0:
            raise RuleError(
                f"{card.name} would have too few crews for the work under way. Stop some first.", RULE
            )

    def apply(self, state: State) -> State:
        card = self._card(state)
        room = (
            f"room for {count(card.boxes, 'canister')}"
            if card.ship.andromedan
            else count(card.boxes, "shuttle box")
        )
        crew = "" if card.minimum_crew else ", and is below minimum crew"
        return state.with_(card).with_log(
            f"{card.name} now has {room} and {count(card.deck_crews, 'deck crew')}{crew}."
        )

    def _card(self, state: State) -> Card:
        old = state.card(self.ship)
        if old.sheet and not old.ship.andromedan and self.boxes != old.boxes:
            raise RuleError(
                f"{old.name}’s shuttle boxes are on its sheet. Destroy or repair them there.", RULE
            )
        return replace(
            old,
            boxes=whole(self.boxes, _room_label(old), RULE, most=MOST_BOXES),
            deck_crews=whole(self.deck_crews, "Deck crews", RULE, most=MOST_DECK_CREWS),
            minimum_crew=self.minimum_crew,
        )


def _room_label(card: Card) -> str:
    return "Room for canisters" if card.ship.andromedan else "Shuttle boxes"


def _check_has_bay(card: Card) -> None:
    if card.ship.andromedan:
        raise RuleError(
            f"{card.name} is Andromedan, and has no shuttle boxes. Adjust its room instead.", RULE
        )


def _with_shuttle(state: State, ship: int) -> Card:
    card = state.card(ship)
    if not card.shuttles:
        raise RuleError(f"{card.name} has no shuttle aboard.", RULE)
    return card


def _with_empty_box(state: State, ship: int) -> Card:
    card = state.card(ship)
    if state.empty_boxes(card) <= 0:
        raise RuleError(f"{card.name} has no empty shuttle box.", RULE)
    return card
