"""The ship's two forms as the browser has them, which is text by name, and as rulekit has them."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from rulekit import RuleError, drones, engines, numerals, saving, systems, tractors, weapons
from rulekit.ships import Allocation, Design, costs
from rulekit.ships.allocation import COUNTS, ENERGIES, FLAGS
from rulekit.ships.design import CAN_START_EMPTY, MOST_OF_A_KIND
from rulekit.ships.particulars import tally
from rulekit.ships.reading import whole
from rulekit.ships.state import State
from widgets.core.inputs import Numbers
from widgets.pages.journal import forms
from widgets.pages.journal.forms import Fields, with_rows

ROWS: dict[str, Fields] = {
    "heavy": {"kind": "Disruptor", "count": "2", "name": "", "arm": "", "overload": "", "hold": ""},
    "racks": {"count": "1", "spaces": "", "load": ""},
    "mounts": {
        "mount": "OPT",
        "system": "Phaser",
        "tech": "2X",
        "bpv": "",
        "repair_cost": "",
        "access": "common",
    },
}
"""A new row of each kind. A system with no mount is a spare."""
PLAIN = (
    "size_class",
    "move_cost",
    "impulse",
    "top_speed",
    "repair",
    "deck_crews",
    "sensor",
    "control",
    "cloak",
    "allowance",
)


def text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" * value
    if isinstance(value, list | tuple):
        return ", ".join(map(text, value))
    return "" if value is None else numerals.show(value) if isinstance(value, numerals.Number) else str(value)


def rows(draft: Fields, kind: str) -> list[Fields]:
    return forms.rows(draft, kind, ROWS[kind])


def of_design(design: Design) -> Fields:
    def row(record: object) -> Fields:
        return {name: text(value) for name, value in vars(record).items() if name in names}

    names = {name for each in ROWS.values() for name in each}
    draft = {
        name: text(getattr(design, name)) for name in (*PLAIN, "name", "drive", "race", "warp", "batteries")
    }
    draft |= {name: "" for name in ("impulse", "repair", "allowance") if draft[name] == "0"}
    draft |= {"can_double": text(design.can_double), "minimum_crew": text(design.minimum_crew)}
    draft["shields"] = text(design.shields if len(set(design.shields)) > 1 else design.shields[0] or None)
    draft |= {
        name: text(n)
        for name, n in {
            **design.reactors,
            **design.phasers,
            **Counter(design.tractors),
            **design.costs,
        }.items()
    }
    draft |= {f"empty_{name}": "yes" for name in design.starts_empty}
    plain = design.transporters.count(tractors.TRANSPORTER_USES)
    draft |= {
        "tran": text(plain or None),
        "numbered": text([n for n in design.transporters if n != tractors.TRANSPORTER_USES]),
    }
    heavy = [row(each) | {"count": str(len(list(run)))} for each, run in groupby(design.heavy)]
    racks = [
        {"count": str(len(list(run))), "spaces": text(each.spaces), "load": tally(each.load)}
        for each, run in groupby(design.racks)
    ]
    mounts = [row(each) for each in (*design.mounts, *design.spares)]
    return with_rows(with_rows(with_rows(draft, "heavy", heavy), "racks", racks), "mounts", mounts)


def design(draft: Fields) -> Design:
    """A blank field takes the design's default."""
    typed = {name: value.strip() for name, value in draft.items() if value.strip()}

    def listed(name: str, label: str) -> list[Any]:
        return Numbers(label, []).read(typed.get(name, ""))

    def repeated(name: str, label: str, value: object) -> list[Any]:
        return [value] * whole(typed.get(name, 0), label, most=MOST_OF_A_KIND)

    shields = listed("shields", "Shield boxes") or [0]
    fittings = _fittings(draft)
    given: dict[str, Any] = {name: typed[name] for name in (*PLAIN, "drive", "race") if name in typed}
    return Design(
        typed.get("name", "My ship"),
        warp=listed("warp", "Warp engine boxes"),
        batteries=listed("batteries", "Battery capacities"),
        shields=shields * weapons.SHIELDS if len(shields) == 1 else shields,
        can_double="can_double" in typed,
        minimum_crew="minimum_crew" in typed,
        reactors=_those(typed, engines.REACTORS),
        phasers=_those(typed, costs.PHASERS),
        costs=_those(typed, costs.LABELS),
        tractors=[each for kind in tractors.MULTIPLIERS for each in repeated(kind, f"{kind} boxes", kind)],
        transporters=repeated("tran", "Transporters", tractors.TRANSPORTER_USES)
        + listed("numbered", "Numbered transporters"),
        heavy=_counted(draft, "heavy", "Heavy weapons", lambda row: row),
        racks=_counted(
            draft,
            "racks",
            "Racks",
            lambda row: {"spaces": row.get("spaces", ""), "load": drones.read_load(row.get("load", ""))},
        ),
        mounts=[each for each in fittings if "mount" in each],
        spares=[each for each in fittings if "mount" not in each],
        starts_empty=[name for name in CAN_START_EMPTY if f"empty_{name}" in typed],
        **given,
    )


