"""Drones: loading them, launching them and stopping them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulekit import drones
from rulekit.errors import RuleError
from rulekit.numerals import count, listed, show
from rulekit.puzzles.steps.fighting import hit
from rulekit.puzzles.table import Flight, Side, Table
from rulekit.ships import Rack, events
from rulekit.ships.parts import MOST_RACK_SPACES
from rulekit.ships.reading import amount, named, whole

MOST_DRONES = 2 * MOST_RACK_SPACES


def _named(names: Iterable[str]) -> str:
    return listed(f"{number} Type {name}" for name, number in Counter(names).items())


def load(table: Table, side: Side, spaces: object, types: object) -> str:
    """Gives the ship one rack. `types` has the number of each, or is the name of the one that fills it."""
    room = amount(spaces, "The rack’s spaces", most=MOST_RACK_SPACES)
    if isinstance(types, str):
        types = {types: drones.rack_holds(room, types)}
    wanted = named(types, "A drone type", [each.name for each in drones.TYPES + drones.BASE_TYPES])
    names = [
        name for name, each in wanted.items() for _ in range(whole(each, "The drones", most=MOST_DRONES))
    ]
    filled = drones.loaded(room, names).space
    if not filled:
        raise RuleError("The rack is empty. Load at least one drone.", "drones")
    if side.sheet.position:
        raise RuleError("A rack is loaded before the ship does anything else.", "drone-racks")
    side.sheet = side.sheet.with_design(replace(side.sheet.design, racks=[Rack(room, names)]))
    return f"{side.does('load')} {_named(names)}, in {show(filled)} of {count(room, 'space')}."


def launch(table: Table, side: Side, most: object = MOST_DRONES) -> str:
    side.form()
    ready = [(number, name) for number, rack in enumerate(side.state.racks, 1) for name in rack.drones]
    launched = ready[: whole(most, "The drones to launch", 1, MOST_DRONES)]
    for number, name in launched:
        side.play(events.Launch(number, name))
        table.flights.append(Flight(side, name, table.turn))
    if not launched:
        return f"{side.whose.capitalize()} rack has no drone ready."
    return f"{side.does('launch', 'launches')} {_named(name for _, name in launched)}."


def _flying(table: Table, owner: Side) -> list[Flight]:
    return [each for each in table.flights if each.owner is owner and each.is_flying]


def _end(flight: Flight) -> None:
    flight.is_flying = False
    flight.owner.play(events.SeekerGone(f"Type {flight.drone}", flight.turn))


def shoot_down(table: Table, side: Side, shots: object, damage: object) -> str:
    """It uses its shots as well as they can be used."""
    shots, damage = whole(shots, "The shots", 1, drones.MOST_SHOTS), whole(damage, "The damage", 1)
    coming = _flying(table, table.other(side))
    if not coming:
        return ""
    targets = drones.best_targets([each.drone for each in coming], shots, damage)
    for name in targets:
        _end(next(each for each in coming if each.is_flying and each.drone == name))
    destroyed = _named(targets) if targets else "nothing"
    return f"With {count(shots, 'shot')} of {damage}, {side.does('destroy').lower()} {destroyed}."


def sensor(table: Table, side: Side) -> str:
    """A special sensor tries one drone. A puzzle rolls no dice, so only a certain break counts."""
    coming = _flying(table, table.other(side))
    if not coming:
        return ""
    if not side.state.working("Special sensor"):
        return f"{side.does('have', 'has')} no special sensor ready."
    tech = drones.find(coming[0].drone).tech
    if drones.lock_break_odds(tech, house=side.state.house) < 1:
        return f"A special sensor cannot be sure of stopping a {tech} drone."
    _end(coming[0])
    return f"{side.whose.capitalize()} special sensor breaks the {tech} drone’s lock-on, whatever the roll."


def impact(table: Table, side: Side) -> str:
    """All of its drones that are still flying hit."""
    flying = _flying(table, side)
    if not flying:
        return ""
    warhead = sum(drones.find(each.drone).warhead for each in flying)
    for flight in flying:
        _end(flight)
        flight.has_arrived = True
    side.warhead_landed += warhead
    landed = f"{_named(each.drone for each in flying)} {'lands' if len(flying) == 1 else 'land'}"
    return f"{landed}, for {warhead}. {hit(table.other(side), warhead)}"


STEPS = load, launch, shoot_down, sensor, impact
