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
        name: [each for each in hexes if each.distance(now.places[ship].hex) <= reach]
        for name, (ship, reach) in reaches.items()
    }
    return Scene(_says(now), story.columns, story.rows, [*_pieces(now)], [*_beams(now)], areas, BANDS)


def close_up(story: Story, now: Moment) -> tuple[float, ...] | None:
    """The point between the ships, and the board's middle to bring it to, once they stand within tractor range."""
    if now.range > tractors.TRACTOR_RANGE or any(len(wake) > 1 for wake in now.wakes.values()):
        return None
    ships = [at.hex for at in now.places.values()]
    return *_between(*ships), *_between(Hex(1, 1), Hex(story.columns, story.rows))


def _between(one: Hex, other: Hex) -> Iterator[float]:
    return ((a + b) / 2 for a, b in zip(center(one), center(other), strict=True))


def _says(now: Moment) -> str:
    lines = [f"The {ship} is in hex {at.hex}, heading {at.heading}." for ship, at in now.places.items()]
    lines.append(f"The range is {now.range}.")
    if flying := [each for each in now.drones if not each.fate]:
        lines.append(f"In flight: {count(len(flying), 'drone')}.")
    if now.gripping:
        lines.append(f"The {now.gripping}’s tractor holds the {ENEMY[now.gripping]}.")
    return " ".join(lines)


def _pieces(now: Moment) -> Iterator[Piece]:
    for ship, at in now.places.items():
        state = now.sheets[ship].state
        front = state.shields[0] / state.shield_sizes[0]
        yield Piece(at.hex, "ship", SIDES[ship], ship.capitalize(), at.heading, shield=front)
    for each in now.drones:
        is_lost, has_hit = each.fate == "lost", each.fate == "hit"
        at = each.place
        yield Piece(at.hex, "drone", SIDES[each.ship], heading=at.heading, is_faint=is_lost, is_gone=has_hit)
    for _ in range(DRONE_PIECES - len(now.drones)):
        yield Piece(now.places["raider"].hex, "drone", SIDES["raider"], is_gone=True)


def _beams(now: Moment) -> Iterator[Beam]:
    for ship, wake in now.wakes.items():
        yield from (Beam(start, end, f"wake {SIDES[ship]}") for start, end in pairwise(wake))
    ends = {ship: (now.places[ship].hex, now.places[ENEMY[ship]].hex) for ship in SHIPS}
    if now.gripping:
        yield Beam(*ends[now.gripping], "tractor")
    for ship in SHIPS:
        if any(isinstance(order, events.Hit) for order in now.step.orders[ENEMY[ship]]):
            yield Beam(*ends[ship], "fire")
    for each in now.drones:
        if each.fate == "lost":
            yield Beam(now.places[ENEMY[each.ship]].hex, each.place.hex, "fire")
