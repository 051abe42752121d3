from rulekit import HouseRules, tractors
from rulekit.numerals import Number, about, count, show
from widgets.calculators.defining import define
from widgets.calculators.tractor_chart import strength_by_range
from widgets.core import charts
from widgets.core.blocks import NOT_GIVEN, RULING, STATED, Answer, Box, Boxes, Formula, Shown, working
from widgets.core.inputs import Choice, Distance, Numbers, Slider
from widgets.core.pictures import OnBoard

RANGES = range(tractors.TRACTOR_RANGE + 1)
DISTANCE = Slider("Range in hexes", 2, 0, 6)
KIND = Choice("Tractor type", "Trac-H", list(tractors.MULTIPLIERS))


def rounds(house: HouseRules) -> bool:
    return house.tractor_rounding != "exact"


@define(
    "tractors",
    "How strong is the beam?",
    energy=Slider("Energy in the tractor", 5, 0, 30, fractions=True),
    distance=Distance(
        "Range in hexes",
        2,
        0,
        6,
        rings=[(tractors.TRACTOR_RANGE, "Tractors reach")],
        columns=10,
        rows=2,
        legend="Numbers show strength.",
    ),
    kind=KIND,
    held=Slider("Enemy can spend", 6, 0, 40, fractions=True),
    lookup="distance",
    examples={"6 energy in a plain Trac": {"energy": 6, "distance": 0, "kind": "Trac"}},
    based_on={
        STATED: "The formula for strength, and the reach of 4.",
        RULING: "Matching the strength breaks the link.",
    },
)
def beam(energy: Number, distance: int, kind: str, held: Number, house: HouseRules) -> Shown:
    strength = tractors.strength(energy, distance, kind, house)
    to_break = tractors.energy_to_break(energy, distance, kind, house)
    to_hold = tractors.energy_to_hold(held, distance, kind, house)
    fate = "stays held" if tractors.holds(energy, distance, kind, held, house) else "gets away"
    yield Answer(
        f"The beam has **strength {about(strength)}**. Breaking free takes **{to_break:,} energy**.",
        [STATED, RULING],
        f"That is {show(energy)} energy in a {kind} at range {distance}. "
        f"With {show(held)} to spend, the other ship {fate}. Holding it takes {to_hold:,} energy.",
        value=strength,
    )
    multiplier = tractors.MULTIPLIERS[kind]
    yield working(
        f"Energy E = {show(energy)}, a {kind}’s multiplier M = {multiplier}, range R = {distance}.",
        Formula(
            "Strength",
            "tractor_strength",
            {"E": energy, "M": multiplier, "R": distance},
            tractors.strength(energy, distance, kind),
        ),
        f"Your house rules round that to {show(strength)}." if rounds(house) else "",
    )
    yield strength_by_range(energy, distance, kind, held, house)
    yield OnBoard(
        labels=[show(round(tractors.strength(energy, r, kind, house), 1)) for r in RANGES],
    )


