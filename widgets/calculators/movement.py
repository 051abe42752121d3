from itertools import accumulate

from rulekit import HouseRules, movement
from rulekit.movement import TURN
from rulekit.numerals import count, listed, odds
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import BASE, NOT_GIVEN, RULING, STATED, Actions, Answer, Box, Boxes, Shown, working
from widgets.core.inputs import Choice, Distance, Numbers, Slider, YesNo
from widgets.core.pictures import OnBoard


def strip(moves: list[int]) -> list[Box]:
    return [Box("on" if hexes else "off", hexes or "·", impulse) for impulse, hexes in enumerate(moves, 1)]


@define(
    "transwarp",
    "Spend a turn’s movement",
    speed=Slider("Speed this turn", 11, 1, 40),
    drive=Choice("Drive", "TWARP", movement.DRIVES),
    moves=Numbers("Hexes on impulse 1, 2, 3…", [], hint="Type them, or use the buttons below."),
    distance=Distance("Range to the enemy", 14, 0, 21, rows=3),
    examples={
        "Move 4, then 4, then 3": {"moves": [4, 4, 3]},
        "Wait, then pounce": {"moves": [0] * 15 + [4, 4, 3]},
    },
    based_on={STATED: "The cap for one impulse.", BASE: "How ordinary warp spreads its movement."},
)
def transwarp(speed: int, drive: str, moves: list[int], distance: int, house: HouseRules) -> Shown:
    cap, spent = movement.transwarp_cap(speed, drive), moves or list(movement.flat_out(speed, drive))
    left, most = movement.movement_left(speed, spent, drive), movement.most_now(speed, moves, drive)
    can_go_on = len(moves) < len(TURN)
    if not moves:
        now = f"You may move up to **{count(most, 'hex')}** in one impulse."
    elif most:
        now = f"On impulse {len(moves) + 1} you may move up to **{count(most, 'hex')}**."
    else:
        now = (
            f"You may move **0 hexes** now: {'your movement is spent' if can_go_on else 'the turn is over'}."
        )
    barred = f" But {drive} is unavailable, except to Tholians and some alien races."
    yield Answer(
        now + ("" if movement.transwarp_available(house) else barred),
        [STATED, BASE],
        f"After impulse {len(moves)} you have **{count(left, 'hex')}** left. "
        f"The cap for one impulse is {cap} all turn."
        if moves
        else f"At that pace you move {listed(spent or [0])}, and then you stop for the turn.",
        value=most,
    )
    whole_turn = spent + [0] * (len(TURN) - len(spent))
    ordinary = [movement.hexes_moved(speed, impulse) for impulse in TURN]
    marks = [
        (far, str(n), "mine")
        for n, (far, hexes) in enumerate(zip(accumulate(spent), spent, strict=True), 1)
        if hexes
    ]
    yield OnBoard(
        f"The dots show where each impulse leaves you. You end at range {movement.closing(distance, spent)}.",
        marks=marks,
    )
    steps = {"Wait an impulse": 0, "Move 1": 1, "Move the most": max(most, 1)}
    yield Actions(
        {label: {"moves": [*moves, n]} if can_go_on and n <= most else None for label, n in steps.items()}
        | {"Take one back": {"moves": moves[:-1]} if moves else None},
        once=("Take one back",),
    )
    yield Boxes(
        "Hexes moved on each of the 32 impulses",
        {drive: strip(whole_turn), "Ordinary warp": strip(ordinary)},
        impulses=True,
    )
    yield working(
        f"{speed} ÷ 3, rounded up, is {cap}." if drive == "TWARP" else "UWARP has no limit for one impulse.",
        f"{speed} − {' − '.join(str(hexes) for hexes in spent if hexes) or 0} = {left} left.",
    )
    yield charts.lines(
        "Transwarp moves you when you choose, but no farther",
        "Impulse",
        TURN,
        "Hexes so far",
        {drive: list(accumulate(whole_turn)), "Ordinary warp": list(accumulate(ordinary))},
    )


@define(
    "het-em",
    "Budget your maneuvers",
    speed=Slider("Movement this turn", 20, 0, 40),
    hets=Slider("HETs", 2, 0, 6),
    em=YesNo("Erratic maneuvers?", True),
    lookup="hets",
    based_on={
        STATED: "The cost of 3 for each.",
        RULING: "They come out of the turn’s movement, and not the cap for an impulse.",
    },
)
def budget(speed: int, hets: int, em: bool) -> Shown:
    left, cost = movement.after_maneuvers(speed, hets, em), movement.maneuver_cost(hets, em)
    for_hets = f"For {count(hets, 'HET')} you pay **{movement.maneuver_cost(hets)} movement**"
    with_em = f"{for_hets}. With EM too, you pay" if hets else "For EM you pay"
    paid = f"{with_em} **{cost} movement**" if em else for_hets
    yield Answer(f"{paid}, leaving **{count(left, 'hex')}** of your {speed}.", [STATED, RULING], value=left)
    spent = [Box("mark", "H")] * movement.maneuver_cost(hets)
    spent += [Box("mark", "E")] * movement.maneuver_cost(0, em)
    yield Boxes(
        "The turn’s movement",
        {"": [Box("on")] * left + spent},
        {"on": "hexes", "mark": "spent: H on a HET, E on EM"},
    )
    less_em = f" − {movement.MANEUVER_COST}" if em else ""
    yield working(f"{speed} − {hets} × {movement.MANEUVER_COST}{less_em} = {left}.")


@define(
    "het-breakdown",
    "Will the HET break my ship down?",
    rule="het-em",
    rating=Slider("Lowest roll that breaks down", 4, 1, 6, hint="Your SSD’s breakdown rating: 4 for “4–6”."),
    modifier=Slider("Other modifiers", 0, -3, 3),
    based_on={
        STATED: "The bonus of −2.",
        BASE: "The breakdown roll.",
        NOT_GIVEN: "Your ship’s breakdown rating.",
    },
)
def breakdown(rating: int, modifier: int) -> Shown:
    plain, helped = (movement.breakdown_odds(rating, bonus, modifier) for bonus in (False, True))
    yield Answer(
        f"The risk is **{odds(helped)}** with a bonus, and **{odds(plain)}** without.",
        [STATED, BASE, NOT_GIVEN],
        value=(helped, plain),
    )
    dice = {
        label: [
            Box("lost" if roll in movement.breakdown_rolls(rating, bonus, modifier) else "on", roll)
            for roll in range(1, 7)
        ]
        for label, bonus in (("With a bonus", True), ("Without", False))
    }
    yield Boxes("The rolls that break the ship down", dice, {"on": "safe", "lost": "breakdown"})
    modified = f"the die {modifier:+}" if modifier else "the die"
    yield working(
        f"It breaks down if {modified} is {rating} or more.",
        f"A bonus takes {-movement.HET_BONUS} off the roll.",
    )
