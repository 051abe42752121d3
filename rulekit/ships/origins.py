"""Which box of a refitted ship is which box of the ship before, so that each keeps its damage and its charge."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from rulekit.ships import equipment
from rulekit.ships.design import Design
from rulekit.ships.parts import Weapon
from rulekit.ships.state import State

Origins = dict[str, tuple[int, ...]]
"""By group: for each of its boxes, the number that it had, or 0 if it is new."""
SYSTEMS = "system"
"""Stands beside the groups, for the mounts' systems. A swap goes on only if its system is still there."""


def find(state: State, new: Design) -> Origins:
    equipped = equipment.equip(new)
    found = {group: _in_group(state, equipped, group) for group in equipped.design.groups}
    mounts = zip(found.get("mount", ()), new.mounts, strict=True)
    systems = [n if n and state.mounts[n - 1].fitting.system == each.system else 0 for n, each in mounts]
    return found | {SYSTEMS: tuple(systems)}


def _boxes(design: Design, group: str) -> Sequence[Hashable]:
    detailed: dict[str, Sequence[Hashable]] = {
        "heavy": design.heavy,
        "rack": design.racks,
        "mount": design.mounts,
    }
    return detailed.get(group, design.groups[group].boxes if group in design.groups else ())


def _family(box: Hashable) -> Hashable:
    """A box with another name or other figures is the same box, corrected. Another kind of weapon is not."""
    return box.kind if isinstance(box, Weapon) else None


def _in_group(state: State, new: equipment.Equipment, group: str) -> tuple[int, ...]:
    now = [each.fitting for each in state.mounts] if group == "mount" else _boxes(state.design, group)
    old, wanted = dict(enumerate(now, 1)), dict(enumerate(_boxes(new.design, group), 1))
    origins = dict.fromkeys(wanted, 0)
    # An option system goes by its mount, so that it is not taken for one of the ship's own, or for a spare.
    for number in wanted.copy():
        place = new.hosts.get((group, number))
        if place is not None and place < len(new.design.mounts):
            same = [n for n in old if state.mount_of(group, n) == place + 1 and old[n] == wanted[number]]
            if same:
                origins[number] = same[0]
                del old[same[0]], wanted[number]
    spares = [n for n in old if (group, n) in state.hosts and not state.mount_of(group, n)]
    old = {n: box for n, box in old.items() if n not in spares}
    wanted = {n: box for n, box in wanted.items() if new.hosts.get((group, n), -1) < len(new.design.mounts)}

    def match(likeness: Callable[[Hashable], Hashable], only_as_many: bool) -> None:
        alike: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, boxes in enumerate((old, wanted)):
            for number, box in boxes.items():
                alike[likeness(box)][side].append(number)
        for had, places in alike.values():
            if len(had) == len(places) or not only_as_many:
                # Of like boxes, a working one is the first to go. So a smaller engine keeps its damage.
                staying = sorted(had, key=lambda number: state.works(group, number))[: len(places)]
                for place, origin in zip(places, sorted(staying), strict=False):
                    origins[place] = origin
                    del old[origin], wanted[place]

    for only_as_many in True, False:
        match(lambda box: box, only_as_many)
        match(_family, only_as_many)
    return tuple(origins.values())
