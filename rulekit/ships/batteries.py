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
    boxes = [cell for cell in state.design.cells if cell.group == "battery" and state.works(*cell.box)]
    bank = engines.battery_bank([cell.capacity for cell in boxes], overburn)
    if points > state.battery:
        raise RuleError(
            f"The batteries hold {show(state.battery)} energy, so they cannot give {show(points)}.",
            "batteries",
        )
    burned = state.losing(*(cell.box for cell in boxes[:overburn]))
    from_burned = state.battery - burned.battery
    wanted, charges = max(0, points - from_burned), []
    for charge in burned.charges:  # smallest first, since those are the ones to overburn later
        taken = min(charge, wanted)
        charges.append(charge - taken)
        wanted -= taken
    drawn, extra = state.battery - sum(charges), bank.energy - bank.stored
    return drawn + extra, replace(burned, charges=tuple(charges))


def charge(state: State, points: Number) -> State:
    room = state.battery_size - state.battery
    if points > room:
        raise RuleError(f"The batteries have room for {show(room)} energy, not {show(points)}.", "batteries")
    charges = list(state.charges)
    for index, cell in reversed(list(enumerate(state.design.cells))):
        if state.works(*cell.box):
            added = min(cell.capacity - charges[index], points)
            charges[index] += added
            points -= added
    return replace(state, charges=tuple(charges))
