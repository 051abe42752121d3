"""Damage and repairs."""

from dataclasses import dataclass, replace
from typing import Annotated

from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import count, listed, show
from rulekit.ships.costs import RULE
from rulekit.ships.events.boxes import Box, Facing, Points, box_name, check_works, counted
from rulekit.ships.state import State, changed


@dataclass(frozen=True)
class Hit(Event[State]):
    facing: Facing
    damage: Points

    def apply(self, state: State) -> State:
        at, left, took = self.facing - 1, self.damage, []
        for strength in state.general, state.specific[at], state.active[at]:
            took.append(min(left, strength))
            left -= took[-1]
        general, specific, boxes = took
        names = "general reinforcement", "specific reinforcement", "the shield"
        stops = listed(f"{name} takes {each}" for name, each in zip(names, took, strict=True) if each)
        return replace(
            state,
            general=state.general - general,
            specific=changed(state.specific, self.facing, state.specific[at] - specific),
            active=changed(state.active, self.facing, state.active[at] - boxes),
            shield_damage=changed(state.shield_damage, self.facing, state.shield_damage[at] + boxes),
            internals=state.internals + left,
        ).saying(
            f"A hit of {self.damage} on shield {self.facing}" + (f": {stops}." if any(took) else "."),
            f"That lets {left} through. Cross off {count(left, 'box')} by your damage chart." if left else "",
        )


@dataclass(frozen=True)
class Internals(Event[State]):
    """Damage that no shield can stop, such as a nanofactory's."""

    damage: Points

    def apply(self, state: State) -> State:
        return replace(state, internals=state.internals + self.damage).saying(
            f"The ship takes {self.damage} inside its shields.",
            f"Cross off {count(self.damage, 'box')} by your damage chart.",
        )


@dataclass(frozen=True)
class Damage(Event[State]):
    group: str
    box: Box

    def judge(self, state: State) -> None:
        check_works(state, self.group, self.box)

    def apply(self, state: State) -> State:
        name, left = box_name(state, self.group, self.box), max(0, state.internals - 1)
        after = replace(state.losing((self.group, self.box)), internals=left)
        stored = (
            state.battery
            + state.capacitor
            + sum(state.heavy)
            - after.battery
            - after.capacitor
            - sum(after.heavy)
        )
        return after.saying(
            f"Destroyed: {name}.",
            f"With it goes {show(stored)} stored energy." if stored else "",
            f"You have {left} more to cross off." if left else "",
        )


@dataclass(frozen=True)
class Repair(Event[State]):
    group: str
    box: Box

    def judge(self, state: State) -> None:
        name = box_name(state, self.group, self.box)
        if state.works(self.group, self.box):
            raise RuleError(f"That box is not destroyed: {name}.", "repair")

    def apply(self, state: State) -> State:
        name = box_name(state, self.group, self.box)
        after = replace(state, lost=state.lost - {(self.group, self.box)})
        holds = self.group in {"heavy", "rack", *(group for group, *_ in state.design.cells)}
        return after.saying(f"Repaired: {name}.", "It comes back empty." if holds else "")


@dataclass(frozen=True)
class RepairShield(Event[State]):
    facing: Facing
    boxes: Annotated[int, counted("The boxes to repair")] = 1

    def apply(self, state: State) -> State:
        if self.boxes > (damage := state.shield_damage[self.facing - 1]):
            raise RuleError(f"Shield {self.facing} has only {count(damage, 'damaged box')}.", "repair")
        after = replace(state, shield_damage=changed(state.shield_damage, self.facing, damage - self.boxes))
        return after.saying(
            f"Shield {self.facing} has {count(self.boxes, 'box')} repaired, for use from the next allocation."
        )


@dataclass(frozen=True)
class OtherInternals(Event[State]):
    """Damage that goes on boxes which this sheet does not keep, such as the hull."""

    points: Points

    def apply(self, state: State) -> State:
        if self.points > state.internals:
            raise RuleError(f"Only {state.internals} is left to cross off.", RULE)
        after = replace(state, internals=state.internals - self.points)
        return after.saying(f"You cross off {count(self.points, 'other box')}, such as hull.")


@dataclass(frozen=True)
class Adjust(Event[State]):
    sensor: Annotated[int, counted("The sensor rating", 0, 20)]
    deck_crews: Annotated[int, counted("Deck crews", 0, 100)]
    minimum_crew: bool = True

    def apply(self, state: State) -> State:
        after = replace(state, **vars(self))
        return after.saying(
            f"The sensor rating is {self.sensor}, which guides {count(after.channels, 'seeking weapon')}.",
            f"The ship has {count(after.deck_crew_actions, 'deck crew action')} a turn.",
        )
