"""Drawing on a ship's batteries, and charging them."""

from dataclasses import replace

from rulekit import engines
from rulekit.errors import RuleError
from rulekit.numerals import Number, show
from rulekit.ships.state import State


def draw(state: State, points: Number, overburn: int = 0) -> tuple[Number, State]:
    """The energy that it gives, and the ship afterward. An overburned box gives up all its charge, asked for or not."""
    if not (points or overburn):
        return 0, state
    boxes = [
        (group, n, size)
        for group, n, size in state.design.cells
        if group == "battery" and state.works(group, n)
    ]
    bank = engines.battery_bank([size for *_, size in boxes], overburn)
    if points > state.battery:
        raise RuleError(
            f"The batteries hold {show(state.battery)} energy, so they cannot give {show(points)}.",
            "batteries",
        )
    burned = state.losing(*((group, n) for group, n, _ in boxes[:overburn]))
    wanted, charges = max(0, points - (state.battery - burned.battery)), []
    for charge in burned.charges:  # smallest first, since those are the ones to overburn later
        taken = min(charge, wanted)
        charges.append(charge - taken)
        wanted -= taken
    return state.battery - sum(charges) + bank.energy - bank.stored, replace(burned, charges=tuple(charges))


def charge(state: State, points: Number) -> State:
    if points > (room := state.battery_size - state.battery):
        raise RuleError(f"The batteries have room for {show(room)} energy, not {show(points)}.", "batteries")
    charges = list(state.charges)
    for at, (group, number, size) in reversed(list(enumerate(state.design.cells))):
        added = min(size - charges[at], points) * state.works(group, number)
        charges[at] += added
        points -= added
    return replace(state, charges=tuple(charges))