@define(
    "tractor-energy",
    "What does it take to hold a ship?",
    rule="tractors",
    against=Slider("Enemy can spend to break free", 6, 0, 40, fractions=True),
    distance=DISTANCE,
    kind=KIND,
    based_on={
        STATED: "The formula for strength.",
        RULING: "A match breaks the link, so you must beat the enemy’s energy.",
    },
)
def hold(against: Number, distance: int, kind: str, house: HouseRules) -> Shown:
    needed = tractors.energy_to_hold(against, distance, kind, house)
    strength = tractors.strength(needed, distance, kind, house)
    yield Answer(
        f"Put in **{needed:,} energy** to hold that ship.",
        [STATED, RULING],
        f"In a {kind} at range {distance}, that is strength {about(strength)}. To reach strength "
        f"{show(against)} takes {tractors.energy_for(against, distance, kind, house):,} energy.",
        value=needed,
    )
    multiplier = tractors.MULTIPLIERS[kind]
    yield working(
        f"Strength S = {show(against)}, a {kind}’s multiplier M = {multiplier}, range R = {distance}.",
        Formula(
            "Energy to match the enemy, before rounding" if rounds(house) else "Energy to match the enemy",
            "tractor_energy",
            {"S": against, "M": multiplier, "R": distance},
            tractors.exact_energy(against, distance, kind),
        ),
        (
            f"Your house rules round the strength: {needed - 1} energy gives "
            f"{show(tractors.strength(needed - 1, distance, kind, house))}, and {needed} gives {show(strength)}."
        )
        if rounds(house)
        else "",
        f"A match breaks the link, so you need the least whole energy that beats the enemy’s: {needed}.",
    )
    yield charts.lines(
        "Holding a ship is cheapest close in",
        "Range in hexes",
        RANGES,
        "Energy to hold",
        {
            each: [tractors.energy_to_hold(against, r, each, house) for r in RANGES]
            for each in tractors.MULTIPLIERS
        },
        at=distance,
        ringed=kind,
    )


@define(
    "transporters",
    "Count your transporter uses",
    plain=Slider("Plain Tran boxes", 2, 0, 12),
    numbered=Numbers("Numbers in the other Tran boxes", [3], hint="For two Tran-3, type 3,3."),
    distance=Distance(
        "Range in hexes",
        8,
        0,
        12,
        rings=[(tractors.TRANSPORTER_RANGE, "Transporters reach")],
        columns=14,
        rows=3,
    ),
    based_on={
        STATED: "The reach of 8, and two uses for a plain box.",
        RULING: "A numbered box’s number replaces the usual two.",
    },
)
def transporters(plain: int, numbered: list[int], distance: int) -> Shown:
    uses = tractors.transporter_uses(plain, numbered)
    reach = "in reach" if tractors.transporter_reaches(distance) else "out of reach"
    have = f"You have **{count(uses, 'use')}** a turn."
    if plain and numbered:
        have = (
            f"You have **{count(tractors.transporter_uses(plain), 'use')}** a turn from plain boxes, "
            f"and **{count(uses, 'use')}** with the numbered ones."
        )
    yield Answer(
        f"{have} Range {distance} is **{reach}**.", [STATED, RULING] if numbered else [STATED], value=uses
    )
    each_box = [Box("plain", tractors.TRANSPORTER_USES)] * plain + [Box("on", number) for number in numbered]
    yield Boxes("Uses from each box", {"": each_box}, {"plain": "plain", "on": "numbered"})
    terms = " + ".join([f"{plain} × {tractors.TRANSPORTER_USES}", *map(str, numbered)])
    yield working(f"{terms} = {uses}. Transporters reach up to {tractors.TRANSPORTER_RANGE} hexes.")


@define(
    "repair",
    "How long is the repair?",
    boxes=Slider("Repair boxes", 2, 0, 12),
    cost=Slider("Repair cost of the damaged box", 10, 1, 30),
    based_on={STATED: "Each Repair box gives 2 points a turn.", NOT_GIVEN: "The repair cost of most boxes."},
)
def repair(boxes: int, cost: int) -> Shown:
    points, turns = tractors.repair_points(boxes), tractors.repair_turns(boxes, cost)
    yield Answer(
        f"You get **{points} points** a turn, so a repair that costs {cost} takes **{count(turns, 'turn')}**.",
        [STATED, NOT_GIVEN],
        value=turns,
    )
    when = [tractors.repair_turns(boxes, point) for point in range(1, cost + 1)]
    paid = [Box("on" if turn % 2 else "plain", turn) for turn in when]
    yield Boxes(f"The turn on which each of the {count(cost, 'point')} is paid", {"": paid})
    yield working(
        f"{boxes} × {tractors.REPAIR_POINTS} = {points} points a turn. {cost} ÷ {points}, rounded up, is {turns}."
    )
