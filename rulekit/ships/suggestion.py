"""The allocation that a turn starts from, before the player changes anything."""

from dataclasses import replace

from rulekit.numerals import Number
from rulekit.ships.allocation import HOLD, Allocation, padded
from rulekit.ships.state import State


def carried_over(state: State) -> Allocation:
    """Last turn's, less whatever would burn a box, drain a battery or no longer fit."""
    last = state.last or Allocation()
    orders = enumerate(padded(last.heavy, len(state.heavy)), 1)
    return replace(
        last,
        doublings=(),
        impulse_doublings=0,
        battery=0,
        overburn=0,
        heavy=[_weapon_order(state, number, order) for number, order in orders],
        phasers=min(last.phasers, state.capacitor_size - state.capacitor),
        recharge=min(last.recharge, state.battery_size - state.battery),
        cloak=last.cloak and state.cloak_cost is not None,
        tractor=last.tractor if state.best_tractor else 0,
        transporters=min(last.transporters, state.most_transporter_uses),
    )


def _weapon_order(state: State, number: int, last_order: Number | str) -> Number | str:
    arming, charge = state.arming(number), state.heavy[number - 1]
    energy = arming.costs.get("arm", 0) if isinstance(last_order, str) else last_order
    if not state.works("heavy", number):
        energy = 0
    if arming.weapon.capacity:
        return min(energy, arming.weapon.capacity - charge)
    if charge and arming.hold_cost(charge) is not None:
        return HOLD
    return energy
