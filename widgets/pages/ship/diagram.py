"""A ship's boxes, as the tiles of its silhouette. Like boxes share a tile, so that it fits on a phone."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulekit import engines
from rulekit.numerals import show
from rulekit.ships import equipment
from rulekit.ships.state import State

_SHORT = {"battery": "Battery", "transporter": "Tran"}


@dataclass(frozen=True)
class Tile:
    """Boxes that are alike share one, and a tap destroys the next of them."""

    label: str
    name: str
    """In full, for a screen reader."""
    group: str
    box: int
    """0 where the sheet chooses."""
    working: tuple[bool, ...]
    note: str = ""


def sections(state: State) -> dict[str, list[Tile]]:
    """By where they stand in the hull."""
    found: dict[str, list[Tile]] = {name: [] for name in ("bow", "middle", "left", "stern", "right")}
    for group in state.design.groups:
        found[_section(state, group)] += _tiles(state, group)
    return found


def _section(state: State, group: str) -> str:
    if group.startswith("warp-"):
        return "left" if int(group.removeprefix("warp-")) % 2 else "right"
    if group in ("heavy", "rack") or group in state.design.phaser_boxes:
        return "bow"
    return "stern" if group in ("impulse", "battery", *engines.REACTORS) else "middle"


def _tiles(state: State, group: str) -> Iterator[Tile]:
    its, own = state.design.groups[group], state.own(group)
    is_one_tile = its.are_alike or (
        group not in ("heavy", "rack", "mount") and len({its.boxes[n - 1] for n in own}) == 1
    )
    if own and is_one_tile:
        label = its.boxes[0] if group == "tractor" else _SHORT.get(group, its.label.replace(" engine", ""))
        yield Tile(label, its.label, group, 0, tuple(state.works(group, n) for n in own))
        return
    for n in own:
        name = state.box_name(group, n)
        label = _SHORT.get(group, name)
        yield Tile(label, name, group, n, (state.works(group, n),), _note(state, group, n))


def _note(state: State, group: str, number: int) -> str:
    text = state.design.groups[group].boxes[number - 1]
    if group == "mount":
        return equipment.described(state.mounts[number - 1].fitting)
    if group == "battery":
        return f"{show(state.charge(group, number))} of {text}"
    return f"{text} uses" if group == "transporter" else ""
