"""Defenses: shields, the cloak and electronic warfare.

`original` is a shield's undamaged strength. `natural` is ECM that the ship did not generate.
"""

import math
from dataclasses import dataclass
from fractions import Fraction

from rulekit.checks import amount, whole
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import Number, count, listed

__all__ = [
    "cloaked_range",
    "die_shift",
    "ew_spare",
    "hit_shield",
    "minimum_shield",
    "net_ecm",
    "reinforcement",
]

REINFORCEMENT = 2
LEAST_MINIMUM = 15
MOST_SHIELD = 300
CLOAK_MULTIPLIER = 5
CLOAK_ADDITION = 18
EW_LIMIT = 18


def reinforcement(energy: Number) -> Fraction:
    """The points of shield reinforcement that this energy buys, general or specific alike."""
    return REINFORCEMENT * amount(energy, "The energy", "shield-reinforcement")


def base_reinforcement(energy: Number, general: bool) -> int:
    return math.floor(amount(energy, "The energy", "shield-reinforcement") / (2 if general else 1))


def _original(boxes: int) -> int:
    return whole(boxes, "The shield’s original strength", "minimum-shields", 1, MOST_SHIELD)


def _half(boxes: int, house: HouseRules) -> int:
    return (boxes + 1) // 2 if house.odd_shields == "up" else boxes // 2


def half_shield(original: int, house: HouseRules = DEFAULT) -> int:
    return _half(_original(original), house)


def minimum_shield(original: int, damage: int = 0, house: HouseRules = DEFAULT) -> int:
    """The boxes that are active at the start of a turn on minimum shields."""
    original, damage = _original(original), whole(damage, "The damage", "minimum-shields")
    if damage > original:
        raise RuleError(
            f"A shield of {count(original, 'box')} cannot have {damage} damaged.", "minimum-shields"
        )
    return active_on_minimum(original, damage, house)


def active_on_minimum(original: int, damage: int, house: HouseRules) -> int:
    """For a ship's own figures, which a Shield Generator can take past any that may be entered."""
    return min(max(_half(original, house), LEAST_MINIMUM), original - damage)


@dataclass(frozen=True)
class Shield:
    """A shield on minimum, partway through a turn."""

    active: int
    idle: int
    """Undamaged, but not up until the next reset."""
    damage: int
    through: int
    """This turn's damage that the shield did not stop."""


def hit_shield(original: int, damage: int, hits: int, house: HouseRules = DEFAULT) -> Shield:
    """How a shield on minimum stands after this turn's `hits`, if it began the turn with `damage`. The result has
    `active`, `idle`, `damage` and `through`.
    """
    active = minimum_shield(original, damage, house)
    original, damage = int(original), int(damage)
    hits = whole(hits, "This turn’s damage", "minimum-shields")
    stopped = min(active, hits)
    return Shield(
        active=active - stopped,
        idle=original - damage - active,
        damage=damage + stopped,
        through=hits - stopped,
    )


def cloaked_range(distance: int) -> int:
    """The range at which to fire at a cloaked ship that is this far away."""
    return CLOAK_MULTIPLIER * whole(distance, "The range", "cloak") + CLOAK_ADDITION


def base_cloaked_range(distance: int) -> int:
    """In the base game, without a lock-on."""
    return 2 * whole(distance, "The range", "cloak") + 5


def ew_spare(ecm: int, eccm: int, natural: int = 0, house: HouseRules = DEFAULT) -> int:
    """What is left under the limit that ECM and ECCM share."""
    rule = "electronic-warfare"
    used = whole(ecm, "ECM", rule) + whole(eccm, "ECCM", rule)
    counted = natural_in_limit(natural, house)
    used += counted
    if used > EW_LIMIT:
        parts = [f"{ecm} ECM", f"{eccm} ECCM"]
        if counted:
            parts.append(f"{counted} natural ECM")
        raise RuleError(
            f"That is {used} points: {listed(parts)}. A ship’s ECM and ECCM share one limit of {EW_LIMIT}.",
            rule,
        )
    return EW_LIMIT - used


def natural_in_limit(natural: int, house: HouseRules = DEFAULT) -> int:
    """The points of natural ECM that count toward the limit."""
    natural = whole(natural, "Natural ECM", "electronic-warfare", most=40)
    return natural if house.ew_cap else 0


def net_ecm(ecm: int, eccm: int, natural: int = 0) -> int:
    """The target's ECM, with any natural ECM, less the firing ship's ECCM.

    It is never below 0.
    """
    rule = "electronic-warfare"
    total = whole(ecm, "ECM", rule) + whole(natural, "Natural ECM", rule, most=40)
    return max(0, total - whole(eccm, "ECCM", rule))


def die_shift(ecm: int, eccm: int, natural: int = 0) -> int:
    """How far the target's net ECM shifts the firing ship's die."""
    return math.isqrt(net_ecm(ecm, eccm, natural))
