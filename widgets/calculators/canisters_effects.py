from rulekit import Hex, HouseRules, canisters, hexes
from rulekit.canisters import results
from rulekit.movement import TURN
from rulekit.numerals import count, listed, show
from widgets.calculators.defining import define
from widgets.core import charts, hexmap
from widgets.core.blocks import BASE, RULING, STATED, Answer, Box, Boxes, Shown, table
from widgets.core.hexmap import Counter
from widgets.core.inputs import OneHex, Slider


@define(
    "wormhole",
    "Where does it come out?",
    start=OneHex("The ship’s hex", "2113"),
    distance=Slider("Distance, on two dice", 7, 2, 12),
    direction=Slider("Direction, on one die", 4, 1, 6),
    based_on={
        STATED: "The ship moves 2 to 12 hexes at random.",
        BASE: "Which way each roll points.",
        RULING: "Two fresh dice give the distance, and one the direction.",
    },
)
def wormhole(start: Hex, distance: int, direction: int) -> Shown:
    end = canisters.wormhole(start, distance, direction)
    yield Answer(
        f"From {start} it goes {distance} hexes in direction {hexes.heading(direction)}, to **{end}**.",
        [STATED, BASE, RULING],
        value=end,
    )
    exits = results.wormhole_exits(start)
    counters = [Counter(start, "extra", ""), Counter(end, "first", "S")]
    key = {"extra": "where it was", "first": "where it lands"}
    yield hexmap.Overview("It can land only on the six shaded spokes", counters, {"first zone": exits}, key)


@define(
    "white-flag",
    "How long does a 32-impulse effect last?",
    turn=Slider("Opened on turn", 3, 1, 10),
    impulse=Slider("On impulse", 20, 1, 32),
    based_on={
        STATED: "It lasts 32 impulses.",
        RULING: "That means through the same impulse of the next turn.",
    },
)
def timer(turn: int, impulse: int) -> Shown:
    last = canisters.lasts_through(turn, impulse)
    yield Answer(
        f"It lasts through **{last}**.",
        [STATED, RULING],
        f"That is if it opened on {canisters.Time(turn, impulse)}. "
        "The Subspace Shroud and the Love Boat run on the same clock.",
        value=last,
    )
    rows = {
        f"Turn {turn}": [Box("mark" if i == impulse else "on" if i > impulse else "off", i) for i in TURN],
        f"Turn {last.turn}": [Box("on" if i <= last.impulse else "off", i) for i in TURN],
    }
    yield Boxes(
        "The clock runs across the end of the turn", rows, {"mark": "opens", "on": "in effect"}, impulses=True
    )


@define(
    "critical-hit",
    "What fails?",
    roll=Slider("A fresh roll of two dice", 9, 2, 12),
    based_on={BASE: "The table of critical hits."},
)
def critical(roll: int) -> Shown:
    system = canisters.critical_hit(roll)
    yield Answer(
        f"The hit is on **{system}**." if system else "**Nothing** fails.",
        [BASE],
        "Andromedans use another table, which is not given.",
        value=system,
    )
    rows = [(each, canisters.critical_hit(each) or "nothing") for each in range(2, 13)]
    yield table("Critical hits (D8.2)", ["Roll", "What fails"], rows, roll - 2)


@define(
    "subspace-explosion",
    "How hard does the wave hit?",
    radius=Slider("Hexes from the explosion", 3, 0, 12),
    based_on={
        STATED: "The wave starts at 10 points.",
        BASE: "It grows one hex an impulse.",
        RULING: "How fast it weakens.",
    },
)
def wave(radius: int, house: HouseRules) -> Shown:
    strength = canisters.wave_strength(radius, house)
    when = f"after {count(radius, 'impulse')}" if radius else "at once"
    yield Answer(
        f"The ring gets there {when}, at **strength {show(strength)}**."
        if strength
        else "The wave **fades** before it gets there.",
        [STATED, BASE, RULING],
        value=strength,
    )
    radii = range(1 + results.wave_fades_at(house))
    series = {"Strength": [canisters.wave_strength(r, house) for r in radii]}
    yield charts.bars("The ring weakens as it grows", "Radius in hexes", radii, "Strength", series, radius)


@define(
    "love-boat",
    "When am I pulled?",
    distance=Slider("Range to the Love Boat", 8, 0, 32),
    based_on={STATED: "It pulls as a black hole does.", BASE: "The impulses on which each range is pulled."},
)
def pull(distance: int) -> Shown:
    impulses = canisters.pull_impulses(distance)
    if len(impulses) == len(TURN):
        when = "every impulse"
    elif len(impulses) > 1:
        when = f"impulses {listed(impulses)}"
    else:
        when = f"impulse {listed(impulses)}"
    yield Answer(
        f"You are pulled one hex on **{when}**." if impulses else "You are **not pulled** at that range.",
        [STATED, BASE],
        f"Some sources say impulse {results.DISPUTED_PULL} instead."
        if len(impulses) == 1
        else "Measure again after every move.",
        value=impulses,
    )
    strip = [Box("on" if i in impulses else "off", i) for i in TURN]
    yield Boxes(f"Pulls in a turn at range {distance}", {"": strip}, {"on": "pulled"}, impulses=True)
