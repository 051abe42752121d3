"""Canisters coming aboard, and the deck crews' work on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit.canisters import cautions, recovery
from rulekit.canisters.recovery import RULE
from rulekit.canisters.state import Action, Canister, Card, State
from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import count


@dataclass(frozen=True)
class PickUp(Event[State]):
    """The canister has been tractored in, and is aboard."""

    ship: int
    canister: int

    def judge(self, state: State) -> None:
        card = state.active(self.ship)
        loose(state, self.canister)
        check_room(state, card)

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.recovering(state.card(self.ship))

    def apply(self, state: State) -> State:
        card, canister = state.card(self.ship), loose(state, self.canister)
        distance = card.hex.distance(canister.hex)
        far = state.tracking and distance > recovery.tractor_reach(card.ship.is_2x)
        return state.with_(replace(canister, stage="aboard", carrier=card.number)).with_log(
            f"{card.name} picks up canister {canister.number}.",
            f"The map has it {distance} hexes away, out of tractor reach: move the ship if the map is behind."
            if far
            else "",
        )


@dataclass(frozen=True)
class Analyze(Event[State]):
    """Sets how many crews are on a canister. A crew that is taken off loses its action."""

    canister: int
    crews: int

    def judge(self, state: State) -> None:
        card, canister = active_carrier(state, self.canister), state.canister(self.canister)
        recovery.check_crews(self.crews)
        self._check_work_is_left(canister)
        if self.crews == len(canister.work):
            raise RuleError(
                f"Canister {canister.number} has {count(self.crews, 'crew')} on it already.", RULE
            )
        _check_idle(state, card, self.crews - len(canister.work))

    def apply(self, state: State) -> State:
        canister, card = in_box(state, self.canister)
        self._check_work_is_left(canister)
        work = canister.work[: self.crews] + _new_actions(state, card, self.crews - len(canister.work))
        canister = replace(canister, work=work)
        return state.with_(canister).with_log(
            f"{card.name} has {count(self.crews, 'crew')} on canister {canister.number}. "
            f"It opens on {canister.work_ends}."
        )

    def _check_work_is_left(self, canister: Canister) -> None:
        if canister.stage == "opened" or not canister.actions_left:
            raise RuleError(f"Canister {canister.number} has been analyzed already.", RULE)
        if whole(self.crews, "Deck crews", RULE, 1) > canister.actions_left:
            raise RuleError(
                f"Canister {canister.number} has {count(canister.actions_left, 'action')} left, "
                "and each is one crew’s work.",
                RULE,
            )


@dataclass(frozen=True)
class Stow(Event[State]):
    canister: int

    def judge(self, state: State) -> None:
        card, canister = active_carrier(state, self.canister), state.canister(self.canister)
        if canister.stage != "opened":
            raise RuleError(f"Canister {canister.number} must be opened before it is stowed.", RULE)
        if canister.work:
            raise RuleError(f"Canister {canister.number} is being stowed already.", RULE)
        _check_idle(state, card, 1)

    def apply(self, state: State) -> State:
        canister, card = in_box(state, self.canister)
        canister = replace(canister, work=_new_actions(state, card, 1))
        return state.with_(canister).with_log(
            f"{card.name} starts to stow canister {canister.number}. That ends on {canister.work_ends}."
        )


@dataclass(frozen=True)
class StopWork(Event[State]):
    canister: int

    def judge(self, state: State) -> None:
        active_carrier(state, self.canister)
        if not state.canister(self.canister).work:
            raise RuleError(f"No crew is working on canister {self.canister}.", RULE)

    def apply(self, state: State) -> State:
        canister, card = in_box(state, self.canister)
        return state.with_(replace(canister, work=())).with_log(
            f"{card.name} stops work on canister {canister.number}. Any unfinished action is lost."
        )


def loose(state: State, number: int) -> Canister:
    canister = state.canister(number)
    if canister.stage != "loose":
        raise RuleError(
            f"Canister {number} is not loose: {state.card(canister.carrier).name} picked it up.", RULE
        )
    return canister


def in_box(state: State, number: int) -> tuple[Canister, Card]:
    canister = state.canister(number)
    if not canister.in_box:
        raise RuleError(f"Canister {number} is not in a shuttle box: it is {canister.stage}.", RULE)
    return canister, state.card(canister.carrier)


def active_carrier(state: State, canister: int) -> Card:
    _, card = in_box(state, canister)
    return state.active(card.number)


def check_room(state: State, card: Card) -> None:
    """Refuses a ship that could not take on a canister now."""
    recovery.check_size(card.ship.size_class)
    if state.empty_boxes(card) > 0:
        return
    if not card.ship.andromedan:
        raise RuleError(
            f"{card.name} has no empty shuttle box. Launch a shuttle, or stow an opened canister.", RULE
        )
    if card.ship.hangars:
        raise RuleError(f"{card.name} has no hangar space left. Stow an opened canister first.", RULE)
    raise RuleError(f"{card.name} has no hangar, so it can hold only one canister at a time.", RULE)


def _check_idle(state: State, card: Card, wanted: int) -> None:
    idle = sum(state.idle(card))
    if wanted > idle:
        raise RuleError(f"That takes {count(wanted, 'idle deck crew')}, and {card.name} has {idle}.", RULE)


def _new_actions(state: State, card: Card, wanted: int) -> tuple[Action, ...]:
    """Free actions go first, since they put no crew at risk."""
    _, free = state.idle(card)
    impulses = state.figures.action
    return tuple(
        Action(state.time + impulses, free=index < free, impulses=impulses) for index in range(wanted)
    )
