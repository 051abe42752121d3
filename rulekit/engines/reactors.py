"""The reactor types, and the totals for a mix of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rulekit.checks import one_of, whole
from rulekit.errors import RuleError, quoted
from rulekit.house import DEFAULT, HouseRules
from rulekit.movement import transwarp_available


@dataclass(frozen=True)
class Reactor:
    """One reactor box, or the total of several."""

    space: int
    bpv: int
    normal: int = 0
    warp: int = 0
    transwarp: int = 0
    battery: int = 0

    @property
    def energy(self) -> int:
        return self.normal + self.warp + self.transwarp

    @property
    def energy_per_space(self) -> Fraction:
        return Fraction(self.energy, self.space or 1)

    @property
    def energy_per_bpv(self) -> Fraction:
        return Fraction(self.energy, self.bpv or 1)


REACTORS = {
    "A3R": Reactor(space=3, bpv=6, normal=3),
    "A2WR": Reactor(space=2, bpv=5, warp=2),
    "ATWR": Reactor(space=1, bpv=4, transwarp=1),
    "AXR": Reactor(space=2, bpv=5, normal=1, transwarp=1),
    "A2B4R": Reactor(space=3, bpv=8, normal=2, battery=4),
}
"""Each type of reactor, by name.

Each has its `space` and `bpv`, its `normal`, `warp` and `transwarp` energy, and its `battery` capacity.
"""


def reactor_mix(boxes: Mapping[str, int]) -> Reactor:
    """The totals for a mix of reactors, such as `{"A3R": 2, "AXR": 1}`."""
    if not isinstance(boxes, Mapping):
        raise RuleError(
            f"Give the reactors as names with their numbers of boxes, not {quoted(boxes)}.", "reactors"
        )
    total = dict.fromkeys(vars(REACTORS["A3R"]), 0)
    for name, number in boxes.items():
        reactor = REACTORS[one_of(name, REACTORS, "A reactor", "reactors")]
        for figure, value in vars(reactor).items():
            total[figure] += value * whole(number, f"The number of {name} boxes", "reactors")
    return Reactor(**total)


def unavailable_reactors(house: HouseRules = DEFAULT) -> tuple[str, ...]:
    """The types that most races lack in the setting being played."""
    return tuple(
        name for name, reactor in REACTORS.items() if reactor.transwarp and not transwarp_available(house)
    )
