"""Movement: the impulse chart, transwarp, high energy turns and erratic maneuvers.

`drive` is `TWARP` or `UWARP`. `moves` lists the hexes moved on each impulse so far.
"""

import math
from collections.abc import Sequence
from fractions import Fraction

from rulekit.checks import one_of, whole, wholes
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules
from rulekit.numerals import count

__all__ = [
    "after_maneuvers",
    "breakdown_odds",
    "flat_out",
    "hexes_moved",
    "most_now",
    "movement_left",
    "transwarp_cap",
]

IMPULSES = 32
TURN = range(1, IMPULSES + 1)
MOST_SPEED = 200
DRIVES = ("TWARP", "UWARP")
MANEUVER_COST = 3
HET_BONUS = -2
HET_BONUSES = 3


def hexes_by(speed: int, impulse: int) -> int:
    """Hexes that ordinary movement has covered by the end of this impulse, counting on across turns."""
    return speed * impulse // IMPULSES


def hexes_moved(speed: int, impulse: int) -> int:
    """The hexes that ordinary warp moves on one impulse."""
    speed = whole(speed, "The speed", "transwarp", most=MOST_SPEED)
    impulse = whole(impulse, "The impulse", "transwarp", 1, IMPULSES)
    return hexes_by(speed, impulse) - hexes_by(speed, impulse - 1)


def transwarp_cap(speed: int, drive: str = "TWARP") -> int:
    """The most hexes that a ship can move in one impulse.

    It comes from the turn's total, not from what remains.
    """
    speed = whole(speed, "The speed", "transwarp", most=MOST_SPEED)
    drive = one_of(drive, DRIVES, "The drive", "transwarp")
    return math.ceil(Fraction(speed, 3)) if drive == "TWARP" else speed


def transwarp_available(house: HouseRules = DEFAULT) -> bool:
    """False where only the Tholians and some alien races have it."""
    return not house.shattered_universe


def flat_out(speed: int, drive: str = "TWARP") -> tuple[int, ...]:
    """The hexes moved on each impulse by a ship that spends its movement as soon as it may."""
    cap = transwarp_cap(speed, drive)
    if not cap:
        return ()
    return tuple(min(cap, left) for left in range(int(speed), 0, -cap))


def movement_left(speed: int, moves: Sequence[int], drive: str = "TWARP") -> int:
    """What remains of the turn's movement after these moves."""
    cap, left = transwarp_cap(speed, drive), speed
    for impulse, hexes in enumerate(wholes(moves, "Hexes on each impulse", "transwarp", longest=IMPULSES), 1):
        if hexes > min(cap, left):
            why = (
                f"only {left} of the turn’s {speed} remain"
                if left <= cap
                else f"the most in one impulse is {cap}"
            )
            raise RuleError(
                f"You cannot move {count(hexes, 'hex')} on impulse {impulse}: {why}.", "transwarp"
            )
        left -= hexes
    return left


def most_now(speed: int, moves: Sequence[int], drive: str = "TWARP") -> int:
    """The most hexes that the next impulse allows after these moves.

    It is 0 once the turn is over.
    """
    left = movement_left(speed, moves, drive)
    return min(transwarp_cap(speed, drive), left) if len(moves) < IMPULSES else 0


def closing(distance: int, moves: Sequence[int]) -> int:
    """The range to a ship that stays where it is, after flying these hexes straight at it."""
    return abs(whole(distance, "The range", "transwarp") - sum(moves))


def maneuver_cost(hets: int, em: bool = False) -> int:
    maneuvers = whole(hets, "The number of HETs", "het-em")
    if em:
        maneuvers += 1
    return MANEUVER_COST * maneuvers


def after_maneuvers(movement: int, hets: int, em: bool = False) -> int:
    """The hexes left of the turn's movement after high energy turns and erratic maneuvers."""
    movement = whole(movement, "The turn’s movement", "het-em", most=MOST_SPEED)
    cost = maneuver_cost(hets, em)
    if cost > movement:
        named = count(int(hets), "HET") + (" and EM" if em else "")
        raise RuleError(
            f"With {named}, the maneuvers cost {cost} movement. The ship has only {movement}.", "het-em"
        )
    return movement - cost


def breakdown_rolls(rating: int, bonus: bool = False, modifier: int = 0) -> tuple[int, ...]:
    """The faces of one die on which a HET breaks the ship down: with modifiers, at or above its rating."""
    rating = whole(rating, "The breakdown rating", "het-em", 1, 6)
    shift = whole(modifier, "The modifier", "het-em", -12, 12)
    if bonus:
        shift += HET_BONUS
    return tuple(roll for roll in range(1, 7) if roll + shift >= rating)


def breakdown_odds(rating: int, bonus: bool = False, modifier: int = 0) -> Fraction:
    """The chance that a high energy turn causes a breakdown.

    `rating` is the ship's breakdown rating, `bonus` is whether it uses a HET bonus, and `modifier` is added to the
    die.
    """
    return Fraction(len(breakdown_rolls(rating, bonus, modifier)), 6)
