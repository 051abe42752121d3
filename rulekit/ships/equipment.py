"""What the systems in a ship's option boxes add to it.

The sheet plays with an equipped design. That lists each such system with the others of its kind, after the ship's own.
The spares are listed too, so that no swap changes a box's number.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from rulekit import drones, engines, tractors
from rulekit.checks import one_of, set_fields
from rulekit.errors import RuleError
from rulekit.numerals import show
from rulekit.options import Fitting
from rulekit.ships import costs
from rulekit.ships.design import Design, box_name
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
HEAVY_KINDS = {"Disruptor": "Disruptor", "Photon": "Photon", "Fusion beam": "Fusion", "Hellbore": "Hellbore"}
_PLAIN_BOXES = ("Hull", "Lab", "Cargo", "Shuttle", "Scty", "SCTYS", "FLAGS", "SpecSen")
_GROUPS = {
    "batteries": "battery",
    "heavy": "heavy",
    "racks": "rack",
    "tractors": "tractor",
    "transporters": "transporter",
}
"""By each field of a design that is a list. In a field that is a mapping, each name is a group."""


@dataclass(frozen=True)
class Equipment:
    design: Design
    option_boxes: Mapping[tuple[str, int], int]
    """For each box that is really an option system, its index in `option_systems`."""


def option_systems(built: Design) -> tuple[Fitting, ...]:
    """Those in the mounts and then the spares, or none if the ship's options do not work."""
    return (*built.mounts, *built.spares) if built.options_work else ()


def equip(built: Design) -> Equipment:
    values: dict[str, Any] = {each.name: getattr(built, each.name) for each in fields(built)}
    option_boxes = {}
    for index, fitting in enumerate(option_systems(built)):
        added = design_entry(fitting, built)
        if not added:
            continue
        field, item = added
        had = values[field]
        if isinstance(had, Mapping):
            values[field] = {**had, item: had.get(item, 0) + 1}
            option_boxes[str(item), _own_boxes(built, item) + values[field][item]] = index
        elif field == "repair":
            values[field] = had + 1
            option_boxes["repair", had + 1] = index
        else:
            values[field] = (*had, item)
            option_boxes[_GROUPS[field], len(had) + 1] = index
    design = object.__new__(Design)  # it is not checked again, since it may be past a design's limits
    set_fields(design, **values)
    return Equipment(design, option_boxes)


def _own_boxes(built: Design, name: object) -> int:
    """Of a phaser with its own name, which are counted apart from `phasers`."""
    return sum(each.boxes for each in built.other_phasers if each.name == name)


def contents(fitting: Fitting) -> str:
    """The system that does the work. A Hold inside another box names its own as its `kind`."""
    return fitting.in_hold or fitting.system


def lacking(fitting: Fitting) -> str:
    """What the player must still say before this system can work."""
    if fitting.system not in NEEDS:
        return ""
    field, what = NEEDS[fitting.system]
    return what if getattr(fitting, field) in (None, "", ()) else ""


def design_entry(fitting: Fitting, built: Design) -> tuple[str, object] | None:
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
    if system in HEAVY_KINDS:
        return Weapon(HEAVY_KINDS[system], arm=figure)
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
        f"The {each.system} in the {each.mount or 'spares'} does nothing until you give {lacking(each)}."
        for each in (*design.mounts, *design.spares)
        if lacking(each)
    ]


def described(fitting: Fitting) -> str:
    """Its name, with its type or its figure."""
    name = f"Hold with {fitting.kind}" if fitting.system == "Hold" and fitting.kind else fitting.kind
    figure = "" if fitting.figure is None else f" ({show(fitting.figure)})"
    return (name or fitting.system) + figure
