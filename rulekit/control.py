"""Control systems: taking over a ship from a flagship, and security.

`flags` is the attacker's FLAGS boxes, and `bridges` is the defender's BRDG boxes.
"""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal

from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules

__all__ = ["contest", "flagship_odds", "security_bonus"]

FLAGSHIP_RANGE = 18
DIE = range(1, 7)

Outcome = Literal["win", "tie", "loss"]
"""From the attacker's side."""


@dataclass(frozen=True)
class Contest:
    """The chances on one roll, before any house rule decides a tie."""

    win: Fraction
    tie: Fraction
    loss: Fraction


def outcome(flags: int, bridges: int, attacker_roll: int, defender_roll: int) -> Outcome:
    if not whole(flags, "FLAGS boxes", "flagship", most=40):
        raise RuleError("The attacker needs at least one undestroyed FLAGS box.", "flagship")
    attack = flags + whole(attacker_roll, "The attacker’s die", "flagship", 1, 6)
    defense = whole(bridges, "BRDG boxes", "flagship", most=40)
    defense += whole(defender_roll, "The defender’s die", "flagship", 1, 6)
    if attack == defense:
        return "tie"
    return "win" if attack > defense else "loss"


def contest(flags: int, bridges: int, distance: int = 0) -> Contest:
    """The chances that one roll is a `win`, a `tie` or a `loss` for the attacker."""
    if whole(distance, "The range", "flagship") > FLAGSHIP_RANGE:
        raise RuleError(f"No contest at range {distance}: FLAGS reach {FLAGSHIP_RANGE} hexes.", "flagship")
    rolls = [outcome(flags, bridges, attacker, defender) for attacker, defender in product(DIE, DIE)]

    def chance(result: Outcome) -> Fraction:
        return Fraction(rolls.count(result), len(rolls))

    return Contest(win=chance("win"), tie=chance("tie"), loss=chance("loss"))


def resolve_tie(result: Outcome, house: HouseRules = DEFAULT) -> Outcome:
    """What a roll comes to. A tie stays one only where it is rolled again."""
    ties: dict[str, Outcome] = {"defender": "loss", "attacker": "win", "reroll": "tie"}
    return ties[house.flagship_ties] if result == "tie" else result


def flagship_odds(flags: int, bridges: int, distance: int = 0, house: HouseRules = DEFAULT) -> Fraction:
    """The chance that the attacker ends up in control."""
    odds = contest(flags, bridges, distance)
    if house.flagship_ties == "attacker":
        return odds.win + odds.tie
    if house.flagship_ties == "reroll":
        return odds.win / (1 - odds.tie)
    return odds.win


def security_bonus(scty: int, sctys: int = 0) -> int:
    """What the defender adds to boarding party actions.

    A SCTYS box counts as a SCTY box.
    """
    return whole(scty, "SCTY boxes", "security", most=40) + whole(sctys, "SCTYS boxes", "security", most=40)
