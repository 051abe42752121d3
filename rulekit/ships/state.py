"""A ship at one moment of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeVar

from rulekit import drones, engines, movement, tractors, weapons
from rulekit.errors import RuleError
from rulekit.house import HouseRules
from rulekit.numerals import Number, listed
from rulekit.options import Fitting
from rulekit.ships import costs, entered_twice, equipment
from rulekit.ships.allocation import Allocation
from rulekit.ships.base_costs import Arming, BaseCosts
from rulekit.ships.design import Design
from rulekit.ships.effects import Effects
from rulekit.ships.reading import whole

if TYPE_CHECKING:
    from rulekit.ships.form import Form

Item = TypeVar("Item")
ZERO_PER_SHIELD = (0,) * weapons.SHIELDS


def replaced_at(items: Sequence[Item], number: int, item: Item) -> tuple[Item, ...]:
    """With another item at this number, counting from 1."""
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
class Seeker:
    """A drone or a plasma torpedo in flight. A plasma's figures are not given."""

    name: str
    launched: int
    drone: drones.Drone | None = None

    @property
    def last_turn(self) -> int | None:
        """It runs idle on the impulse of that turn on which it was launched."""
        return self.launched + self.drone.endurance if self.drone else None


@dataclass(frozen=True)
class Repairing:
    group: str
    box: int
    cost: int
    points: int = 0


