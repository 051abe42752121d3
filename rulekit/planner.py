"""The least damage that meets each turn's need for energy, over several engines. See `engines.cheapest_plan`.

It is an exact search over the boxes that each engine has left. Three facts keep it small. An engine with more boxes
can do whatever a smaller one can. So no turn need double more than its need requires, and a set of engines that is
nowhere bigger than another can be dropped. And a quick, narrow search first finds a plan that the rest must beat.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache

Engines = tuple[int, ...]
"""The boxes left in each, largest first."""
Steps = Sequence[tuple[int, int]]
"""One engine's energy and damage, for each number of doublings."""
BEAM = 12
NEVER = 10**6


def search(start: Engines, needs: Sequence[int], steps_of: Callable[[int], Steps]) -> list[Engines] | None:
    """The engines after each turn, or None if no plan meets the needs."""
    steps = [steps_of(boxes) for boxes in range(max(start) + 1)]
    energies = [[energy for energy, _ in each] for each in steps]

    @cache
    def bargains(engines: Engines) -> tuple[list[int], list[int]]:
        """The energies worth buying in one turn, rising, and the least damage for each."""
        if not engines:
            return [0], [0]
        best: dict[int, int] = {}
        for others, cost in zip(*bargains(engines[1:]), strict=True):
            for energy, damage in steps[engines[0]]:
                if others + energy > best.get(cost + damage, -1):
                    best[cost + damage] = others + energy
        gains, costs = [-1], [-1]
        for damage in sorted(best):
            if best[damage] > gains[-1]:
                gains.append(best[damage])
                costs.append(damage)
        return gains[1:], costs[1:]

    def least_damage(engines: Engines, need: int) -> int:
        gains, costs = bargains(engines[1:])
        least = NEVER
        for energy, damage in steps[engines[0]]:
            if (at := bisect_left(gains, need - energy)) < len(gains) and damage + costs[at] < least:
                least = damage + costs[at]
        return least

    def still_to_lose(engines: Engines, later: Sequence[int]) -> int:
        """No more than the truth: each box lost costs at least 1 energy on every later turn."""
        lost = 0
        for need in later:
            lost += least_damage(engines, need + lost)
        return lost

    def turns_from(engines: Engines, need: int, spare: int) -> Iterator[Engines]:
        """What is left after each way to meet the need for at most `spare` damage."""
        first, rest = engines[0], engines[1:]
        if not rest:
            at = bisect_left(energies[first], need)
            yield (first - steps[first][at][1],)
            return
        gains, costs = bargains(rest)
        for energy, damage in steps[first]:
            at = bisect_left(gains, need - energy)
            if at < len(gains) and damage + costs[at] <= spare:
                for others in turns_from(rest, need - energy, spare - damage):
                    yield (first - damage, *others)
                if not at:
                    return

    def best_path(floor: int, width: int | None) -> list[Engines] | None:
        """The plan that keeps the most boxes, if that is `floor` or more."""
        paths: dict[Engines, list[Engines]] = {start: []}
        for turn, need in enumerate(needs):
            later, reached = needs[turn + 1 :], {}
            for engines, path in paths.items():
                least = least_damage(engines, need)
                spare = sum(engines) - floor - still_to_lose(engines, [each + least for each in later])
                spare = min(spare, least + 1 if width else spare, least if not later else spare)
                if least <= spare:
                    for left in turns_from(engines, need, spare):
                        reached[tuple(sorted(left, reverse=True))] = path
            hopes = {each: sum(each) - still_to_lose(each, later) for each in _undominated(list(reached))}
            kept = sorted((each for each in hopes if hopes[each] >= floor), key=lambda each: -hopes[each])
            paths = {each: [*reached[each], each] for each in kept[:width]}
        return next(iter(paths.values()), None)

    quick = best_path(0, BEAM)
    return best_path(sum(quick[-1]) + 1 if quick else 0, None) or quick


def _undominated(every: list[Engines]) -> list[Engines]:
    """Each bit of a mask stands for one set of engines, so one AND compares a set with all the others."""
    at_least: list[dict[int, int]] = []
    for sizes in zip(*every, strict=True):
        masks: dict[int, int] = dict.fromkeys(sizes, 0)
        for n, size in enumerate(sizes):
            masks[size] |= 1 << n
        bigger = 0
        for size in sorted(masks, reverse=True):
            masks[size] = bigger = bigger | masks[size]
        at_least.append(masks)
    kept = []
    for n, engines in enumerate(every):
        rivals = -1
        for masks, size in zip(at_least, engines, strict=True):
            rivals &= masks[size]
        if rivals == 1 << n:
            kept.append(engines)
    return kept
