"""What an option system costs in Option Allowance, and what swapping it costs in time."""

import math
from fractions import Fraction

from rulekit.checks import amount, whole
from rulekit.drones import deck_crew_actions
from rulekit.numerals import Number
from rulekit.options.mounts import TECH_MULTIPLIERS, mount_name, tech_level

SWAP_MULTIPLIER = 100


def cost(bpv: Number, tech: str, mount: str = "SO") -> Fraction:
    """The Option Allowance that a system listed at `bpv` costs.

    The tech level is the system's, not the ship's.
    """
    price = amount(bpv, "The listed BPV", "special-options") * TECH_MULTIPLIERS[tech_level(tech)]
    return Fraction(0) if mount_name(mount) == "Hold" else price


def allowance_left(allowance: Number, bpv: Number, tech: str) -> Fraction:
    """Below zero if the ship cannot afford it."""
    return left_after(allowance, 0, cost(bpv, tech))


def left_after(allowance: Number, spent: Number, price: Number) -> Fraction:
    """What one Option Allowance has left after this price and earlier ones. Below zero, the ship cannot afford it."""
    rule = "special-options"
    earlier = amount(spent, "The allowance already spent", rule, most=100_000)
    return amount(allowance, "The Option Allowance", rule, most=10_000) - earlier - price


def swap_actions(repair_cost: int, variant: bool = False) -> int:
    """The deck crew actions that a swap takes, from the new system's repair cost.

    `variant` is for a variant mount.
    """
    rule = "variant-mounts" if variant else "option-mounts"
    repair_cost = whole(repair_cost, "The new system’s repair cost", rule, 1)
    return repair_cost if variant else repair_cost * SWAP_MULTIPLIER


def swap_turns(
    repair_cost: int, deck_crews: int, variant: bool = False, minimum_crew: bool = True
) -> int | None:
    """The turns that a swap takes, or None if nobody is left to do the work."""
    needed, each_turn = swap_actions(repair_cost, variant), deck_crew_actions(deck_crews, minimum_crew)
    return math.ceil(Fraction(needed, each_turn)) if each_turn else None
