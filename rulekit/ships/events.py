"""What can happen to a ship. Boxes, shields, weapons and racks are numbered from 1."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rulekit import defenses, drones, movement, options, tractors, weapons
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.numerals import Number, about, count, listed, show
from rulekit.ships import batteries
from rulekit.ships.allocation import Allocation
from rulekit.ships.costs import RULE
from rulekit.ships.form import fill, points
from rulekit.ships.reading import amount, flag, record, settle, whole
from rulekit.ships.state import NONE_EACH, Loaded, Mounted, State, changed

TYPES: dict[str, type["Event"]] = {}
RESERVE_USES = {
    "reinforcement": "general reinforcement",
    "ecm": "ECM",
    "eccm": "ECCM",
    "tractor": "the tractor",
    "phasers": "the phaser capacitor",
    "other": "something else",
}


class Event:
    type: ClassVar[str]
    needs_form: ClassVar[bool | None]
    """True if it comes only after the turn's allocation, False if only before, and None if at any time."""

    def __init_subclass__(cls, name: str, needs_form: bool | None = True) -> None:
        cls.type, cls.needs_form, TYPES[name] = name, needs_form, cls

    def apply(self, state: State) -> State:
        raise NotImplementedError


def _box(state: State, group: str, number: int) -> str:
    """Its name, if the ship has it."""
    if not isinstance(group, str) or group not in state.design.groups:
        raise RuleError(f"The ship has no such boxes. It has: {listed(state.design.groups)}.", RULE)
    found = state.design.groups[group]
    text = found.boxes[whole(number, f"The box of {found.label}", 1, len(found.boxes)) - 1]
    return f"{text} {number}" if text and not text.isdigit() else f"{found.label}, box {number}"


def _check_works(state: State, group: str, number: int) -> str:
    name = _box(state, group, number)
    if not state.works(group, number):
        raise RuleError(f"That box is destroyed: {name}.", RULE)
    return name


def _whole_fields(event: Event, **limits: tuple[str, int, int]) -> None:
    settle(event, **{name: whole(getattr(event, name), *limit) for name, limit in limits.items()})


FACING, BOX = ("The shield", 1, weapons.SHIELDS), ("The box", 1, 1000)


@dataclass(frozen=True)
class Allocate(Event, name="allocate", needs_form=False):
    allocation: Allocation

    def __post_init__(self) -> None:
        settle(self, allocation=record(Allocation)(self.allocation))

    def apply(self, state: State) -> State:
        form = fill(state, self.allocation)
        if form.problems:
            raise RuleError(form.problems[0].text, form.problems[0].rule)
        speed, drive, burned = self.allocation.speed, state.design.drive, len(form.after.lost - state.lost)
        jump = drive != "Warp" and count(movement.transwarp_cap(speed, drive), "hex")
        dropped = [n for n, had in enumerate(state.heavy, 1) if had and not form.after.heavy[n - 1]]
        return replace(form.after, form=form).saying(
            f"Speed {speed}, with {show(form.spent)} of {show(form.supply)} energy spent.",
            f"That destroys {count(burned, 'box')}." * bool(burned),
            f"It may move up to {jump} in one impulse." * bool(jump and speed),
            *(f"{_box(state, 'heavy', n)} is not held, and loses its shot." for n in dropped),
        )


@dataclass(frozen=True)
class Hit(Event, name="hit"):
    facing: int
    damage: int

    def __post_init__(self) -> None:
        _whole_fields(self, facing=FACING, damage=("The damage", 1, 1000))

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
class Damage(Event, name="damage", needs_form=None):
    group: str
    box: int

    def __post_init__(self) -> None:
        _whole_fields(self, box=BOX)

    def apply(self, state: State) -> State:
        name, left = _check_works(state, self.group, self.box), max(0, state.internals - 1)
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
            f"{show(stored)} stored energy goes with it." * bool(stored),
            f"{left} still to cross off." * bool(left),
        )


@dataclass(frozen=True)
class Repair(Event, name="repair", needs_form=None):
    group: str
    box: int

    def __post_init__(self) -> None:
        _whole_fields(self, box=BOX)

    def apply(self, state: State) -> State:
        name = _box(state, self.group, self.box)
        if state.works(self.group, self.box):
            raise RuleError(f"That box is not destroyed: {name}.", "repair")
        return replace(state, lost=state.lost - {(self.group, self.box)}).saying(f"Repaired: {name}.")


