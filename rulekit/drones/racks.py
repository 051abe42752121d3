"""Drone racks, which reload themselves, and the deck crews."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulekit.checks import amount, whole
from rulekit.drones.catalog import find
from rulekit.drones.loads import MOST_SPACES
from rulekit.errors import RuleError
from rulekit.numerals import Number, count

RELOAD_SPACES = 1

FREE_ACTIONS = 6


@dataclass(frozen=True)
class RackTurn:
    """A turn's launches, and the rack after that turn's reloading."""

    launched: int
    ready: int
    progress: Number


def rack_holds(spaces: Number, name: str) -> int:
    drone = find(name)
    holds = amount(spaces, "The rack's spaces", "drone-racks", most=MOST_SPACES) // drone.space
    if not holds:
        raise RuleError(f"A Type {drone.name} needs {count(drone.space, 'space')} of rack.", "drone-racks")
    return holds


def rack_warhead(spaces: Number, name: str) -> int:
    """The warhead of a rack full of one type."""
    return rack_holds(spaces, name) * find(name).warhead


def reload_turns(wanted: int, name: str) -> int:
    """The whole turns that an empty rack needs to reload itself with this many drones."""
    return math.ceil(Fraction(wanted * find(name).space, RELOAD_SPACES))


def reload(load: Sequence[str], ready: Sequence[str], progress: Number = 0) -> tuple[tuple[str, ...], Number]:
    """One turn of a rack refilling its load, in order: the drones that it gains, and its progress on the next."""
    missing, progress = Counter(load) - Counter(ready), progress + RELOAD_SPACES
    added: list[str] = []
    for name in missing.elements():
        if progress < find(name).space:
            return tuple(added), progress
        progress -= find(name).space
        added.append(name)
    return tuple(added), 0


def rack_turns(spaces: Number, name: str, launches: int, turns: int) -> tuple[RackTurn, ...]:
    """How a rack stands after each turn of launching and reloading.

    It starts full of one type, and launches up to `launches` drones every turn. Each turn has the drones
    `launched`, those `ready` afterward, and the spaces of `progress` toward the next.
    """
    holds = rack_holds(spaces, name)
    ready = holds
    launches = whole(launches, "Launches a turn", "drone-racks")
    progress: Number = 0
    history = []
    for _ in range(whole(turns, "The number of turns", "drone-racks", 1, 40)):
        launched = min(launches, ready)
        added, progress = reload([name] * holds, [name] * (ready - launched), progress)
        ready += len(added) - launched
        history.append(RackTurn(launched, ready, progress))
    return tuple(history)


def first_short_turn(history: Sequence[RackTurn], launches: int) -> int | None:
    """The first turn on which the rack could not launch that many."""
    return next((number for number, turn in enumerate(history, 1) if turn.launched < launches), None)


def deck_crew_actions(deck_crews: int, minimum_crew: bool = True) -> int:
    """Deck crew actions a turn: one from each deck crew, and the free ones while the ship has its minimum crew."""
    return whole(deck_crews, "Deck crews", "drone-racks") + (FREE_ACTIONS if minimum_crew else 0)
