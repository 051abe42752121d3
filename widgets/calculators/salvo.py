"""Guiding a salvo, and stopping one."""

from fractions import Fraction

from rulekit import HouseRules, drones
from rulekit.numerals import count, listed, odds, show
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import BASE, NOT_GIVEN, RULING, STATED, Answer, Box, Boxes, Shown, working
from widgets.core.inputs import Choice, Numbers, Slider

TYPES = {
    drone.name: f"{drone.name} (base game)" if drone in drones.BASE_TYPES else drone.name
    for drone in drones.TYPES + drones.BASE_TYPES
}


@define(
    "seeking-control",
    "How many can I guide?",
    sensor=Slider("Sensor rating now", 6, 0, 8),
    multiple=Slider("Control multiple", 3, 3, 6, hint="3 for any 2X ship; 4 for quadruple control."),
    upgrades=Slider("Fire Control Upgrade canisters", 0, 0, 3),
    guiding=Slider("Already guiding", 0, 0, 24, folded=True),
    based_on={
        STATED: "Three weapons for each point of sensor rating.",
        RULING: "A higher multiple replaces the three, and the current rating counts.",
    },
)
def control(sensor: int, multiple: int, upgrades: int, guiding: int) -> Shown:
    channels = drones.control_channels(sensor, multiple, upgrades)
    base = drones.base_channels(sensor, upgrades)
    yield Answer(
        f"The ship can guide **{count(channels, 'seeking weapon')}** at once.",
        [STATED, RULING],
        f"With {guiding} already in flight, it can guide **{drones.free_channels(channels, guiding)} more**."
        if guiding
        else "",
        value=channels,
    )
    yield Boxes(
        f"{channels} channels, where the base game has {base}",
        {"": [Box("plain")] * base + [Box("on")] * (channels - base)},
        {"plain": "base game", "on": "added"},
    )
    yield working(f"{multiple} × {f'({sensor} + {upgrades})' if upgrades else sensor} = {channels}.")


@define(
    "special-sensors",
    "Break a salvo’s lock-ons",
    tech=Choice("Their tech level", "1X", list(drones.LOCK_BREAK_ROLLS)),
    weapon=Choice("Seeking weapon", "drone", {"drone": "Drone", "plasma": "Plasma"}),
    salvo=Slider("Weapons you try against", 6, 1, 24),
    based_on={
        STATED: "The rolls against 0X and 1X drones.",
        RULING: "The roll against 2X drones, and against plasma.",
    },
)
def lock_ons(tech: str, weapon: str, salvo: int, house: HouseRules) -> Shown:
    chance = drones.lock_break_odds(tech, weapon, house)
    spread = drones.salvo_odds(tech, salvo, weapon, house)
    yield Answer(
        f"The lock-on of each {tech} {weapon} breaks with a chance of **{odds(chance)}**.",
        [STATED, RULING] if tech == "2X" or weapon == "plasma" else [STATED],
        f"The chance to break all {salvo} is {odds(spread[-1])}." if salvo > 1 else "",
        value=chance,
    )
    highest = drones.lock_break_roll(tech, weapon, house)
    die = [Box("on" if roll <= highest else "off", roll) for roll in range(1, 7)]
    yield Boxes(f"A roll of 1 to {highest} breaks it", {"": die})
    yield working(
        f"One attempt: {highest} faces of 6.",
        f"All {salvo}: {chance} to the power {salvo}." if salvo > 1 else "",
    )
    likeliest = [number for number, each in enumerate(spread) if each == max(spread)]
    yield charts.bars(
        f"Most likely, {listed(likeliest, 'or')} of the {salvo} lose lock-on",
        "Lock-ons broken",
        range(salvo + 1),
        "Chance in percent",
        {"Chance": charts.percents(spread)},
        at=likeliest[0] if len(likeliest) == 1 else None,
        top=100,
    )


@define(
    "drone-salvo",
    "How much of this salvo gets through?",
    rule="special-sensors",
    drone=Choice("Drone type", "XII", TYPES),
    salvo=Slider("Drones coming", 6, 1, 18),
    attempts=Slider("Sensor attempts", 2, 0, 12),
    shots=Slider("Shots you fire", 6, 0, 24),
    damage=Numbers(
        "Damage on a roll of 1 to 6",
        [6, 5, 4, 3, 2, 1],
        hint="These are made up. Use your own weapon’s table.",
    ),
    lookup="shots",
    based_on={
        STATED: "The 2X drones’ hit points, and the roll against 0X drones.",
        BASE: "The hit points of Types I and IV.",
        RULING: "The roll against 2X drones. Sensors go first, and damage to a drone adds up.",
        NOT_GIVEN: "Your weapon’s damage, and how many attempts your sensors get.",
    },
)
def salvo_through(drone: str, salvo: int, attempts: int, shots: int, damage: list[int]) -> Shown:
    spread, found = drones.salvo_through(drone, salvo, attempts, shots, damage), drones.find(drone)
    likeliest = spread.index(max(spread))
    mean = sum((number * chance for number, chance in enumerate(spread)), Fraction())
    yield Answer(
        f"Most likely, **{count(likeliest, 'drone')}** will get through. "
        f"The chance to stop them all is **{odds(spread[0])}**.",
        [STATED, RULING, NOT_GIVEN, BASE] if found in drones.BASE_TYPES else [STATED, RULING, NOT_GIVEN],
        f"On average about {show(round(mean, 1))} get through, with about {round(mean * found.warhead):,} warhead.",
        value=spread,
    )
    yield charts.bars(
        "The chance of each result",
        "Drones that get through",
        range(salvo + 1),
        "Chance in percent",
        {"Chance": charts.percents(spread)},
        at=likeliest,
        top=100,
    )
    yield working(
        f"The sensors try first, once each against {count(min(attempts, salvo), 'drone')}. "
        f"Each attempt works with a chance of {odds(drones.lock_break_odds(found.tech))}.",
        f"Then you fire at one drone until its damage adds up to {found.hp}, and move on. Extra damage is wasted.",
        "The book adds up the chance of every way that the dice can fall, so the odds are exact.",
    )
