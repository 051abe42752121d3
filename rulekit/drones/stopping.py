"""Stopping seeking weapons, with special sensors and with fire."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from rulekit.checks import one_of, whole, wholes
from rulekit.drones.catalog import find
from rulekit.drones.loads import Load
from rulekit.errors import RuleError
from rulekit.house import DEFAULT, HouseRules

MOST_SHOTS = 40

LOCK_BREAK_ROLLS = {"0X": 6, "1X": 5, "2X": 4}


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
    faces = wholes(damage, "The damage for each roll", rule, longest=6)
    if len(faces) != 6:
        raise RuleError("Give the damage for each of the six rolls of a die, with 0 for a miss.", rule)
    shots = whole(shots, "The shots", rule, most=MOST_SHOTS)
    break_odds = salvo_odds(drone.tech, tried) if tried else [Fraction(1)]
    kill_odds = _kill_odds(drone.hp, shots, faces)
    chances = [Fraction()] * (salvo + 1)
    for broken, break_chance in enumerate(break_odds):
        for destroyed, kill_chance in kill_odds.items():
            chances[max(0, salvo - broken - destroyed)] += break_chance * kill_chance
    return chances


def _kill_odds(hp: int, shots: int, faces: Sequence[int]) -> dict[int, Fraction]:
    """The chance of each number of drones destroyed, if there are always more to fire at."""
    ways = Counter({(0, 0): 1})  # by drones destroyed, and damage to the next
    for _ in range(shots):
        after: Counter[tuple[int, int]] = Counter()
        for (destroyed, hurt), number in ways.items():
            for damage in faces:
                if hurt + damage >= hp:
                    after[destroyed + 1, 0] += number
                else:
                    after[destroyed, hurt + damage] += number
        ways = after
    kills: Counter[int] = Counter()
    for (destroyed, _), number in ways.items():
        kills[destroyed] += number
    return {destroyed: Fraction(number, 6**shots) for destroyed, number in kills.items()}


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
