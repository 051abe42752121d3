"""Saved ships. docs/ship.md describes the format."""

from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from rulekit import saving
from rulekit.history import Progress
from rulekit.house import HouseRules
from rulekit.ships import events
from rulekit.ships.allocation import Allocation
from rulekit.ships.design import Design
from rulekit.ships.reading import record
from rulekit.ships.sheet import Sheet


def _simpler(value: Any) -> object:  # noqa: ANN401 - whatever JSON lacks
    """A fraction is written exactly, as text. A form leaves out its blank lines."""
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    if isinstance(value, Allocation):
        return {name: each for name, each in vars(value).items() if each or name == "fire_control"}
    return (
        {each.name: getattr(value, each.name) for each in fields(value)}
        if is_dataclass(value)
        else str(value)
    )


FORMAT = saving.Format("ship-sheet", 1, "ship", _simpler)


def save(sheet: Sheet) -> str:
    head = {"position": sheet.position, "house": str(sheet.house), "design": sheet.design}
    return FORMAT.write(head, [{"type": event.type, **vars(event)} for event in sheet.events])


def load(data: bytes | str, progress: Progress | None = None) -> Sheet:
    saved = FORMAT.read(data)
    with saving.within("This saved ship is damaged."):
        saving.check_keys(saved, {"format", "version", "design", "events"}, {"position", "house"})
        played = saving.read_events(saved, events.TYPES)
        with saving.within("Design:"):
            design = record(Design)(saved["design"])
        sheet = Sheet.start(design, HouseRules.parse(saved.get("house", "default")), played, progress)
        return sheet.at(saved.get("position", len(played)))
