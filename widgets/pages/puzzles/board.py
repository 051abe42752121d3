"""A moment of a puzzle as a scene."""

from rulekit import Hex, weapons
from rulekit.puzzles import Puzzle
from rulekit.puzzles.table import DroneShown, Moment, ShipShown
from widgets.core.scene import Beam, Piece, Scene

LEAST_COLUMNS = 11
TOWARD = {"own": 90, "enemy": -90}
"""Degrees from straight up to the other ship."""
REACHES = {
    "tractors": "tractor",
    "transporters": "transporter",
    "overloads": "overload",
    "flagship": "flagship",
}


def scene_of(puzzle: Puzzle, moment: Moment) -> Scene:
    wanted = puzzle.range + sum(puzzle.room) + 1
    columns = max(wanted, LEAST_COLUMNS)
    rows = 3 if columns < 16 else 5

    # The map floats, to keep both ships in view. At a range that the board cannot hold, yours is drawn at the edge.
    shift = min(max((columns - wanted) // 2, 1 - moment.you.column), columns - moment.enemy.column)

    def at(column: int) -> Hex:
        return Hex(min(max(column + shift, 1), columns), rows // 2 + 1)

    yours, enemys = at(moment.you.column), at(moment.enemy.column)
    between = at((moment.you.column + moment.enemy.column) // 2)
    pieces = [_ship(moment.you, yours, "own", "You"), _ship(moment.enemy, enemys, "enemy", "Enemy")]
    if puzzle.canister is not None:
        where = at(puzzle.room[0] + 1 + puzzle.canister)
        pieces.append(Piece(where, "canister", "neither", "Canister", is_gone=moment.canister is None))
    for drone in moment.drones:
        target = enemys if drone.is_yours else yours
        pieces.append(_drone(drone, target if drone.has_arrived else between))
    # If both ships have one kind of reach, it is drawn around the enemy.
    centers = dict.fromkeys(puzzle.you.reaches, yours) | dict.fromkeys(puzzle.enemy.reaches, enemys)
    reaches = sorted((weapons.RANGE_LIMITS[rule], rule, middle) for rule, middle in centers.items())
    board = [Hex(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
    return Scene(
        f"Your ship and the enemy, at range {moment.enemy.column - moment.you.column}.",
        columns,
        rows,
        pieces,
        [Beam(yours, enemys, moment.beam)] if moment.beam else [],
        {
            f"{REACHES[rule]} range, {limit}": [each for each in board if middle.distance(each) <= limit]
            for limit, rule, middle in reaches
        },
        [list(weapons.RANGE_LIMITS).index(rule) for _, rule, _ in reaches],
    )


def _ship(ship: ShipShown, where: Hex, side: str, label: str) -> Piece:
    """It is turned so that its facing shield is toward the other ship."""
    veer = TOWARD[side] - 60 * (ship.facing - 1)
    return Piece(
        where,
        "ship",
        side,
        label,
        is_faint=ship.is_cloaked,
        shield=ship.shield,
        shield_number=ship.facing,
        veer=veer,
    )


def _drone(drone: DroneShown, where: Hex) -> Piece:
    side = "own" if drone.is_yours else "enemy"
    return Piece(where, "drone", side, veer=TOWARD[side], is_gone=not drone.is_flying)
