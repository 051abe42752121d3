"""A change to the ship in mid-game, such as a figure that was mistyped. The turns before it stand as played."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Self

from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import count
from rulekit.ships import equipment
from rulekit.ships.design import Design
from rulekit.ships.origins import SYSTEMS, Origins, find
from rulekit.ships.particulars import changes
from rulekit.ships.reading import record, wholes
from rulekit.ships.refitting import refitted
from rulekit.ships.state import State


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
        """The fields that the player changed. The rest only repeat the ship as it was, with its losses."""
        old = before.fitted
        names = {
            each.name for each in fields(old) if getattr(old, each.name) != getattr(self.design, each.name)
        }
        if names & {"mounts", "spares"}:  # swaps move systems between the two
            names |= {"mounts", "spares"}
        return {name: getattr(self.design, name) for name in names}

    def apply(self, state: State) -> State:
        equipped = equipment.equip(self.design)
        origins = self._all_origins(equipped.design)
        after = refitted(state, self.design, equipped, origins)
        return after.with_log(
            "The ship is changed from here on.",
            *changes(state.fitted, self.design),
            *_damage_now(state, after),
            *_options_now(state, after, origins),
            "What is new starts empty." if _has_new_store(after, origins) else "",
        )

    def _all_origins(self, equipped: Design) -> Origins:
        sizes = {name: len(group.boxes) for name, group in equipped.groups.items()}
        sizes[SYSTEMS] = len(self.design.mounts)
        if any(len(numbers) != sizes.get(group) for group, numbers in self.origins.items()):
            raise RuleError("Its “origins” do not match the ship’s boxes.")
        return {group: _unmoved(size) for group, size in sizes.items()} | self.origins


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


def _options_now(before: State, after: State, origins: Origins) -> Iterator[str]:
    """A system that was the ship's own now shares its mount's fate, and the player is told where that matters."""
    options_begin_to_work = after.built.options_work and not before.built.options_work
    for number, origin in enumerate(origins.get("mount", ()), 1):
        is_news = before.works("mount", origin) or options_begin_to_work
        if is_news and not after.works("mount", number):
            system = equipment.described(after.mounts[number - 1].fitting)
            yield f"{after.box_name('mount', number)} is destroyed, with its {system}."


def _has_new_store(after: State, origins: Origins) -> bool:
    """Whether it has gained a working battery, heavy weapon or rack."""
    return any(
        not origins[group][n - 1] for group in ("battery", "heavy", "rack") for n in after.working(group)
    )
