"""A design's boxes, in the groups that the diagram shows and that events name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Group:
    """Boxes of one kind, each with the text that the diagram shows in it."""

    label: str
    boxes: tuple[str, ...]
    are_alike: bool = True
    """False if it matters which of them is destroyed."""


def blank(label: str, boxes: int) -> Group:
    return Group(label, ("",) * boxes)


def rated(label: str, ratings: Sequence[object]) -> Group:
    """Each box shows its capacity, its uses or its type."""
    return Group(label, tuple(map(str, ratings)), are_alike=len(set(ratings)) == 1)


def distinct(label: str, names: Sequence[str]) -> Group:
    """Each box holds something of its own, so no two are alike."""
    return Group(label, tuple(names), are_alike=False)


class Cell(NamedTuple):
    """A box that stores energy."""

    group: str
    number: int
    capacity: int

    @property
    def box(self) -> tuple[str, int]:
        return self.group, self.number
