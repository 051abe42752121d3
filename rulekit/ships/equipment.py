"""What the systems in a ship's option boxes add to it.

The sheet plays with an equipped design. That lists each such system with the others of its kind, after the ship's own.
The spares are listed too, so that no swap changes a box's number.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any

from rulekit import drones, engines, tractors
from rulekit.checks import bare, one_of, set_fields
from rulekit.errors import RuleError
from rulekit.numerals import listed, show
from rulekit.ships import costs
from rulekit.ships.design import Design, box_name
from rulekit.ships.fittings import Fitting
from rulekit.ships.parts import Rack, Weapon
from rulekit.ships.reading import whole

RULE = "option-mounts"
CLOAK, DOUBLING, CONTROL, WORKS = "Cloaking device", "Engine doubling", "Quadruple control", "Works"
WORKS_CREWS = 2
QUADRUPLE = 4
SNARE_ENERGY = 3
PLASMAS = tuple(kind for kind in costs.HEAVY if kind.startswith("Plasma"))

NEEDS = {
    "Phaser": ("kind", "its type"),
    "Plasma": ("kind", "its type"),
    "Drone rack": ("load", "its drones"),
    CLOAK: ("figure", "its energy cost"),
    "Btty-5 to Btty-9": ("figure", "its capacity"),
    "PPD": ("figure", "its arming cost"),
    "ESG": ("figure", "the energy that it stores"),
    "Web caster": ("figure", "the energy that it stores"),
}
"""The systems that do nothing until one more field of their `Fitting` is given, and what that holds."""
_HEAVY = {"Disruptor": "Disruptor", "Photon": "Photon", "Fusion beam": "Fusion", "Hellbore": "Hellbore"}
_PLAIN_BOXES = ("Hull", "Lab", "Cargo", "Shuttle", "Scty", "SCTYS", "FLAGS", "SpecSen")
_GROUPS = {
    "batteries": "battery",
    "heavy": "heavy",
    "racks": "rack",
    "tractors": "tractor",
    "transporters": "transporter",
    "repair": "repair",
}
"""By a design's field. In the other fields, each name is a group."""


@dataclass(frozen=True)
class Equipment:
    design: Design
    hosts: Mapping[tuple[str, int], int]
    """For each box that is really an option system, its place among the mounts and spares, from 0."""


def equip(built: Design) -> Equipment:
    values: dict[str, Any] = {each.name: getattr(built, each.name) for each in fields(built)}
    hosts = {}
    for place, fitting in enumerate((*built.mounts, *built.spares) if built.options_work else ()):
        if not (added := _adds(fitting, built)):
            continue
        field, item = added
        had = values[field]
        if isinstance(had, Mapping):
            values[field] = {**had, item: had.get(item, 0) + 1}
            hosts[str(item), _own_boxes(built, item) + values[field][item]] = place
        else:
            values[field] = had + 1 if field == "repair" else (*had, item)
            hosts[_GROUPS[field], values[field] if field == "repair" else len(values[field])] = place
    design = object.__new__(Design)  # it is not checked again, since it may be past a design's limits
    set_fields(design, **values)
    return Equipment(design, hosts)


def _own_boxes(built: Design, name: object) -> int:
    """Of a phaser with its own name, which are counted apart from `phasers`."""
    return sum(each.boxes for each in built.other_phasers if each.name == name)


def contents(fitting: Fitting) -> str:
    """The system that does the work. A Hold inside another box names its own as its `kind`."""
    return fitting.in_hold or fitting.system


def lacking(fitting: Fitting) -> str:
    """What the player must still say before this system can work."""
    field, what = NEEDS.get(fitting.system, ("", ""))
    return what if field and getattr(fitting, field) in (None, "", ()) else ""


def _adds(fitting: Fitting, built: Design) -> tuple[str, object] | None:
    """The design's field that it belongs in, and its entry there."""
    system = contents(fitting)
    if lacking(fitting):
        return None
    if weapon := _weapon(fitting):
        return "heavy", weapon
    if system == "Phaser":
        return "phasers", one_of(fitting.kind, built.phaser_kinds(), "The option phaser’s type", RULE)
    if system == "Drone rack":
        return "racks", Rack(sum(drones.find(name).space for name in fitting.load), fitting.load)
    if system == "Btty-5 to Btty-9":
        return "batteries", whole(fitting.figure, "The option battery’s capacity", 5, 9)
    entries: dict[str, tuple[str, object]] = {
        "Btty-4": ("batteries", 4),
        "Tran": ("transporters", tractors.TRANSPORTER_USES),
        "Repair": ("repair", 1),
        "Trac-Mech": ("tractors", "Trac"),
        **{name: ("tractors", name) for name in tractors.MULTIPLIERS},
        **{name: ("reactors", name) for name in engines.REACTORS},
        **{name: ("boxes", box_name(name)) for name in _PLAIN_BOXES},
    }
    return entries.get(system)


def _weapon(fitting: Fitting) -> Weapon | None:
    system, figure = fitting.system, fitting.figure
    if system in _HEAVY:
        return Weapon(_HEAVY[system], arm=figure)
    if system == "Plasma":
        return Weapon(one_of(fitting.kind, PLASMAS, "The option plasma’s type", RULE), arm=figure)
    if system == "PPD":
        return Weapon("Other", system, arm=figure)
    if system in ("ESG", "Web caster", "Snare"):
        return Weapon("Other", system, stores=SNARE_ENERGY if system == "Snare" else figure)
    return None


