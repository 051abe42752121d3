"""Seeking weapons: the drone types, racks, control channels and special sensors.

`name` is a drone's type, such as `XII`. `tech` is `0X`, `1X` or `2X`. `weapon` is `drone` or `plasma`.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import product
from typing import Literal

from rulekit.checks import amount, one_of, whole, wholes
from rulekit.drawn import Drawn
from rulekit.errors import RuleError, quoted
from rulekit.house import DEFAULT, HouseRules
from rulekit.movement import IMPULSES, hexes_by
from rulekit.numerals import Number, count, listed, show

__all__ = [
    "TYPES",
    "best_load",
    "control_channels",
    "deck_crew_actions",
    "find",
    "impulses_to_impact",
    "lock_break_odds",
    "rack_turns",
    "salvo_odds",
    "salvo_through",
]

SPEED = 64
MOST_SPACES = 100
RELOAD_SPACES = 1
FREE_ACTIONS = 6
MOST_SHOTS = 40
CONTROL_MULTIPLE = 3
LOCK_BREAK_ROLLS = {"0X": 6, "1X": 5, "2X": 4}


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
    return distance + hexes_by(abs(target_speed), impulse) * (-1 if target_speed < 0 else 1)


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
    step = 1 if one_of(goal, ("warhead", "hp"), "The goal", "drones") == "warhead" else -1
    best = [Load()]
    for room in range(1, halves + 1):
        loads = [best[room - int(2 * d.space)].plus(d) for d in TYPES if 2 * d.space <= room]
        best.append(max(loads, key=lambda load: (load.warhead, load.hp)[::step]))
    return best[-1]


def best_targets(names: Sequence[str], shots: int, damage: int) -> tuple[str, ...]:
    """The drones to destroy, so that the least warhead is left. Each shot does this damage to one drone."""
    shots = whole(shots, "The shots", "drones", most=MOST_SHOTS)
    damage = whole(damage, "A shot’s damage", "drones", 1)
    best = [Load()] * (shots + 1)  # by the shots that it may take
    for drone in map(find, names):
        needs = math.ceil(Fraction(drone.hp, damage))
        for used in range(shots, needs - 1, -1):
            best[used] = max(best[used], best[used - needs].plus(drone), key=lambda load: load.warhead)
    return tuple(each.name for each in best[-1].drones)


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
    holds = ready = rack_holds(spaces, name)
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


def base_channels(sensor: int, upgrades: int = 0) -> int:
    """The base game's limit, which is the sensor rating."""
    rule = "seeking-control"
    return whole(sensor, "The sensor rating", rule, most=20) + whole(upgrades, "Upgrades", rule, most=20)


def control_channels(sensor: int, multiple: int = CONTROL_MULTIPLE, upgrades: int = 0) -> int:
    """How many seeking weapons a ship with this sensor rating can guide.

    `upgrades` counts Fire Control Upgrade canisters, each of which adds 1 to the sensor rating.
    """
    rating = base_channels(sensor, upgrades)
    return rating * whole(multiple, "A 2X ship's control multiple", "seeking-control", CONTROL_MULTIPLE, 10)


def free_channels(channels: int, guiding: int) -> int:
    if whole(guiding, "The weapons already guided", "seeking-control") > channels:
        raise RuleError(f"The ship cannot be guiding {guiding}: its limit is {channels}.", "seeking-control")
    return channels - guiding


def lock_break_roll(tech: str, weapon: str = "drone", house: HouseRules = DEFAULT) -> int:
    """The highest roll on which a 2X special sensor breaks the lock-on of a drone or plasma of this tech."""
    tech = one_of(tech, LOCK_BREAK_ROLLS, "The tech level", "special-sensors")
    weapon = one_of(weapon, ("drone", "plasma"), "The seeking weapon", "special-sensors")
    improved = weapon == "drone" or house.plasma_lock_on == "as-printed"
    return LOCK_BREAK_ROLLS[tech if improved else "2X"]


def lock_break_odds(tech: str, weapon: str = "drone", house: HouseRules = DEFAULT) -> Fraction:
    """The chance that a special sensor breaks the lock-on of one seeking weapon of this tech level."""
    return Fraction(lock_break_roll(tech, weapon, house), 6)


def salvo_odds(tech: str, salvo: int, weapon: str = "drone", house: HouseRules = DEFAULT) -> list[Fraction]:
    """The chances that 0, 1, 2 and so on of a salvo lose their lock-on, with one attempt against each."""
    chance = lock_break_odds(tech, weapon, house)
    salvo = whole(salvo, "The salvo", "special-sensors", 1, 60)
    return [math.comb(salvo, n) * chance**n * (1 - chance) ** (salvo - n) for n in range(salvo + 1)]


def salvo_through(name: str, salvo: int, attempts: int, shots: int, damage: Sequence[int]) -> list[Fraction]:
    """The chances that 0, 1, 2 and so on of a salvo get through. `damage` lists one shot's damage for each roll of
    a die.

    Special sensors try first, once each against `attempts` of the drones. Then the shots go at one drone until it
    is destroyed, and then at the next.
    """
    drone, rule = find(name), "special-sensors"
    salvo = whole(salvo, "The salvo", rule, 1, 30)
    tried = min(salvo, whole(attempts, "The sensor attempts", rule))
    if len(faces := wholes(damage, "The damage for each roll", rule, longest=6)) != 6:
        raise RuleError("Give the damage for each of the six rolls of a die, with 0 for a miss.", rule)
    ways = Counter({(0, 0): 1})  # by drones destroyed, and damage to the next
    for _ in range(shots := whole(shots, "The shots", rule, most=MOST_SHOTS)):
        before, ways = ways, Counter()
        for ((destroyed, hurt), number), face in product(before.items(), faces):
            ways[(destroyed + 1, 0) if hurt + face >= drone.hp else (destroyed, hurt + face)] += number
    kills: Counter[int] = Counter()
    for (destroyed, _), number in ways.items():
        kills[destroyed] += number
    chances = [Fraction()] * (salvo + 1)
    for broken, chance in enumerate(salvo_odds(drone.tech, tried) if tried else [Fraction(1)]):
        for destroyed, number in kills.items():
            chances[max(0, salvo - broken - destroyed)] += chance * Fraction(number, 6**shots)
    return chances
