"""A change to the ship in mid-game, such as a canister's extra shield boxes. The turns before it stand as played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from rulekit.numerals import count
from rulekit.ships.allocation import Allocation
from rulekit.ships.design import Design
from rulekit.ships.events.base import Event
from rulekit.ships.particulars import changes
from rulekit.ships.reading import record, settle
from rulekit.ships.state import Loaded, Mounted, State

Item = TypeVar("Item")


@dataclass(frozen=True)
class Refit(Event, name="refit", needs_form=None):
    design: Design

    def __post_init__(self) -> None:
        settle(self, design=record(Design)(self.design))

    def apply(self, state: State) -> State:
        old, new = state.design, self.design
        was = {group: _origins(state, new, group) for group in new.groups}

        def carried(group: str, items: Sequence[Item], fresh: Item) -> list[Item]:
            return [items[n - 1] if 0 < n <= len(items) else fresh for n in was.get(group, ())]

        def renumbered(given: Allocation) -> Allocation:
            return replace(given, heavy=carried("heavy", given.heavy, 0))

        charges = {(group, n): charge for (group, n, _), charge in zip(old.cells, state.charges, strict=True)}
        racks = zip(carried("rack", state.racks, Loaded()), new.racks, strict=True)
        mounts = zip(carried("mount", state.mounts, None), new.mounts, strict=True)
        damage = tuple(map(min, state.shield_damage, new.shields))
        are_full = bool(state.form and state.form.allocation.shields == "full")
        shields = zip(state.active, old.shields, new.shields, damage, strict=True)
        after = replace(
            state,
            design=new,
            lost=frozenset(
                (group, n)
                for group, origins in was.items()
                for n, origin in enumerate(origins, 1)
                if not state.works(group, origin)
            ),
            charges=tuple(
                min(size, charges.get((group, was[group][n - 1]), 0)) for group, n, size in new.cells
            ),
            heavy=tuple(carried("heavy", state.heavy, 0)),
            racks=tuple(
                had
                if Counter(had.drones) <= Counter(rack.load)
                else Loaded(tuple((Counter(had.drones) & Counter(rack.load)).elements()))
                for had, rack in racks
            ),
            mounts=tuple(had if had and had.fitting == each else Mounted(each) for had, each in mounts),
            spares=tuple(new.spares),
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
        is_new = any(0 in was[group] for group in was if group in ("battery", "heavy", "rack"))
        return after.losing().saying(
            "The ship is changed from here on.",
            *changes(state.fitted, new),
            *_damage_now(state, after),
            "What is new starts empty." * is_new,
        )


def _damage_now(before: State, after: State) -> Iterator[str]:
    """Which boxes were taken out is a guess where some were destroyed, so the player is told the result."""
    for name, group in after.design.groups.items():
        if group != before.design.groups.get(name) and any(name == each for each, _ in before.lost):
            yield f"{group.label}: {len(after.working(name))} of {count(len(group.boxes), 'box')} working."


def _origins(state: State, new: Design, group: str) -> list[int]:
    """For each of the group's boxes, the number that it had, or 0 if it is new."""

    def kinds(design: Design) -> Sequence[object]:
        its = design.groups.get(group)
        return design.racks if group == "rack" else its.boxes if its else ()

    old, wanted = dict(enumerate(kinds(state.design), 1)), kinds(new)
    origins = [0] * len(wanted)
    for kind, number in Counter(wanted).items():
        # Of like boxes, a working one is the first to go. So a smaller engine keeps its damage.
        alike = sorted((n for n in old if old[n] == kind), key=lambda n: state.works(group, n))
        places = (at for at, each in enumerate(wanted) if each == kind)
        for at, origin in zip(places, sorted(alike[:number]), strict=False):
            origins[at] = origin
    # A battery or rack with other figures is the same box, corrected. Another weapon is not.
    left = (n for n in old if n not in origins and group != "heavy")
    return [origin or next(left, 0) for origin in origins]
