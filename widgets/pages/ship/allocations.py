"""The allocation form as the browser has it, which is text by name, and as rulekit has it."""

from typing import Any

from rulekit import weapons
from rulekit.ships import Allocation
from rulekit.ships.allocation import COUNTS, ENERGIES, FLAGS, MOST_HEAVY
from rulekit.ships.state import State
from widgets.pages.journal.forms import Fields
from widgets.pages.ship.drafts import text


def as_fields(allocation: Allocation) -> Fields:
    draft: Fields = {}
    for name, value in vars(allocation).items():
        each = (
            {f"{name}.{n}": one for n, one in enumerate(value)} if isinstance(value, tuple) else {name: value}
        )
        draft |= {key: text(one) if one else "" for key, one in each.items()}
    return draft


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
    return [
        *(name for name in (*COUNTS, *ENERGIES, *FLAGS, "shields") if has.get(name, True)),
        *(f"specific.{n}" for n in range(weapons.SHIELDS)),
        *(f"heavy.{number - 1}" for number in state.working("heavy")),
        *(f"doublings.{n}" for n, boxes in enumerate(state.warp) if boxes and state.can_double),
    ]


def on_lines(state: State, draft: Fields) -> Fields:
    return {name: draft.get(name, "") for name in lines(state)}


def read(draft: Fields) -> Allocation:
    """A blank line is 0."""

    def series(name: str) -> list[Any]:
        keys = [f"{name}.{n}" for n in range(MOST_HEAVY)]
        return [
            draft.get(key, "").strip() or 0
            for key in keys[: 1 + max((n for n, key in enumerate(keys) if key in draft), default=-1)]
        ]

    entries: dict[str, Any] = {name: draft.get(name, "").strip() or 0 for name in (*COUNTS, *ENERGIES)}
    entries |= {name: bool(draft.get(name)) for name in FLAGS} | {
        name: series(name) for name in ("doublings", "heavy", "specific")
    }
    return Allocation(shields=draft.get("shields", "full"), **entries)
