"""What may be wrong with an action. The table has the last word, so it stands, and the log keeps the warning."""

from collections.abc import Iterator

from rulekit.canisters import recovery, results, scenario, standing
from rulekit.canisters.clock import Time
from rulekit.canisters.results import Result
from rulekit.canisters.state import Card, State
from rulekit.events import Caution
from rulekit.hexes import Hex
from rulekit.numerals import listed, show

UNKNOWN_SYSTEM = "a system from (D24.2)"
"""What an Andromedan's critical hit strikes. Its table is not given."""

_ADVICE = {
    "tractors": "It needs a tractor to recover a canister.",
    "active fire control": "Check (D8.2) for whether it may use a tractor.",
    "a shuttle bay": "Check that it used another bay.",
    "maneuvering": "Check (D8.2) for how it may move.",
    "warp control": "Check (D8.2) for how it may move.",
    UNKNOWN_SYSTEM: "Check that it can still recover a canister.",
}


def _doubt(rule: str, text: str) -> Caution:
    return Caution(rule, text, asks=False)


def _failed(card: Card, *systems: str, asks: bool = False) -> Iterator[Caution]:
    for system in systems:
        if system in card.critical_hits:
            text = f"{card.name} has an unrepaired critical hit on {system}. {_ADVICE[system]}"
            yield Caution(Result.CRITICAL_HIT.id, text, asks)


def recovering(card: Card) -> Iterator[Caution]:
    """The players are asked first only where the book keeps the whole ship, and so is likely to be right."""
    has_sheet = card.sheet is not None
    if card.sheet and not card.sheet.best_tractor:
        yield Caution(
            recovery.RULE, f"{card.name} has no working tractor, and needs one to recover a canister."
        )
    yield from _failed(card, "tractors", "active fire control", asks=has_sheet)
    yield from _failed(card, "a shuttle bay", UNKNOWN_SYSTEM)
    if card.is_under(Result.WHITE_FLAG):
        text = (
            f"The White Flag has disrupted {card.name}’s fire control. "
            "Check (D6.68) for whether it may use a tractor."
        )
        yield Caution(Result.WHITE_FLAG.id, text, asks=has_sheet)
    if card.is_under(Result.SUBSPACE_SHROUD):
        yield _doubt(
            Result.SUBSPACE_SHROUD.id,
            f"The Subspace Shroud’s {results.SHROUD_ECM} ECM affects {card.name}’s own systems. "
            "Check what that does to its tractor.",
        )


def using_a_bay(card: Card) -> Iterator[Caution]:
    return _failed(card, "a shuttle bay")


def damaged(card: Card) -> Iterator[Caution]:
    if card.is_under(Result.WHITE_FLAG):
        yield _doubt(
            Result.WHITE_FLAG.id,
            f"{card.name} was under the White Flag, so no one could fire at it. "
            "Seeking weapons that were already after it could still hit.",
        )


def under_way(card: Card) -> Iterator[Caution]:
    return _failed(card, "maneuvering", "warp control")


def leaving_impulse_1(state: State) -> Iterator[Caution]:
    if state.time.impulse == 1 and (names := [card.name for card in state.unallocated]):
        text = f"This turn’s energy is not locked in for {listed(names)}."
        yield Caution("energy-allocation", text)


def moving(state: State, card: Card, to: Hex, displaced: bool = False) -> Iterator[Caution]:
    """A displaced ship does not pass through the hexes between."""
    if not state.tracking or to == card.hex:
        return
    if not displaced:
        yield from under_way(card)
    hexes_flown = 0 if displaced else card.hex.distance(to)
    for wave in state.waves:
        if wave.hex and wave.source != card.number:
            radius = state.time - wave.began
            before, after = wave.hex.distance(card.hex) - radius, wave.hex.distance(to) - radius
            if meets := _meeting(before, after, hexes_flown):
                strength = show(state.figures.wave_strength(radius))
                yield _doubt(
                    Result.SUBSPACE_EXPLOSION.id,
                    f"{card.name} {meets} the ring of the gravity wave from {wave.hex}, at strength {strength}.",
                )
    loose = state.loose
    if loose and all(to.distance(each.hex) > scenario.SEPARATION for each in loose):
        text = f"{card.name} is more than {scenario.SEPARATION} hexes from every loose canister."
        yield _doubt("canister-map", text)


def _meeting(before: int, after: int, hexes_flown: int) -> str:
    """`before` and `after` are hexes outside the ring. A ship that starts on it has been struck already."""
    if not before:
        return ""
    if not after:
        return "ends its move on"
    if before * after < 0:
        return "crosses" if hexes_flown else ""
    return "may have crossed" if before > 0 and before + after <= hexes_flown else ""


def pulls_now(state: State, until: Time) -> Iterator[str]:
    """For the impulse that the clock stops on."""
    for boat, through in standing.love_boats(state):
        if state.time < until <= through and (cards := standing.pulled(state, boat, until.impulse)):
            yield f"{boat.name} pulls {listed(card.name for card in cards)} on impulse {until.impulse}."


def passing(state: State, until: Time) -> Iterator[Caution]:
    """What the players had to carry out as the clock ran from this state to that time."""
    for boat, through in standing.love_boats(state):
        times = [state.time + ahead for ahead in range(1, min(through, until) - state.time + 1)]
        if skipped := [time.impulse for time in times if time < until]:
            yield _doubt(Result.LOVE_BOAT.id, " ".join(_skipped_pulls(state, boat, skipped)))
    for wave in state.waves:
        first = state.time - wave.began + 1
        is_tracked = state.tracking and wave.hex
        if not is_tracked and until - state.time > 1 and state.figures.wave_strength(first):
            yield _doubt(
                Result.SUBSPACE_EXPLOSION.id,
                f"The clock ran on while a gravity wave spread from radius {first}. "
                "Check your map for the units that it struck.",
            )


def _skipped_pulls(state: State, boat: Card, skipped: list[int]) -> Iterator[str]:
    span = f"impulses {skipped[0]} to {skipped[-1]}" if len(skipped) > 1 else f"impulse {skipped[0]}"
    yield f"The clock passed the Love Boat’s pulls toward {boat.name} on {span}."
    if not state.tracking:
        yield "Make them on your map."
        return
    pulls = []
    for card in state.in_play:
        distance = boat.hex.distance(card.hex)
        due = results.pull_impulses(distance)
        if first := next((impulse for impulse in skipped if impulse in due), None):
            pulls.append(f"{card.name}, at range {distance}, was first pulled on impulse {first}.")
    yield from pulls
    yield (
        "Measure again after each pull."
        if pulls
        else "No ship was pulled where it last stood, but check shuttles and seeking weapons."
    )
