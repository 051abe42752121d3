"""Which box of a refitted ship is which box of the ship before, so that each keeps its damage and its charge."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from rulekit.ships import entered_twice, equipment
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
    matcher = _Matcher(state, new, group)
    matcher.match_own(_itself, only_as_many=True)
    matcher.match_own(_family, only_as_many=True)
    matcher.match_options(mounts)
    matcher.match_own(_itself, only_as_many=False)
    matcher.match_own(_family, only_as_many=False)
    return tuple(matcher.origins)


class _Matcher:
    """Pairs one group's boxes before a refit with its boxes after it."""

    def __init__(self, state: State, new: equipment.Equipment, group: str) -> None:
        self.state, self.new, self.group = state, new, group
        self.before = (
            [each.fitting for each in state.mounts] if group == "mount" else _boxes(state.design, group)
        )
        self.after = _boxes(new.design, group)
        # The ship's own boxes that have no pair yet, by number.
        self.old = {n: box for n, box in enumerate(self.before, 1) if (group, n) not in state.option_boxes}
        self.wanted = {n: box for n, box in enumerate(self.after, 1) if (group, n) not in new.option_boxes}
        self.origins = [0] * len(self.after)

    def works(self, old_number: int) -> bool:
        return self.state.works(self.group, old_number)

    def match_own(self, likeness: Callable[[Hashable], Hashable], only_as_many: bool) -> None:
        """Pairs boxes that are alike. With `only_as_many`, it leaves any kind whose number has changed."""
        new_numbers = _numbers_by(likeness, self.wanted)
        for kind, had in _numbers_by(likeness, self.old).items():
            has = new_numbers.get(kind, [])
            if only_as_many and len(had) != len(has):
                continue
            # Of like boxes, a working one is the first to go. So a smaller engine keeps its damage.
            staying = sorted(had, key=self.works)[: len(has)]
            for number, origin in zip(has, sorted(staying), strict=False):
                self.origins[number - 1] = origin
                del self.old[origin], self.wanted[number]

    def match_options(self, mounts: Sequence[int]) -> None:
        """An option system goes by its mount, so that it is not taken for one of the ship's own, or for a spare."""
        by_mount = {self.state.mount_of(self.group, n): n for n in range(1, len(self.before) + 1)}
        for number, box in reversed(list(enumerate(self.after, 1))):
            index = self.new.option_boxes.get((self.group, number))
            if index is None or index >= len(mounts):
                continue
            had = by_mount.get(mounts[index])
            if had and _family(self.before[had - 1]) == _family(box):
                self.origins[number - 1] = had
            else:
                self.origins[number - 1] = self._moved_into(mounts[index], box)

    def _moved_into(self, mount: int, box: Hashable) -> int:
        """One of the ship's own that it has no place for now. If it can be, it is destroyed only if the mount is."""
        had = _numbers_by(_family, self.old).get(_family(box), [])
        has = _numbers_by(_family, self.wanted).get(_family(box), [])
        if len(had) <= len(has):
            return 0
        mount_works = self.state.works("mount", mount)
        best = max(
            had, key=lambda n: (entered_twice.is_same(self.old[n], box), self.works(n) == mount_works, n)
        )
        del self.old[best]
        return best


def _itself(box: Hashable) -> Hashable:
    return box


def _numbers_by(
    likeness: Callable[[Hashable], Hashable], boxes: dict[int, Hashable]
) -> dict[Hashable, list[int]]:
    numbers = defaultdict(list)
    for number, box in boxes.items():
        numbers[likeness(box)].append(number)
    return numbers
