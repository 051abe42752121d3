"""Carrying a ship's damage, charges and ammunition over to a changed design. `origins.py` pairs the boxes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rulekit.numerals import Number
from rulekit.ships import equipment, repairs
from rulekit.ships.allocation import Allocation
from rulekit.ships.design import SHIELD, Design
from rulekit.ships.origins import SYSTEMS, Origins
from rulekit.ships.parts import Rack
from rulekit.ships.state import Loaded, Mounted, Repairing, State

Item = TypeVar("Item")


def refitted(state: State, built: Design, equipped: equipment.Equipment, origins: Origins) -> State:
    """Old saves run through this, so it must not change."""
    new = equipped.design
    lost = _lost_boxes(state, new, origins)
    racks = zip(_carried(origins, "rack", state.racks, Loaded()), new.racks, strict=True)
    swaps = _carried(origins, SYSTEMS, [each.actions_left for each in state.mounts], 0)
    shield_damage, active = _shields(state, new)
    last, form = state.last, state.form
    after = replace(
        state,
        built=built,
        design=new,
        option_boxes=equipped.option_boxes,
        lost=frozenset(box for box in lost if box not in equipped.option_boxes),
        charges=_battery_charges(state, new, origins),
        heavy=_weapon_charges(state, new, origins),
        heavy_fired=tuple(_carried(origins, "heavy", state.heavy_fired, 0)),
        racks=tuple(_within_load(had, rack) for had, rack in racks),
        mounts=tuple(map(Mounted, new.mounts, swaps)),
        spares=tuple(new.spares),
        option_indexes=tuple(range(len(new.mounts) + len(new.spares))),
        counters=_counters(state, new),
        repair_costs=new.repair_costs,
        sensor=new.sensor,
        deck_crews=new.deck_crews,
        minimum_crew=new.minimum_crew,
        shield_damage=shield_damage,
        active=active,
        last=_renumbered(last, origins) if last else None,
        form=replace(form, allocation=_renumbered(form.allocation, origins)) if form else None,
    )
    after.check_costs()
    # A destroyed box that has moved into a mount stays destroyed, so the mount is.
    after = after.losing(*(box for box in lost if after.mount_of(*box)))
    return replace(after, repairing=_moved_repair(state.repairing, origins, after))


def _carried(origins: Origins, group: str, items: Sequence[Item], fresh: Item) -> list[Item]:
    """What each box of the group had before, or `fresh` for a new one."""
    return [items[n - 1] if 0 < n <= len(items) else fresh for n in origins.get(group, ())]


def _renumbered(given: Allocation, origins: Origins) -> Allocation:
    return replace(given, heavy=_carried(origins, "heavy", given.heavy, 0))


def _lost_boxes(state: State, new: Design, origins: Origins) -> list[tuple[str, int]]:
    lost = []
    for group in new.groups:
        lost += [(group, n) for n, origin in enumerate(origins[group], 1) if (group, origin) in state.lost]
    return lost


def _battery_charges(state: State, new: Design, origins: Origins) -> tuple[Number, ...]:
    had = {cell.box: charge for cell, charge in zip(state.design.cells, state.charges, strict=True)}
    charges = []
    for cell in new.cells:
        origin = origins[cell.group][cell.number - 1]
        charges.append(min(cell.capacity, had.get((cell.group, origin), 0)))
    return tuple(charges)


def _weapon_charges(state: State, new: Design, origins: Origins) -> tuple[Number, ...]:
    had = zip(_carried(origins, "heavy", state.heavy, 0), new.heavy, strict=True)
    return tuple(min(energy, weapon.capacity) if weapon.capacity else energy for energy, weapon in had)


def _within_load(had: Loaded, rack: Rack) -> Loaded:
    ready, load = Counter(had.drones), Counter(rack.load)
    return had if ready <= load else Loaded(tuple((ready & load).elements()))


def _counters(state: State, new: Design) -> dict[str, int]:
    """A counter starts again if it is new, or its start was changed."""
    old_starts = state.design.counters
    return {
        name: state.counters[name] if old_starts.get(name) == start else start
        for name, start in new.counters.items()
    }


def _shields(state: State, new: Design) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each one's damage, and its boxes that are up. On full shields, new boxes are up at once."""
    are_full = state.form is not None and state.form.allocation.shields == "full"
    damage, active = [], []
    for index, boxes in enumerate(new.shields):
        size = boxes + state.effects.shield_boxes
        hit = min(state.shield_damage[index], size)
        added = max(0, size - state.shield_sizes[index]) if are_full else 0
        damage.append(hit)
        active.append(min(size - hit, state.active[index] + added))
    return tuple(damage), tuple(active)


def _moved_repair(job: Repairing | None, origins: Origins, after: State) -> Repairing | None:
    if not job:
        return None
    if job.group != SHIELD:
        if job.box not in origins.get(job.group, ()):
            return None
        job = replace(job, box=origins[job.group].index(job.box) + 1)
        if mount := after.mount_of(job.group, job.box):
            cost = repairs.stated_cost(after, "mount", mount) or job.cost
            job = Repairing("mount", mount, cost, job.points)
    return job if repairs.find_broken(after, job.group, job.box) else None
