"""A ship from before option systems worked may list one twice: in its mount, and among the ship's own boxes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulekit import drones
from rulekit.checks import bare
from rulekit.numerals import listed, show
from rulekit.options import Fitting
from rulekit.ships.design import Design
from rulekit.ships.equipment import (
    CLOAK,
    CONTROL,
    DOUBLING,
    HEAVY_KINDS,
    QUADRUPLE,
    WORKS,
    WORKS_CREWS,
    design_entry,
)
from rulekit.ships.parts import Rack, Weapon


def entered_once(design: Design) -> tuple[Design, str]:
    """The ship with each system that it lists twice moved into its box, and a sentence on what was moved.

    The player was then told to enter such a system among the ship's own too. So a match there is taken to be it.
    """
    if design.options_work:
        return design, ""
    mounts, moved, dropped = [], [], []
    for fitting in design.mounts:
        filled, smaller = _moved_in(fitting, design)
        if smaller is not design:
            moved.append(f"the {filled.kind or filled.system} in the {filled.mount}")
            gone = Counter(design.heavy) - Counter(smaller.heavy)
            dropped += [_costs_dropped(weapon) for weapon in gone]
        mounts.append(filled)
        design = smaller
    news = f"Entered twice, and now counted once: {listed(moved)}." if moved else ""
    return replace(design, mounts=mounts, options_work=True), news + "".join(dropped)


def _moved_in(fitting: Fitting, design: Design) -> tuple[Fitting, Design]:
    """The system with the figures of the ship's own copy, and the design without that copy, if it has one."""
    for candidate in _candidates(fitting, design):
        if smaller := _without(design, candidate):
            return candidate, smaller
    return fitting, design


def _costs_dropped(weapon: Weapon) -> str:
    own = {"overload": weapon.overload, "hold": weapon.hold}
    lost = [f"{show(cost)} to {use}" for use, cost in own.items() if cost is not None]
    if not lost:
        return ""
    return f" An option keeps only its arming cost, so the {weapon.label} no longer takes {listed(lost)}."


def _candidates(fitting: Fitting, design: Design) -> list[Fitting]:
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
    own_costs = [each.arm for each in heavy if each.kind == HEAVY_KINDS.get(fitting.system)]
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
    added = design_entry(fitting, design)
    if not added:
        return None
    field, item = added
    had = getattr(design, field)
    rest: Any = None
    if isinstance(had, Mapping):
        if item in had:
            rest = {**had, item: had[item] - 1}
    elif field == "repair":
        if had:
            rest = had - 1
    elif matches := [index for index, each in enumerate(had) if is_same(each, item)]:
        rest = list(had)
        del rest[matches[-1]]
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
