"""The allocation form as the browser has it, which is text by name, and as rulekit has it."""

from typing import Any

from rulekit import weapons
from rulekit.ships import Allocation
from rulekit.ships.allocation import COUNTS, ENERGIES, FLAGS, MOST_HEAVY
from rulekit.ships.state import State
from widgets.pages.journal.forms import Fields, as_text


def as_fields(allocation: Allocation) -> Fields:
    """A line that is 0 is blank."""
    values: dict[str, object] = {}
    for name, value in vars(allocation).items():
        if isinstance(value, tuple):
            values |= {f"{name}.{n}": each for n, each in enumerate(value)}
        else:
            values[name] = value
    return {name: as_text(value) if value else "" for name, value in values.items()}


def lines(state: State) -> list[str]:
    """What the allocation form asks of the ship as it stands. What was typed on any other line does not count."""
    has = {
        "impulse_hex": state.impulse,
        "cloak": state.cloak_cost is not None,
        "phasers": state.capacitor_size,
        "tractor": state.best_tractor,
        "transporters": state.most_transporter_uses,
        "recharge": state.battery_size,
        "battery": state.battery_size,
        "overburn": state.battery_size and state.working("battery"),
        "impulse_doublings": state.can_double and state.impulse,
    }
    found = [name for name in (*COUNTS, *ENERGIES, *FLAGS, "shields") if has.get(name, True)]
    found += [f"specific.{n}" for n in range(weapons.SHIELDS)]
    found += [f"heavy.{number - 1}" for number in state.working("heavy")]
    if state.can_double:
        found += [f"doublings.{n}" for n, boxes in enumerate(state.warp) if boxes]
    return found


def on_lines(state: State, draft: Fields) -> Fields:
    return {name: draft.get(name, "") for name in lines(state)}


def read(draft: Fields) -> Allocation:
    """A blank line is 0."""

    def entry(name: str) -> str | int:
        return draft.get(name, "").strip() or 0

    def series(name: str) -> list[str | int]:
        """As far as the last of them that the form has."""
        last = max((n for n in range(MOST_HEAVY) if f"{name}.{n}" in draft), default=-1)
        return [entry(f"{name}.{n}") for n in range(last + 1)]

    entries: dict[str, Any] = {name: entry(name) for name in (*COUNTS, *ENERGIES)}
    entries |= {name: bool(draft.get(name)) for name in FLAGS}
    entries |= {name: series(name) for name in ("doublings", "heavy", "specific")}
    return Allocation(shields=draft.get("shields", "full"), **entries)
