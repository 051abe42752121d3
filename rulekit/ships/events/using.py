"""Firing weapons and using systems."""

from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import defenses, drones, tractors
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import Number, about, count, show
from rulekit.ships import batteries
from rulekit.ships.events.boxes import Box, box_name, check_works, counted
from rulekit.ships.form import points
from rulekit.ships.reading import amount
from rulekit.ships.state import State, changed

RESERVE_USES = {
    "reinforcement": "general reinforcement",
    "ecm": "ECM",
    "eccm": "ECCM",
    "tractor": "the tractor",
    "phasers": "the phaser capacitor",
    "other": "something else",
}


def _shot_energy(given: object) -> Number | None:
    return None if given is None else amount(given, "The shot’s energy")


@dataclass(frozen=True)
class FirePhaser(Event[State]):
    kind: str
    shots: Annotated[int, counted("The shots", most=100)] = 1

    def judge(self, state: State) -> None:
        if not state.working(self.kind):
            raise RuleError("The ship has no working phaser of that kind.", "phasers")

    def apply(self, state: State) -> State:
        if self.kind not in state.design.phasers:
            raise RuleError("The ship has no phaser of that kind.", "phasers")
        if (cost := self.shots * state.shot_cost(self.kind)) > state.capacitor:
            raise RuleError(
                f"That takes {show(cost)} energy, and the capacitor has {show(state.capacitor)}.", "phasers"
            )
        left = state.capacitor - cost
        return replace(state, capacitor=left).saying(
            f"{self.kind} fires {count(self.shots, 'shot')}. The capacitor has {show(left)} left."
        )


@dataclass(frozen=True)
class FireHeavy(Event[State]):
    """`energy` is what a disruptor takes from its capacitor, by default for a standard shot. Others fire as armed."""

    weapon: Box
    energy: Annotated[Number | None, _shot_energy] = None

    def judge(self, state: State) -> None:
        check_works(state, "heavy", self.weapon)
        if self._spent(state) not in shots(state, self.weapon):
            raise self._cannot(state)

    def apply(self, state: State) -> State:
        name = box_name(state, "heavy", self.weapon)
        energy, holds = self._spent(state), state.heavy[self.weapon - 1]
        if energy > holds:
            raise self._cannot(state)
        mode = state.arming(self.weapon).modes.get(energy, "a shot")
        after = replace(state, heavy=changed(state.heavy, self.weapon, holds - energy))
        after = after.saying(f"{name} fires: {mode}, for {show(energy)} energy.")
        if mode == "suicide":
            return after.losing(("heavy", self.weapon)).saying("That destroys its own box.")
        return after

    def _spent(self, state: State) -> Number:
        arming, holds = state.arming(self.weapon), state.heavy[self.weapon - 1]
        return self.energy or (arming.costs["arm"] if arming.weapon.has_capacitor else holds)

    def _cannot(self, state: State) -> RuleError:
        name, holds = box_name(state, "heavy", self.weapon), state.heavy[self.weapon - 1]
        return RuleError(f"{name} has {show(holds)} energy in it, so it cannot fire that shot.", "arming")


def shots(state: State, number: int) -> dict[Number, str]:
    """The shots that this heavy weapon can fire now, by their energy."""
    arming, holds = state.arming(number), state.heavy[number - 1]
    return {
        cost: mode
        for cost, mode in arming.modes.items()
        if cost == holds or (arming.weapon.has_capacitor and cost < holds)
    }


@dataclass(frozen=True)
class Launch(Event[State]):
    rack: Box
    drone: Annotated[str, lambda name: drones.find(name).name]

    def judge(self, state: State) -> None:
        check_works(state, "rack", self.rack)

    def apply(self, state: State) -> State:
        box_name(state, "rack", self.rack)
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
class Tractor(Event[State]):
    distance: Annotated[int, counted("The range", 0)]

    def judge(self, state: State) -> None:
        if not (state.best_tractor and state.tractor):
            raise RuleError("That needs a working tractor with energy in it.", "tractors")
        tractors.strength(state.tractor, self.distance, state.best_tractor, state.house)

    def apply(self, state: State) -> State:
        """It changes nothing, so a beam that the rules no longer allow is only left without its figures."""
        beam = state.tractor, self.distance, state.best_tractor or "", state.house
        try:
            strength, to_break = tractors.strength(*beam), tractors.energy_to_break(*beam)
        except RuleError:
            return state.saying(f"The tractor grips at range {self.distance}.")
        return state.saying(
            f"The {state.best_tractor} grips at range {self.distance} with strength {about(strength)}.",
            f"Breaking free takes {to_break} energy.",
        )


@dataclass(frozen=True)
class Transport(Event[State]):
    def judge(self, state: State) -> None:
        if not state.transporter_uses:
            raise RuleError("No transporter use is left of those that you paid for.", "transporters")

    def apply(self, state: State) -> State:
        left = max(0, state.transporter_uses - 1)
        return replace(state, transporter_uses=left).saying(
            f"A transporter is used, with {count(left, 'use')} left."
        )


@dataclass(frozen=True)
class HetBonus(Event[State]):
    def judge(self, state: State) -> None:
        if not state.het_bonuses:
            raise RuleError("The ship has used all of its HET bonuses.", "het-em")

    def apply(self, state: State) -> State:
        left = max(0, state.het_bonuses - 1)
        return replace(state, het_bonuses=left).saying(
            f"A HET uses a bonus. That leaves {left} for the rest of the game."
        )


@dataclass(frozen=True)
class Reserve(Event[State]):
    """Spends `energy` from the batteries in mid-turn. Overburning adds to it."""

    use: Annotated[str, lambda name: one_of(name, RESERVE_USES, "The use", "batteries")]
    energy: Annotated[Number, lambda given: amount(given, "The energy")] = 0
    overburn: Annotated[int, counted("The boxes to overburn", 0, 100)] = 0

    def judge(self, state: State) -> None:
        energy, after = self._spend(state)
        if not energy:
            raise RuleError("Enter the energy to spend.", "batteries")
        if self.use in ("ecm", "eccm"):
            # An overburned box gives what it gives.
            if energy % (state.cost("ew_point") or energy) and not self.overburn:
                raise RuleError(f"{show(energy)} energy does not buy a whole number of points.", "batteries")
            defenses.ew_spare(after.ecm, after.eccm)
        if self.use == "tractor" and not after.best_tractor:
            raise RuleError("The ship has no working tractor.", "tractors")
        if after.capacitor > after.capacitor_size:
            room = state.capacitor_size - state.capacitor
            raise RuleError(f"The phaser capacitor has room for {show(room)} energy.", "phasers")

    def apply(self, state: State) -> State:
        energy, after = self._spend(state)
        burned = count(self.overburn, "battery box")
        return after.saying(
            f"{show(energy)} reserve energy goes to {RESERVE_USES[self.use]}.",
            f"The batteries have {show(after.battery)} left.",
            f"Overburning empties and destroys {burned}." if self.overburn else "",
        )

    def _spend(self, state: State) -> tuple[Number, State]:
        energy, after = batteries.draw(state, self.energy, self.overburn)
        bought = energy // (state.cost("ew_point") or energy or 1)
        match self.use:
            case "reinforcement":
                after = replace(after, general=after.general + points(energy))
            case "ecm":
                after = replace(after, ecm=after.ecm + bought)
            case "eccm":
                after = replace(after, eccm=after.eccm + bought)
            case "tractor":
                after = replace(after, tractor=after.tractor + energy)
            case "phasers":
                after = replace(after, capacitor=after.capacitor + energy)
        return energy, after
