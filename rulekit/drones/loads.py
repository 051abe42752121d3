"""A load of drones: reading one as it is typed, checking that it fits, and finding the best."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Literal

from rulekit.checks import amount, one_of
from rulekit.drawn import Drawn
from rulekit.drones.catalog import TYPES, Drone, find
from rulekit.errors import RuleError, quoted
from rulekit.numerals import Number, count, show

MOST_SPACES = 100

_COUNT_AND_TYPE = re.compile(
    r"""(?:([0-9]{1,2})\s*(?:[×*]\s*|x\s+|x(?=[xt]))?)?  # in 2xiv, the x is part of the type
    (?:type[\s_–-]*)?([ivx]+(?:[\s_–-]*(?:m|exo))?)s?(?:\s+drones?)?(?![a-z])\.?\s*""",
    re.IGNORECASE | re.VERBOSE,
)


def read_load(text: str) -> list[str]:
    """Each drone's name, from `2 XIII, XII` or `2 × Type XIII and Type XII`."""
    names: list[str] = []
    for part in map(str.strip, re.split(r"[,;+&]|\band\b", text)):
        if _COUNT_AND_TYPE.sub("", part):
            raise RuleError(f"{quoted(part)} is not a number and a drone type, such as 2 XIII.", "drones")
        for number, name in _COUNT_AND_TYPE.findall(part):
            names += [find(name).name] * int(number or 1)
    if len(names) * TYPES[0].space > MOST_SPACES:
        raise RuleError(f"No rack here holds {count(len(names), 'drone')}.", "drones")
    return names


@dataclass(frozen=True)
class Load(Drawn):
    drones: tuple[Drone, ...] = ()
    space: Number = 0
    warhead: int = 0
    hp: int = 0

    def plus(self, drone: Drone) -> "Load":
        return Load(
            (*self.drones, drone), self.space + drone.space, self.warhead + drone.warhead, self.hp + drone.hp
        )

    @property
    def counts(self) -> dict[Drone, int]:
        return dict(Counter(sorted(self.drones, key=lambda drone: -drone.space)))


def loaded(spaces: Number, names: Sequence[str]) -> Load:
    """These drones as a load, if the rack has room for them."""
    load = reduce(Load.plus, map(find, names), Load())
    if load.space > amount(spaces, "The rack's spaces", "drones", most=MOST_SPACES):
        raise RuleError(
            f"That load takes {count(load.space, 'space')}, and the rack has {show(spaces)}.", "drones"
        )
    return load


def best_load(spaces: Number, goal: Literal["warhead", "hp"] = "warhead") -> Load:
    """The load for a rack of this size with the most `warhead`, or the most `hp`.

    Between equals, it gives the load with the most of the other.
    """
    halves = math.floor(2 * amount(spaces, "The rack's spaces", "drones", Fraction(1, 2), MOST_SPACES))
    wants_warhead = one_of(goal, ("warhead", "hp"), "The goal", "drones") == "warhead"

    def merit(load: Load) -> tuple[int, int]:
        return (load.warhead, load.hp) if wants_warhead else (load.hp, load.warhead)

    best = [Load()]  # by the half spaces that it may take
    for room in range(1, halves + 1):
        loads = [best[room - int(2 * drone.space)].plus(drone) for drone in TYPES if 2 * drone.space <= room]
        best.append(max(loads, key=merit))
    return best[-1]
