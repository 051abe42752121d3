"""Movement, tractors and transporters."""

from rulekit import movement, tractors
from rulekit.errors import RuleError
from rulekit.numerals import about, count, show
from rulekit.puzzles.table import REAR, Side, Table
from rulekit.ships import events
from rulekit.ships.reading import flag, whole


def move(table: Table, side: Side, hexes: object, away: object = False) -> str:
    """Toward the other ship, unless it is `away` or the hexes are negative."""
    if hexes == "rest":
        hexes = side.form().allocation.speed - side.moved
    closing = whole(hexes, "The hexes to move", -movement.MOST_SPEED, movement.MOST_SPEED)
    closing = -closing if flag(away, "away") else min(closing, table.range)
    _spend(side, abs(closing))
    if not closing:
        return f"{side.does('stay')} at range {table.range}."
    table.close(side, closing)
    went = side.does("close") if closing > 0 else side.does("move") + " away"
    return f"{went} {count(abs(closing), 'hex')}, to range {table.range}."


def _spend(side: Side, hexes: int) -> None:
    left = side.form(speed=hexes).allocation.speed - side.moved
    if hexes > left:
        raise RuleError(
            f"{side.does('need')} {count(hexes, 'hex')} of movement for that, with only {left} left.",
            "energy-allocation",
        )
    side.moved += hexes


def dash(table: Table, side: Side) -> str:
    """As far toward the other ship as transwarp allows in one impulse."""
    speed, drive = side.form().allocation.speed, side.state.design.drive
    cap = movement.transwarp_cap(speed, drive)
    hexes = min(cap, speed - side.moved, table.range)
    _spend(side, hexes)
    table.close(side, hexes)
    return (
        f"At speed {speed}, {drive} allows {count(cap, 'hex')} in one impulse. "
        f"{side.does('dash', 'dashes')} to range {table.range}."
    )


def flee(table: Table, side: Side, speed: object = 0, chasing: object = 0) -> str:
    """Both ships fly a whole turn the same way. The map floats with them, so the board shows only the difference.

    The speeds are for a ship that has not allocated.
    """
    chaser = table.other(side)
    speed, chasing = side.form(speed=speed).allocation.speed, chaser.form(speed=chasing).allocation.speed
    side.moved, chaser.moved, side.facing = speed, chasing, REAR
    table.close(chaser, chasing - speed)
    return (
        f"{side.does('run')} {count(speed, 'hex')}, and {chaser.does('follow').lower()} for {chasing}. "
        f"The range is now {table.range}."
    )


def het(table: Table, side: Side) -> str:
    if side.hets >= side.form().allocation.hets:
        raise RuleError("This turn’s movement did not pay for a high energy turn.", "het-em")
    side.play(events.HetBonus())
    side.hets += 1
    side.turn_around()
    return (
        f"{side.does('spin')} around with a high energy turn, which takes {movement.MANEUVER_COST} movement."
    )


def grip(table: Table, side: Side) -> str:
    """The enemy may try from too far off. You must be in reach."""
    state = side.state
    if not side.is_yours and table.range > tractors.TRACTOR_RANGE:
        return f"The enemy’s tractor cannot reach you at range {table.range}."
    side.form()
    side.play(events.Tractor(table.range))
    assert state.best_tractor
    strength = tractors.strength(state.tractor, table.range, state.best_tractor, state.house)
    table.other(side).is_held = True
    return (
        f"{side.whose.capitalize()} {state.best_tractor} grips at range {table.range}. "
        f"Its {show(state.tractor)} energy makes a strength of {about(strength)}."
    )


def break_free(table: Table, side: Side) -> str:
    """With the energy that its form has under `other`."""
    holder, energy = table.other(side).state, side.form().allocation.other
    if not (side.is_held and holder.best_tractor):
        return ""
    side.is_held = tractors.holds(holder.tractor, table.range, holder.best_tractor, energy, holder.house)
    if side.is_held:
        return f"{side.does('pull')} with {show(energy)} energy, which is less than the beam’s strength."
    table.beam = "broken"
    return f"{side.does('pull')} with {show(energy)} energy, and the beam breaks."


def transport(table: Table, side: Side) -> str:
    if not tractors.transporter_reaches(table.range):
        raise RuleError(
            f"A transporter reaches {tractors.TRANSPORTER_RANGE} hexes, and the range is {table.range}.",
            "transporters",
        )
    side.form(transporters=1)
    side.play(events.Transport())
    table.beam = "tractor"
    return f"{side.does('use')} a transporter at range {table.range}."


STEPS = move, dash, flee, het, grip, break_free, transport