def _those(typed: Fields, names: Mapping[str, object]) -> dict[str, Any]:
    return {name: typed[name] for name in names if name in typed}


def _filled(row: Fields) -> Any:  # noqa: ANN401 - Design reads a record's fields
    return {name: value.strip() for name, value in row.items() if value.strip()}


def _fittings(draft: Fields) -> list[Any]:
    """A figure that the notes do not give is asked for, since a default would make the option free."""
    found = [_filled(row) for row in rows(draft, "mounts")]
    can_swap = any("mount" not in row for row in found)
    for number, row in enumerate(found, 1):
        if row.get("mount") == "Hold":
            continue
        with saving.within(f"Option {number}:"):
            system = systems.find(row.get("system", ""))
            if row.setdefault("bpv", system.bpv) is None:
                raise RuleError(
                    f"Enter the listed BPV of the {system.name}, since the notes give none. Enter 0 if it is free.",
                    "special-options",
                )
            if can_swap and "repair_cost" not in row:
                raise RuleError(
                    f"Enter the repair cost of the {system.name}. It sets how long a swap takes.",
                    "option-mounts",
                )
    return found


def _counted(draft: Fields, kind: str, label: str, made: Callable[[Fields], Any]) -> list[Any]:
    found = []
    for number, row in enumerate(map(_filled, rows(draft, kind)), 1):
        with saving.within(f"{label}, row {number}:"):
            count = whole(row.pop("count", 1), "The number", most=MOST_OF_A_KIND)
            found += [made(row)] * count
    return found


def of_allocation(allocation: Allocation) -> Fields:
    draft: Fields = {}
    for name, value in vars(allocation).items():
        each = (
            {f"{name}.{n}": one for n, one in enumerate(value)} if isinstance(value, tuple) else {name: value}
        )
        draft |= {key: text(one) if one else "" for key, one in each.items()}
    return draft


def lines(state: State) -> list[str]:
    """What the allocation form asks of the ship as it stands. What was typed on any other line does not count."""
    design = state.design
    has = {
        "impulse_hex": state.impulse,
        "cloak": design.cloak is not None,
        "phasers": state.capacitor_size,
        "tractor": state.best_tractor,
        "transporters": state.most_transporter_uses,
        "recharge": state.battery_size,
        "battery": state.battery_size,
        "overburn": state.battery_size and state.working("battery"),
        "impulse_doublings": design.can_double and state.impulse,
    }
    return [
        *(name for name in (*COUNTS, *ENERGIES, *FLAGS, "shields") if has.get(name, True)),
        *(f"specific.{n}" for n in range(weapons.SHIELDS)),
        *(f"heavy.{number - 1}" for number in state.working("heavy")),
        *(f"doublings.{n}" for n, boxes in enumerate(state.warp) if boxes and design.can_double),
    ]


def on_lines(state: State, draft: Fields) -> Fields:
    return {name: draft.get(name, "") for name in lines(state)}


def allocation(draft: Fields) -> Allocation:
    """A blank line is 0."""

    def series(name: str) -> list[Any]:
        keys = [f"{name}.{n}" for n in range(MOST_OF_A_KIND)]
        return [
            draft.get(key, "").strip() or 0
            for key in keys[: 1 + max((n for n, key in enumerate(keys) if key in draft), default=-1)]
        ]

    entries: dict[str, Any] = {name: draft.get(name, "").strip() or 0 for name in (*COUNTS, *ENERGIES)}
    entries |= {name: bool(draft.get(name)) for name in FLAGS} | {
        name: series(name) for name in ("doublings", "heavy", "specific")
    }
    return Allocation(shields=draft.get("shields", "full"), **entries)
