"""The planner's problem, and a lower bound on the damage of any plan for it.

Suppose that energy could be bought and sold on each turn at a price, in boxes. Then each engine could plan alone,
which is easy, and no real plan could cost less than those plans do together. This is a Lagrangian bound. It holds
at any prices, and good prices make it nearly the truth.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import mul

Engines = tuple[int, ...]
"""The boxes left in each."""

FIRST_PRICE, FIRST_RADIUS = 0.5, 2.0
"""A box seldom buys less than one point of energy, so good prices lie within this ball."""
PRICE_ROUNDS = 220
NEAR_ENOUGH = 0.3
"""In boxes."""


@dataclass(frozen=True)
class Problem:
    engines: Engines
    ladders: Sequence[Sequence[tuple[int, int]]]
    """For an engine of each size from 0 up: its energy and damage for each number of doublings."""
    needs: Sequence[int]
    """Less what the reactors give, so one may be negative."""
    charge: int
    capacities: Sequence[int]
    """What the batteries can store with no box overburned, with one, and so on."""

    @cached_property
    def battery_boxes(self) -> int:
        return len(self.capacities) - 1

    @property
    def boxes(self) -> int:
        return sum(self.engines) + self.battery_boxes


class LowerBound:
    """The bound at one set of prices. Turns count from 0, and energy left after the last one is worthless."""

    def __init__(self, problem: Problem, prices: Sequence[float]) -> None:
        self.problem, self.prices = problem, [*prices, 0.0]
        self.engine = [[0.0] * len(problem.ladders)]
        """By turn and size: one engine's least damage from then on, less what it sells."""
        for price in reversed(prices):
            later = self.engine[0]
            costs = []
            for size, ladder in enumerate(problem.ladders):
                least = math.inf
                # Doubling number n adds at most `size` energy and costs n boxes, so later ones cannot pay.
                for energy, damage in ladder[: int(price * size) + 1]:
                    cost = damage - price * energy + later[size - damage]
                    if cost < least:
                        least = cost
                costs.append(least)
            self.engine.insert(0, costs)
        turns = range(len(self.prices))
        rises = [max(0, after - before) for before, after in pairwise(self.prices)]
        self._cost_of_needs = [sum(map(mul, prices[turn:], problem.needs[turn:])) for turn in turns]
        self._storing_gain = [sum(rises[turn:]) for turn in turns]
        self._overburning_gain = [max(0, max(self.prices[turn:]) - 1) for turn in turns]

    def still_to_lose(self, turn: int, engines: Engines, overburned: int, charge: int) -> float:
        """From the start of this turn."""
        return (
            sum(map(self.engine[turn].__getitem__, engines))
            + self._cost_of_needs[turn]
            - self.prices[turn] * charge
            - self._storing_gain[turn] * self.problem.capacities[overburned]
            - self._overburning_gain[turn] * (self.problem.battery_boxes - overburned)
        )

    @property
    def damage(self) -> float:
        return self.still_to_lose(0, self.problem.engines, 0, self.problem.charge)

    def shortfalls(self) -> list[int]:
        """The energy that each turn would lack at these prices. A surplus is negative."""
        problem, shortfalls = self.problem, []
        engines, charge = list(problem.engines), problem.charge
        for turn, lacking in enumerate(problem.needs):
            price, later = self.prices[turn], self.engine[turn + 1]
            for n, size in enumerate(engines):
                ways = [
                    (lost - price * made + later[size - lost], made, lost)
                    for made, lost in problem.ladders[size]
                ]
                _, energy, damage = min(ways)
                engines[n] -= damage
                lacking -= energy
            stored = problem.capacities[0] if self.prices[turn + 1] > price else 0
            shortfalls.append(lacking + stored - charge)
            charge = stored
        if self._overburning_gain[0]:
            shortfalls[self.prices.index(max(self.prices))] -= problem.battery_boxes
        return shortfalls

    def scaled(self, factor: float) -> "LowerBound":
        return LowerBound(self.problem, [price * factor for price in self.prices[:-1]])


def best_bound(problem: Problem) -> LowerBound:
    """Finds good prices by the ellipsoid method.

    An ellipsoid holds the best prices. The shortfalls at its center rule out a part of it, and a smaller one is drawn
    around the rest. Simply following the shortfalls stalls, because batteries tie one turn's price to the next.
    """
    turns = range(len(problem.needs))
    prices = [FIRST_PRICE for _ in turns]
    shape = [[FIRST_RADIUS**2 if row == column else 0 for column in turns] for row in turns]
    best, n = LowerBound(problem, prices), max(2, len(turns))  # the formulas need two dimensions or more
    for _ in range(PRICE_ROUNDS):
        lowest = min(prices)
        if lowest < 0:
            slope, behind = [1 if price == lowest else 0 for price in prices], -lowest
        else:
            bound = LowerBound(problem, prices)
            if bound.damage > best.damage:
                best = bound
            slope, behind = bound.shortfalls(), best.damage - bound.damage
        uphill = [sum(map(mul, row, slope)) for row in shape]
        most_gain = math.sqrt(max(0, sum(map(mul, uphill, slope))))
        if most_gain <= behind + (NEAR_ENOUGH if lowest >= 0 else 0) or best.damage > problem.boxes:
            break
        depth, uphill = behind / most_gain, [each / most_gain for each in uphill]
        step = (1 + n * depth) / (n + 1)
        prices = [price + step * each for price, each in zip(prices, uphill, strict=True)]
        grow, squeeze = n * n * (1 - depth * depth) / (n * n - 1), 2 * step / (1 + depth)
        shape = [[grow * (shape[i][j] - squeeze * uphill[i] * uphill[j]) for j in turns] for i in turns]
    return best
