"""Maps, and the counters on them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

from rulekit import Hex, HouseRules, canisters, hexes
from widgets.core.blocks import Block

CLOSE_UP = 4, 3
"""Columns and rows on each side of the middle: few enough that a hex is a thumb wide on a phone."""
SIDES = {1: "first", 2: "second"}
KEY = {"first": "first player", "second": "second player", "canister": "canister"}


@dataclass(frozen=True)
class Counter:
    """`look` is canister, extra, first or second."""

    hex: Hex
    look: str
    text: object
    heading: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Overview(Block):
    """The whole sheet, with whatever has floated off it.

    `shades` are areas by look. `grid` is an id, for a map whose title another on the page may share.
    """

    title: str
    counters: Sequence[Counter]
    shades: Mapping[str, Collection[Hex]] = field(default_factory=dict)
    key: Mapping[str, str] = field(default_factory=dict)
    grid: str = ""


@dataclass(frozen=True)
class CloseUp(Block):
    """A few hexes, each with its number."""

    title: str
    middle: Hex
    counters: Sequence[Counter]
    shades: Mapping[str, Collection[Hex]]


def start_counters(house: HouseRules) -> list[Counter]:
    return [
        Counter(start.hex, SIDES[player], f"P{player}", start.heading)
        for player, start in enumerate(canisters.starts(house), 1)
    ]


def labels(names: Sequence[str]) -> list[str]:
    """A short label for each ship's counter, no two alike: La and Wi for USS Lantern and USS Wick."""
    chosen: dict[str, str] = {}
    for name in names:
        label = next(each for each in _shortenings(name) if each.casefold() not in chosen)
        chosen[label.casefold()] = label
    return list(chosen.values())


def _shortenings(name: str) -> Iterator[str]:
    """Best first. The last resort, an initial and a count, never runs out."""
    words = re.findall(r"[^\W_]+", name.replace(".", "")) or ["Ship"]
    if len(words) > 1 and re.fullmatch("[A-Z]{3,4}|[Tt]he", words[0]) and not words[1].isdigit():
        del words[0]  # a navy's prefix
    first, last = words[0], words[-1]
    if len(words) > 1 and last.isdigit():
        yield first[0] + last[-2:]
    elif len(words) > 1:
        yield first[0] + last[0]
    yield first[:2]
    yield from (first[0] + letter for letter in "".join(words)[2:] if not letter.isdigit())
    yield from (f"{first[0]}{number}" for number in count(2))


def around(middle: Hex, columns: int, rows: int) -> list[Hex]:
    def span(at: int, reach: int) -> range:
        return range(max(at - reach, -hexes.FARTHEST), min(at + reach, hexes.FARTHEST) + 1)

    return [Hex(column, row) for column in span(middle.column, columns) for row in span(middle.row, rows)]


def ring(middle: Hex, radius: int) -> list[Hex]:
    return [where for where in around(middle, radius, radius) if middle.distance(where) == radius]


def placement(title: str, placed: Sequence[Hex], fixed: int, house: HouseRules, grid: str = "") -> Overview:
    """The canisters and the start hexes. Canisters after the first `fixed` were rolled for."""
    counters = [Counter(where, "extra" if n > fixed else "canister", n) for n, where in enumerate(placed, 1)]
    return Overview(
        title, counters + start_counters(house), key={**KEY, "extra": "placed by a roll"}, grid=grid
    )
