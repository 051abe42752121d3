"""The ship's design form as the browser has it, which is text by name, and as rulekit has it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, TypeVar

from rulekit import RuleError, drones, engines, saving, systems, tractors, weapons
from rulekit.errors import quoted
from rulekit.ships import Design, Fitting, costs
from rulekit.ships.design import CAN_START_EMPTY, USUAL_BOXES, box_name
from rulekit.ships.particulars import tally
from rulekit.ships.parts import MOST_OF_A_KIND
from rulekit.ships.reading import whole
from widgets.core.inputs import Numbers
from widgets.pages.journal import forms
from widgets.pages.journal.forms import Fields, as_text, with_rows

Item = TypeVar("Item")

DETAILS = {
    "Phaser": ("phaser",),
    "Plasma": ("plasma", "arm"),
    "Hold": ("carries",),
    "Drone rack": ("load",),
    "Cloaking device": ("cloak",),
    "Btty-5 to Btty-9": ("capacity",),
    "Quadruple control": ("multiple",),
    **dict.fromkeys(("Disruptor", "Photon", "Fusion beam", "Hellbore", "PPD"), ("arm",)),
    **dict.fromkeys(("ESG", "Web caster"), ("stores",)),
}
"""By option system, what more its row asks for. What was typed for another system does not count."""
DETAIL_FIELDS = {
    **dict.fromkeys(("phaser", "plasma", "carries"), "kind"),
    **dict.fromkeys(("cloak", "capacity", "multiple", "arm", "stores"), "figure"),
    "load": "load",
}
"""The field of a `Fitting` that each of those fills."""
NAMED = {"boxes": "Other boxes", "counters": "Counters", "repair_costs": "Repair costs"}
"""Rows of a name and a number."""
ROWS: dict[str, Fields] = {
    "heavy": {"kind": "Disruptor", "count": "2"}
    | dict.fromkeys(("name", "arm", "overload", "hold", "stores", "shots"), ""),
    "racks": {"count": "1", "spaces": "", "load": ""},
    "other_phasers": {"name": "", "boxes": "", "cost": "", "shots": ""},
    "mounts": {"mount": "OPT", "system": "Phaser", "tech": "2X", "access": "common"}
    | dict.fromkeys(("bpv", "repair_cost", *DETAIL_FIELDS), ""),
    **{kind: {"name": "", "number": ""} for kind in NAMED},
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
    "bpv",
)
BLANK_IF_ZERO = ("impulse", "repair", "allowance", "shields", "tran")


def rows(draft: Fields, kind: str) -> list[Fields]:
    return forms.rows(draft, kind, ROWS[kind])


def of_design(design: Design) -> Fields:
    names = (*PLAIN, "name", "drive", "race", "warp", "batteries", "can_double", "minimum_crew")
    values: dict[str, object] = {name: getattr(design, name) for name in names}
    values["shields"] = design.shields[0] if len(set(design.shields)) == 1 else design.shields
    values |= {**design.reactors, **design.phasers, **Counter(design.tractors), **design.costs}
    values |= {f"empty_{name}": True for name in design.starts_empty}
    values["tran"] = design.transporters.count(tractors.TRANSPORTER_USES)
    values["numbered"] = [uses for uses in design.transporters if uses != tractors.TRANSPORTER_USES]
    values |= {f"box_{name}": n for name, n in design.boxes.items() if name in USUAL_BOXES}
    draft = {name: as_text(value) for name, value in values.items()}
    draft |= {name: "" for name in BLANK_IF_ZERO if draft[name] == "0"}
    for kind, its in _rows_of(design).items():
        draft = with_rows(draft, kind, its)
    return draft


def _rows_of(design: Design) -> dict[str, list[Fields]]:
    def row(kind: str, record: object) -> Fields:
        return {name: as_text(value) for name, value in vars(record).items() if name in ROWS[kind]}

    def details(fitting: Fitting) -> Fields:
        values = {"kind": fitting.kind, "figure": as_text(fitting.figure), "load": tally(fitting.load)}
        return {name: values[DETAIL_FIELDS[name]] for name in DETAILS.get(fitting.system, ())}

    def named(numbers: Mapping[str, object]) -> list[Fields]:
        return [{"name": name, "number": str(n)} for name, n in numbers.items()]

    return {
        "heavy": [row("heavy", weapon) | {"count": count} for weapon, count in _runs(design.heavy)],
        "racks": [
            {"count": count, "spaces": as_text(rack.spaces), "load": tally(rack.load)}
            for rack, count in _runs(design.racks)
        ],
        "other_phasers": [row("other_phasers", each) for each in design.other_phasers],
        "mounts": [row("mounts", each) | details(each) for each in (*design.mounts, *design.spares)],
        "boxes": named({name: n for name, n in design.boxes.items() if name not in USUAL_BOXES}),
        "counters": named(design.counters),
        "repair_costs": named(design.repair_costs),
    }


def _runs(items: Iterable[Item]) -> list[tuple[Item, str]]:
    """Like neighbors share one row, which says how many there are."""
    return [(item, str(len(list(run)))) for item, run in groupby(items)]


def design(draft: Fields) -> Design:
    """A blank field takes the design's default."""
    typed: Fields = _filled(draft)

    def listed(name: str, label: str) -> list[Any]:
        return Numbers(label, []).read(typed.get(name, ""))

    def repeated(name: str, label: str, value: object) -> list[Any]:
        return [value] * whole(typed.get(name, 0), label, most=MOST_OF_A_KIND)

    shields = listed("shields", "Shield boxes") or [0]
    fittings = _fittings(draft)
    others: dict[str, Any] = {name: typed[name] for name in (*PLAIN, "drive", "race") if name in typed}
    usual = {name: typed[f"box_{name}"] for name in USUAL_BOXES if f"box_{name}" in typed}
    others |= {kind: _named(draft, kind, usual if kind == "boxes" else {}) for kind in NAMED}
    return Design(
        typed.get("name", "My ship"),
        warp=listed("warp", "Warp engine boxes"),
        batteries=listed("batteries", "Battery capacities"),
        shields=shields * weapons.SHIELDS if len(shields) == 1 else shields,
        can_double="can_double" in typed,
        minimum_crew="minimum_crew" in typed,
        reactors=_only(typed, engines.REACTORS),
        phasers=_only(typed, costs.PHASERS),
        costs=_only(typed, costs.LABELS),
        tractors=[each for kind in tractors.MULTIPLIERS for each in repeated(kind, f"{kind} boxes", kind)],
        transporters=repeated("tran", "Transporters", tractors.TRANSPORTER_USES)
        + listed("numbered", "Numbered transporters"),
        heavy=_counted(draft, "heavy", "Heavy weapons", lambda row: row),
        racks=_counted(draft, "racks", "Racks", _rack),
        other_phasers=_other_phasers(draft),
        mounts=[each for each in fittings if "mount" in each],
        spares=[each for each in fittings if "mount" not in each],
        starts_empty=[name for name in CAN_START_EMPTY if f"empty_{name}" in typed],
        **others,
    )