@dataclass(frozen=True)
class State:
    built: Design
    """As the player entered it."""
    design: Design
    """With its option systems among its boxes: see equipment.py."""
    option_boxes: Mapping[tuple[str, int], int]
    """For each box that is really an option system, its index in `equipment.option_systems(built)`."""
    house: HouseRules
    base_costs: BaseCosts
    charges: tuple[Number, ...]
    """In each of the design's cells."""
    capacitor: Number
    heavy: tuple[Number, ...]
    """The energy in each heavy weapon."""
    heavy_fired: tuple[int, ...]
    """Each one's shots this turn."""
    racks: tuple[Loaded, ...]
    mounts: tuple[Mounted, ...]
    spares: tuple[Fitting, ...]
    option_indexes: tuple[int, ...]
    """For each of the mounts and then each spare, its system's index in `equipment.option_systems(built)`."""
    sensor: int
    deck_crews: int
    minimum_crew: bool
    counters: Mapping[str, int]
    repair_costs: Mapping[str, int]
    turn: int = 1
    lost: frozenset[tuple[str, int]] = frozenset()
    """Destroyed boxes, by group and number. An option system is never here: its mount is."""
    shield_damage: tuple[int, ...] = ZERO_PER_SHIELD
    het_bonuses: int = movement.HET_BONUSES
    internals: int = 0
    """Damage that came through a shield, and has yet to be crossed off."""
    seekers: tuple[Seeker, ...] = ()
    repairing: Repairing | None = None
    effects: Effects = Effects()  # noqa: RUF009 - it is frozen
    last: Allocation | None = None
    """The last turn's."""
    form: "Form | None" = None
    """This turn's, once it is locked in. The fields after it hold only until the turn ends."""
    active: tuple[int, ...] = ZERO_PER_SHIELD
    """The boxes that are up in each shield."""
    general: int = 0
    specific: tuple[int, ...] = ZERO_PER_SHIELD
    """With `general`, the points of reinforcement that are left."""
    ecm: int = 0
    eccm: int = 0
    tractor: Number = 0
    transporter_uses: int = 0
    cloaked: bool = False
    phasers_fired: Mapping[str, int] = field(default_factory=dict)
    report: tuple[str, ...] = ()
    """What the last event did."""

    @classmethod
    def start(cls, built: Design, house: HouseRules, base_costs: BaseCosts) -> Self:
        empty = built.starts_empty
        equipped = equipment.equip(built)
        design = equipped.design
        state = cls(
            built,
            design,
            equipped.option_boxes,
            house,
            base_costs,
            charges=tuple(0 if "batteries" in empty else cell.capacity for cell in design.cells),
            capacitor=0,
            heavy=tuple(0 if "capacitors" in empty else each.capacity for each in design.heavy),
            heavy_fired=(0,) * len(design.heavy),
            racks=tuple(Loaded() if "racks" in empty else Loaded(tuple(each.load)) for each in design.racks),
            mounts=tuple(map(Mounted, design.mounts)),
            spares=tuple(design.spares),
            option_indexes=tuple(range(len(design.mounts) + len(design.spares))),
            sensor=design.sensor,
            deck_crews=design.deck_crews,
            minimum_crew=design.minimum_crew,
            counters=design.counters,
            repair_costs=design.repair_costs,
            report=("The game begins.",),
        )
        state.check_costs()
        if "capacitors" not in empty:
            state = replace(state, capacitor=state.capacitor_size)
        return state.emptying_idle_boxes()  # a spare holds nothing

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
        """The ship as it was entered, with the swaps, changes of crew and repair costs so far."""
        return replace(
            self.built,
            mounts=[each.fitting for each in self.mounts],
            spares=self.spares,
            sensor=self.sensor,
            deck_crews=self.deck_crews,
            minimum_crew=self.minimum_crew,
            repair_costs=self.repair_costs,
        )

    def entered_once(self) -> tuple[Design, str]:
        """As `entered_twice.entered_once`, for a game in progress: a system that a swap has dropped is found too."""
        unswapped = replace(self.fitted, mounts=self.built.mounts, spares=self.built.spares)
        design, news = entered_twice.entered_once(unswapped)
        systems = *design.mounts, *design.spares
        now = zip(self.option_indexes, (*self.fitted.mounts, *self.spares), strict=True)
        placed = [replace(systems[index], mount=each.mount) for index, each in now]
        return replace(design, mounts=placed[: len(self.mounts)], spares=placed[len(self.mounts) :]), news

    def with_log(self, *sentences: str) -> Self:
        return replace(self, report=(*self.report, *filter(None, sentences)))

    def box_name(self, group: str, number: int) -> str:
        """Raises RuleError if the ship has no such box."""
        if group not in self.design.groups:
            raise RuleError(f"The ship has no such boxes. It has: {listed(self.design.groups)}.", costs.RULE)
        found = self.design.groups[group]
        if (
            not 1 <= number <= len(found.boxes)
        ):  # `whole` words the refusal, but is too slow to run every time
            whole(number, f"The box of {found.label}", 1, len(found.boxes))
        text = found.boxes[number - 1]
        return f"{text} {number}" if text and not text.isdigit() else f"{found.label}, box {number}"

    # Option systems.

    @cached_property
    def _working_options(self) -> dict[int, Fitting]:
        """The option systems that work, by their indexes."""
        if not self.built.options_work:
            return {}
        mounts = enumerate(zip(self.option_indexes, self.mounts, strict=False), 1)
        return {
            index: each.fitting
            for n, (index, each) in mounts
            if not each.actions_left and ("mount", n) not in self.lost and not equipment.lacking(each.fitting)
        }

    def options(self, system: str) -> list[Fitting]:
        """The working option systems of this name."""
        return [each for each in self._working_options.values() if equipment.contents(each) == system]

    def mount_of(self, group: str, number: int) -> int | None:
        """The mount that this system is in. None for one of the ship's own boxes, or a spare."""
        if (group, number) not in self.option_boxes:
            return None
        slot = self.option_indexes.index(self.option_boxes[group, number])
        return slot + 1 if slot < len(self.mounts) else None

    def why_idle(self, index: int) -> str:
        """The end of a sentence about the option system with this index."""
        slot = self.option_indexes.index(index)
        if slot >= len(self.mounts):
            return "is a spare, and is in no mount"
        name = self.box_name("mount", slot + 1)
        if ("mount", slot + 1) in self.lost:
            return f"is in {name}, which is destroyed"
        if what := equipment.lacking(self.mounts[slot].fitting):
            return f"does nothing until you give {what}"
        return f"is still being fitted in {name}"

    def why_lacking(self, system: str) -> str:
        """A sentence, if the ship owns this option system and none is working."""
        owned = enumerate(equipment.option_systems(self.built))
        indexes = [index for index, each in owned if each.system == system]
        if not indexes or self.options(system):
            return ""
        return f"The {system.lower()} {self.why_idle(min(indexes, key=self.option_indexes.index))}."

    @property
    def can_double(self) -> bool:
        return self.design.can_double or bool(self.options(equipment.DOUBLING))

    @property
    def cloak_cost(self) -> Number | None:
        """None if it has no working cloak."""
        cloaks = self.design.cloak, *(each.figure for each in self.options(equipment.CLOAK))
        return min((each for each in cloaks if each is not None), default=None)

    @property
    def control(self) -> int:
        """The seeking weapons for each point of sensor rating."""
        fitted = [int(each.figure or equipment.QUADRUPLE) for each in self.options(equipment.CONTROL)]
        return max([self.design.control, *fitted])

    @property
    def crews(self) -> int:
        """Its deck crews, with those of any Works in a Hold."""
        holds = [each for each in self.options(equipment.WORKS) if each.in_hold]
        return self.deck_crews + equipment.WORKS_CREWS * len(holds)

    # Boxes.

    @cached_property
    def _idle_boxes(self) -> frozenset[tuple[str, int]]:
        return self.lost.union(
            box for box, index in self.option_boxes.items() if index not in self._working_options
        )

    def works(self, group: str, number: int) -> bool:
        return (group, number) not in self._idle_boxes

    def working(self, group: str) -> list[int]:
        """The numbers of its boxes that can be used."""
        if group not in self.design.groups:
            return []
        size, idle = len(self.design.groups[group].boxes), self._idle_boxes
        return [number for number in range(1, size + 1) if (group, number) not in idle]

    def own(self, group: str) -> list[int]:
        """The numbers of its boxes that are on the diagram, and not in an option box."""
        size = len(self.design.groups[group].boxes)
        return [number for number in range(1, size + 1) if (group, number) not in self.option_boxes]

    def losing(self, *boxes: tuple[str, int]) -> Self:
        """A destroyed box takes with it whatever it held, and an option system takes its mount."""
        lost = []
        for group, number in boxes:
            mount = self.mount_of(group, number)
            lost.append(("mount", mount) if mount else (group, number))
        state = replace(self, lost=self.lost.union(lost)).emptying_idle_boxes()
        if not self.phasers_fired:
            return state
        fired = {}
        for kind, shots in self.phasers_fired.items():
            # Of like phasers, the player gives up those that have fired.
            gone = len(self.working(kind)) - len(state.working(kind))
            fired[kind] = max(0, shots - gone * self.design.phaser_rate(kind))
        return replace(state, phasers_fired=fired)

    def emptying_idle_boxes(self) -> Self:
        """Without whatever is stored in, or rests on, a box that does not work."""
        cells = zip(self.design.cells, self.charges, strict=True)
        return replace(
            self,
            charges=tuple(charge if self.works(*cell.box) else 0 for cell, charge in cells),
            capacitor=min(self.capacitor, self.capacitor_size),
            heavy=tuple(energy if self.works("heavy", n) else 0 for n, energy in enumerate(self.heavy, 1)),
            racks=tuple(each if self.works("rack", n) else Loaded() for n, each in enumerate(self.racks, 1)),
            transporter_uses=min(self.transporter_uses, self.most_transporter_uses),
            cloaked=self.cloaked and self.cloak_cost is not None,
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
        return sum(charge for cell, charge in cells if cell.box == (group, number))

    @property
    def battery_size(self) -> int:
        return sum(cell.capacity for cell in self.design.cells if self.works(*cell.box))

    def shot_cost(self, phaser: str) -> Number:
        if phaser in costs.PHASERS:
            return self.cost(costs.PHASERS[phaser])
        return next(each.cost for each in self.design.other_phasers if each.name == phaser)

    def _shots_a_turn(self, phaser: str) -> int:
        return len(self.working(phaser)) * self.design.phaser_rate(phaser)

    def phasers_ready(self, kind: str) -> int:
        """The shots that those which have yet to fire may still make this turn."""
        return max(0, self._shots_a_turn(kind) - self.phasers_fired.get(kind, 0))

    @property
    def capacitor_size(self) -> Number:
        a_turn = (self._shots_a_turn(kind) * self.shot_cost(kind) for kind in self.design.phaser_boxes)
        return weapons.PHASER_SHOTS * sum(a_turn, Fraction())

    @property
    def shield_sizes(self) -> tuple[int, ...]:
        return tuple(size + self.effects.shield_boxes for size in self.design.shields)

    @property
    def shields(self) -> tuple[int, ...]:
        """The undamaged boxes of each."""
        return tuple(size - hit for size, hit in zip(self.shield_sizes, self.shield_damage, strict=True))

    def under(self, effects: Effects) -> Self:
        """New shield boxes are up at once on full shields. Minimum shields are reset only once a turn."""
        are_full = self.form is not None and self.form.allocation.shields == "full"
        added = effects.shield_boxes - self.effects.shield_boxes if are_full else 0
        return replace(self, effects=effects, active=tuple(up + added for up in self.active))

    @property
    def best_tractor(self) -> str | None:
        kinds = [self.design.tractors[number - 1] for number in self.working("tractor")]
        return max(kinds, key=tractors.MULTIPLIERS.__getitem__, default=None)

    @property
    def most_transporter_uses(self) -> int:
        return sum(self.design.transporters[n - 1] for n in self.working("transporter"))

    @property
    def repair_points(self) -> int:
        return tractors.repair_points(len(self.working("repair")))

    @property
    def sensor_rating(self) -> int:
        return self.sensor + self.effects.sensor

    @property
    def channels(self) -> int:
        return self.sensor_rating * self.control

    @property
    def deck_crew_actions(self) -> int:
        return drones.deck_crew_actions(self.crews, self.minimum_crew)
