"""The figures that a puzzle can be scored on, and can show under its board."""

from collections.abc import Callable
from dataclasses import dataclass

from rulekit import canisters, defenses, movement
from rulekit.numerals import Number
from rulekit.puzzles.table import Side, Table

UPKEEP = ("Life support", "Fire control", "Shields")
ON_SHIELDS = ("Shields", "General reinforcement", "Specific reinforcement")


@dataclass(frozen=True)
class Measure:
    label: str
    of: Callable[[Table], Number]
    more_is_better: bool = False


def die_shift(firing: Side, target: Side) -> int:
    return defenses.die_shift(target.state.ecm, firing.state.eccm)


def points(side: Side) -> Number:
    return canisters.score(side.canisters, side.nanofactory_turns)


def _energy(table: Table) -> Number:
    """What your forms have spent on your orders, beyond keeping the ship running."""
    return sum(
        energy for form in table.you.sheet.forms for use, energy in form.uses.items() if use not in UPKEEP
    )


def _on_shields(table: Table) -> Number:
    return sum(form.uses[use] for form in table.you.sheet.forms for use in ON_SHIELDS)


def _speed(table: Table) -> int:
    forms = table.you.sheet.forms
    return forms[-1].allocation.speed if forms else 0


def _movement(table: Table) -> int:
    paid = [form.allocation for form in table.you.sheet.forms]
    return sum(each.speed + movement.maneuver_cost(each.hets, each.em) for each in paid)


def _facing_shield(side: Side) -> int:
    return side.state.shields[side.facing - 1]


MEASURES = {
    "boxes": Measure("Boxes lost", lambda table: len(table.you.state.lost) + table.you.state.internals),
    "energy": Measure("Energy spent", _energy),
    "shield-energy": Measure("Energy on shields", _on_shields),
    "speed": Measure("Speed", _speed),
    "movement": Measure("Movement", _movement),
    "range": Measure("Range", lambda table: table.range),
    "warhead": Measure("Warhead landed", lambda table: table.you.warhead_landed, more_is_better=True),
    "damage": Measure("Damage through", lambda table: table.enemy.state.internals, more_is_better=True),
    "lead": Measure(
        "Your lead",
        lambda table: die_shift(table.enemy, table.you) - die_shift(table.you, table.enemy),
        more_is_better=True,
    ),
    "points": Measure("Your points", lambda table: points(table.you), more_is_better=True),
    "enemy-points": Measure("Enemy’s points", lambda table: points(table.enemy)),
    "shield": Measure("Shield boxes", lambda table: _facing_shield(table.you), more_is_better=True),
    "enemy-shield": Measure("Enemy’s shield", lambda table: _facing_shield(table.enemy)),
    "warp": Measure("Engines", lambda table: sum(table.you.state.warp), more_is_better=True),
    "batteries": Measure("In batteries", lambda table: table.you.state.battery, more_is_better=True),
    "capacitor": Measure("In the capacitor", lambda table: table.you.state.capacitor, more_is_better=True),
    "charge": Measure("In heavy weapons", lambda table: sum(table.you.state.heavy), more_is_better=True),
    "rack": Measure(
        "In the rack",
        lambda table: sum(len(each.drones) for each in table.you.state.racks),
        more_is_better=True,
    ),
}
STORES = ("shield", "enemy-shield", "warp", "batteries", "capacitor")
"""The measures that start full, and run down."""
