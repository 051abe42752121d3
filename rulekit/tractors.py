"""General systems: tractors, transporters and repair.

`kind` is `Trac`, `Trac-H` or `Trac-HH`.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

from rulekit.checks import amount, one_of, whole, wholes
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import Number, round_half_up

__all__ = [
    "energy_for",
    "energy_to_break",
    "energy_to_hold",
    "repair_points",
    "repair_turns",
    "strength",
    "transporter_reaches",
    "transporter_uses",
]

MULTIPLIERS = {"Trac": 2, "Trac-H": 4, "Trac-HH": 6}
TRACTOR_RANGE = 4
TRANSPORTER_RANGE = 8
TRANSPORTER_USES = 2
REPAIR_POINTS = 2
MOST_ENERGY = 10_000


def strength_per_energy(distance: int, kind: str = "Trac") -> Fraction:
    distance = whole(distance, "The range", "tractors")
    if distance > TRACTOR_RANGE:
        raise RuleError(
            f"No tractor reaches range {distance}: all three types stop at {TRACTOR_RANGE} hexes.", "tractors"
        )
    return Fraction(MULTIPLIERS[one_of(kind, MULTIPLIERS, "The tractor type", "tractors")], distance + 1)


def strength(energy: Number, distance: int, kind: str = "Trac", house: HouseRules = DEFAULT) -> Fraction:
    """The strength of a tractor beam with this energy, at this range."""
    exact = amount(energy, "The energy", "tractors", most=MOST_ENERGY) * strength_per_energy(distance, kind)
    rounded: dict[str, Number] = {"exact": exact, "down": math.floor(exact), "nearest": round_half_up(exact)}
    return Fraction(rounded[house.tractor_rounding])


def energy_to_break(energy: Number, distance: int, kind: str = "Trac", house: HouseRules = DEFAULT) -> int:
    """The whole energy that frees the held ship.

    Its own tractors, if it has any, make no difference.
    """
    return math.ceil(strength(energy, distance, kind, house))


def holds(energy: Number, distance: int, kind: str, against: Number, house: HouseRules = DEFAULT) -> bool:
    """Whether the beam keeps a ship that spends `against` to break free."""
    return strength(energy, distance, kind, house) > amount(against, "The energy to break free", "tractors")


def exact_energy(strength: Number, distance: int, kind: str = "Trac") -> Fraction:
    """The energy that gives exactly `strength`, before any rounding."""
    wanted = amount(strength, "The strength", "tractors", most=MOST_ENERGY)
    return wanted / strength_per_energy(distance, kind)


def energy_for(strength: Number, distance: int, kind: str = "Trac", house: HouseRules = DEFAULT) -> int:
    """The least whole energy that gives a beam this strength."""
    wanted = amount(strength, "The strength", "tractors", most=MOST_ENERGY)
    up = math.ceil(wanted)
    before_rounding: dict[str, Number] = {"exact": wanted, "down": up, "nearest": up - Fraction(1, 2)}
    return max(0, math.ceil(before_rounding[house.tractor_rounding] / strength_per_energy(distance, kind)))


def energy_to_hold(against: Number, distance: int, kind: str = "Trac", house: HouseRules = DEFAULT) -> int:
    """The least whole energy that holds a ship which spends `against` to break free.

    A tie breaks the link.
    """
    against = amount(against, "The energy to break free", "tractors")
    if house.tractor_rounding == "exact":
        return math.floor(against / strength_per_energy(distance, kind)) + 1
    return energy_for(math.floor(against) + 1, distance, kind, house)


def transporter_uses(plain: int, numbered: Sequence[int] = ()) -> int:
    """Transporter uses a turn, from a count of plain boxes and the numbers printed in the others."""
    printed = wholes(numbered, "The number in a transporter box", "transporters", 1, 20)
    return TRANSPORTER_USES * whole(plain, "Plain transporters", "transporters", most=40) + sum(printed)


def transporter_reaches(distance: int) -> bool:
    """Whether a transporter reaches that far."""
    return whole(distance, "The range", "transporters") <= TRANSPORTER_RANGE


def repair_points(boxes: int) -> int:
    """The repair points that this many Repair boxes make in a turn."""
    return REPAIR_POINTS * whole(boxes, "Repair boxes", "repair")


def repair_turns(boxes: int, cost: int) -> int:
    """The turns that this many Repair boxes take over a repair that costs `cost` points."""
    points = repair_points(boxes)
    if not points:
        raise RuleError("With no Repair boxes there are no repair points, so it is never done.", "repair")
    return math.ceil(Fraction(whole(cost, "The repair cost", "repair", 1, 200), points))
