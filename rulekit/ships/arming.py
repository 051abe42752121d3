"""One heavy weapon's line on the form: what it costs, what the weapon then holds, and what is wrong."""

from rulekit.errors import RuleError
from rulekit.numerals import Number, listed, show
from rulekit.ships.allocation import HOLD
from rulekit.ships.state import State


class WeaponOrder:
    """`order` is the energy to put into the weapon with this number, or HOLD."""

    def __init__(self, state: State, number: int, order: Number | str) -> None:
        self.state, self.number = state, number
        self.arming = state.arming(number)
        self.weapon = self.arming.weapon
        self.charge = state.heavy[number - 1]
        self.is_held = order == HOLD
        self.energy = 0 if isinstance(order, str) else order

    @property
    def cost(self) -> Number:
        if not self.is_held:
            return self.energy
        if self.weapon.capacity or not self.state.works("heavy", self.number):
            return 0
        return self.arming.hold_cost(self.charge) or 0

    @property
    def needs_warp(self) -> bool:
        return self.weapon.kind == "Photon" and not self.is_held

    @property
    def charge_after(self) -> Number:
        if self.weapon.capacity:
            return self.charge + self.energy
        return self.charge if self.is_held else self.energy

    def refusal(self) -> RuleError | None:
        state, weapon = self.state, self.weapon
        name = f"{weapon.label} {self.number}"
        if (self.is_held or self.energy) and not state.works("heavy", self.number):
            index = state.option_boxes.get(("heavy", self.number))
            why = "is destroyed" if index is None else state.why_idle(index)
            return RuleError(f"{name} {why}.", "arming")
        if weapon.capacity:
            if self.is_held or self.charge_after > weapon.capacity:
                room = weapon.capacity - self.charge
                why = f"takes up to {show(room)} more" if room else "is full"
                rule = "disruptors" if weapon.kind == "Disruptor" else "arming"
                return RuleError(f"The capacitor of {name} {why}.", rule)
        elif self.is_held:
            if not self.charge:
                return RuleError(f"{name} is not armed, so has nothing to hold.", "arming")
            if self.arming.hold_cost(self.charge) is None:
                return RuleError(f"{name} cannot be held.", "arming")
        elif self.energy and self.energy not in self.arming.modes:
            energies = listed(map(show, self.arming.modes), "or")
            return RuleError(f"{name} arms with {energies} energy, all in one turn.", "arming")
        return None