@dataclass(frozen=True)
class RepairShield(Event, name="repair-shield", needs_form=None):
    facing: int
    boxes: int = 1

    def __post_init__(self) -> None:
        _whole_fields(self, facing=FACING, boxes=("The boxes to repair", 1, 1000))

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
        _whole_fields(self, points=("The damage", 1, 1000))

    def apply(self, state: State) -> State:
        if self.points > state.internals:
            raise RuleError(f"Only {state.internals} is left to cross off.", RULE)
        after = replace(state, internals=state.internals - self.points)
        return after.saying(f"{self.points} goes on boxes that this sheet does not keep.")


@dataclass(frozen=True)
class FirePhaser(Event, name="fire-phaser"):
    kind: str
    shots: int = 1

    def __post_init__(self) -> None:
        _whole_fields(self, shots=("The shots", 1, 100))

    def apply(self, state: State) -> State:
        if (
            not isinstance(self.kind, str)
            or self.kind not in state.design.phasers
            or not state.working(self.kind)
        ):
            raise RuleError("The ship has no working phaser of that kind.", "phasers")
        if (cost := self.shots * state.shot_cost(self.kind)) > state.capacitor:
            raise RuleError(
                f"That takes {show(cost)} energy, and the capacitor has {show(state.capacitor)}.", "phasers"
            )
        left = state.capacitor - cost
        return replace(state, capacitor=left).saying(
            f"{self.kind} fires {count(self.shots, 'shot')}. The capacitor has {show(left)} left."
        )


@dataclass(frozen=True)
class FireHeavy(Event, name="fire-heavy"):
    """`energy` is what a disruptor takes from its capacitor, by default for a standard shot. Others fire as armed."""

    weapon: int
    energy: Number | None = None

    def __post_init__(self) -> None:
        _whole_fields(self, weapon=BOX)
        settle(self, energy=None if self.energy is None else amount(self.energy, "The shot’s energy"))

    def apply(self, state: State) -> State:
        name = _check_works(state, "heavy", self.weapon)
        weapon, holds = state.design.heavy[self.weapon - 1], state.heavy[self.weapon - 1]
        energy = self.energy or (weapon.costs["arm"] if weapon.has_capacitor else holds)
        if energy not in shots(state, self.weapon):
            raise RuleError(f"{name} has {show(holds)} energy in it, so it cannot fire that shot.", "arming")
        after = replace(state, heavy=changed(state.heavy, self.weapon, holds - energy))
        after = after.saying(f"{name} fires: {weapon.modes[energy]}, for {show(energy)} energy.")
        if weapon.modes[energy] == "suicide":
            return after.losing(("heavy", self.weapon)).saying("That destroys its own box.")
        return after


def shots(state: State, number: int) -> dict[Number, str]:
    """The shots that this heavy weapon can fire now, by their energy."""
    weapon, holds = state.design.heavy[number - 1], state.heavy[number - 1]
    return {
        cost: mode
        for cost, mode in weapon.modes.items()
        if cost == holds or (weapon.has_capacitor and cost < holds)
    }


@dataclass(frozen=True)
class Launch(Event, name="launch"):
    rack: int
    drone: str

    def __post_init__(self) -> None:
        _whole_fields(self, rack=BOX)
        settle(self, drone=drones.find(self.drone).name)

    def apply(self, state: State) -> State:
        _check_works(state, "rack", self.rack)
        rack = state.racks[self.rack - 1]
        if self.drone not in rack.drones:
            raise RuleError(f"Rack {self.rack} has no Type {self.drone} ready.", "drone-racks")
        left = list(rack.drones)
        left.remove(self.drone)
        after = replace(state, racks=changed(state.racks, self.rack, replace(rack, drones=tuple(left))))
        return after.saying(
            f"Rack {self.rack} launches a Type {self.drone}, and has {count(len(left), 'drone')} left."
        )


@dataclass(frozen=True)
class Tractor(Event, name="tractor"):
    distance: int

    def __post_init__(self) -> None:
        _whole_fields(self, distance=("The range", 0, 1000))

    def apply(self, state: State) -> State:
        if not (state.best_tractor and state.tractor):
            raise RuleError("That needs a working tractor with energy in it.", "tractors")
        beam = state.tractor, self.distance, state.best_tractor, state.house
        return state.saying(
            f"The {state.best_tractor} grips at range {self.distance} with strength {about(tractors.strength(*beam))}.",
            f"Breaking free takes {tractors.energy_to_break(*beam)} energy.",
        )


@dataclass(frozen=True)
class Transport(Event, name="transport"):
    def apply(self, state: State) -> State:
        if not state.transporter_uses:
            raise RuleError("No transporter use is left of those that you paid for.", "transporters")
        left = state.transporter_uses - 1
        return replace(state, transporter_uses=left).saying(
            f"A transporter is used, with {count(left, 'use')} left."
        )


