"""One moment of the duel, as a scene."""

from collections.abc import Iterator
from itertools import pairwise

from rulekit import Hex, tractors, weapons
from rulekit.numerals import count
from rulekit.ships import events
from widgets.core.scene import Beam, Piece, Scene
from widgets.pages.duel.replay import ENEMY, Moment
from widgets.pages.duel.story import SHIPS, Story
from widgets.render.hexmap import center

SIDES = dict(zip(SHIPS, ("own", "enemy"), strict=True))
DRONE_PIECES = 2
"""As many as are ever in flight. The rest wait unseen on the raider, so that a launch glides out from it."""
BANDS = [list(weapons.RANGE_LIMITS).index(each) for each in ("tractors", "overloads")]
"""The colors that those ranges have on the range ruler."""


def board(story: Story, now: Moment) -> Scene:
    hexes = [Hex(column, row) for column in range(1, story.columns + 1) for row in range(1, story.rows + 1)]
    reaches = {
        "Raider’s tractor range": ("raider", tractors.TRACTOR_RANGE),
        "Cruiser’s overload range": ("cruiser", weapons.OVERLOAD_RANGE),
    }
    areas = {
        name: [each for each in hexes if each.distance(now.positions[ship].hex) <= reach]
        for name, (ship, reach) in reaches.items()
    }
    return Scene(
        _description(now), story.columns, story.rows, list(_pieces(now)), list(_beams(now)), areas, BANDS
    )


def close_up(story: Story, now: Moment) -> tuple[float, ...] | None:
    """The point between the ships, and the board's middle to bring it to, once they stand within tractor range."""
    if now.range > tractors.TRACTOR_RANGE or any(len(wake) > 1 for wake in now.wakes.values()):
        return None
    one, other = (at.hex for at in now.positions.values())
    return _midpoint(one, other) + _midpoint(Hex(1, 1), Hex(story.columns, story.rows))


def _midpoint(one: Hex, other: Hex) -> tuple[float, float]:
    (x1, y1), (x2, y2) = center(one), center(other)
    return (x1 + x2) / 2, (y1 + y2) / 2


def _description(now: Moment) -> str:
    lines = [f"The {ship} is in hex {at.hex}, heading {at.heading}." for ship, at in now.positions.items()]
    lines.append(f"The range is {now.range}.")
    if in_flight := [each for each in now.drones if not each.fate]:
        lines.append(f"In flight: {count(len(in_flight), 'drone')}.")
    if now.gripping:
        lines.append(f"The {now.gripping}’s tractor holds the {ENEMY[now.gripping]}.")
    return " ".join(lines)


def _pieces(now: Moment) -> Iterator[Piece]:
    for ship, at in now.positions.items():
        state = now.sheets[ship].state
        front = state.shields[0] / state.shield_sizes[0]
        yield Piece(at.hex, "ship", SIDES[ship], ship.capitalize(), at.heading, shield=front)
    for each in now.drones:
        is_lost, has_hit = each.fate == "lost", each.fate == "hit"
        at = each.position
        yield Piece(at.hex, "drone", SIDES[each.ship], heading=at.heading, is_faint=is_lost, is_gone=has_hit)
    for _ in range(DRONE_PIECES - len(now.drones)):
        yield Piece(now.positions["raider"].hex, "drone", SIDES["raider"], is_gone=True)


def _beams(now: Moment) -> Iterator[Beam]:
    for ship, wake in now.wakes.items():
        yield from (Beam(start, end, f"wake {SIDES[ship]}") for start, end in pairwise(wake))
    ends = {ship: (now.positions[ship].hex, now.positions[ENEMY[ship]].hex) for ship in SHIPS}
    if now.gripping:
        yield Beam(*ends[now.gripping], "tractor")
    for ship in SHIPS:
        if any(isinstance(order, events.Hit) for order in now.step.orders[ENEMY[ship]]):
            yield Beam(*ends[ship], "fire")
    for each in now.drones:
        if each.fate == "lost":
            yield Beam(now.positions[ENEMY[each.ship]].hex, each.position.hex, "fire")
