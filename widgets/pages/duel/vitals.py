"""The few figures that the fight turns on, and which of them a step has changed."""

from rulekit.numerals import Number
from rulekit.ships.state import State
from widgets.pages.duel.replay import Moment

Vitals = dict[str, dict[str, tuple[Number, Number]]]
"""By ship and then by name: each figure as it was, and as it is."""


def vitals(before: Moment, now: Moment) -> Vitals:
    found = {}
    for ship, sheet in now.sheets.items():
        was = _figures(before.sheets[ship].state)
        found[ship] = {name: (was[name], figure) for name, figure in _figures(sheet.state).items()}
    return found


def _figures(state: State) -> dict[str, Number]:
    return {
        "Front shield": state.shields[0],
        "Reinforced": state.general,
        "Batteries": state.battery,
        "Warp boxes": sum(state.warp),
    }
