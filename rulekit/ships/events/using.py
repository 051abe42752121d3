"""Firing weapons and using systems."""

from dataclasses import dataclass, replace

from rulekit import defenses, drones, tractors
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.numerals import Number, about, count, mixed
from rulekit.ships import batteries
from rulekit.ships.events.base import BOX, Event, check_works, whole_fields
from rulekit.ships.form import points
from rulekit.ships.reading import amount, settle
from rulekit.ships.state import State, changed

RESERVE_USES = {
    "reinforcement": "general reinforcement",
    "ecm": "ECM",
    "eccm": "ECCM",
    "tractor": "the tractor",
    "phasers": "the phaser capacitor",
    "other": "something else",
}


@dataclass(frozen=True)
class FirePhaser(Event, name="fire-phaser"):
    kind: str
    shots: int = 1

    def __post_init__(self) -> None:
        whole_fields(self, shots=("The shots", 1, 100))

    def apply(self, state: State) -> State:
        if (
            not isinstance(self.kind, str)
            or self.kind not in state.design.phasers
            or not state.working(self.kind)
        ):
            raise RuleError("The ship has no working phaser of that kind.", "phasers")
        if (cost := self.shots * state.shot_cost(self.kind)) > state.capacitor:
            raise RuleError(
                f"That takes {mixed(cost)} energy, and the capacitor has {mixed(state.capacitor)}.", "phasers"
            )
        left = state.capacitor - cost
        return replace(state, capacitor=left).saying(
            f"{self.kind} fires {count(self.shots, 'shot')}. The capacitor has {mixed(left)} left."
        )


@dataclass(frozen=True)
class FireHeavy(Event, name="fire-heavy"):
    """`energy` is what a disruptor takes from its capacitor, by default for a standard shot. Others fire as armed."""

    weapon: int
    energy: Number | None = None

    def __post_init__(self) -> None:
        whole_fields(self, weapon=BOX)
        settle(self, energy=None if self.energy is None else amount(self.energy, "The shot’s energy"))

    def apply(self, state: State) -> State:
        name = check_works(state, "heavy", self.weapon)
        weapon, holds = state.design.heavy[self.weapon - 1], state.heavy[self.weapon - 1]
        energy = self.energy or (weapon.costs["arm"] if weapon.has_capacitor else holds)
        if energy not in shots(state, self.weapon):
            raise RuleError(f"{name} has {mixed(holds)} energy in it, so it cannot fire that shot.", "arming")
        after = replace(state, heavy=changed(state.heavy, self.weapon, holds - energy))
        after = after.saying(f"{name} fires: {weapon.modes[energy]}, for {mixed(energy)} energy.")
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
        whole_fields(self, rack=BOX)
        settle(self, drone=drones.find(self.drone).name)

    def apply(self, state: State) -> State:
        check_works(state, "rack", self.rack)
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
        whole_fields(self, distance=("The range", 0, 1000))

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
class HetBonus(Event, name="het-bonus"):
    def apply(self, state: State) -> State:
        if not state.het_bonuses:
            raise RuleError("The ship has used all of its HET bonuses.", "het-em")
        left = state.het_bonuses - 1
        return replace(state, het_bonuses=left).saying(
            f"A HET uses a bonus. That leaves {left} for the rest of the game."
        )


@dataclass(frozen=True)
class Reserve(Event, name="reserve"):
    """Spends `energy` from the batteries in mid-turn. Overburning adds to it."""

    use: str
    energy: Number = 0
    overburn: int = 0

    def __post_init__(self) -> None:
        whole_fields(self, overburn=("The boxes to overburn", 0, 100))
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
            bought, odd = divmod(energy, state.design.cost("ew_point") or energy)
            if odd and not self.overburn:  # an overburned box gives what it gives
                raise RuleError(f"{mixed(energy)} energy does not buy a whole number of points.", "batteries")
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
                raise RuleError(f"The phaser capacitor has room for {mixed(room)} energy.", "phasers")
            after = replace(after, capacitor=after.capacitor + energy)
        return after.saying(
            f"{mixed(energy)} reserve energy goes to {RESERVE_USES[self.use]}.",
            f"The batteries have {mixed(after.battery)} left.",
            f"Overburning empties and destroys {count(self.overburn, 'battery box')}." * bool(self.overburn),
        )
