"""Which box of a refitted ship is which box of the ship before, so that each keeps its damage and its charge."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from rulekit.ships.design import Design, Weapon
from rulekit.ships.state import State

Origins = dict[str, tuple[int, ...]]
"""By group: for each of its boxes, the number that it had, or 0 if it is new."""
SYSTEMS = "system"
"""Stands beside the groups, for the mounts' systems. A swap goes on only if its system is still there."""


def find(state: State, new: Design) -> Origins:
    found = {group: _in_group(state, new, group) for group in new.groups}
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


def _in_group(state: State, new: Design, group: str) -> tuple[int, ...]:
    old, wanted = (dict(enumerate(_boxes(each, group), 1)) for each in (state.fitted, new))
    origins = dict.fromkeys(wanted, 0)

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