def _rack(row: Fields) -> dict[str, object]:
    return {"spaces": row.get("spaces", ""), "load": drones.read_load(row.get("load", ""))}


def _only(typed: Fields, names: Mapping[str, object]) -> dict[str, Any]:
    return {name: typed[name] for name in names if name in typed}


def _filled(row: Fields) -> Any:  # noqa: ANN401 - Design reads a record's fields
    return {name: value.strip() for name, value in row.items() if value.strip()}


def _named(draft: Fields, kind: str, others: Fields) -> Fields:
    """A blank row is passed over."""
    found = dict(others)
    for number, row in enumerate(map(_filled, rows(draft, kind)), 1):
        if not row:
            continue
        with saving.within(f"{NAMED[kind]}, row {number}:"):
            if len(row) < len(ROWS[kind]):
                raise RuleError("Give both a name and a number.")
            name = box_name(row["name"]) if kind == "boxes" else row["name"]
            if name in found:
                raise RuleError(f"{quoted(name)} is entered twice.")
        found[name] = row["number"]
    return found


def _other_phasers(draft: Fields) -> list[Any]:
    found = [_filled(row) for row in rows(draft, "other_phasers")]
    for number, row in enumerate(found, 1):
        if row and not row.keys() >= {"name", "boxes", "cost"}:
            raise RuleError(
                f"Other phasers, row {number}: Give its name, how many, and the energy for a shot."
            )
    return [row for row in found if row]


def _with_details(row: Fields) -> Any:  # noqa: ANN401 - Design reads a record's fields
    asked = DETAILS.get(row.get("system", ""), ())
    found: dict[str, object] = {name: each for name, each in row.items() if name not in DETAIL_FIELDS}
    for name in row.keys() & asked:
        found[DETAIL_FIELDS[name]] = drones.read_load(row[name]) if name == "load" else row[name]
    return found


def _fittings(draft: Fields) -> list[Any]:
    """A figure that the notes do not give is asked for, since a default would make the option free."""
    found = [_with_details(_filled(row)) for row in rows(draft, "mounts")]
    can_swap = any("mount" not in row for row in found)
    for number, row in enumerate(found, 1):
        if row.get("mount") == "Hold":
            continue
        with saving.within(f"Option {number}:"):
            system = systems.find(row.get("system", ""))
            row.setdefault("bpv", system.bpv)
            if row["bpv"] is None:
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


def _counted(draft: Fields, kind: str, label: str, convert: Callable[[Fields], Any]) -> list[Any]:
    found = []
    for number, row in enumerate(map(_filled, rows(draft, kind)), 1):
        with saving.within(f"{label}, row {number}:"):
            count = whole(row.pop("count", 1), "The number", most=MOST_OF_A_KIND)
            found += [convert(row)] * count
    return found
