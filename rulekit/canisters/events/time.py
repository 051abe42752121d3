"""Moving the clock, and all that runs by it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulekit.canisters import cautions, results, standing
from rulekit.canisters.clock import Time
from rulekit.canisters.events import sheets
from rulekit.canisters.results import Result
from rulekit.canisters.state import Canister, State
from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.movement import IMPULSES
from rulekit.numerals import show

LONGEST_ADVANCE = 2 * IMPULSES


@dataclass(frozen=True)
class Advance(Event[State]):
    """The clock stops early if a canister opens or the game ends, and at a new turn if any ship has a sheet."""

    impulses: int = 1

    def judge(self, state: State) -> None:
        if state.awaiting_roll or state.ready:
            waiting = state.awaiting_roll or state.ready[0].number
            raise RuleError(f"Roll for canister {waiting} before the clock moves on.", results.RULE)

    def cautions(self, state: State) -> Iterator[Caution]:
        yield from cautions.leaving_impulse_1(state)
        if state.waves or any(standing.love_boats(state)):
            yield from cautions.passing(state, self._after(state).time)

    def apply(self, state: State) -> State:
        after = self._after(state)
        return after.with_log(*cautions.pulls_now(state, after.time))

    def _after(self, state: State) -> State:
        impulses = whole(self.impulses, "Impulses", "canister-length", 1, LONGEST_ADVANCE)
        return _run(state, state.time + impulses)


def _run(state: State, target: Time) -> State:
    while state.time < target and not state.ready:
        if state.last_impulse:
            return replace(state, last_turn_ended=True)
        state = _run_to(state, min(target, _next_stop(state)))
        if state.time.impulse == 1 and state.unallocated:
            break
    return state


def _next_stop(state: State) -> Time:
    now = state.time
    turn_edge = now.next_turn if now.impulse == IMPULSES else Time(now.turn, IMPULSES)
    return min([turn_edge, *(action.ends for each in state.canisters for action in each.work)])


def _run_to(state: State, now: Time) -> State:
    state = _count_work(state, now - state.time)
    state = _spread_waves(replace(state, time=now), state.time)
    for canister in state.canisters:
        if canister.work and any(action.ends == now for action in canister.work):
            state = _finish_actions(state, canister)
    state = _end_timers(state)
    return _run_nanofactories(sheets.end_turn(state)) if now.impulse == 1 else state


def _end_timers(state: State) -> State:
    for card in state.in_play:
        if ended := [timer for timer in card.timers if timer.through < state.time]:
            running = tuple(timer for timer in card.timers if timer not in ended)
            state = state.with_(replace(card, timers=running))
            for timer in ended:
                state = state.with_log(
                    f"{standing.title(timer.result)} on {card.name} ended after {timer.through}."
                )
    return state


def _count_work(state: State, impulses: int) -> State:
    for canister in state.canisters:
        if not canister.work:
            continue
        card = state.card(canister.carrier)
        if card.sheet:
            state = state.with_(
                replace(card, crew_impulses=card.crew_impulses + impulses * len(canister.work))
            )
    return state


def _spread_waves(state: State, since: Time) -> State:
    if not state.waves:
        return state
    struck = [
        f"The gravity wave strikes {card.name} at strength {show(strength)} on impulse {time.impulse}."
        for wave in state.waves
        for time, card, strength in standing.wave_path(state, wave)
        if since < time <= state.time
    ]
    left = tuple(wave for wave in state.waves if state.figures.wave_strength(state.time - wave.began))
    return replace(state, waves=left).with_log(
        *struck, "A gravity wave has faded." if left != state.waves else ""
    )


def _finish_actions(state: State, canister: Canister) -> State:
    name = state.card(canister.carrier).name
    if canister.stage == "opened":
        stowed = replace(canister, stage="stowed", work=(), box_destroyed=False)
        return state.with_(stowed).with_log(f"Canister {canister.number} is in {name}’s stores.")
    going = tuple(action for action in canister.work if action.ends > state.time)
    analyzed = replace(canister, analyzed=canister.analyzed + len(canister.work) - len(going), work=going)
    if not analyzed.actions_left:
        return state.with_(analyzed).with_log(f"Canister {canister.number} opens on {name}.")
    second_action = replace(canister.work[0], ends=state.time + state.figures.action)
    return state.with_(replace(analyzed, work=going or (second_action,)))


def _run_nanofactories(state: State) -> State:
    """The Self-Destruction Phase comes before a turn's first impulse."""
    internals = []
    for card in state.in_play:
        if factories := card.lasting.count(Result.SALVAGE_NANOFACTORY):
            damage = factories * results.NANOFACTORY_DAMAGE
            internals.append((card, damage))
            scored = replace(card, nanofactory_turns=card.nanofactory_turns + factories)
            state = state.with_(sheets.with_internals(scored, damage)).with_log(
                f"Turn {state.time.turn}: {card.name} takes {damage} internals from its nanofactory."
            )
    return replace(state, internals=tuple(internals))
