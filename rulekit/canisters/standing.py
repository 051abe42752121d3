"""What the players need to be told about a state: who leads, what is due, and what acts on this impulse."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rulekit import book, drones, movement
from rulekit.canisters import results, scenario, victory
from rulekit.canisters.clock import Time
from rulekit.canisters.results import Result
from rulekit.canisters.state import Card, State, Wave
from rulekit.movement import IMPULSES
from rulekit.numerals import count, listed, show


@dataclass(frozen=True, order=True)
class Notice:
    time: Time
    text: str
    rule: str


def title(result: Result) -> str:
    return book.rule(result.id).title


def verdict(state: State) -> str:
    """Who wins, or would if the game ended now."""
    low, high = sorted((state.score(1), state.score(2)))
    wins = (
        f"{state.player(state.winner)} {'wins' if state.over else 'would win'}, {show(high)} to {show(low)}"
    )
    return f"{wins}: a tie goes to the second player." if low == high else f"{wins}."


def ending(state: State) -> str:
    """Why the game has ended, or what it is waiting for."""
    if state.sides_gone:
        gone = state.sides_gone
        return (
            "Neither side has a ship left in play."
            if len(gone) == 2
            else f"{state.player(gone[0])} has no ship left in play."
        )
    if state.last_turn_ended:
        return f"Turn {state.time.turn} ended with no canister left to open."
    if left := len(state.unopened):
        return f"{count(left, 'canister')} still to open: {len(state.loose)} loose, {left - len(state.loose)} aboard."
    return f"No canister is left to open, so turn {state.time.turn} is the last."


_SAME_FOR_ANY_SHIP = {
    Result.ENGINEERING_NANITES: "It has a Legendary Chief Engineer.",
    Result.WORMHOLE: "It is displaced at random.",
    Result.SUBSPACE_SHROUD: f"{results.SHROUD_ECM} natural ECM, against its own systems too.",
    Result.WHITE_FLAG: "No fire or new seeking weapons at it. Its fire control is disrupted.",
    Result.SUBSPACE_EXPLOSION: "A gravity wave spreads from its hex, and strikes any other unit there now.",
    Result.WARP_BUBBLE: "It is nimble.",
    Result.LOVE_BOAT: "It pulls everything but canisters toward it.",
}


def effect(card: Card, result: Result, times: int = 1) -> str:
    """What a result does to this ship, if it has had it this many times."""
    match result:
        case Result.FIRE_CONTROL_UPGRADE:
            return f"Sensors +{times}, scanners −{times}.{_more_channels(card, times)}"
        case Result.SHIELD_GENERATOR if card.ship.andromedan:
            return f"+{count(times, 'PA panel')} in each bank."
        case Result.SHIELD_GENERATOR:
            minimum = " They count toward its minimum shields." if card.ship.is_2x else ""
            return f"+{results.SHIELD_BOXES * times} boxes on each shield.{minimum}"
        case Result.CRITICAL_HIT:
            return "Roll on (D24.2), which is not given here." if card.ship.andromedan else "Roll on (D8.2)."
        case Result.SALVAGE_NANOFACTORY:
            score = victory.score(0, times)
            points = f"{show(score)} victory {'points' if score > 1 else 'point'}"
            return f"{results.NANOFACTORY_DAMAGE * times} internals at the start of each turn, for {points} a turn."
        case _:
            return _SAME_FOR_ANY_SHIP[result]


def _more_channels(card: Card, upgrades: int) -> str:
    if not card.ship.is_2x:
        return ""
    if card.sheet:
        return f" That is {card.sheet.control * upgrades} more control channels."
    return f" That is {drones.CONTROL_MULTIPLE * upgrades} more control channels at triple control."


def nanofactory_damage(card: Card) -> int:
    return results.NANOFACTORY_DAMAGE * card.nanofactory_turns


def wave_path(state: State, wave: Wave) -> Iterator[tuple[Time, Card, Fraction]]:
    """When the ring reaches each ship where it now stands, and how hard."""
    if not (state.tracking and wave.hex):
        return
    for card in state.in_play:
        if card.number != wave.source:
            radius = wave.hex.distance(card.hex)
            if strength := state.figures.wave_strength(radius):
                yield wave.began + radius, card, strength


def love_boats(state: State) -> Iterator[tuple[Card, Time]]:
    for card in state.in_play:
        yield from ((card, timer.through) for timer in card.timers if timer.result is Result.LOVE_BOAT)


def pulled(state: State, boat: Card, impulse: int) -> list[Card]:
    reach = results.pull_reach(impulse)
    return [card for card in state.in_play if state.tracking and 0 < boat.hex.distance(card.hex) <= reach]


def separated(state: State) -> list[tuple[Card, int]]:
    """Ships past the 50-hex limit, with their range to the nearest loose canister."""
    loose = {each.hex for each in state.loose}
    return [
        (card, scenario.nearest_range(card.hex, loose) or 0)
        for card in state.in_play
        if state.tracking and scenario.separated(card.hex, loose)
    ]


def movers(state: State) -> Iterator[str]:
    """Who moves on this impulse, of the ships that have locked in a speed."""
    for card in state.in_play:
        if not (card.sheet and card.sheet.form):
            continue
        speed, drive = card.sheet.form.allocation.speed, card.sheet.design.drive
        if speed and drive != "Warp":
            yield f"{card.name} up to {movement.transwarp_cap(speed, drive)} of its {speed}"
        elif hexes := movement.hexes_moved(speed, state.time.impulse):
            yield card.name if hexes == 1 else f"{card.name} {hexes} hexes"


def this_impulse(state: State) -> Iterator[Notice]:
    """What the players must carry out on their own map and ship diagrams."""
    now = state.time
    if now.impulse == 1:
        for card, damage in state.internals:
            text = f"Score {damage} internals on {card.name} for its nanofactory."
            yield Notice(now, text, Result.SALVAGE_NANOFACTORY.id)
    for wave in state.waves:
        yield Notice(now, _wave_now(state, wave), Result.SUBSPACE_EXPLOSION.id)
    for boat, through in love_boats(state):
        if through - now < results.DURATION:  # it opens after movement, so the first pull is an impulse later
            yield Notice(now, _pull_now(state, boat), Result.LOVE_BOAT.id)


def _wave_now(state: State, wave: Wave) -> str:
    radius = state.time - wave.began
    strength = show(state.figures.wave_strength(radius))
    source = wave.hex or state.card(wave.source).name
    text = f"The gravity wave from {source} is at radius {radius}, strength {strength}."
    if struck := [card.name for time, card, _ in wave_path(state, wave) if time == state.time]:
        text += f" It strikes {listed(struck)}."
    return text


def _pull_now(state: State, boat: Card) -> str:
    impulse = state.time.impulse
    text = f"{boat.name} pulls units at range 1 to {results.pull_reach(impulse)} one hex closer"
    if names := [card.name for card in pulled(state, boat, impulse)]:
        text += f": {listed(names)}."
    elif state.tracking:
        text += ". No ship is that near."
    else:
        text += "."
    if impulse in (results.DISPUTED_PULL, IMPULSES):
        text += f" Sources differ on whether range 21 to 30 is pulled on {results.DISPUTED_PULL} or 32."
    return text


def due(state: State) -> list[Notice]:
    """What is coming if nobody moves, soonest first."""
    coming = [] if state.over else sorted(each for each in _coming(state) if each.time > state.time)
    return coming if state.unopened else [each for each in coming if each.time.turn == state.time.turn]


def _coming(state: State) -> Iterator[Notice]:
    now = state.time
    for each in state.canisters:
        if each.work:
            what = "opens" if each.stage == "aboard" else "is stowed"
            yield Notice(
                each.work_ends,
                f"Canister {each.number} {what} on {state.card(each.carrier).name}.",
                "canister-recovery",
            )
    for card in state.in_play:
        for timer in card.timers:
            yield Notice(
                timer.through + 1, f"{title(timer.result)} has worn off {card.name}.", timer.result.id
            )
        if Result.SALVAGE_NANOFACTORY in card.lasting:
            yield Notice(
                now.next_turn, f"{card.name} takes nanofactory damage.", Result.SALVAGE_NANOFACTORY.id
            )
    for wave in state.waves:
        for time, card, _ in wave_path(state, wave):
            yield Notice(time, f"The gravity wave reaches {card.name}.", Result.SUBSPACE_EXPLOSION.id)
    for boat, through in love_boats(state):
        for time in (now + ahead for ahead in range(1, through - now + 1)):
            if cards := pulled(state, boat, time.impulse):
                yield Notice(
                    time, f"{boat.name} pulls {listed(card.name for card in cards)}.", Result.LOVE_BOAT.id
                )
                break
    if not state.unopened:
        yield Notice(Time(now.turn, IMPULSES), "The last impulse of the game.", "canister-length")
