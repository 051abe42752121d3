"""Movement: the impulse chart, transwarp, high energy turns and erratic maneuvers."""

from rulekit.checks import whole

IMPULSES = 32


def hexes_by(speed: int, impulse: int) -> int:
    """Hexes that ordinary movement has covered by the end of this impulse, counting on across turns."""
    return speed * impulse // IMPULSES


def hexes_moved(speed: int, impulse: int) -> int:
    """Hexes that ordinary warp moves on one impulse."""
    speed = whole(speed, "The speed", "transwarp")
    impulse = whole(impulse, "The impulse", "transwarp", 1, IMPULSES)
    return hexes_by(speed, impulse) - hexes_by(speed, impulse - 1)
