"""Weapons. Their damage tables are not given, so damage and energy figures are arguments."""

from fractions import Fraction

from rulekit.checks import amount, whole
from rulekit.control import FLAGSHIP_RANGE
from rulekit.errors import RuleError
from rulekit.numerals import Number, count
from rulekit.tractors import TRACTOR_RANGE, TRANSPORTER_RANGE

__all__ = [
    "bolted_envelope",
    "bolted_shotgun",
    "disruptor_shots",
    "double_overload",
    "in_reach",
    "phaser_capacitor",
    "shots_left",
]

PHASER_SHOTS = 3
OVERLOAD_RANGE = 12
DISRUPTOR_CAPACITOR = 6
DOUBLE_OVERLOAD_COST = 6
SHIELDS = 6

RANGE_LIMITS = {
    "tractors": TRACTOR_RANGE,
    "transporters": TRANSPORTER_RANGE,
    "overloads": OVERLOAD_RANGE,
    "flagship": FLAGSHIP_RANGE,
}
"""By rule. Each limit is itself in range."""


def in_reach(distance: int) -> tuple[str, ...]:
    """The ids of the range-limited rules that reach this far: `tractors`, `transporters`, `overloads` or `flagship`."""
    distance = whole(distance, "The range", "overloads")
    return tuple(rule for rule, limit in RANGE_LIMITS.items() if distance <= limit)


def shots_left(phasers: int, fired: int = 0) -> int:
    """The standard shots that these phasers' capacitors still hold, `fired` shots after they were full."""
    shots = PHASER_SHOTS * whole(phasers, "The number of phasers", "phasers", 1, 60)
    fired = whole(fired, "Shots fired", "phasers")
    if fired > shots:
        raise RuleError(
            f"The capacitor holds {count(shots, 'shot')}, so {fired} needs a recharge.", "phasers"
        )
    return shots - fired


def phaser_capacitor(phasers: int, shot_energy: Number, fired: int = 0) -> Fraction:
    """The energy left in these phasers' capacitors, `fired` standard shots after they were full."""
    return shots_left(phasers, fired) * amount(shot_energy, "A shot’s energy", "phasers", Fraction(1, 4), 20)


def disruptor_shots(shot_energy: Number) -> tuple[int, Fraction]:
    """How many shots of this cost a disruptor's full capacitor pays for, and the energy left over."""
    a_shot = amount(shot_energy, "A shot’s energy", "disruptors", Fraction(1, 4), 20)
    return divmod(DISRUPTOR_CAPACITOR, a_shot)


def double_overload(standard_damage: int) -> tuple[int, int]:
    """The least and the most damage that a disruptor's double overload does.

    The table that would say which is not given.
    """
    damage = whole(standard_damage, "The standard damage", "disruptors")
    return 2 * damage, 3 * damage


def bolted_envelope(warhead: int) -> tuple[int, ...]:
    """The damage that a bolted enveloping plasma does to each of the six shields, larger shares first."""
    share, extra = divmod(whole(warhead, "The warhead", "plasma"), SHIELDS)
    return (share + 1,) * extra + (share,) * (SHIELDS - extra)


def bolted_shotgun(pl_l_warhead: int, hits: int = 1) -> Fraction:
    """The damage that a bolted plasma shotgun does to all its targets together: half a PL-L's to each that it hits."""
    to_each = Fraction(whole(pl_l_warhead, "The PL-L’s warhead", "plasma"), 2)
    return to_each * whole(hits, "Targets hit", "plasma", most=20)
