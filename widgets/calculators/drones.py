from typing import Literal

from rulekit import drones, movement
from rulekit.checks import whole
from rulekit.numerals import Number, count, listed, show
from widgets.calculators import headlines
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import (
    BASE,
    NOT_GIVEN,
    RULING,
    STATED,
    Actions,
    Answer,
    Box,
    Boxes,
    Shown,
    table,
    working,
)
from widgets.core.inputs import Choice, Distance, DroneList, Slider, YesNo
from widgets.core.pictures import OnBoard, Rack

DECK_CREWS = Slider("Deck crews", 2, 0, 20)
MINIMUM_CREW = YesNo("Minimum crew aboard?", True)
NAMES = [drone.name for drone in drones.TYPES]
EVERY_TYPE = drones.TYPES + drones.BASE_TYPES
SPACES = Slider(
    "Spaces in the rack", 6, 1, 24, fractions=True, hint="Rack sizes are not given: use your ship’s."
)
MEASURES = {
    "warhead_per_space": "Warhead per space",
    "hp_per_space": "Hit points per space",
    "reach": "Reach in hexes",
    "warhead": "Warhead",
}


def label(drone: drones.Drone) -> str:
    return f"{drone.name} (base)" if drone in drones.BASE_TYPES else drone.name


@define(
    "drones",
    "Compare the types",
    measure=Choice("Compare by", "warhead_per_space", MEASURES),
    based_on={
        STATED: "The figures of the 2X drones.",
        BASE: "The figures of Types I and IV.",
        RULING: "Endurance is in turns, and hp means hit points.",
    },
)
def compare(measure: str) -> Shown:
    ranked = sorted(EVERY_TYPE, key=lambda drone: -getattr(drone, measure))
    top, name = getattr(ranked[0], measure), MEASURES[measure].lower()
    leaders = listed(f"Type {drone.name}" for drone in ranked if getattr(drone, measure) == top)
    base = max(getattr(drone, measure) for drone in drones.BASE_TYPES)
    rounded = round(top, 1)
    yield Answer(
        f"The best {name} is {'' if rounded == top else 'about '}**{show(rounded)}**, from **{leaders}**.",
        [STATED, BASE, RULING],
        f"The base game’s Type I and IV manage {show(base)} at best.",
        value=ranked[0],
    )
    yield headlines.drone_trade([drone for drone in ranked if getattr(drone, measure) == top])
    yield table(
        "Every type. Choose a heading to sort by it.",
        ["Type", "Space", "Warhead", "hp", "Turns", "Reach", "Warhead a space", "hp a space"],
        [
            (
                label(d),
                d.space,
                f"{d.warhead} + module" if d.module else d.warhead,
                d.hp,
                d.endurance,
                d.reach,
                round(d.warhead_per_space, 1),
                round(d.hp_per_space, 1),
            )
            for d in EVERY_TYPE
        ],
        sortable=True,
    )


