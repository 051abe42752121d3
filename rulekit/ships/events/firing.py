"""Firing weapons, and the seeking weapons that are then in flight."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Self

from rulekit import drones
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import Number, count, show, times
from rulekit.ships import cautions
from rulekit.ships.events.boxes import Box, check_works, whole_number
from rulekit.ships.parts import MOST_OF_A_KIND, MOST_SHOTS
from rulekit.ships.reading import amount
from rulekit.ships.state import Seeker, State, replaced_at


def _shot_energy(given: object) -> Number | None:
    return None if given is None else amount(given, "The shot’s energy")


@dataclass(frozen=True)
class FirePhaser(Event[State]):
    kind: str
    shots: Annotated[int, whole_number("The shots", most=MOST_SHOTS * MOST_OF_A_KIND)] = 1

    def judge(self, state: State) -> None:
        if self.kind in state.design.phaser_boxes and not state.working(self.kind):
            check_works(state, self.kind, state.design.phaser_boxes[self.kind])

    def cautions(self, state: State) -> Iterator[Caution]:
        ready = state.phasers_ready(self.kind)
        if self.shots > ready:
            rate = times(state.design.phaser_rate(self.kind))
            left = f"only {count(ready, 'shot')} left" if ready else "no shot left"
            text = f"Each {self.kind} fires {rate} a turn, so the ship has {left} this turn."
            yield Caution("phasers", f"{text} A larger capacitor only stores more.")
        yield from cautions.firing(state)

    def apply(self, state: State) -> State:
        if self.kind not in state.design.phaser_boxes:
            raise RuleError("The ship has no phaser of that kind.", "phasers")
        cost = self.shots * state.shot_cost(self.kind)
        if cost > state.capacitor:
            raise RuleError(
                f"That takes {show(cost)} energy, and the capacitor has {show(state.capacitor)}.", "phasers"
            )
        left = state.capacitor - cost
        fired = {**state.phasers_fired, self.kind: state.phasers_fired.get(self.kind, 0) + self.shots}
        return replace(state, capacitor=left, phasers_fired=fired).with_log(
            f"{self.kind} fires {count(self.shots, 'shot')}. The capacitor has {show(left)} left."
        )


@dataclass(frozen=True)
class FireHeavy(Event[State]):
    """`energy` is what a weapon takes from its store: by default a disruptor's standard shot, and all of any other."""

    weapon: Box
    energy: Annotated[Number | None, _shot_energy] = None
    bolt: bool = False
    flies: bool = False
    """Written in when it is fired: whether the shot is a seeking weapon."""

    def judge(self, state: State) -> None:
        check_works(state, "heavy", self.weapon)
        weapon, energy = state.design.heavy[self.weapon - 1], self._spent(state)
        if self.bolt and not weapon.is_plasma:
            raise RuleError("Only a plasma torpedo can be bolted.", "plasma")
        if energy not in shots(state, self.weapon) and not (weapon.stores and energy):
            raise self._cannot(state)

    def recorded(self, state: State) -> Self:
        return replace(self, flies=state.design.heavy[self.weapon - 1].is_plasma and not self.bolt)

    def cautions(self, state: State) -> Iterator[Caution]:
        weapon, fired = state.design.heavy[self.weapon - 1], state.heavy_fired[self.weapon - 1]
        rule = "disruptors" if weapon.kind == "Disruptor" else "arming"
        yield from cautions.firing_again(rule, state.box_name("heavy", self.weapon), fired, weapon.shots)
        yield from cautions.firing(state)
        if self.flies:
            yield from cautions.guiding_one_more(state)

    def apply(self, state: State) -> State:
        name, at = state.box_name("heavy", self.weapon), self.weapon - 1
        energy, holds = self._spent(state), state.heavy[at]
        if energy > holds:
            raise self._cannot(state)
        mode = state.arming(self.weapon).modes.get(energy, "a shot")
        torpedo = [Seeker(state.design.heavy[at].label, state.turn)] if self.flies else []
        after = replace(
            state,
            heavy=replaced_at(state.heavy, self.weapon, holds - energy),
            heavy_fired=replaced_at(state.heavy_fired, self.weapon, state.heavy_fired[at] + 1),
            seekers=(*state.seekers, *torpedo),
        ).with_log(f"{name} fires: {'bolted' if self.bolt else mode}, for {show(energy)} energy.")
        if mode == "suicide":
            return after.losing(("heavy", self.weapon)).with_log("That destroys its own box.")
        return after

    def _spent(self, state: State) -> Number:
        arming, holds = state.arming(self.weapon), state.heavy[self.weapon - 1]
        if self.energy or (self.energy is not None and arming.weapon.stores):
            return self.energy
        return arming.costs["arm"] if arming.weapon.kind == "Disruptor" else holds

    def _cannot(self, state: State) -> RuleError:
        name, holds = state.box_name("heavy", self.weapon), state.heavy[self.weapon - 1]
        return RuleError(f"{name} has {show(holds)} energy in it, so it cannot fire that shot.", "arming")


def shots(state: State, number: int) -> dict[Number, str]:
    """The named shots that this heavy weapon can fire now, by their energy."""
    arming, holds = state.arming(number), state.heavy[number - 1]
    return {
        cost: mode
        for cost, mode in arming.modes.items()
        if cost == holds or (arming.weapon.capacity and cost < holds)
    }


@dataclass(frozen=True)
class Launch(Event[State]):
    rack: Box
    drone: Annotated[str, lambda name: drones.find(name).name]

    def judge(self, state: State) -> None:
        check_works(state, "rack", self.rack)

    def cautions(self, state: State) -> Iterator[Caution]:
        yield from cautions.guiding_one_more(state)
        yield from cautions.firing(state)

    def apply(self, state: State) -> State:
        state.box_name("rack", self.rack)  # refuses a rack that the ship lacks
        rack = state.racks[self.rack - 1]
        if self.drone not in rack.drones:
            raise RuleError(f"Rack {self.rack} has no Type {self.drone} ready.", "drone-racks")
        left = list(rack.drones)
        left.remove(self.drone)
        return replace(
            state,
            racks=replaced_at(state.racks, self.rack, replace(rack, drones=tuple(left))),
            seekers=(*state.seekers, Seeker(f"Type {self.drone}", state.turn, drones.find(self.drone))),
        ).with_log(
            f"Rack {self.rack} launches a Type {self.drone}, and has {count(len(left), 'drone')} left."
        )


@dataclass(frozen=True)
class SeekerGone(Event[State]):
    """One of the seeking weapons of this name that were launched on that turn has hit, or is lost."""

    name: str
    launched: Annotated[int, whole_number("The turn", most=10_000)]
    hit: bool = False

    def apply(self, state: State) -> State:
        left = list(state.seekers)
        gone = next((each for each in left if (each.name, each.launched) == (self.name, self.launched)), None)
        if not gone:
            raise RuleError("No such seeking weapon is in flight.", "seeking-control")
        left.remove(gone)
        if not self.hit:
            fate = "is lost"
        elif gone.drone:
            fate = f"hits for {gone.drone.warhead}"
        else:
            fate = "hits"
        return replace(state, seekers=tuple(left)).with_log(
            f"A {gone.name} {fate}. That leaves {len(left)} in flight."
        )
