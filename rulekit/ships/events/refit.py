"""A change to the ship in mid-game, such as a figure that was mistyped. The turns before it stand as played."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Self, TypeVar

from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import count
from rulekit.ships import equipment, repairs
from rulekit.ships.allocation import Allocation
from rulekit.ships.design import SHIELD, Design
from rulekit.ships.origins import SYSTEMS, Origins, find
from rulekit.ships.particulars import changes
from rulekit.ships.reading import record, wholes
from rulekit.ships.state import Loaded, Mounted, Repairing, State

Item = TypeVar("Item")


def _read_origins(given: object) -> Origins:
    if not isinstance(given, Mapping):
        raise RuleError("“origins” must be groups of boxes with their numbers.")
    return {group: wholes(numbers, "A box’s old number", 0, 1000, 1000) for group, numbers in given.items()}


@dataclass(frozen=True)
class Refit(Event[State]):
    design: Annotated[Design, record(Design)]
    origins: Annotated[Origins, _read_origins] = field(default_factory=dict, compare=False)
    """Written in when the refit is made, for each group whose boxes do not simply keep their numbers."""

    def judge(self, state: State) -> None:
        equipment.judge(self.design)

    def recorded(self, state: State) -> Self:
        return self.with_origins(find(state, self.design))

    def with_origins(self, origins: Origins) -> Self:
        moved = {group: each for group, each in origins.items() if each != _unmoved(len(each))}
        return replace(self, origins=moved)

    def edits(self, before: State) -> dict[str, Any]:
        """The fields that the player changed. The rest only repeat the ship as it stood, with its losses."""
        old = before.fitted
        names = {
            each.name for each in fields(old) if getattr(old, each.name) != getattr(self.design, each.name)
        }
        if names & {"mounts", "spares"}:  # swaps move systems between the two
            names |= {"mounts", "spares"}
        return {name: getattr(self.design, name) for name in names}

    def apply(self, state: State) -> State:
        equipped = equipment.equip(self.design)
        old, new = state.design, equipped.design
        was = self._all_origins(new)

        def carried(group: str, items: Sequence[Item], fresh: Item) -> list[Item]:
            return [items[n - 1] if 0 < n <= len(items) else fresh for n in was.get(group, ())]

        def renumbered(given: Allocation) -> Allocation:
            return replace(given, heavy=carried("heavy", given.heavy, 0))

        charges = {(group, n): charge for (group, n, _), charge in zip(old.cells, state.charges, strict=True)}
        racks = zip(carried("rack", state.racks, Loaded()), new.racks, strict=True)
        swaps = carried(SYSTEMS, [each.actions_left for each in state.mounts], 0)
        sizes = [size + state.effects.shield_boxes for size in new.shields]
        damage = tuple(map(min, state.shield_damage, sizes))
        are_full = bool(state.form and state.form.allocation.shields == "full")
        shields = zip(state.active, state.shield_sizes, sizes, damage, strict=True)
        lost = [
            (group, n)
            for group in new.groups
            for n, origin in enumerate(was[group], 1)
            if (group, origin) in state.lost
        ]
        after = replace(
            state,
            built=self.design,
            design=new,
            hosts=equipped.hosts,
            lost=frozenset(box for box in lost if box not in equipped.hosts),
            charges=tuple(
                min(size, charges.get((group, was[group][n - 1]), 0)) for group, n, size in new.cells
            ),
            heavy=tuple(
                min(energy, weapon.capacity or energy)
                for energy, weapon in zip(carried("heavy", state.heavy, 0), new.heavy, strict=True)
            ),
            heavy_fired=tuple(carried("heavy", state.heavy_fired, 0)),
            racks=tuple(
                had
                if Counter(had.drones) <= Counter(rack.load)
                else Loaded(tuple((Counter(had.drones) & Counter(rack.load)).elements()))
                for had, rack in racks
            ),
            mounts=tuple(map(Mounted, new.mounts, swaps)),
            spares=tuple(new.spares),
            places=tuple(range(len(new.mounts) + len(new.spares))),
            counters={
                name: state.counters[name] if old.counters.get(name) == start else start
                for name, start in new.counters.items()
            },
            repair_costs=new.repair_costs,
            sensor=new.sensor,
            deck_crews=new.deck_crews,
            minimum_crew=new.minimum_crew,
            shield_damage=damage,
            active=tuple(
                min(size - hit, up + max(0, size - before) * are_full) for up, before, size, hit in shields
            ),
            last=state.last and renumbered(state.last),
            form=state.form and replace(state.form, allocation=renumbered(state.form.allocation)),
        )
        after.check_costs()
        # A destroyed box that has moved into a mount stays destroyed, so the mount is.
        after = after.losing(*(box for box in lost if after.mount_of(*box)))
        stores = ((group, n) for group in ("battery", "heavy", "rack") for n in after.working(group))
        return replace(after, repairing=_moved(state.repairing, was, after)).with_log(
            "The ship is changed from here on.",
            *changes(state.fitted, self.design),
            *_damage_now(state, after),
            *_options_now(state, after, was),
            "What is new starts empty." if any(not was[group][n - 1] for group, n in stores) else "",
        )

    def _all_origins(self, equipped: Design) -> Origins:
        sizes = {name: len(group.boxes) for name, group in equipped.groups.items()}
        sizes[SYSTEMS] = len(self.design.mounts)
        if any(len(numbers) != sizes.get(group) for group, numbers in self.origins.items()):
            raise RuleError("Its “origins” do not match the ship’s boxes.")
        return {group: _unmoved(size) for group, size in sizes.items()} | self.origins


def _moved(job: Repairing | None, was: Origins, after: State) -> Repairing | None:
    if job and job.group != SHIELD:
        if job.box not in was.get(job.group, ()):
            return None
        job = replace(job, box=was[job.group].index(job.box) + 1)
        if mount := after.mount_of(job.group, job.box):
            job = Repairing(
                "mount", mount, repairs.stated_cost(after, "mount", mount) or job.cost, job.points
            )
    return job if job and repairs.holding(after, job.group, job.box) else None


def _unmoved(boxes: int) -> tuple[int, ...]:
    return tuple(range(1, boxes + 1))


def _damage_now(before: State, after: State) -> Iterator[str]:
    """Which boxes were taken out is a guess where some were destroyed, so the player is told the result."""
    for name, group in after.design.groups.items():
        own = after.own(name)
        is_hit = any(name == each for each, _ in before.lost)
        if own and is_hit and _own_boxes(after, name) != _own_boxes(before, name):
            working = sum(after.works(name, n) for n in own)
            yield f"{group.label}: {working} of {count(len(own), 'box')} working."


def _own_boxes(state: State, group: str) -> tuple[str, ...]:
    return state.design.groups[group].boxes[: len(state.own(group))]


def _options_now(before: State, after: State, was: Origins) -> Iterator[str]:
    """A system that was the ship's own now shares its mount's fate, and the player is told where that matters."""
    for number, origin in enumerate(was.get("mount", ()), 1):
        is_news = before.works("mount", origin) or after.built.options_work > before.built.options_work
        if is_news and not after.works("mount", number):
            system = equipment.described(after.mounts[number - 1].fitting)
            yield f"{after.box_name('mount', number)} is destroyed, with its {system}."
