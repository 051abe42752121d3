"""The least damage that meets each turn's need for energy, from several engines and a bank of batteries.

It is an exact A* search, in which each step decides one engine's turn. `bounds.py` gives the bound that guides it.
An engine with more boxes can do whatever a smaller one can. So no turn need make more than it can spend or store,
and a ship that is nowhere better off than another is dropped. A battery is overburned only when its point is wanted.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from rulekit.engines.bounds import Engines, Problem, best_bound

Node = tuple[int, Engines, Engines, int]
"""The turn, the engines that are decided for it, those that are not, and the battery boxes overburned.

Engines are largest first, so that two of one size count as alike.
"""
Step = tuple[Node, int, float, tuple[int, ...]]
"""Where it leads, the energy then in hand, the lower bound on the whole plan's damage, and the doublings."""
Path = tuple["Path", tuple[int, ...]] | None
"""The doublings of each step so far, with the latest outermost."""

PRICE_FACTORS = (1.5, 4, 50)
"""A ship that has wasted boxes values energy more, so it is also judged at these multiples of the prices."""
ROUNDING = 1e-6


def search(problem: Problem) -> list[list[int]] | None:
    """The doublings of each engine on each turn, or None if no plan meets the needs."""
    return _Search(problem).run()


class _Search:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.bound = problem, best_bound(problem)
        self.scaled_bounds = [self.bound.scaled(factor) for factor in PRICE_FACTORS]
        self.most_energy = [ladder[-1][0] for ladder in problem.ladders]
        self.in_hand: dict[Node, int] = {}
        """The most energy with which each node has been reached."""
        self.fronts = [_ParetoFront() for _ in problem.needs]

    def run(self) -> list[list[int]] | None:
        problem, in_hand = self.problem, self.in_hand
        start: Node = (0, (), tuple(sorted(problem.engines, reverse=True)), 0)
        every_box = problem.boxes
        in_hand[start] = problem.charge
        # Among nodes that may lead to the same damage, the one nearest to the end comes first.
        queue: list[tuple[int, int, float, Node, int, Path]] = [
            (0, 0, self.bound.damage, start, problem.charge, None)
        ]
        while queue:
            least, depth, bound, node, energy, path = heappop(queue)
            turn, decided, waiting, overburned = node
            if turn == len(problem.needs):
                return self.doublings(path)
            if energy < in_hand[node]:
                continue
            if not decided:
                higher = self.bound_at_higher_prices(node, energy)
                if higher > least:
                    if higher <= every_box:
                        heappush(queue, (higher, depth, bound, node, energy, path))
                    continue
                if not self.fronts[turn].admit((*waiting, problem.battery_boxes - overburned, energy)):
                    continue
            for next_node, held, new_bound, times in self.steps(node, energy, bound):
                if held <= in_hand.get(next_node, -1):
                    continue
                damage = math.ceil(new_bound - ROUNDING)
                if damage <= every_box:
                    in_hand[next_node] = held
                    heappush(
                        queue, (max(least, damage), depth - 1, new_bound, next_node, held, (path, times))
                    )
        return None

    def steps(self, node: Node, energy: int, bound: float) -> Iterator[Step]:
        """Each useful way to double the largest engine that is waiting."""
        turn, decided, waiting, overburned = node
        if len(waiting) == 1:
            yield from self.endings(node, energy, ())
            return
        problem, size, others = self.problem, waiting[0], waiting[1:]
        price, later = self.bound.prices[turn], self.bound.engine[turn + 1]
        lacking = problem.needs[turn] - energy
        from_the_rest = sum(map(self.most_energy.__getitem__, others)) + problem.battery_boxes - overburned
        without_it = bound - self.bound.engine[turn][size]
        for times, (made, damage) in enumerate(problem.ladders[size]):
            if made + from_the_rest < lacking:
                continue
            if len(others) == 1:  # the last engine has too few choices to be worth an entry in the queue
                almost = (turn, (*decided, size - damage), others, overburned)
                yield from self.endings(almost, energy + made, (times,))
            else:
                engines = tuple(sorted((*decided, size - damage), reverse=True))
                new_bound = without_it + damage - price * made + later[size - damage]
                yield (turn, engines, others, overburned), energy + made, new_bound, (times,)
            if made - lacking >= problem.capacities[overburned]:
                return

    def endings(self, node: Node, energy: int, earlier: tuple[int, ...]) -> Iterator[Step]:
        """Each useful way to double the last engine, and end the turn. The batteries take up the difference."""
        turn, decided, (size,), overburned = node
        problem, lacking = self.problem, self.problem.needs[turn] - energy
        fewest = bisect_left(problem.ladders[size], (lacking - problem.battery_boxes + overburned, 0))
        for times, (made, damage) in enumerate(problem.ladders[size][fewest:], fewest):
            engines = tuple(sorted((*decided, size - damage), reverse=True))
            burned = overburned + max(0, lacking - made)
            charge = min(max(0, made - lacking), problem.capacities[burned])
            next_node = (turn + 1, (), engines, burned)
            if charge > self.in_hand.get(next_node, -1):  # most have been reached already
                ahead = self.bound.still_to_lose(turn + 1, engines, burned, charge)
                yield next_node, charge, self.lost(engines, burned) + ahead, (*earlier, times)
            if made - lacking >= problem.capacities[overburned]:
                return

    def lost(self, engines: Engines, overburned: int) -> int:
        return sum(self.problem.engines) - sum(engines) + overburned

    def bound_at_higher_prices(self, node: Node, charge: int) -> int:
        turn, _, engines, overburned = node
        ahead = max([each.still_to_lose(turn, engines, overburned, charge) for each in self.scaled_bounds])
        return self.lost(engines, overburned) + math.ceil(ahead - ROUNDING)

    def doublings(self, path: Path) -> list[list[int]]:
        """The search took each turn's engines largest first. This puts them back in the ship's order."""
        latest_first: list[int] = []
        while path:
            path, times = path
            latest_first += reversed(times)
        engines, turns = list(self.problem.engines), []
        for _ in self.problem.needs:
            turn = [0] * len(engines)
            for n in sorted(range(len(engines)), key=lambda n: -engines[n]):
                turn[n] = latest_first.pop()
                engines[n] -= self.problem.ladders[engines[n]][turn[n]][1]
            turns.append(turn)
        return turns


class _ParetoFront:
    """The ships that have begun one turn. Each has a bit in a mask, so a few ANDs compare a ship with them all."""

    def __init__(self) -> None:
        self.at_least: dict[int, list[int]] = defaultdict(list)
        """By a figure's index and then its value: the ships that have that much or more."""
        self.next_bit = 1

    def admit(self, figures: Sequence[int]) -> bool:
        """False if an earlier ship has as much of everything."""
        as_good = -1
        for index, figure in enumerate(figures):
            masks = self.at_least[index]
            masks += [0] * (figure + 1 - len(masks))
            as_good &= masks[figure]
        if as_good:
            return False
        for index, figure in enumerate(figures):
            masks = self.at_least[index]
            masks[: figure + 1] = [mask | self.next_bit for mask in masks[: figure + 1]]
        self.next_bit <<= 1
        return True
