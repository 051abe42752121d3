"""A guided first turn on the example raider. Each hint follows from how the sheet stands, so none can be missed."""

from rulekit.ships import Form, Sheet
from rulekit.ships.state import State

HINTS = (
    "Each turn you share out the ship’s energy. This ship has 40, and 4 is already spent on keeping it running. "
    "Moving one hex costs 1. Type 28 as the speed.",
    "ECM makes the enemy’s fire less accurate, and costs 1 a point. Set ECM to 12, and watch the spare energy.",
    "You have spent more than you have. Batteries would cover it, but only until they run out. "
    "To see what 2X adds, choose the doubling.",
    "Doubling gave you more energy than you need, and costs a box for good. Now press Lock in.",
    "The turn has begun. Press Fire 1, beside Phaser-1. Each shot drains the phasers’ capacitor, "
    "their store of energy.",
    "That shot took 1 energy from the capacitor. Now the enemy fires back. Open Damage, type 40, "
    "and tap shield 1.",
    "The shield could not stop it all. In a real game, a chart in the rulebook says which boxes are destroyed. "
    "For practice, choose them yourself: tap a part of the ship for each.",
    "Press End turn. The sheet carries the damage forward.",
    "That is a whole turn! This turn’s plan starts from the last one. If it shows in red, your damaged ship "
    "can no longer afford it, so slow down or double again.",
)


def hint(sheet: Sheet, form: Form) -> tuple[int, str]:
    step = _step(sheet.state, form)
    return step, HINTS[step - 1]


def _step(state: State, form: Form) -> int:
    if state.turn > 1:
        return 9
    if state.form:
        return _step_in_action(state)
    if form.spare < 0:
        return 3
    if form.allocation.speed < 28:
        return 1
    if form.allocation.ecm < 12:
        return 2
    return 4


def _step_in_action(state: State) -> int:
    if state.internals:
        return 7
    if any(state.shield_damage):
        return 8
    has_fired = state.capacitor < state.capacitor_size
    return 6 if has_fired else 5
