"""Using the ship's systems."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import defenses, tractors
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import Number, about, count, show
from rulekit.ships import batteries, cautions, equipment
from rulekit.ships.events.boxes import whole_number
from rulekit.ships.form import reinforcement_points
from rulekit.ships.reading import amount
from rulekit.ships.state import State

RESERVE_USES = {
    "reinforcement": "general reinforcement",
    "ecm": "ECM",
    "eccm": "ECCM",
    "tractor": "the tractor",
    "phasers": "the phaser capacitor",
    "other": "something else",
}


@dataclass(frozen=True)
class Cloak(Event[State]):
    on: bool

    def judge(self, state: State) -> None:
        if state.cloak_cost is None:
            raise RuleError(state.why_lacking(equipment.CLOAK) or "The ship has no cloaking device.", "cloak")
        if self.on == state.cloaked:
            raise RuleError(f"The ship is {'cloaked' if self.on else 'uncloaked'} already.", "cloak")

    def cautions(self, state: State) -> Iterator[Caution]:
        if self.on and not (state.form and state.form.allocation.cloak):
            yield Caution("cloak", "This turn’s allocation did not pay for the cloak.")

    def apply(self, state: State) -> State:
        return replace(state, cloaked=self.on).with_log(
            "The ship cloaks." if self.on else "The ship uncloaks."
        )


@dataclass(frozen=True)
class Tractor(Event[State]):
    distance: Annotated[int, whole_number("The range", 0)]

    def judge(self, state: State) -> None:
        if not (state.best_tractor and state.tractor):
            raise RuleError("That needs a working tractor with energy in it.", "tractors")
        tractors.strength(state.tractor, self.distance, state.best_tractor, state.house)

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.failed(state, "tractors")

    def apply(self, state: State) -> State:
        """It changes nothing, so a beam that the rules no longer allow is only left without its figures."""
        kind = state.best_tractor or ""
        try:
            strength = tractors.strength(state.tractor, self.distance, kind, state.house)
            to_break = tractors.energy_to_break(state.tractor, self.distance, kind, state.house)
        except RuleError:
            return state.with_log(f"The tractor grips at range {self.distance}.")
        return state.with_log(
            f"The {state.best_tractor} grips at range {self.distance} with strength {about(strength)}.",
            f"Breaking free takes {to_break} energy.",
        )


@dataclass(frozen=True)
class Transport(Event[State]):
    def judge(self, state: State) -> None:
        if not state.transporter_uses:
            raise RuleError("No transporter use is left of those that you paid for.", "transporters")

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.failed(state, "transporters")

    def apply(self, state: State) -> State:
        left = max(0, state.transporter_uses - 1)
        return replace(state, transporter_uses=left).with_log(
            f"A transporter is used, with {count(left, 'use')} left."
        )


@dataclass(frozen=True)
class HetBonus(Event[State]):
    def judge(self, state: State) -> None:
        if not state.het_bonuses:
            raise RuleError("The ship has used all of its HET bonuses.", "het-em")

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.failed(state, "maneuvering")

    def apply(self, state: State) -> State:
        left = max(0, state.het_bonuses - 1)
        return replace(state, het_bonuses=left).with_log(
            f"A HET uses a bonus. That leaves {left} for the rest of the game."
        )


@dataclass(frozen=True)
class Reserve(Event[State]):
    """Spends `energy` from the batteries in mid-turn. Overburning adds to it."""

    use: Annotated[str, lambda name: one_of(name, RESERVE_USES, "The use", "batteries")]
    energy: Annotated[Number, lambda given: amount(given, "The energy")] = 0
    overburn: Annotated[int, whole_number("The boxes to overburn", 0, 100)] = 0

    def judge(self, state: State) -> None:
        energy, after = self._spend(state)
        if not energy:
            raise RuleError("Enter the energy to spend.", "batteries")
        if self.use in ("ecm", "eccm"):
            # An overburned box gives what it gives.
            a_point = state.cost("ew_point")
            if a_point and energy % a_point and not self.overburn:
                raise RuleError(f"{show(energy)} energy does not buy a whole number of points.", "batteries")
            defenses.ew_spare(after.ecm, after.eccm)
        if self.use == "tractor" and not after.best_tractor:
            raise RuleError("The ship has no working tractor.", "tractors")
        if after.capacitor > after.capacitor_size:
            room = state.capacitor_size - state.capacitor
            raise RuleError(f"The phaser capacitor has room for {show(room)} energy.", "phasers")

    def cautions(self, state: State) -> Iterator[Caution]:
        yield from cautions.failed(state, "batteries")
        if self.use == "reinforcement" and state.form:
            yield from cautions.reinforcing(state.form.allocation.shields)
        if self.use in ("ecm", "eccm"):
            _, after = self._spend(state)
            yield from cautions.jamming(state, after.ecm + after.eccm)

    def apply(self, state: State) -> State:
        energy, after = self._spend(state)
        burned = count(self.overburn, "battery box")
        return after.with_log(
            f"{show(energy)} reserve energy goes to {RESERVE_USES[self.use]}.",
            f"The batteries have {show(after.battery)} left.",
            f"Overburning empties and destroys {burned}." if self.overburn else "",
        )

    def _spend(self, state: State) -> tuple[Number, State]:
        energy, after = batteries.draw(state, self.energy, self.overburn)
        match self.use:
            case "reinforcement":
                after = replace(after, general=after.general + reinforcement_points(energy))
            case "ecm":
                after = replace(after, ecm=after.ecm + _ew_points(state, energy))
            case "eccm":
                after = replace(after, eccm=after.eccm + _ew_points(state, energy))
            case "tractor":
                after = replace(after, tractor=after.tractor + energy)
            case "phasers":
                after = replace(after, capacitor=after.capacitor + energy)
        return energy, after


def _ew_points(state: State, energy: Number) -> int:
    """The ECM or ECCM that this energy buys. Where points cost nothing, any energy buys one."""
    if a_point := state.cost("ew_point"):
        return energy // a_point
    return 1 if energy else 0
