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
from rulekit.ships import costs, equipment
from rulekit.ships.allocation import Allocation
from rulekit.ships.base_costs import Arming, BaseCosts
from rulekit.ships.design import Design
from rulekit.ships.effects import Effects
from rulekit.ships.fittings import Fitting
from rulekit.ships.reading import whole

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
class Seeker:
    """A drone or a plasma torpedo in flight. A plasma's figures are not given."""

    name: str
    launched: int
    drone: drones.Drone | None = None

    @property
    def last_turn(self) -> int | None:
        """It runs out on the impulse of that turn on which it was launched."""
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
    hosts: Mapping[tuple[str, int], int]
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
    places: tuple[int, ...]
    """For each of the mounts and then each spare, the place that its system had in `built`."""
    sensor: int
    deck_crews: int
    minimum_crew: bool
    counters: Mapping[str, int]
    repair_costs: Mapping[str, int]
    turn: int = 1
    lost: frozenset[tuple[str, int]] = frozenset()
    """Destroyed boxes, by group and number. An option system is never here: its mount is."""
    shield_damage: tuple[int, ...] = NONE_EACH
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
    active: tuple[int, ...] = NONE_EACH
    general: int = 0
    specific: tuple[int, ...] = NONE_EACH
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
        batteries, capacitors, racks = (
            each not in built.starts_empty for each in ("batteries", "capacitors", "racks")
        )
        equipped = equipment.equip(built)
        design = equipped.design
        state = cls(
            built,
            design,
            equipped.hosts,
            house,
            base_costs,
            charges=tuple(size * batteries for *_, size in design.cells),
            capacitor=0,
            heavy=tuple(each.capacity * capacitors for each in design.heavy),
            heavy_fired=(0,) * len(design.heavy),
            racks=tuple(Loaded(tuple(each.load) * racks) for each in design.racks),
            mounts=tuple(map(Mounted, design.mounts)),
            spares=tuple(design.spares),
            places=tuple(range(len(design.mounts) + len(design.spares))),
            sensor=design.sensor,
            deck_crews=design.deck_crews,
            minimum_crew=design.minimum_crew,
            counters=design.counters,
            repair_costs=design.repair_costs,
            report=("The game begins.",),
        )
        state.check_costs()
        return replace(state, capacitor=state.capacitor_size * capacitors).losing()  # a spare holds nothing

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
        names = "spares", "sensor", "deck_crews", "minimum_crew", "repair_costs"
        now = {name: getattr(self, name) for name in names}
        return replace(self.built, mounts=[each.fitting for each in self.mounts], **now)

    def entered_once(self) -> tuple[Design, str]:
        """As `equipment.entered_once`, for a game in progress: a system that a swap has dropped is found too."""
        unswapped = replace(self.fitted, mounts=self.built.mounts, spares=self.built.spares)
        design, news = equipment.entered_once(unswapped)
        systems = *design.mounts, *design.spares
        now = zip(self.places, (*self.fitted.mounts, *self.spares), strict=True)
        placed = [replace(systems[place], mount=each.mount) for place, each in now]
        return replace(design, mounts=placed[: len(self.mounts)], spares=placed[len(self.mounts) :]), news

    def with_log(self, *sentences: str) -> Self:
        return replace(self, report=(*self.report, *filter(None, sentences)))

    def box_name(self, group: str, number: int) -> str:
        """Raises RuleError if the ship has no such box."""
        if group not in self.design.groups:
            raise RuleError(f"The ship has no such boxes. It has: {listed(self.design.groups)}.", costs.RULE)
        found = self.design.groups[group]
        if not 1 <= number <= len(found.boxes):
            whole(number, f"The box of {found.label}", 1, len(found.boxes))
        text = found.boxes[number - 1]
        return f"{text} {number}" if text and not text.isdigit() else f"{found.label}, box {number}"

    # Option systems.

    @cached_property
    def _ready(self) -> dict[int, Fitting]:
        """The option systems that work, by their places in `built`."""
        mounts = enumerate(zip(self.places, self.mounts, strict=False), 1) if self.built.options_work else ()
        return {
            place: each.fitting
            for n, (place, each) in mounts
            if not each.actions_left and ("mount", n) not in self.lost and not equipment.lacking(each.fitting)
        }

    def options(self, system: str) -> list[Fitting]:
        """The working option systems of this name."""
        return [each for each in self._ready.values() if equipment.contents(each) == system]

    def mount_of(self, group: str, number: int) -> int | None:
        """The mount that this system is in. None for one of the ship's own boxes, or a spare."""
        if (group, number) not in self.hosts:
            return None
        at = self.places.index(self.hosts[group, number])
        return at + 1 if at < len(self.mounts) else None

    def why_idle(self, place: int) -> str:
        """The end of a sentence about the option system at this place in `built`."""
        at = self.places.index(place)
        if at >= len(self.mounts):
            return "is a spare, and is in no mount"
        name = self.box_name("mount", at + 1)
        if ("mount", at + 1) in self.lost:
            return f"is in {name}, which is destroyed"
        if what := equipment.lacking(self.mounts[at].fitting):
            return f"does nothing until you give {what}"
        return f"is still being fitted in {name}"

    def why_lacking(self, system: str) -> str:
        """A sentence, if the ship owns this option system and none is working."""
        owned = enumerate((*self.built.mounts, *self.built.spares) if self.built.options_work else ())
        places = [place for place, each in owned if each.system == system]
        if not places or self.options(system):
            return ""
        return f"The {system.lower()} {self.why_idle(min(places, key=self.places.index))}."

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
    def _out(self) -> frozenset[tuple[str, int]]:
        return self.lost.union(box for box, place in self.hosts.items() if place not in self._ready)

    def works(self, group: str, number: int) -> bool:
        return (group, number) not in self._out

    def working(self, group: str) -> list[int]:
        """The numbers of its boxes that can be used."""
        size, out = len(self.design.groups[group].boxes) if group in self.design.groups else 0, self._out
        return [number for number in range(1, size + 1) if (group, number) not in out]

    def own(self, group: str) -> list[int]:
        """The numbers of its boxes that are on the diagram, and not in an option box."""
        size = len(self.design.groups[group].boxes)
        return [number for number in range(1, size + 1) if (group, number) not in self.hosts]

    def losing(self, *boxes: tuple[str, int]) -> Self:
        """A destroyed box takes with it whatever it held, and an option system takes its mount."""
        lost = [("mount", mount) if (mount := self.mount_of(*box)) else box for box in boxes]
        state = replace(self, lost=self.lost.union(lost))
        cells = zip(self.design.cells, self.charges, strict=True)
        # Of like phasers, the player gives up those that have fired.
        gone = {kind: len(self.working(kind)) - len(state.working(kind)) for kind in self.phasers_fired}
        return replace(
            state,
            charges=tuple(charge * state.works(group, number) for (group, number, _), charge in cells),
            capacitor=min(state.capacitor, state.capacitor_size),
            heavy=tuple(energy * state.works("heavy", n) for n, energy in enumerate(self.heavy, 1)),
            racks=tuple(each if state.works("rack", n) else Loaded() for n, each in enumerate(self.racks, 1)),
            transporter_uses=min(state.transporter_uses, state.most_transporter_uses),
            cloaked=state.cloaked and state.cloak_cost is not None,
            phasers_fired={
                kind: max(0, shots - gone[kind] * self.design.phaser_rate(kind))
                for kind, shots in self.phasers_fired.items()
            },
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
