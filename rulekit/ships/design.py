"""A ship as it was built."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from rulekit import defenses, drones, engines, movement, numerals, options, tractors, weapons
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.numerals import Number
from rulekit.options import Fitting
from rulekit.ships import costs, reading
from rulekit.ships.costs import RULE
from rulekit.ships.reading import amount, flag, record, settle, several, whole, wholes

MOST_ENGINES = 6
MOST_OF_A_KIND = 24
MOST_RACK_SPACES = 24
CAN_START_EMPTY = ("batteries", "capacitors", "racks")


@dataclass(frozen=True)
class Weapon:
    """A heavy weapon. Each cost is the energy in all, and one left out is the base game's. An Other needs its own."""

    kind: str
    name: str = ""
    arm: Number | None = None
    overload: Number | None = None
    hold: Number | None = None

    def __post_init__(self) -> None:
        settle(self, kind=one_of(self.kind, costs.HEAVY, "A heavy weapon", "arming"))
        settle(self, name=self.name and reading.name(self.name, "A weapon’s name"))
        for each, what in {"arm": "arming", "overload": "overload", "hold": "holding"}.items():
            if (cost := getattr(self, each)) is not None:
                settle(
                    self,
                    **{
                        each: amount(cost, f"A weapon’s {what} cost", 0 if each == "hold" else costs.HALF, 40)
                    },
                )

    @property
    def label(self) -> str:
        return self.name or self.kind

    @property
    def has_capacitor(self) -> bool:
        return self.kind == "Disruptor"


@dataclass(frozen=True)
class Rack:
    """`load` names each drone. The rack reloads whatever is missing from it, in that order."""

    spaces: Number
    load: Sequence[str] = ()

    def __post_init__(self) -> None:
        settle(self, spaces=amount(self.spaces, "A rack’s spaces", costs.HALF, MOST_RACK_SPACES))
        settle(self, load=several(self.load, "A rack’s drones", lambda each: drones.find(each).name, 48))


@dataclass(frozen=True)
class Group:
    """Boxes of one kind, each with the text that the diagram shows in it."""

    label: str
    boxes: tuple[str, ...]


