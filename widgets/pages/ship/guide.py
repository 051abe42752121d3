"""A guided first turn on the example raider. Each hint follows from how the sheet stands, so none can be missed."""

from rulekit.ships import Form, Sheet

HINTS = (
    "Each turn you share out the ship’s energy. This ship has 40, and 4 is already spent on life support, fire control "
    "and shields. Moving one hex costs 1. Set the speed to 28.",
    "ECM makes the enemy’s fire less accurate, and costs 1 a point. Set ECM to 12, and watch the spare energy.",
    "You have spent more than you have. Here are the ways to close the gap, with their prices. Choose the doubling.",
    "Doubling gave you more energy, and costs a box for good. Now press Lock in.",
    "The enemy fires. Under Shields, type 40 as the damage, and tap shield 1.",
    "The shield could not stop it all. Tap boxes to cross off the rest, as your game’s damage chart would direct.",
    "Press End turn. The sheet carries the damage forward.",
    "That is a whole turn. The next form starts from the last, with the boxes that you have left. Play on, or go to "
    "All ships and enter your own.",
)


def hint(sheet: Sheet, form: Form) -> tuple[int, str]:
    state, given = sheet.state, form.allocation
    if state.turn > 1:
        step = 8
    elif state.form:
        step = 6 if state.internals else 7 if any(state.shield_damage) else 5
    else:
        step = 3 if form.spare < 0 else 1 if given.speed < 28 else 2 if given.ecm < 12 else 4
    return step, HINTS[step - 1]
