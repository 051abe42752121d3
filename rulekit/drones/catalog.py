"""The drone types, and how they fly."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulekit.checks import one_of, whole
from rulekit.movement import IMPULSES, hexes_by
from rulekit.numerals import Number, listed

SPEED = 64


@dataclass(frozen=True)
class Drone:
    name: str
    space: Number
    endurance: int
    warhead: int
    hp: int
    speed: int = SPEED
    module: int = 0

    @property
    def tech(self) -> str:
        return "0X" if self in BASE_TYPES else "2X"

    @property
    def reach(self) -> int:
        return self.speed * self.endurance

    @property
    def warhead_per_space(self) -> Fraction:
        return Fraction(self.warhead, self.space)

    @property
    def hp_per_space(self) -> Fraction:
        return Fraction(self.hp, self.space)


TYPES = (
    Drone("XI", Fraction(1, 2), 3, 10, 5),
    Drone("XII", 1, 6, 24, 8),
    Drone("XIII", 2, 6, 48, 10),
    Drone("XIII-M", 2, 6, 36, 10, module=1),
    Drone("XIV", 3, 8, 72, 12),
    Drone("XIV-Exo", 3, 6, 100, 8),
    Drone("XV", 4, 8, 96, 14),
)
"""The seven 2X drones.

Each has its `name`, `space`, `endurance` in turns, `warhead`, `hp` and `speed`.
"""
BASE_TYPES = (Drone("I", 1, 3, 12, 4, speed=32), Drone("IV", 2, 3, 24, 6, speed=32))
"""The base game's drones at their fastest, for scale."""


def find(name: str) -> Drone:
    """A drone by its type, such as `XIV-Exo` or `type xiv exo`."""
    types = {drone.name: drone for drone in TYPES + BASE_TYPES}
    return types[one_of(re.sub(r"(?i)^\s*type", "", str(name)), types, "The drone type", "drones")]


def not_2x(names: Sequence[str]) -> str:
    """A caution about any base-game drones among these. The notes neither list them nor forbid them."""
    old = [f"Type {each.name}" for each in BASE_TYPES if each.name in names]
    if not old:
        return ""
    kind = "is a base-game drone" if len(old) == 1 else "are base-game drones"
    return f"{listed(old)} {kind}. The 2X types run from {TYPES[0].name} to {TYPES[-1].name}."


def impulses_to_impact(name: str, distance: int, target_speed: int = 0) -> int | None:
    """Impulses until the drone meets a target that flies straight away, or None if its endurance runs out first.

    They are counted from the start of a turn. A target with a negative speed flies toward the drone.
    """
    drone = find(name)
    distance = whole(distance, "The range", "drones", 1)
    speed = whole(target_speed, "The target's speed", "drones", -200, 200)
    for impulse in range(1, drone.endurance * IMPULSES + 1):
        if hexes_by(drone.speed, impulse) >= target_at(distance, speed, impulse):
            return impulse
    return None


def target_at(distance: int, target_speed: int, impulse: int) -> int:
    """How far from the launch hex that target is after this many impulses."""
    flown = hexes_by(abs(target_speed), impulse)
    return distance - flown if target_speed < 0 else distance + flown