@dataclass(frozen=True)
class Design:
    """docs/ship.md says what each field means."""

    name: str
    size_class: int = 3
    move_cost: Number = 1
    warp: Sequence[int] = ()
    impulse: int = 0
    reactors: Mapping[str, int] = field(default_factory=dict)
    batteries: Sequence[int] = ()
    shields: Sequence[int] = (0,) * weapons.SHIELDS
    can_double: bool = False
    drive: str = "Warp"
    top_speed: int = costs.TOP_SPEED
    phasers: Mapping[str, int] = field(default_factory=dict)
    heavy: Sequence[Weapon] = ()
    racks: Sequence[Rack] = ()
    tractors: Sequence[str] = ()
    transporters: Sequence[int] = ()
    repair: int = 0
    deck_crews: int = 2
    minimum_crew: bool = True
    sensor: int = 6
    control: int = drones.CONTROL_MULTIPLE
    cloak: Number | None = None
    race: str = "other"
    allowance: Number = 0
    mounts: Sequence[Fitting] = ()
    spares: Sequence[Fitting] = ()
    costs: Mapping[str, Number] = field(default_factory=dict)
    starts_empty: Sequence[str] = ()

    def __post_init__(self) -> None:
        self._read_power()
        self._read_systems()
        if len(self.shields) != weapons.SHIELDS:
            raise RuleError(
                f"A ship has {weapons.SHIELDS} shields, not {len(self.shields)}.", "minimum-shields"
            )

    def _read_power(self) -> None:
        sizes = engines.BATTERY_SIZES
        overrides = reading.named(self.costs, "A cost", list(costs.LABELS))
        settle(
            self,
            name=reading.name(self.name, "The ship’s name"),
            size_class=whole(self.size_class, "The size class", 1, 5),
            move_cost=_move_cost(self.move_cost),
            warp=wholes(self.warp, "Warp engine boxes", 1, engines.MOST_BOXES, MOST_ENGINES),
            impulse=whole(self.impulse, "Impulse boxes", most=MOST_OF_A_KIND),
            reactors=_counts(self.reactors, "Reactors", list(engines.REACTORS)),
            batteries=wholes(self.batteries, "Battery capacities", sizes[0], sizes[-1], MOST_OF_A_KIND),
            can_double=flag(self.can_double, "Doubling"),
            drive=one_of(self.drive, ("Warp", *movement.DRIVES), "The drive", "transwarp"),
            top_speed=whole(self.top_speed, "The top speed", most=movement.MOST_SPEED),
            costs={name: read_cost(name, cost) for name, cost in overrides.items()},
            starts_empty=several(
                self.starts_empty,
                "What starts empty",
                lambda each: one_of(each, CAN_START_EMPTY, "What starts empty", RULE),
                3,
            ),
        )

    def _read_systems(self) -> None:
        most = MOST_OF_A_KIND
        settle(
            self,
            shields=wholes(self.shields, "Shield boxes", 0, defenses.MOST_SHIELD, most),
            phasers=_counts(self.phasers, "Phasers", list(costs.PHASERS)),
            heavy=several(self.heavy, "Heavy weapons", record(Weapon), most),
            racks=several(self.racks, "Drone racks", record(Rack), most),
            tractors=several(
                self.tractors,
                "Tractors",
                lambda each: one_of(each, tractors.MULTIPLIERS, "A tractor", "tractors"),
                most,
            ),
            transporters=wholes(self.transporters, "A transporter’s uses", 1, 20, most),
            repair=whole(self.repair, "Repair boxes", most=most),
            deck_crews=whole(self.deck_crews, "Deck crews", most=100),
            minimum_crew=flag(self.minimum_crew, "The minimum crew"),
            sensor=whole(self.sensor, "The sensor rating", most=20),
            control=whole(self.control, "The control multiple", drones.CONTROL_MULTIPLE, 10),
            cloak=None if self.cloak is None else amount(self.cloak, "The cloak’s cost"),
            race=one_of(self.race, options.RACES, "The race", "variant-mounts"),
            allowance=amount(self.allowance, "The Option Allowance"),
            mounts=several(self.mounts, "Option mounts", _fitting, most),
            spares=several(self.spares, "Spare systems", _fitting, most),
        )

    def judge(self) -> None:
        """Raises RuleError if the rules forbid such a ship. A save's design is not judged again."""
        for rack in self.racks:
            drones.loaded(rack.spaces, rack.load)
        options.check_refit(self.allowance, self.mounts, self.spares, self.race)

    @property
    def cautions(self) -> list[str]:
        """What the rules allow, but the player probably did not mean."""
        found = []
        if empty := [n for n, rack in enumerate(self.racks, 1) if not rack.load]:
            found.append(
                f"No drones are entered for {'rack' if len(empty) == 1 else 'racks'} {numerals.listed(empty)}. "
                "A rack launches and reloads only the drones that you enter."
            )
        if old := drones.not_2x([name for rack in self.racks for name in rack.load]):
            found.append(old)
        return found

    @property
    def whole_allowance(self) -> Number:
        return options.with_cargo(self.allowance, self.mounts)

    @property
    def allowance_spent(self) -> Number:
        return options.refit_cost([*self.mounts, *self.spares])

    @cached_property
    def groups(self) -> dict[str, Group]:
        """Every box but the shields', by the names that events use."""
        blank = {f"warp-{n}": (f"Warp engine {n}", boxes) for n, boxes in enumerate(self.warp, 1)}
        blank |= {"impulse": ("Impulse", self.impulse)} | {
            name: (name, n) for name, n in self.reactors.items()
        }
        found = {name: Group(label, ("",) * boxes) for name, (label, boxes) in blank.items()}
        found |= {"battery": Group("Batteries", tuple(map(str, self.batteries)))}
        found |= {name: Group(name, ("",) * n) for name, n in self.phasers.items()}
        found |= {
            "heavy": Group("Heavy weapons", tuple(each.label for each in self.heavy)),
            "rack": Group("Drone racks", tuple(str(n) for n, _ in enumerate(self.racks, 1))),
            "tractor": Group("Tractors", tuple(self.tractors)),
            "transporter": Group("Transporters", tuple(map(str, self.transporters))),
            "repair": Group("Repair", ("",) * self.repair),
            "mount": Group("Option mounts", tuple(each.mount for each in self.mounts)),
        }
        return {name: group for name, group in found.items() if group.boxes}

    @cached_property
    def cells(self) -> tuple[tuple[str, int, int], ...]:
        """Each box that stores energy, as its group, its number and its capacity. Batteries come smallest first."""
        found = sorted(
            (("battery", n, size) for n, size in enumerate(self.batteries, 1)), key=lambda cell: cell[2]
        )
        for name, boxes in self.reactors.items():
            found += [
                (name, n, size) for n in range(1, boxes + 1) if (size := engines.REACTORS[name].battery)
            ]
        return tuple(found)


def read_cost(name: str, given: object) -> Fraction:
    least = Fraction(1, 4) if name in costs.PHASERS.values() else 0
    return amount(given, costs.LABELS[name], least, 20)


def _move_cost(given: object) -> Fraction:
    """People write thirds and sixths as decimals, rounded or cut short: 0.67, 0.66, 1.33, 0.83."""
    decimals = re.fullmatch(r"\s*\d*[.,](\d{2,20})\s*", str(given))
    if decimals and (typed := numerals.read(str(given).replace(",", "."))) is not None:
        sixths, unit = Fraction(round(6 * typed), 6), Fraction(1, 10 ** len(decimals[1]))
        if -unit / 2 <= sixths - typed < unit:
            given = sixths
    return amount(given, "The movement cost", 0, 10)


def _counts(given: object, what: str, names: list[str]) -> dict[str, int]:
    counts = {
        name: whole(n, f"{name} boxes", most=MOST_OF_A_KIND)
        for name, n in reading.named(given, what, names).items()
    }
    return {name: n for name, n in counts.items() if n}


def _fitting(given: Any) -> Fitting:  # noqa: ANN401 - a Fitting, or its fields
    if isinstance(given, dict):
        labels = {"bpv": "The listed BPV", "repair_cost": "The repair cost"}
        given = given | {name: amount(given[name], label) for name, label in labels.items() if name in given}
    return record(Fitting)(given)
