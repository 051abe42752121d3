"""Brings a ship that an earlier release saved up to the newest format.

What stands here is how release 2 played. It is a fact about old games: never correct it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rulekit import saving
from rulekit.events import Event
from rulekit.ships.design import Design
from rulekit.ships.events import Refit
from rulekit.ships.origins import SYSTEMS
from rulekit.ships.sheet import Sheet
from rulekit.ships.state import State

_BASE_COSTS = {
    "by_size_class": {
        "life_support": [3, "3/2", 1, "1/2", 0],
        "minimum_shields": [2, 1, 1, "1/2", "1/2"],
        "full_shields": [7, 4, 2, 1, 1],
    },
    "flat": {
        "fire_control": 1,
        "ew_point": 1,
        "transporter_use": "1/5",
        "phaser_1": 1,
        "phaser_2": 1,
        "phaser_3": "1/2",
    },
    "heavy": {
        "Disruptor": {"arm": 2, "overload": 4},
        "Photon": {"arm": 4, "overload": 8, "hold": 1, "hold_overload": 2},
        "Plasma-R": {"arm": 9},
        "Plasma-S": {"arm": 8, "hold": 2},
        "Plasma-G": {"arm": 7, "hold": 1},
        "Plasma-F": {"arm": 5, "hold": 0},
        "Hellbore": {"arm": 6, "overload": 9},
        "Fusion": {"arm": 2, "overload": 4, "suicide": 7},
        "Other": {},
    },
}


def head_of_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    migrated = {
        **_with_idle_options(saved),
        "house": saving.house_of_release_2(saved.get("house", "default")),
        "base_costs": _BASE_COSTS,
    }
    if isinstance(saved.get("events"), list):
        migrated["events"] = [_with_idle_options(event) for event in saved["events"]]
    return migrated


def _with_idle_options(record: Any) -> Any:  # noqa: ANN401 - whatever a damaged save holds
    """An option system did nothing, and the player entered it again among the ship's own to give it an effect."""
    design = record.get("design") if isinstance(record, dict) else None
    if isinstance(design, dict) and (design.get("mounts") or design.get("spares")):
        return record | {"design": design | {"options_work": False}}
    return record


def step_of_version_1(state: State, event: Event[State]) -> tuple[Event[State], State]:
    """A refit did not say which box became which. That hung on the damage so far, so it is filled in as they load."""
    if isinstance(event, Refit):
        origins = {group: _origins(state, event.design, group) for group in event.design.groups}
        mounts = zip(origins.get("mount", ()), event.design.mounts, strict=True)
        systems = tuple(n if n and state.mounts[n - 1].fitting == each else 0 for n, each in mounts)
        event = event.with_origins(origins | {SYSTEMS: systems})
    return Sheet.loaded(state, event)


def _origins(state: State, new: Design, group: str) -> tuple[int, ...]:
    """Boxes were matched by their labels alone."""

    def labels(design: Design) -> Sequence[object]:
        if group == "rack":
            return design.racks
        return design.groups[group].boxes if group in design.groups else ()

    old, wanted = dict(enumerate(labels(state.design), 1)), labels(new)
    origins = [0] * len(wanted)
    for label, number in Counter(wanted).items():
        alike = sorted((n for n in old if old[n] == label), key=lambda n: state.works(group, n))
        indexes = (index for index, each in enumerate(wanted) if each == label)
        for index, origin in zip(indexes, sorted(alike[:number]), strict=False):
            origins[index] = origin
    left = (n for n in old if n not in origins and group != "heavy")
    return tuple(origin or next(left, 0) for origin in origins)
