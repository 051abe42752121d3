"""What an opened canister does, and the odds of it."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from itertools import count
from typing import Literal, Self

from rulekit.canisters.clock import Time
from rulekit.checks import whole
from rulekit.hexes import Hex
from rulekit.house import DEFAULT, HouseRules

RULE = "canister-results"
Outlook = Literal["helps", "mixed", "hurts"]

DURATION = 32
SHIELD_BOXES = 5
SHROUD_ECM = 9
NANOFACTORY_DAMAGE = 5


class Result(IntEnum):
    """The eleven results of opening a canister, numbered by their rolls."""

    FIRE_CONTROL_UPGRADE = 2
    SHIELD_GENERATOR = 3
    ENGINEERING_NANITES = 4
    WORMHOLE = 5
    SUBSPACE_SHROUD = 6
    WHITE_FLAG = 7
    CRITICAL_HIT = 8
    SUBSPACE_EXPLOSION = 9
    WARP_BUBBLE = 10
    SALVAGE_NANOFACTORY = 11
    LOVE_BOAT = 12

    @classmethod
    def of(cls, roll: int) -> Self:
        return cls(two_dice(roll, RULE))

    @property
    def id(self) -> str:
        """Its rule in the book."""
        return self.name.lower().replace("_", "-")

    @property
    def ways(self) -> int:
        """How many of the 36 throws give it."""
        return 6 - abs(self - 7)

    @property
    def odds(self) -> Fraction:
        return Fraction(self.ways, 36)

    @property
    def outlook(self) -> Outlook:
        """The book's own opinion, for the ship that opens it."""
        if self in (
            Result.FIRE_CONTROL_UPGRADE,
            Result.SHIELD_GENERATOR,
            Result.ENGINEERING_NANITES,
            Result.WARP_BUBBLE,
        ):
            return "helps"
        return "hurts" if self is Result.CRITICAL_HIT else "mixed"

    @property
    def stacks(self) -> bool:
        return self in (Result.FIRE_CONTROL_UPGRADE, Result.SHIELD_GENERATOR, Result.SALVAGE_NANOFACTORY)

    @property
    def timed(self) -> bool:
        return self in (Result.SUBSPACE_SHROUD, Result.WHITE_FLAG, Result.LOVE_BOAT)


def two_dice(roll: int, rule: str) -> int:
    return whole(roll, "The total of two dice", rule, 2, 12)


def chance_within(roll: int, openings: int) -> Fraction:
    """The chance of this roll's result at least once in so many openings."""
    return _at_least_once(Result.of(roll).odds, openings)


def outlook_odds(outlook: Outlook, openings: int = 1) -> Fraction:
    """The chance of at least one result of this kind."""
    return _at_least_once(
        sum((each.odds for each in Result if each.outlook == outlook), Fraction()), openings
    )


def _at_least_once(chance: Fraction, openings: int) -> Fraction:
    return 1 - (1 - chance) ** whole(openings, "Openings", RULE, most=500)


def lasts_through(turn: int, impulse: int) -> Time:
    """The last impulse of a 32-impulse effect that began at this time."""
    return Time.checked(turn, impulse, RULE) + DURATION


def wormhole(start: Hex, distance: int, direction: int) -> Hex:
    """The hex where a ship comes out of a wormhole. `distance` is the total of two dice, and `direction` is one die."""
    start = Hex.parse(start)
    direction = whole(direction, "The direction die", "wormhole", 1, 6)
    return start.step(direction, two_dice(distance, "wormhole"))


def wormhole_exits(start: Hex) -> list[Hex]:
    return [wormhole(start, distance, direction) for distance in range(2, 13) for direction in range(1, 7)]


CRITICAL_HITS = {
    2: "active fire control",
    3: "batteries",
    4: "transporters",
    5: "labs",
    9: "tractors",
    10: "a shuttle bay",
    11: "maneuvering",
    12: "warp control",
}


def critical_hit(roll: int) -> str | None:
    """The system that a critical hit strikes under (D8.2), or None if the roll has no effect."""
    return CRITICAL_HITS.get(two_dice(roll, "critical-hit"))


_BASE_WAVE = (
    100,
    90,
    81,
    73,
    66,
    59,
    53,
    48,
    43,
    39,
    35,
    31,
    28,
    25,
    23,
    21,
    19,
    17,
    15,
    14,
    *range(12, 0, -1),
)


def wave_strength(radius: int, house: HouseRules = DEFAULT) -> Fraction:
    """The gravity wave's strength at this radius, which is also its age in impulses.

    0 once it has faded.
    """
    radius = whole(radius, "The radius", "subspace-explosion")
    if house.gravity_wave_decay == "one-a-hex":
        return Fraction(max(0, 10 - radius))
    return Fraction(_BASE_WAVE[radius] if radius < len(_BASE_WAVE) else 0, 10)


def wave_fades_at(house: HouseRules = DEFAULT) -> int:
    """The first radius at which the wave has no strength."""
    return next(radius for radius in count() if not wave_strength(radius, house))


@dataclass(frozen=True)
class Pull:
    """The impulses on which a black hole draws in the units of one band of ranges."""

    nearest: int
    farthest: int
    impulses: tuple[int, ...]


PULLS = (
    Pull(1, 2, tuple(range(1, 33))),
    Pull(3, 5, (2, 5, 8, 11, 13, 16, 19, 22, 24, 27, 29, 32)),
    Pull(6, 10, (5, 11, 16, 22, 27, 32)),
    Pull(11, 20, (11, 22, 32)),
    Pull(21, 30, (32,)),
)
DISPUTED_PULL = 16
"""Some sources pull the outermost band on this impulse, not on 32."""


def pull_impulses(distance: int) -> tuple[int, ...]:
    """The impulses on which the Love Boat pulls a unit at this range."""
    distance = whole(distance, "The range", "love-boat", most=10_000)
    return next((band.impulses for band in PULLS if band.nearest <= distance <= band.farthest), ())


def pull_reach(impulse: int) -> int:
    """The Love Boat pulls everything from range 1 out to this range on the impulse."""
    impulse = whole(impulse, "The impulse", "love-boat", 1, 32)
    return max(band.farthest for band in PULLS if impulse in band.impulses)