def judge(design: Design) -> None:
    """Raises RuleError if the rules forbid such a ship, or it has an ability both as its own and in an SO."""
    design.judge()
    if not design.options_work:
        return
    systems = {each.system for each in design.mounts if not lacking(each)}
    for system, has in (CLOAK, design.cloak is not None), (DOUBLING, design.can_double):
        if has and system in systems:
            raise RuleError(
                f"{system} is entered both in an SO and as the ship’s own. Enter it once.", "special-options"
            )
    equip(design)


def cautions(design: Design) -> list[str]:
    return [
        f"The {each.system} in the {each.mount or 'spares'} does nothing until you give {what}."
        for each in (*design.mounts, *design.spares)
        if (what := lacking(each))
    ]


def entered_once(design: Design) -> tuple[Design, str]:
    """A ship from before option systems worked, with each that it lists twice moved into its box, and what was moved.

    The player was then told to enter such a system among the ship's own too. So a match there is taken to be it.
    """
    if design.options_work:
        return design, ""
    mounts, moved, dropped = [], [], []
    for fitting in design.mounts:
        found = (
            (each, without)
            for each in _readings(fitting, design)
            if (without := _without(design, each)) is not None
        )
        filled, smaller = next(found, (fitting, design))
        if smaller is not design:
            moved.append(f"the {filled.kind or filled.system} in the {filled.mount}")
            gone = Counter(design.heavy) - Counter(smaller.heavy)
            dropped += [_costs_dropped(weapon) for weapon in gone]
        mounts.append(filled)
        design = smaller
    news = f"Entered twice, and now counted once: {listed(moved)}." if moved else ""
    return replace(design, mounts=mounts, options_work=True), news + "".join(dropped)


def _costs_dropped(weapon: Weapon) -> str:
    own = {"overload": weapon.overload, "hold": weapon.hold}
    lost = listed(f"{show(cost)} to {use}" for use, cost in own.items() if cost is not None)
    return lost and f" An option keeps only its arming cost, so the {weapon.label} no longer takes {lost}."


def _readings(fitting: Fitting, design: Design) -> list[Fitting]:
    """What the system may be, going by the ship's own of its kind. The last entered comes first."""
    heavy = design.heavy[::-1]
    match fitting.system:
        case "Phaser":
            rarest_first = sorted(design.phasers, key=lambda kind: design.phasers[kind])
            return [replace(fitting, kind=kind) for kind in rarest_first]
        case "Plasma":
            return [replace(fitting, kind=each.kind, figure=each.arm) for each in heavy if each.is_plasma]
        case "Drone rack":
            return [replace(fitting, load=each.load) for each in design.racks[::-1] if each.load]
        case "Btty-5 to Btty-9":
            return [replace(fitting, figure=size) for size in design.batteries[::-1] if size > 4]
        case "PPD" | "ESG" | "Web caster":
            named = [each for each in heavy if bare(each.name) == bare(fitting.system)]
            return [replace(fitting, figure=each.arm) for each in named]
        case "Cloaking device":
            return [replace(fitting, figure=design.cloak)]
        case "Quadruple control" if design.control > QUADRUPLE:
            return [replace(fitting, figure=design.control)]
    own_costs = [each.arm for each in heavy if each.kind == _HEAVY.get(fitting.system)]
    return [replace(fitting, figure=arm) for arm in own_costs] or [fitting]


def _without(design: Design, fitting: Fitting) -> Design | None:
    """The design less its own copy of this system, if it has one."""
    abilities: dict[str, tuple[bool, dict[str, Any]]] = {
        CLOAK: (design.cloak is not None, {"cloak": None}),
        DOUBLING: (design.can_double, {"can_double": False}),
        CONTROL: (design.control >= QUADRUPLE, {"control": drones.CONTROL_MULTIPLE}),
        WORKS: (
            fitting.mount == "Hold" and design.deck_crews > WORKS_CREWS,
            {"deck_crews": design.deck_crews - WORKS_CREWS},
        ),
    }
    if fitting.system in abilities:
        has, changes = abilities[fitting.system]
        return replace(design, **changes) if has else None
    if not (added := _adds(fitting, design)):
        return None
    field, item = added
    had = getattr(design, field)
    if isinstance(had, Mapping):
        rest: Any = {**had, item: had[item] - 1} if item in had else None
    elif field == "repair":
        rest = had - 1 if had else None
    else:
        place = max((n for n, each in enumerate(had) if is_same(each, item)), default=None)
        rest = None if place is None else (*had[:place], *had[place + 1 :])
    return None if rest is None else replace(design, **{field: rest})


def is_same(own: object, option: object) -> bool:
    """Whether one of the ship's own boxes may be this option system, entered again."""
    if isinstance(own, Weapon) and isinstance(option, Weapon):
        if option.kind == "Other":
            return bare(own.name) == bare(option.name)
        return (own.kind, own.arm) == (option.kind, option.arm)
    if isinstance(own, Rack) and isinstance(option, Rack):
        return own.load == option.load
    return own == option


def described(fitting: Fitting) -> str:
    """Its name, with its type or its figure."""
    name = f"Hold with {fitting.kind}" if fitting.system == "Hold" and fitting.kind else fitting.kind
    figure = "" if fitting.figure is None else f" ({show(fitting.figure)})"
    return (name or fitting.system) + figure