@define(
    "drone-impact",
    "When does it hit?",
    rule="drones",
    distance=Distance("Range at launch", 20, 1, 100, columns=42),
    target_speed=Slider(
        "Target’s speed away from it", 0, -64, 64, hint="Below zero, it flies toward the drone."
    ),
    drone=Choice("Drone type", "XII", NAMES),
    impulse=Slider("Watch impulse", 0, 0, 32),
    examples={"Running at speed 31": {"target_speed": 31}},
    based_on={
        STATED: "The drone’s speed and endurance.",
        BASE: "How a speed is spread over the impulses.",
        RULING: "Endurance is in turns, and both fly straight.",
    },
)
def impact(distance: int, target_speed: int, drone: str, impulse: int) -> Shown:
    impulses, found = drones.impulses_to_impact(drone, distance, target_speed), drones.find(drone)
    old = drones.impulses_to_impact("I", distance, target_speed)
    yield Answer(
        f"A Type {drone} hits in **{count(impulses, 'impulse')}**."
        if impulses
        else f"It **never hits**: a Type {drone} runs out after {count(found.endurance, 'turn')}.",
        [STATED, BASE, RULING],
        "The base game’s fastest Type I " + (f"needs {old}." if old else "never gets there."),
        value=impulses,
    )
    last = impulses or found.endurance * movement.IMPULSES
    now = min(whole(impulse, "The impulse", "drones"), last)
    flown, fled = movement.hexes_by(found.speed, now), drones.target_at(distance, target_speed, now)
    if now == impulses:
        gap = "It hits."
    elif now == last:
        gap = "It has run out."
    else:
        gap = f"It has {count(fled - flown, 'hex')} to go."
    marks, target = [], "its target"
    if fled != distance:  # until then, the enemy's ship marks the spot
        marks.append((fled, "T", "his"))
        target += " (T)"
    if now:
        marks.append((min(flown, fled), "D", "mine"))
        caption = f"After {count(now, 'impulse')}, the drone (D) has flown {count(flown, 'hex')} toward {target}. {gap}"
    else:
        caption = "Step through the chase, and watch it on the board."
    yield OnBoard(caption, marks=marks)
    yield Actions(
        {
            "Next impulse": {"impulse": now + 1} if now < last else None,
            "Back to the launch": {"impulse": 0} if now else None,
        },
        once=("Back to the launch",),
    )
    reached = drones.target_at(distance, target_speed, last)
    yield working(
        f"In {count(last, 'impulse')} from the start of a turn, the drone flies {movement.hexes_by(found.speed, last)} "
        f"hexes. The target starts {distance} away, and by then "
        + (f"is {reached} from the launch hex." if reached >= 0 else "has passed the launch hex.")
        + " Both fly straight."
    )
    ticks = sorted({*range(0, last, 1 + last // 16), last})
    yield charts.lines(
        "The drone hits where the lines meet" if impulses else "The lines never meet",
        "Impulses after launch",
        ticks,
        "Hexes from the launch",
        {
            "Drone": [movement.hexes_by(found.speed, tick) for tick in ticks],
            "Target": [drones.target_at(distance, target_speed, tick) for tick in ticks],
        },
        at=impulses,
    )


def manifest(load: drones.Load) -> str:
    return listed(f"{number} × Type {drone.name}" for drone, number in load.counts.items())


@define(
    "drone-load",
    "The best load for a rack",
    rule="drones",
    spaces=SPACES,
    goal=Choice("I want the most", "warhead", {"warhead": "Warhead", "hp": "Hit points"}),
    mine=DroneList("Your own load, as text", [], folded=True),
    based_on={STATED: "Each drone’s space, warhead and hit points.", NOT_GIVEN: "The size of the rack."},
)
def best_load(spaces: Number, goal: Literal["warhead", "hp"], mine: list[str]) -> Shown:
    load = drones.best_load(spaces, goal)
    other = drones.best_load(spaces, "hp" if goal == "warhead" else "warhead")
    yield Answer(
        f"Load **{manifest(load)}**: **{load.warhead:,} warhead** and **{load.hp:,} hp**.",
        [STATED, NOT_GIVEN],
        f"For the most {'hp' if goal == 'warhead' else 'warhead'} instead, {manifest(other)} "
        f"gives {other.warhead:,} warhead and {other.hp:,} hp.",
        value=load,
    )
    own, note = drones.Load(), "Now load the rack yourself"
    for name in mine:  # a smaller rack keeps those that still fit
        if own.space + drones.find(name).space <= spaces:
            own = own.plus(drones.find(name))
    if names := [each.name for each in own.drones]:
        room = f"{show(own.space)} of {count(spaces, 'space')}"
        note = f"Your load has {own.warhead:,} warhead and {own.hp:,} hit points, in {room}"
    if len(names) < len(mine):
        note += f". {count(len(mine) - len(names), 'drone')} did not fit"
    if caution := drones.not_2x(names):
        note += f". {caution}"
    yield Rack(
        note,
        spaces,
        [(each, {"mine": names[:n] + names[n + 1 :]}) for n, each in enumerate(own.drones)],
        [
            (each, {"mine": [*names, each.name]} if own.space + each.space <= spaces else None)
            for each in drones.TYPES
        ],
    )
    rows = {
        f"Type {d.name}, {count(d.space, 'space')} each": [Box("on", d.warhead)] * n
        for d, n in load.counts.items()
    }
    yield Boxes("The best load, with each drone’s warhead", rows)
    yield working(
        f"Warhead: {' + '.join(f'{n} × {d.warhead}' for d, n in load.counts.items())} = {load.warhead}. "
        f"Hit points: {' + '.join(f'{n} × {d.hp}' for d, n in load.counts.items())} = {load.hp}."
    )


@define(
    "drone-racks",
    "Follow a rack, turn by turn",
    spaces=SPACES,
    drone=Choice("Drone type", "XIII", NAMES),
    launches=Slider("Launches a turn", 1, 0, 6),
    turns=Slider("Turns", 8, 1, 16),
    lookup="drone",
    based_on={
        STATED: "A rack reloads 1 space a turn.",
        RULING: "It keeps its progress, and reloads at the end of the turn.",
        NOT_GIVEN: "The size of the rack.",
    },
)
def rack(spaces: Number, drone: str, launches: int, turns: int) -> Shown:
    history, holds = drones.rack_turns(spaces, drone, launches, turns), drones.rack_holds(spaces, drone)
    short = drones.first_short_turn(history, launches)
    yield Answer(
        f"The rack launches **{count(sum(turn.launched for turn in history), 'drone')}** in {count(turns, 'turn')}, "
        + (f"and first runs short on **turn {short}**." if short else "and **never runs short**."),
        [STATED, RULING, NOT_GIVEN],
        f"That is {count(spaces, 'space')} of Type {drone}, trying to launch {launches} a turn. "
        f"A full rack holds {count(holds, 'drone')}, with {drones.rack_warhead(spaces, drone):,} warhead in all. "
        f"From empty, it refills in {count(drones.reload_turns(holds, drone), 'turn')}.",
        value=history,
    )
    space = drones.find(drone).space
    yield working(
        f"A Type {drone} takes {count(space, 'space')}, so the rack starts with {holds}. "
        f"It regains {count(drones.RELOAD_SPACES, 'space')} at the end of each turn."
    )
    rows = {}
    for number, turn in enumerate(history, 1):
        boxes = [Box("on")] * turn.ready
        if turn.progress:
            boxes.append(Box("mark", f"{show(turn.progress)}/{space}"))
        boxes += [Box("off")] * (holds - len(boxes))
        rows[f"Turn {number}: {turn.launched} launched, {turn.ready} ready"] = boxes
    yield Boxes(
        "The rack after each turn’s reloading", rows, {"on": "ready", "mark": "part loaded", "off": "empty"}
    )


@define(
    "deck-crews",
    "Count deck crew actions",
    rule="drone-racks",
    deck_crews=DECK_CREWS,
    minimum_crew=MINIMUM_CREW,
    based_on={
        STATED: "The 6 free actions.",
        BASE: "Each deck crew gives one action a turn.",
        RULING: "The free actions come every turn.",
    },
)
def crews(deck_crews: int, minimum_crew: bool) -> Shown:
    total = drones.deck_crew_actions(deck_crews, minimum_crew)
    yield Answer(
        f"The ship gets **{count(total, 'deck crew action')}** a turn.", [STATED, BASE, RULING], value=total
    )
    yield working(f"{deck_crews} from the deck crews + {total - deck_crews} free = {total}.")
