"""Damage and repairs."""

from dataclasses import dataclass, replace

from rulekit.errors import RuleError
from rulekit.numerals import count, listed, mixed
from rulekit.ships.costs import RULE
from rulekit.ships.events.base import BOX, FACING, Event, box_name, check_works, whole_fields
from rulekit.ships.reading import flag
from rulekit.ships.state import State, changed


@dataclass(frozen=True)
class Hit(Event, name="hit"):
    facing: int
    damage: int

    def __post_init__(self) -> None:
        whole_fields(self, facing=FACING, damage=("The damage", 1, 1000))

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
            f"A hit of {self.damage} on shield {self.facing}" + f": {stops}" * any(took) + ".",
            f"That lets {left} through. Cross off {count(left, 'box')} by your damage chart." * bool(left),
        )


@dataclass(frozen=True)
class Internals(Event, name="internals"):
    """Damage that no shield can stop, such as a nanofactory's."""

    damage: int

    def __post_init__(self) -> None:
        whole_fields(self, damage=("The damage", 1, 1000))

    def apply(self, state: State) -> State:
        return replace(state, internals=state.internals + self.damage).saying(
            f"The ship takes {self.damage} inside its shields.",
            f"Cross off {count(self.damage, 'box')} by your damage chart.",
        )


@dataclass(frozen=True)
class Damage(Event, name="damage", needs_form=None):
    group: str
    box: int

    def __post_init__(self) -> None:
        whole_fields(self, box=BOX)

    def apply(self, state: State) -> State:
        name, left = check_works(state, self.group, self.box), max(0, state.internals - 1)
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
            f"With it goes {mixed(stored)} stored energy." * bool(stored),
            f"You have {left} more to cross off." * bool(left),
        )


@dataclass(frozen=True)
class Repair(Event, name="repair", needs_form=None):
    group: str
    box: int

    def __post_init__(self) -> None:
        whole_fields(self, box=BOX)

    def apply(self, state: State) -> State:
        name = box_name(state, self.group, self.box)
        if state.works(self.group, self.box):
            raise RuleError(f"That box is not destroyed: {name}.", "repair")
        after = replace(state, lost=state.lost - {(self.group, self.box)})
        holds = self.group in {"heavy", "rack", *(group for group, *_ in state.design.cells)}
        return after.saying(f"Repaired: {name}.", "It comes back empty." * holds)


@dataclass(frozen=True)
class RepairShield(Event, name="repair-shield", needs_form=None):
    facing: int
    boxes: int = 1

    def __post_init__(self) -> None:
        whole_fields(self, facing=FACING, boxes=("The boxes to repair", 1, 1000))

    def apply(self, state: State) -> State:
        if self.boxes > (damage := state.shield_damage[self.facing - 1]):
            raise RuleError(f"Shield {self.facing} has only {count(damage, 'damaged box')}.", "repair")
        after = replace(state, shield_damage=changed(state.shield_damage, self.facing, damage - self.boxes))
        return after.saying(
            f"Shield {self.facing} has {count(self.boxes, 'box')} repaired, for use from the next allocation."
        )


@dataclass(frozen=True)
class OtherInternals(Event, name="other-internals", needs_form=None):
    """Damage that goes on boxes which this sheet does not keep, such as the hull."""

    points: int

    def __post_init__(self) -> None:
        whole_fields(self, points=("The damage", 1, 1000))

    def apply(self, state: State) -> State:
        if self.points > state.internals:
            raise RuleError(f"Only {state.internals} is left to cross off.", RULE)
        after = replace(state, internals=state.internals - self.points)
        return after.saying(f"You cross off {count(self.points, 'other box')}, such as hull.")


@dataclass(frozen=True)
class Adjust(Event, name="adjust", needs_form=None):
    sensor: int
    deck_crews: int
    minimum_crew: bool = True

    def __post_init__(self) -> None:
        whole_fields(self, sensor=("The sensor rating", 0, 20), deck_crews=("Deck crews", 0, 100))
        flag(self.minimum_crew, "The minimum crew")

    def apply(self, state: State) -> State:
        after = replace(state, **vars(self))
        return after.saying(
            f"The sensor rating is {self.sensor}, which guides {count(after.channels, 'seeking weapon')}.",
            f"The ship has {count(after.deck_crew_actions, 'deck crew action')} a turn.",
        )
