"""A ship at one moment of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Self, TypeVar

from rulekit import drones, engines, movement, tractors, weapons
from rulekit.house import HouseRules
from rulekit.numerals import Number
from rulekit.options import Fitting
from rulekit.ships import costs
from rulekit.ships.allocation import Allocation
from rulekit.ships.base_costs import Arming, BaseCosts
from rulekit.ships.design import Design

if TYPE_CHECKING:
    from rulekit.ships.form import Form

Item = TypeVar("Item")
NONE_EACH = (0,) * weapons.SHIELDS


def changed(items: Sequence[Item], number: int, item: Item) -> tuple[Item, ...]:
    """With another at this place, counting from 1."""
    return (*items[: number - 1], item, *items[number:])


@dataclass(frozen=True)
class Loaded:
    """A rack's drones, and the spaces that it has toward the next."""

    drones: tuple[str, ...] = ()
    progress: Number = 0


@dataclass(frozen=True)
class Mounted:
    fitting: Fitting
    actions_left: int = 0
    """The deck crew actions that a swap still needs."""


@dataclass(frozen=True)
class State:
    design: Design
    house: HouseRules
    base_costs: BaseCosts
    charges: tuple[Number, ...]
    """In each of the design's cells."""
    capacitor: Number
    heavy: tuple[Number, ...]
    """The energy in each heavy weapon."""
    racks: tuple[Loaded, ...]
    mounts: tuple[Mounted, ...]
    spares: tuple[Fitting, ...]
    sensor: int
    deck_crews: int
    minimum_crew: bool
    turn: int = 1
    lost: frozenset[tuple[str, int]] = frozenset()
    """Destroyed boxes, by group and number."""
    shield_damage: tuple[int, ...] = NONE_EACH
    het_bonuses: int = movement.HET_BONUSES
    internals: int = 0
    """Damage that came through a shield, and has yet to be crossed off."""
    last: Allocation | None = None
    """The last turn's."""
    form: "Form | None" = None
    """This turn's, once it is locked in. The fields after it hold only until the turn ends."""
    active: tuple[int, ...] = NONE_EACH
    general: int = 0
    specific: tuple[int, ...] = NONE_EACH
    ecm: int = 0
    eccm: int = 0
    tractor: Number = 0
    transporter_uses: int = 0
    report: tuple[str, ...] = ()
    """What the last event did."""

    @classmethod
    def start(cls, design: Design, house: HouseRules, base_costs: BaseCosts) -> Self:
        batteries, capacitors, racks = (
            each not in design.starts_empty for each in ("batteries", "capacitors", "racks")
        )
        state = cls(
            design,
            house,
            base_costs,
            charges=tuple(size * batteries for *_, size in design.cells),
            capacitor=0,
            heavy=tuple(
                weapons.DISRUPTOR_CAPACITOR * (capacitors and each.has_capacitor) for each in design.heavy
            ),
            racks=tuple(Loaded(tuple(each.load) * racks) for each in design.racks),
            mounts=tuple(map(Mounted, design.mounts)),
            spares=tuple(design.spares),
            sensor=design.sensor,
            deck_crews=design.deck_crews,
            minimum_crew=design.minimum_crew,
            report=("The game begins.",),
        )
        state.check_costs()
        return replace(state, capacitor=state.capacitor_size * capacitors)

    def cost(self, name: str) -> Number:
        """The ship's own figure, or else the base game's."""
        return self.design.costs.get(name, self.base_costs.usual(name, self.design.size_class))

    def arming(self, number: int) -> Arming:
        return self.base_costs.arming(self.design.heavy[number - 1])

    def check_costs(self) -> None:
        """Refuses a heavy weapon that has no arming cost, neither its own nor the base game's."""
        for weapon in self.design.heavy:
            self.base_costs.arming(weapon)

    @property
    def time(self) -> str:
        return f"turn {self.turn}"

    @property
    def fitted(self) -> Design:
        """The design, with the swaps and changes of crew so far."""
        now = {name: getattr(self, name) for name in ("spares", "sensor", "deck_crews", "minimum_crew")}
        return replace(self.design, mounts=[each.fitting for each in self.mounts], **now)

    def saying(self, *sentences: str) -> Self:
        return replace(self, report=(*self.report, *filter(None, sentences)))

    def works(self, group: str, number: int) -> bool:
        return (group, number) not in self.lost

    def working(self, group: str) -> list[int]:
        """The numbers of its boxes that are not destroyed."""
        size = len(self.design.groups[group].boxes) if group in self.design.groups else 0
        return [number for number in range(1, size + 1) if (group, number) not in self.lost]

    def losing(self, *boxes: tuple[str, int]) -> Self:
        """A destroyed box takes with it whatever it held."""
        state = replace(self, lost=self.lost.union(boxes))
        cells = zip(self.design.cells, self.charges, strict=True)
        return replace(
            state,
            charges=tuple(charge * state.works(group, number) for (group, number, _), charge in cells),
            capacitor=min(state.capacitor, state.capacitor_size),
            heavy=tuple(energy * state.works("heavy", n) for n, energy in enumerate(self.heavy, 1)),
            racks=tuple(each if state.works("rack", n) else Loaded() for n, each in enumerate(self.racks, 1)),
            transporter_uses=min(state.transporter_uses, state.most_transporter_uses),
        )

    @property
    def warp(self) -> tuple[int, ...]:
        return tuple(len(self.working(f"warp-{n}")) for n, _ in enumerate(self.design.warp, 1))

    @property
    def impulse(self) -> int:
        return len(self.working("impulse"))

    @property
    def reactors(self) -> dict[str, int]:
        return {name: len(self.working(name)) for name in self.design.reactors}

    @property
    def reactor_power(self) -> engines.Reactor:
        return engines.reactor_mix(self.reactors)

    @property
    def battery(self) -> Number:
        return sum(self.charges)

    def charge(self, group: str, number: int) -> Number:
        cells = zip(self.design.cells, self.charges, strict=True)
        return sum(charge for cell, charge in cells if cell[:2] == (group, number))

    @property
    def battery_size(self) -> int:
        return sum(size for group, number, size in self.design.cells if self.works(group, number))

    def shot_cost(self, phaser: str) -> Number:
        return self.cost(costs.PHASERS[phaser])

    @property
    def capacitor_size(self) -> Number:
        working = {name: len(self.working(name)) for name in self.design.phasers}
        return sum(
            (weapons.phaser_capacitor(n, self.shot_cost(name)) for name, n in working.items() if n),
            Fraction(),
        )

    @property
    def shields(self) -> tuple[int, ...]:
        """The undamaged boxes of each."""
        return tuple(
            size - damage for size, damage in zip(self.design.shields, self.shield_damage, strict=True)
        )

    @property
    def best_tractor(self) -> str | None:
        kinds = [self.design.tractors[number - 1] for number in self.working("tractor")]
        return max(kinds, key=tractors.MULTIPLIERS.__getitem__, default=None)

    @property
    def most_transporter_uses(self) -> int:
        return tractors.transporter_uses(
            0, [self.design.transporters[n - 1] for n in self.working("transporter")]
        )

    @property
    def repair_points(self) -> int:
        return tractors.repair_points(len(self.working("repair")))

    @property
    def channels(self) -> int:
        return drones.control_channels(self.sensor, self.design.control)

    @property
    def deck_crew_actions(self) -> int:
        return drones.deck_crew_actions(self.deck_crews, self.minimum_crew)
