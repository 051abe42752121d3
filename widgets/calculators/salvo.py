from fractions import Fraction

from rulekit import drones
from rulekit.numerals import count, odds, show
from widgets.core import charts
from widgets.core.blocks import BASE, NOT_GIVEN, RULING, STATED, Answer, Shown, working
from widgets.core.definitions import define
from widgets.core.inputs import Choice, Numbers, Slider

TYPES = {
    drone.name: drone.name + " (base game)" * (drone in drones.BASE_TYPES)
    for drone in drones.TYPES + drones.BASE_TYPES
}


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
)
def salvo_through(drone: str, salvo: int, attempts: int, shots: int, damage: list[int]) -> Shown:
    spread, found = drones.salvo_through(drone, salvo, attempts, shots, damage), drones.find(drone)
    likeliest = spread.index(max(spread))
    mean = sum((number * chance for number, chance in enumerate(spread)), Fraction())
    yield Answer(
        f"Most likely, **{count(likeliest, 'drone')}** will get through. "
        f"The chance to stop them all is **{odds(spread[0])}**.",
        [STATED, RULING, NOT_GIVEN] + [BASE] * (found in drones.BASE_TYPES),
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