@dataclass(frozen=True)
class Reserve(Event, name="reserve"):
    """Spends `energy` from the batteries in mid-turn. Overburning adds to it."""

    use: str
    energy: Number = 0
    overburn: int = 0

    def __post_init__(self) -> None:
        _whole_fields(self, overburn=("The boxes to overburn", 0, 100))
        settle(
            self,
            use=one_of(self.use, RESERVE_USES, "The use", "batteries"),
            energy=amount(self.energy, "The energy"),
        )

    def apply(self, state: State) -> State:
        energy, after = batteries.draw(state, self.energy, self.overburn)
        if not energy:
            raise RuleError("Enter the energy to spend.", "batteries")
        if self.use == "reinforcement":
            after = replace(after, general=after.general + points(energy))
        elif self.use in ("ecm", "eccm"):
            bought = whole(energy / (state.design.cost("ew_point") or energy), "The points that it buys")
            after = replace(
                after,
                ecm=after.ecm + bought * (self.use == "ecm"),
                eccm=after.eccm + bought * (self.use == "eccm"),
            )
            defenses.ew_spare(after.ecm, after.eccm)
        elif self.use == "tractor":
            if not after.best_tractor:
                raise RuleError("The ship has no working tractor.", "tractors")
            after = replace(after, tractor=after.tractor + energy)
        elif self.use == "phasers":
            if energy > (room := after.capacitor_size - after.capacitor):
                raise RuleError(f"The phaser capacitor has room for {show(room)} energy.", "phasers")
            after = replace(after, capacitor=after.capacitor + energy)
        return after.saying(
            f"{show(energy)} reserve energy goes to {RESERVE_USES[self.use]}.",
            f"The batteries have {show(after.battery)} left.",
            f"Overburning destroys {count(self.overburn, 'battery box')}." * bool(self.overburn),
        )


@dataclass(frozen=True)
class Swap(Event, name="swap", needs_form=False):
    """Drops a mount's system, and starts to put in one of the spares."""

    mount: int
    spare: int

    def __post_init__(self) -> None:
        _whole_fields(self, mount=BOX, spare=("The spare", 1, 1000))

    def apply(self, state: State) -> State:
        name, old = _check_works(state, "mount", self.mount), state.mounts[self.mount - 1].fitting
        if self.spare > len(state.spares):
            raise RuleError(
                "The ship has no such spare. A new system must have been bought beforehand.", "option-mounts"
            )
        new = replace(state.spares[self.spare - 1], mount=old.mount)
        actions = options.swap_in(new, state.design.race)
        spares = state.spares[: self.spare - 1] + state.spares[self.spare :]
        after = replace(state, mounts=changed(state.mounts, self.mount, Mounted(new, actions)), spares=spares)
        return after.saying(
            f"{name} drops its {old.system}. The {new.system} needs {count(actions, 'deck crew action')}."
        )


@dataclass(frozen=True)
class Adjust(Event, name="adjust", needs_form=None):
    sensor: int
    deck_crews: int
    minimum_crew: bool = True

    def __post_init__(self) -> None:
        _whole_fields(self, sensor=("The sensor rating", 0, 20), deck_crews=("Deck crews", 0, 100))
        flag(self.minimum_crew, "The minimum crew")

    def apply(self, state: State) -> State:
        after = replace(state, **vars(self))
        return after.saying(
            f"The sensor rating is {self.sensor}, which guides {count(after.channels, 'seeking weapon')}.",
            f"The ship has {count(after.deck_crew_actions, 'deck crew action')} a turn.",
        )


@dataclass(frozen=True)
class EndTurn(Event, name="end-turn"):
    def apply(self, state: State) -> State:
        assert state.form
        news, racks, mounts, actions = [], [], [], state.deck_crew_actions
        for number, (built, rack) in enumerate(zip(state.design.racks, state.racks, strict=True), 1):
            added, progress = (
                drones.reload(built.load, rack.drones, rack.progress)
                if state.works("rack", number)
                else ((), 0)
            )
            racks.append(Loaded(rack.drones + added, progress))
            news += [f"Rack {number} reloads a Type {name}." for name in added]
        for number, mount in enumerate(state.mounts, 1):
            done = min(actions, mount.actions_left) * state.works("mount", number)
            actions -= done
            mounts.append(replace(mount, actions_left=mount.actions_left - done))
            news += [f"The {mount.fitting.system} is ready."] * (0 < done == mount.actions_left)
        cleared = replace(
            state,
            active=NONE_EACH,
            general=0,
            specific=NONE_EACH,
            ecm=0,
            eccm=0,
            tractor=0,
            transporter_uses=0,
        )
        after = replace(
            cleared,
            turn=state.turn + 1,
            last=state.form.allocation,
            form=None,
            racks=tuple(racks),
            mounts=tuple(mounts),
        )
        return after.saying(f"Turn {after.turn} begins.", *news)
