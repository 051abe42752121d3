"""A ship as it was built."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulekit import defenses, drones, engines, movement, numerals, options, tractors, weapons
from rulekit.checks import bare, one_of, set_fields
from rulekit.errors import RuleError, quoted
from rulekit.numerals import Number
from rulekit.options import Fitting
from rulekit.ships import costs, reading
from rulekit.ships.costs import RULE
from rulekit.ships.design_fields import (
    MOST_NAMED,
    read_box_counts,
    read_cost,
    read_fitting,
    read_move_cost,
    read_named_numbers,
)
from rulekit.ships.groups import Cell, Group, blank, distinct, rated
from rulekit.ships.parts import MOST_OF_A_KIND, Phaser, Rack, Weapon
from rulekit.ships.reading import amount, flag, list_of, record, whole, wholes

MOST_ENGINES = 6
MOST_COUNTER = 9999
MOST_REPAIR_COST = 200
CAN_START_EMPTY = ("batteries", "capacitors", "racks")
SHIELD = "shield"
"""Stands for a group where a repair is of a shield."""
USUAL_BOXES = ("Hull", "Bridge", "FLAGS", "Security", "SCTYS", "Shuttle", "Lab", "Cargo", "Special sensor")
"""The boxes that the form asks for. The player may name any others."""
_SPELLINGS = {"BRDG": "Bridge", "Flagship": "FLAGS", "Scty": "Security", "Shtl": "Shuttle"}
_SPELLINGS |= {"SpecSen": "Special sensor", "SpecScan": "Special sensor"}
_USUAL = {bare(name): name for name in USUAL_BOXES} | {
    bare(other): name for other, name in _SPELLINGS.items()
}
_FIXED_GROUPS = (
    "impulse",
    "battery",
    "heavy",
    "rack",
    "tractor",
    "transporter",
    "repair",
    "mount",
    "system",
    SHIELD,
)
_RESERVED_NAMES = (
    *_FIXED_GROUPS,
    *(f"warp-{n}" for n in range(1, MOST_ENGINES + 1)),
    *engines.REACTORS,
    *costs.PHASERS,
)
"""A named box or phaser is a group of its own, so it cannot have one of these names."""


@dataclass(frozen=True)
class Design:
    """A ship as it is built.

    Movement: `move_cost` is the energy for one hex, and `drive` is `Warp`, `TWARP` or `UWARP`.

    Power: `warp` lists the boxes in each warp engine, and `impulse` is the boxes in the impulse engine.
    `can_double` is whether they can double. `reactors` has boxes by type, such as `{"A3R": 2}`. `batteries` lists
    each box's capacity.

    Weapons: `phasers` has boxes by type, such as `{"Phaser-1": 6}`. `other_phasers`, `heavy` and `racks` list each
    `Phaser`, `Weapon` and `Rack`. `sensor` is the sensor rating, and `control` is the seeking weapons that each
    point of it guides.

    Systems: `shields` lists the boxes of all six. `tractors` lists each one's type, and `transporters` each one's
    uses in a turn. `repair` is the Repair boxes. `minimum_crew` is whether the ship has its minimum crew. `cloak`
    is the cloak's energy cost, or None. `boxes` and `counters` hold any others by name, such as `{"Hull": 12}`.

    Options: `allowance` is the Option Allowance, and `race` decides which mounts the ship may have. `mounts` and
    `spares` list each `Fitting`. `options_work` is false only for a ship from a version 1 save, whose option
    systems do nothing.

    Costs: `costs` overrides the base game's `life_support`, `minimum_shields`, `full_shields`, `fire_control`,
    `ew_point`, `transporter_use` and `phaser_1` to `phaser_3`. `repair_costs` has the points to repair a box, by
    its name. `bpv` is for a game of Canisters.

    `starts_empty` may list `batteries`, `capacitors` and `racks`, which otherwise start full.
    """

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
    other_phasers: Sequence[Phaser] = ()
    boxes: Mapping[str, int] = field(default_factory=dict)
    counters: Mapping[str, int] = field(default_factory=dict)
    repair_costs: Mapping[str, int] = field(default_factory=dict)
    bpv: Number | None = None
    options_work: bool = True

    def __post_init__(self) -> None:
        self._read_power()
        self._read_systems()
        self._read_the_rest()
        self._check_names()
        if len(self.shields) != weapons.SHIELDS:
            raise RuleError(
                f"A ship has {weapons.SHIELDS} shields, not {len(self.shields)}.", "minimum-shields"
            )

    def _read_power(self) -> None:
        sizes = engines.BATTERY_SIZES
        overrides = reading.named(self.costs, "A cost", list(costs.LABELS))
        set_fields(
            self,
            name=reading.name(self.name, "The ship’s name"),
            size_class=whole(self.size_class, "The size class", 1, 5),
            move_cost=read_move_cost(self.move_cost),
            warp=wholes(self.warp, "Warp engine boxes", 1, engines.MOST_BOXES, MOST_ENGINES),
            impulse=whole(self.impulse, "Impulse boxes", most=MOST_OF_A_KIND),
            reactors=read_box_counts(self.reactors, "Reactors", list(engines.REACTORS)),
            batteries=wholes(self.batteries, "Battery capacities", sizes[0], sizes[-1], MOST_OF_A_KIND),
            can_double=flag(self.can_double, "Doubling"),
            drive=one_of(self.drive, ("Warp", *movement.DRIVES), "The drive", "transwarp"),
            top_speed=whole(self.top_speed, "The top speed", most=movement.MOST_SPEED),
            costs={name: read_cost(name, cost) for name, cost in overrides.items()},
            starts_empty=list_of(
                self.starts_empty,
                "What starts empty",
                lambda each: one_of(each, CAN_START_EMPTY, "What starts empty", RULE),
                3,
            ),
        )

    def _read_systems(self) -> None:
        most = MOST_OF_A_KIND
        set_fields(
            self,
            shields=wholes(self.shields, "Shield boxes", 0, defenses.MOST_SHIELD, most),
            phasers=read_box_counts(self.phasers, "Phasers", list(costs.PHASERS)),
            heavy=list_of(self.heavy, "Heavy weapons", record(Weapon), most),
            racks=list_of(self.racks, "Drone racks", record(Rack), most),
            tractors=list_of(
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
            mounts=list_of(self.mounts, "Option mounts", read_fitting, most),
            spares=list_of(self.spares, "Spare systems", read_fitting, most),
        )
        for each in self.mounts:
            one_of(each.mount, options.MOUNTS, "The kind of box", "option-mounts")

    def _read_the_rest(self) -> None:
        boxes = read_named_numbers(self.boxes, "Boxes", box_name, 0, MOST_OF_A_KIND)
        set_fields(
            self,
            other_phasers=list_of(self.other_phasers, "Other phasers", record(Phaser), MOST_NAMED),
            boxes={name: boxes[name] for name in (*USUAL_BOXES, *boxes) if boxes.get(name)},
            counters=read_named_numbers(self.counters, "Counters", str, 0, MOST_COUNTER),
            repair_costs=read_named_numbers(self.repair_costs, "Repair costs", str, 1, MOST_REPAIR_COST, 400),
            bpv=None if self.bpv is None else amount(self.bpv, "The BPV", 1, 10_000),
            options_work=flag(self.options_work, "“options_work”"),
        )

    def _check_names(self) -> None:
        phasers = [each.name for each in self.other_phasers]
        taken = set(map(bare, _RESERVED_NAMES))
        for name in [*self.boxes, *phasers]:
            if bare(name) in taken:
                raise RuleError(
                    f"The sheet has a place for {quoted(name)} already. Enter it there, or give this another name.",
                    RULE,
                )
            taken.add(bare(name))
        for name in phasers:
            if bare(name) in _USUAL:
                raise RuleError(f"{quoted(name)} is a kind of box. Give the phaser another name.", RULE)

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
        racks: tuple[Rack | Fitting, ...] = *self.racks, *self.mounts, *self.spares
        if old := drones.not_2x([name for rack in racks for name in rack.load]):
            found.append(old)
        return found

    def phaser_kinds(self) -> list[str]:
        return [*costs.PHASERS, *(each.name for each in self.other_phasers)]

    @cached_property
    def phaser_boxes(self) -> dict[str, int]:
        """By kind, for those that it has."""
        found = Counter(self.phasers) + Counter({each.name: each.boxes for each in self.other_phasers})
        return {kind: found[kind] for kind in self.phaser_kinds() if found[kind]}

    def phaser_rate(self, kind: str) -> int:
        """The shots that one fires in a turn."""
        return next((each.shots for each in self.other_phasers if each.name == kind), 1)

    @property
    def whole_allowance(self) -> Number:
        return options.with_cargo(self.allowance, self.mounts)

    @property
    def allowance_spent(self) -> Number:
        return options.refit_cost([*self.mounts, *self.spares])

    @cached_property
    def groups(self) -> dict[str, Group]:
        """Every box but the shields', by the names that events use."""
        found = {f"warp-{n}": blank(f"Warp engine {n}", boxes) for n, boxes in enumerate(self.warp, 1)}
        found["impulse"] = blank("Impulse", self.impulse)
        found |= {name: blank(name, boxes) for name, boxes in self.reactors.items()}
        found["battery"] = rated("Batteries", self.batteries)
        found |= {name: blank(name, boxes) for name, boxes in self.phaser_boxes.items()}
        found["heavy"] = distinct("Heavy weapons", [each.label for each in self.heavy])
        found["rack"] = distinct("Drone racks", ["Rack" for _ in self.racks])
        found["tractor"] = rated("Tractors", self.tractors)
        found["transporter"] = rated("Transporters", self.transporters)
        found["repair"] = blank("Repair", self.repair)
        found["mount"] = distinct("Option mounts", [each.mount for each in self.mounts])
        found |= {name: blank(name, boxes) for name, boxes in self.boxes.items()}
        return {name: group for name, group in found.items() if group.boxes}

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """Each box that stores energy. The batteries come first, from the smallest, and then the reactors."""
        found = [Cell("battery", n, capacity) for n, capacity in enumerate(self.batteries, 1)]
        found.sort(key=lambda cell: cell.capacity)
        for name, boxes in self.reactors.items():
            if capacity := engines.REACTORS[name].battery:
                found += [Cell(name, n, capacity) for n in range(1, boxes + 1)]
        return tuple(found)


def box_name(name: str) -> str:
    """The book's name for a box that it knows, however that is spelled. Any other name is the player's own."""
    return _USUAL.get(bare(name), name)
