"""Damage, and the ship's other counts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Self

from rulekit.errors import RuleError, quoted
from rulekit.events import Caution, Event
from rulekit.numerals import Number, count, listed, show
from rulekit.ships import cautions, equipment
from rulekit.ships.costs import RULE
from rulekit.ships.design import MOST_COUNTER
from rulekit.ships.events.boxes import Facing, Points, check_works, whole_number
from rulekit.ships.state import State, replaced_at


@dataclass(frozen=True)
class Hit(Event[State]):
    facing: Facing
    damage: Points

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.being_hit(state)

    def apply(self, state: State) -> State:
        index = self.facing - 1
        general = min(self.damage, state.general)
        specific = min(self.damage - general, state.specific[index])
        boxes = min(self.damage - general - specific, state.active[index])
        through = self.damage - general - specific - boxes
        after = replace(
            state,
            general=state.general - general,
            specific=replaced_at(state.specific, self.facing, state.specific[index] - specific),
            active=replaced_at(state.active, self.facing, state.active[index] - boxes),
            shield_damage=replaced_at(state.shield_damage, self.facing, state.shield_damage[index] + boxes),
            internals=state.internals + through,
        )
        stopped = {"general reinforcement": general, "specific reinforcement": specific, "the shield": boxes}
        stops = [f"{name} takes {points}" for name, points in stopped.items() if points]
        return after.with_log(
            f"A hit of {self.damage} on shield {self.facing}" + (f": {listed(stops)}." if stops else "."),
            f"That lets {through} through. Cross off {count(through, 'box')} by your damage chart."
            if through
            else "",
        )


@dataclass(frozen=True)
class Internals(Event[State]):
    """Damage that no shield can stop, such as a nanofactory's."""

    damage: Points

    def apply(self, state: State) -> State:
        return replace(state, internals=state.internals + self.damage).with_log(
            f"The ship takes {self.damage} inside its shields.",
            f"Cross off {count(self.damage, 'box')} by your damage chart.",
        )


@dataclass(frozen=True)
class Damage(Event[State]):
    """With no `box`, it takes the one of the group that holds the least energy, and then the last."""

    group: str
    box: Annotated[int, whole_number("The box", 0)] = 0

    def judge(self, state: State) -> None:
        check_works(state, self.group, self._chosen(state))

    def recorded(self, state: State) -> Self:
        box = self._chosen(state)
        mount = state.mount_of(self.group, box)
        return replace(self, group="mount", box=mount) if mount else replace(self, box=box)

    def _chosen(self, state: State) -> int:
        if self.box or self.group not in state.design.groups:
            return self.box
        left = [n for n in reversed(state.own(self.group)) if state.works(self.group, n)]
        if not left:
            raise RuleError(f"No box of {state.design.groups[self.group].label} is left.", RULE)
        return min(left, key=lambda n: state.charge(self.group, n))

    def apply(self, state: State) -> State:
        name, left = state.box_name(self.group, self.box), max(0, state.internals - 1)
        if self.group == "mount":
            name += f", with its {equipment.described(state.mounts[self.box - 1].fitting)}"
        after = replace(state.losing((self.group, self.box)), internals=left)
        stored = _stored_energy(state) - _stored_energy(after)
        return after.with_log(
            f"Destroyed: {name}.",
            f"With it goes {show(stored)} stored energy." if stored else "",
            "The ship is no longer cloaked." if state.cloaked and not after.cloaked else "",
            f"You have {left} more to cross off." if left else "",
        )


def _stored_energy(state: State) -> Number:
    return state.battery + state.capacitor + sum(state.heavy)


@dataclass(frozen=True)
class OtherInternals(Event[State]):
    """Damage that goes on boxes which were not entered."""

    points: Points

    def apply(self, state: State) -> State:
        if self.points > state.internals:
            raise RuleError(f"Only {state.internals} is left to cross off.", RULE)
        after = replace(state, internals=state.internals - self.points)
        return after.with_log(
            f"You cross off {count(self.points, 'other box')}, which this sheet does not keep."
        )


@dataclass(frozen=True)
class Adjust(Event[State]):
    sensor: Annotated[int, whole_number("The sensor rating", 0, 20)]
    deck_crews: Annotated[int, whole_number("Deck crews", 0, 100)]
    minimum_crew: bool = True

    def apply(self, state: State) -> State:
        after = replace(state, sensor=self.sensor, deck_crews=self.deck_crews, minimum_crew=self.minimum_crew)
        return after.with_log(
            f"The sensor rating is {after.sensor_rating}, which guides {count(after.channels, 'seeking weapon')}.",
            f"The ship has {count(after.deck_crew_actions, 'deck crew action')} a turn.",
        )


@dataclass(frozen=True)
class Count(Event[State]):
    """Moves one of the counters that the player has named."""

    counter: str
    by: Annotated[int, whole_number("The change", -MOST_COUNTER, MOST_COUNTER)]

    def apply(self, state: State) -> State:
        if self.counter not in state.counters:
            raise RuleError(f"The ship has no counter called {quoted(self.counter)}.", RULE)
        had = state.counters[self.counter]
        if not 0 <= had + self.by <= MOST_COUNTER:
            raise RuleError(f"{self.counter} stands at {had}, and runs from 0 to {MOST_COUNTER:,}.", RULE)
        after = replace(state, counters={**state.counters, self.counter: had + self.by})
        return after.with_log(f"{self.counter}: now {had + self.by} (was {had}).")
