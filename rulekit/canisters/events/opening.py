"""The rolls of an opened canister. `by_app` marks dice that the app rolled."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit import hexes
from rulekit.canisters import cautions, recovery, results, standing
from rulekit.canisters.events.handling import in_box
from rulekit.canisters.results import RULE, Result
from rulekit.canisters.state import Canister, Card, State, Timer, Wave
from rulekit.errors import RuleError, quoted
from rulekit.events import Caution, Event
from rulekit.numerals import listed


@dataclass(frozen=True)
class Open(Event[State]):
    canister: int
    roll: int
    by_app: bool = False

    def judge(self, state: State) -> None:
        canister = _unopened(state, self.canister)
        if canister not in state.ready:
            raise RuleError(
                f"Canister {canister.number} opens only after two deck crew actions on a ship in play.",
                recovery.RULE,
            )
        if state.awaiting_roll:
            raise RuleError(f"Finish rolling for canister {state.awaiting_roll} first.", RULE)

    def apply(self, state: State) -> State:
        canister, card = in_box(state, _unopened(state, self.canister).number)
        result = Result.of(self.roll)
        opened = replace(canister, stage="opened", result=result, analyzed=recovery.ACTIONS_TO_OPEN, work=())
        state = state.with_(opened).with_log(
            f"Canister {canister.number} on {card.name}: {_rolled(self.roll, self.by_app)}, {standing.title(result)}.",
            standing.effect(card, result),
        )
        if result is Result.WORMHOLE or (result is Result.CRITICAL_HIT and not card.ship.andromedan):
            return replace(state, awaiting_roll=canister.number)
        if result is Result.CRITICAL_HIT:
            return _add_critical_hit(state, card, cautions.UNKNOWN_SYSTEM)
        if result is Result.SUBSPACE_EXPLOSION:
            return _explode(state, card)
        return _start_timer(state, card, result) if result.timed else _add_lasting(state, card, result)


@dataclass(frozen=True)
class Wormhole(Event[State]):
    distance: int
    direction: int
    by_app: bool = False

    def cautions(self, state: State) -> Iterator[Caution]:
        card = _waiting_for(state, Result.WORMHOLE)
        end = results.wormhole(card.hex, self.distance, self.direction)
        return cautions.moving(state, card, end, displaced=True)

    def apply(self, state: State) -> State:
        card = _waiting_for(state, Result.WORMHOLE)
        end = results.wormhole(card.hex, self.distance, self.direction)
        dice = _rolled(f"distance {self.distance} and direction {self.direction}", self.by_app)
        journey = f", from {card.hex} to {end}" if state.tracking else ""
        return replace(state.with_(replace(card, hex=end)), awaiting_roll=None).with_log(
            f"Wormhole: {dice}. {card.name} goes {self.distance} hexes in direction "
            f"{hexes.heading(self.direction)}{journey}.",
        )


@dataclass(frozen=True)
class CriticalHit(Event[State]):
    roll: int
    by_app: bool = False

    def apply(self, state: State) -> State:
        card, system = _waiting_for(state, Result.CRITICAL_HIT), state.figures.critical_hit(self.roll)
        state = replace(state, awaiting_roll=None).with_log(
            f"Critical hit on {card.name}: {_rolled(self.roll, self.by_app)}, {system or 'no effect'}."
        )
        return _add_critical_hit(state, card, system) if system else state


@dataclass(frozen=True)
class Repair(Event[State]):
    """Takes a critical hit off a ship's card."""

    ship: int
    system: str

    def judge(self, state: State) -> None:
        state.active(self.ship)

    def apply(self, state: State) -> State:
        card = state.card(self.ship)
        if self.system not in card.critical_hits:
            raise RuleError(
                f"{card.name} has no critical hit on {quoted(self.system)}.", Result.CRITICAL_HIT.id
            )
        left = list(card.critical_hits)
        left.remove(self.system)
        return state.with_(replace(card, critical_hits=tuple(left))).with_log(
            f"{card.name} repairs {self.system}."
        )


def _unopened(state: State, number: int) -> Canister:
    canister = state.canister(number)
    if canister.result:
        raise RuleError(f"Canister {number} is open already.", recovery.RULE)
    return canister


def _rolled(roll: object, by_app: bool) -> str:
    return f"{'the app' if by_app else 'you'} rolled {roll}"


def _waiting_for(state: State, result: Result) -> Card:
    canister = state.canister(state.awaiting_roll) if state.awaiting_roll else None
    if not canister or canister.result is not result:
        raise RuleError(f"No {standing.title(result)} is waiting for its roll.", result.id)
    return state.card(canister.carrier)


def _add_critical_hit(state: State, card: Card, system: str) -> State:
    return state.with_(replace(card, critical_hits=(*card.critical_hits, system)))


def _explode(state: State, card: Card) -> State:
    wave = Wave(state.time, card.hex if state.tracking else None, card.number)
    struck = [other.name for time, other, _ in standing.wave_path(state, wave) if time == state.time]
    strength = state.figures.wave_strength(0)
    return replace(state, waves=(*state.waves, wave)).with_log(
        f"It strikes {listed(struck)} at strength {strength}." if struck else ""
    )


def _start_timer(state: State, card: Card, result: Result) -> State:
    timer = Timer(result, state.time + results.DURATION)
    others = tuple(each for each in card.timers if each.result is not result)
    return state.with_(replace(card, timers=(*others, timer))).with_log(f"It lasts through {timer.through}.")


def _add_lasting(state: State, card: Card, result: Result) -> State:
    if result in card.lasting and not result.stacks:
        return state.with_log("It had that already, and a second adds nothing.")
    return state.with_(replace(card, lasting=(*card.lasting, result)))
