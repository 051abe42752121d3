"""Saved ships. docs/formats.md describes the format."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from rulekit import saving
from rulekit.history import Progress
from rulekit.house import HouseRules
from rulekit.ships import events, migrations
from rulekit.ships.allocation import Allocation
from rulekit.ships.base_costs import BaseCosts
from rulekit.ships.design import Design
from rulekit.ships.reading import record
from rulekit.ships.sheet import Sheet
from rulekit.ships.state import State


def json_default(value: Any) -> object:  # noqa: ANN401 - whatever JSON lacks
    """A fraction is written exactly, as text. A form leaves out its blank lines."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, Allocation):
        return {name: each for name, each in vars(value).items() if each or name == "fire_control"}
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    return str(value)


FORMAT = saving.Format("ship-sheet", 2, "ship", json_default)


def save(sheet: Sheet) -> str:
    """A sheet as JSON text."""
    head = {"position": sheet.position, "house": sheet.house.in_full, "design": sheet.design}
    return FORMAT.write(head | {"base_costs": sheet.base_costs}, sheet.events)


def load(data: bytes | str, progress: Progress | None = None) -> Sheet:
    """A saved sheet, from text or bytes. It calls `progress(done, total)` as it applies the events."""
    saved, step = FORMAT.read(data), Sheet.loaded
    if saved["version"] == 1:
        saved, step = migrations.head_of_version_1(saved), migrations.step_of_version_1
    with saving.within("This saved ship is damaged."):
        saving.check_keys(
            saved, {"format", "version", "design", "events"}, {"position", "house", "base_costs"}
        )
        played = saving.read_events(saved, events.TYPES)
        house = HouseRules.parse(saved.get("house", "default"))
        with saving.within("Base-game costs:"):
            base_costs = record(BaseCosts)(saved.get("base_costs", BaseCosts.current()))
        with saving.within("Design:"):
            start = State.start(record(Design)(saved["design"]), house, base_costs)
        sheet = Sheet(start.built, house, base_costs, **Sheet.replayed(start, played, step, progress))
        return sheet.at(saved.get("position", len(played)))
