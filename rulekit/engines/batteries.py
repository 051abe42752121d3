"""Batteries, and overburning them."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.checks import whole, wholes
from rulekit.errors import RuleError
from rulekit.numerals import count

BATTERY_SIZES = range(4, 10)

MOST_BATTERIES = 200


@dataclass(frozen=True)
class Bank:
    """Full batteries emptied in one go: each box's capacity, split into those overburned and those kept."""

    burned: tuple[int, ...]
    kept: tuple[int, ...]

    @property
    def stored(self) -> int:
        return sum(self.burned) + self.capacity_left

    @property
    def energy(self) -> int:
        return self.stored + len(self.burned)

    @property
    def capacity_left(self) -> int:
        return sum(self.kept)


def battery_bank(capacities: Sequence[int], overburn: int = 0) -> Bank:
    """What a full bank of batteries gives when `overburn` of its smallest boxes are overburned. The result has
    `stored`, `energy` and `capacity_left`.

    The smallest go first, since every box gives the same one extra point.
    """
    least, most = min(BATTERY_SIZES), max(BATTERY_SIZES)
    sizes = sorted(wholes(capacities, "A battery's capacity", "batteries", least, most, MOST_BATTERIES))
    overburn = whole(overburn, "The boxes to overburn", "batteries")
    if overburn > len(sizes):
        raise RuleError(f"A bank of {count(len(sizes), 'box')} cannot overburn {overburn}.", "batteries")
    return Bank(burned=tuple(sizes[:overburn]), kept=tuple(sizes[overburn:]))
