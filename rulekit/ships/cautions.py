"""What may be wrong with a ship's action. Each stands if the player insists, so none changes a figure."""

from collections.abc import Iterator

from rulekit import defenses
from rulekit.events import Caution
from rulekit.numerals import count, listed, times
from rulekit.ships.allocation import Allocation
from rulekit.ships.costs import RULE
from rulekit.ships.state import State


def failed(state: State, *systems: str) -> Iterator[Caution]:
    for system in systems:
        if system in state.effects.failed:
            text = f"The ship has an unrepaired critical hit on {system}. Check (D8.2) for what it may do."
            yield Caution("critical-hit", text)


def firing(state: State) -> Iterator[Caution]:
    if state.cloaked:
        yield Caution("cloak", "The ship is cloaked. By the book’s ruling, it must uncloak before it fires.")
    if state.effects.white_flag:
        text = "The White Flag has disrupted the ship’s fire control. Check (D6.68) for whether it may fire."
        yield Caution("white-flag", text)
    yield from failed(state, "active fire control")
    if ecm := state.effects.natural_ecm:
        text = f"The Subspace Shroud’s {ecm} ECM counts against the ship’s own fire."
        yield Caution("subspace-shroud", text, asks=False)


def firing_again(rule: str, name: str, fired: int, shots: int) -> Iterator[Caution]:
    if fired >= shots:
        yield Caution(rule, f"{name} fires {times(shots)} a turn, and has already done so.")


def guiding_one_more(state: State) -> Iterator[Caution]:
    if len(state.seekers) >= state.channels:
        guided, channels = count(len(state.seekers), "seeking weapon"), count(state.channels, "channel")
        yield Caution("seeking-control", f"The ship has {guided} in flight, and {channels} to guide them.")


def being_hit(state: State) -> Iterator[Caution]:
    if state.effects.white_flag:
        text = (
            "The ship is under the White Flag, so no one may fire at it. "
            "Only a seeking weapon that was already after it can hit, or something that is not fire, "
            "such as a gravity wave."
        )
        yield Caution("white-flag", text)


def reinforcing(shields: str) -> Iterator[Caution]:
    if shields == "off":
        yield Caution("shield-reinforcement", "The shields are off, so they cannot be reinforced.")


def jamming(state: State, points: int) -> Iterator[Caution]:
    """`points` is the ECM and ECCM that the ship itself makes."""
    natural = state.effects.natural_ecm if state.house.ew_cap else 0
    if natural and points + natural > defenses.EW_LIMIT:
        text = (
            f"By your house rule the Shroud’s {natural} ECM counts toward the limit of {defenses.EW_LIMIT}, "
            f"and this makes {points + natural}."
        )
        yield Caution("electronic-warfare", text)


def allocating(state: State, given: Allocation) -> Iterator[Caution]:
    if state.internals:
        owed = count(state.internals, "box")
        yield Caution(RULE, f"The ship still has {owed} to cross off, which may change its energy.")
    if given.reinforcement or any(given.specific):
        yield from reinforcing(given.shields)
    each_shield = enumerate(zip(given.specific, state.shields, strict=False), 1)
    if down := [n for n, (energy, boxes) in each_shield if energy and not boxes]:
        which = f"Shield {down[0]} is" if len(down) == 1 else f"Shields {listed(down)} are"
        yield Caution(
            "shield-reinforcement",
            f"{which} down, and a shield that is down cannot take specific reinforcement.",
        )
    yield from jamming(state, given.ecm + given.eccm)
    if given.battery or given.overburn:
        yield from failed(state, "batteries")
    if given.hets or given.em:
        yield from failed(state, "maneuvering")
    if given.speed > 1 or any(given.doublings):
        yield from failed(state, "warp control")


def free_repair(state: State) -> Iterator[Caution]:
    has = (
        f"The ship makes {state.repair_points} a turn"
        if state.repair_points
        else "The ship has no working Repair box to make them"
    )
    text = f"A repair costs repair points, and this one spends none. {has}."
    if state.effects.engineer:
        text += " If this is its Legendary Engineer’s work, check your rulebook’s limit."
    yield Caution("repair", text)
