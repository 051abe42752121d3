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
    mounts = _in_group(state, equipped, "mount", ())
    found = {group: _in_group(state, equipped, group, mounts) for group in equipped.design.groups}
    pairs = zip(mounts, new.mounts, strict=True)
    systems = [n if n and state.mounts[n - 1].fitting.system == each.system else 0 for n, each in pairs]
    return found | {SYSTEMS: tuple(systems)}


def _boxes(design: Design, group: str) -> Sequence[Hashable]:
    detailed: dict[str, Sequence[Hashable]] = {
        "heavy": design.heavy,
        "rack": [each.load for each in design.racks],
        "mount": design.mounts,
    }
    return detailed.get(group, design.groups[group].boxes if group in design.groups else ())


def _family(box: Hashable) -> Hashable:
    """A box with another name or other figures is the same box, corrected. Another kind of weapon is not."""
    return box.kind if isinstance(box, Weapon) else None


def _in_group(state: State, new: equipment.Equipment, group: str, mounts: Sequence[int]) -> tuple[int, ...]:
    """`mounts` has the origin of each mount. A spare holds nothing and has no damage, so it needs no origin."""
    before = [each.fitting for each in state.mounts] if group == "mount" else _boxes(state.design, group)
    after = _boxes(new.design, group)
    old = {n: box for n, box in enumerate(before, 1) if (group, n) not in state.hosts}
    wanted = {n: box for n, box in enumerate(after, 1) if (group, n) not in new.hosts}
    origins = [0] * len(after)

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
                    origins[place - 1] = origin
                    del old[origin], wanted[place]

    def moved_into(mount: int, box: Hashable) -> int:
        """One of the ship's own that it has no place for now. If it can be, it is destroyed only if the mount is."""
        kin = [n for n in old if _family(old[n]) == _family(box)]
        if len(kin) <= sum(_family(each) == _family(box) for each in wanted.values()):
            return 0
        works = state.works("mount", mount)
        best = max(kin, key=lambda n: (equipment.is_same(old[n], box), state.works(group, n) == works, n))
        del old[best]
        return best

    match(lambda box: box, only_as_many=True)
    match(_family, only_as_many=True)
    # An option system goes by its mount, so that it is not taken for one of the ship's own, or for a spare.
    hosted = {state.mount_of(group, n): n for n in range(1, len(before) + 1)}
    for number, box in reversed(list(enumerate(after, 1))):
        if (place := new.hosts.get((group, number), len(mounts))) < len(mounts):
            had = hosted.get(mounts[place], 0)
            is_same = had and _family(before[had - 1]) == _family(box)
            origins[number - 1] = had if is_same else moved_into(mounts[place], box)
    match(lambda box: box, only_as_many=False)
    match(_family, only_as_many=False)
    return tuple(origins)
