from rulekit import movement
from rulekit.checks import whole
from rulekit.numerals import count, listed
from rulekit.ships import Design, Sheet, events
from widgets.calculators.defining import define
from widgets.calculators.movement import strip
from widgets.core.blocks import BASE, STATED, Answer, Box, Boxes, Shown
from widgets.core.inputs import Slider

BOXES = 11


@define(
    "first-engine",
    "Damage an engine",
    rule="engine-doubling",
    page="basics",
    lost=Slider("Boxes destroyed", 0, 0, BOXES),
    based_on={STATED: "An engine makes 1 energy for each working box."},
)
def first_engine(lost: int) -> Shown:
    hits = [
        events.Damage("warp-1", box + 1) for box in range(whole(lost, "The boxes destroyed", "", most=BOXES))
    ]
    energy = Sheet.start(Design("Yours", warp=[BOXES]), events=hits).allocate().supply
    yield Answer(
        f"With {count(BOXES - lost, 'box')} working, the engine makes **{energy} energy** a turn.",
        [STATED],
        value=energy,
    )
    row = [Box("on", sets={"lost": BOXES - n}) for n in range(BOXES - lost)]
    row += [Box("lost", sets={"lost": n}) for n in reversed(range(lost))]
    yield Boxes(
        f"An engine of {BOXES} boxes",
        {"": row},
        {"on": "working", "lost": "destroyed"},
        tap="Tap a box to cross off everything from there on.",
    )


@define(
    "first-speed",
    "Spread a speed over a turn",
    rule="energy-allocation",
    page="basics",
    speed=Slider("Speed", 8, 0, 31),
    based_on={BASE: "The impulses on which each speed moves."},
)
def first_speed(speed: int) -> Shown:
    moves = [movement.hexes_moved(speed, impulse) for impulse in movement.TURN]
    first = [impulse for impulse, hexes in enumerate(moves, 1) if hexes][:3]
    yield Answer(
        f"At speed {speed}, a ship moves **{count(sum(moves), 'hex')}** in the turn.",
        [BASE],
        f"Its first {'moves come on impulses' if len(first) > 1 else 'move comes on impulse'} {listed(first)}."
        if first
        else "",
        value=moves,
    )
    yield Boxes(
        "The 32 impulses of a turn",
        {"": strip(moves)},
        {"on": "the ship moves", "off": "it waits"},
        impulses=True,
    )
