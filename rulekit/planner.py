"""The least damage that meets each turn's need for energy, from several engines and a bank of batteries.

It is an exact A* search, in which each step settles one engine's turn. `prices.py` gives the floor that guides it.
An engine with more boxes can do whatever a smaller one can. So no turn need make more than it can spend or store,
and a ship that is nowhere better off than another is dropped. A battery is overburned only when its point is wanted.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush

from rulekit.prices import Engines, Problem, high_floor

Place = tuple[int, Engines, Engines, int]
"""The turn, the engines that are settled for it, those that are not, and the battery boxes overburned.

Engines are largest first, so that two of one size count as alike.
"""
Step = tuple[Place, int, float, tuple[int, ...]]
"""Where it leads, the energy then in hand, the floor under the whole plan's damage, and the doublings."""
Trail = tuple["Trail", tuple[int, ...]] | None
"""The doublings of each step so far, with the latest outermost."""

DEARER = (1.5, 4, 50)
"""A ship that has wasted boxes values energy more, so it is also judged at these multiples of the prices."""
ROUNDING = 1e-6


def search(problem: Problem) -> list[list[int]] | None:
    """The doublings of each engine on each turn, or None if no plan meets the needs."""
    return _Search(problem).run()


class _Search:
    def __init__(self, problem: Problem) -> None:
        self.problem, self.floor = problem, high_floor(problem)
        self.dearer = [self.floor.scaled(factor) for factor in DEARER]
        self.most_energy = [ladder[-1][0] for ladder in problem.ladders]
        self.in_hand: dict[Place, int] = {}
        """The most energy with which each place has been reached."""
        self.rivals = [_Rivals() for _ in problem.needs]

    def run(self) -> list[list[int]] | None:
        problem, in_hand = self.problem, self.in_hand
        start: Place = (0, (), tuple(sorted(problem.engines, reverse=True)), 0)
        every_box = problem.boxes
        in_hand[start] = problem.charge
        # Among places that may lead to the same damage, the one nearest to the end comes first.
        queue: list[tuple[int, int, float, Place, int, Trail]] = [
            (0, 0, self.floor.damage, start, problem.charge, None)
        ]
        while queue:
            least, depth, floor, place, energy, trail = heappop(queue)
            turn, settled, waiting, overburned = place
            if turn == len(problem.needs):
                return self.doublings(trail)
            if energy < in_hand[place]:
                continue
            if not settled:
                if (higher := self.dearer_floor(place, energy)) > least:
                    if higher <= every_box:
                        heappush(queue, (higher, depth, floor, place, energy, trail))
                    continue
                if not self.rivals[turn].admit((*waiting, problem.battery_boxes - overburned, energy)):
                    continue
            for onward, held, raised, times in self.steps(place, energy, floor):
                if held > in_hand.get(onward, -1) and (damage := math.ceil(raised - ROUNDING)) <= every_box:
                    in_hand[onward] = held
                    heappush(queue, (max(least, damage), depth - 1, raised, onward, held, (trail, times)))
        return None

    def steps(self, place: Place, energy: int, floor: float) -> Iterator[Step]:
        """Each useful way to double the largest engine that is waiting."""
        turn, settled, waiting, overburned = place
        if len(waiting) == 1:
            yield from self.endings(place, energy, ())
            return
        problem, size, others = self.problem, waiting[0], waiting[1:]
        price, later = self.floor.prices[turn], self.floor.engine[turn + 1]
        lacking = problem.needs[turn] - energy
        from_the_rest = sum(map(self.most_energy.__getitem__, others)) + problem.battery_boxes - overburned
        without_it = floor - self.floor.engine[turn][size]
        for times, (made, damage) in enumerate(problem.ladders[size]):
            if made + from_the_rest < lacking:
                continue
            if len(others) == 1:  # the last engine has too few choices to be worth a place in the queue
                almost = (turn, (*settled, size - damage), others, overburned)
                yield from self.endings(almost, energy + made, (times,))
            else:
                engines = tuple(sorted((*settled, size - damage), reverse=True))
                raised = without_it + damage - price * made + later[size - damage]
                yield (turn, engines, others, overburned), energy + made, raised, (times,)
            if made - lacking >= problem.capacities[overburned]:
                return

    def endings(self, place: Place, energy: int, earlier: tuple[int, ...]) -> Iterator[Step]:
        """Each useful way to double the last engine, and end the turn. The batteries take up the difference."""
        turn, settled, (size,), overburned = place
        problem, lacking = self.problem, self.problem.needs[turn] - energy
        fewest = bisect_left(problem.ladders[size], (lacking - problem.battery_boxes + overburned, 0))
        for times, (made, damage) in enumerate(problem.ladders[size][fewest:], fewest):
            engines = tuple(sorted((*settled, size - damage), reverse=True))
            burned = overburned + max(0, lacking - made)
            charge = min(max(0, made - lacking), problem.capacities[burned])
            onward = (turn + 1, (), engines, burned)
            if charge > self.in_hand.get(onward, -1):  # most have been reached already
                ahead = self.floor.still_to_lose(turn + 1, engines, burned, charge)
                yield onward, charge, self.lost(engines, burned) + ahead, (*earlier, times)
            if made - lacking >= problem.capacities[overburned]:
                return

    def lost(self, engines: Engines, overburned: int) -> int:
        return sum(self.problem.engines) - sum(engines) + overburned

    def dearer_floor(self, place: Place, charge: int) -> int:
        turn, _, engines, overburned = place
        ahead = max([each.still_to_lose(turn, engines, overburned, charge) for each in self.dearer])
        return self.lost(engines, overburned) + math.ceil(ahead - ROUNDING)

    def doublings(self, trail: Trail) -> list[list[int]]:
        """The search took each turn's engines largest first. This puts them back in the ship's order."""
        latest_first: list[int] = []
        while trail:
            trail, times = trail
            latest_first += reversed(times)
        engines, turns = list(self.problem.engines), []
        for _ in self.problem.needs:
            turn = [0] * len(engines)
            for n in sorted(range(len(engines)), key=lambda n: -engines[n]):
                turn[n] = latest_first.pop()
                engines[n] -= self.problem.ladders[engines[n]][turn[n]][1]
            turns.append(turn)
        return turns


class _Rivals:
    """The ships that have begun one turn. Each has a bit in a mask, so a few ANDs compare a ship with them all."""

    def __init__(self) -> None:
        self.at_least: dict[int, list[int]] = defaultdict(list)
        """By a figure's place and then its value: the ships that have that much or more."""
        self.next_bit = 1

    def admit(self, figures: Sequence[int]) -> bool:
        """False if an earlier ship has as much of everything."""
        as_good = -1
        for place, figure in enumerate(figures):
            masks = self.at_least[place]
            masks += [0] * (figure + 1 - len(masks))
            as_good &= masks[figure]
        if as_good:
            return False
        for place, figure in enumerate(figures):
            masks = self.at_least[place]
            masks[: figure + 1] = [mask | self.next_bit for mask in masks[: figure + 1]]
        self.next_bit <<= 1
        return True
