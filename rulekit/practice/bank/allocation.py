from bisect import bisect
from fractions import Fraction

from rulekit import engines
from rulekit.house import HouseRules
from rulekit.numerals import count, show, times
from rulekit.practice.marking import Question
from rulekit.practice.writing import BASE, RULING, asks, assuming, number
from rulekit.seeded import Dice
from rulekit.ships import Design, Sheet


@asks("energy-allocation", BASE, since=2)
def spare_energy(dice: Dice, house: HouseRules) -> Question:
    boxes, impulse, reactors = dice.randint(14, 20), dice.randint(2, 4), dice.randint(2, 3)
    speed, points = dice.randint(12, 24), 2 * dice.randint(2, 5)
    sheet = Sheet.start(Design("Yours", warp=[boxes] * 2, impulse=impulse, reactors={"A3R": reactors}))
    form = sheet.allocate(speed=speed, reinforcement=points // 2)
    upkeep = sheet.allocate().spent
    return number(
        f"Your ship has two {boxes}-box warp engines, {impulse} impulse boxes and {reactors} A3R. Life support, fire "
        f"control and shields take {upkeep}. You fly at speed {speed}, at 1 energy a hex, and buy {points} points of "
        "reinforcement. How much energy is left?",
        form.spare,
        f"The ship makes {form.supply}. It spends {upkeep} + {speed} + {points // 2}, which leaves {form.spare}.",
        (
            form.spare - points // 2,
            "You paid 1 energy for each point of reinforcement. At 2X, 1 energy buys 2.",
        ),
    )


@asks("energy-allocation", BASE, RULING, since=2)
def fastest_speed(dice: Dice, house: HouseRules) -> Question:
    boxes, reactors = dice.randint(6, 10), dice.randint(1, 2)
    cost = dice.choice([Fraction(1), Fraction(3, 2), Fraction(2)])
    design = Design("Yours", move_cost=cost, warp=[boxes] * 2, impulse=4, reactors={"A2WR": reactors})
    sheet = Sheet.start(design, house)
    speed = (
        bisect(range(design.top_speed), False, key=lambda each: sheet.allocate(speed=each).warp_short > 0) - 1
    )
    return number(
        f"Your ship has two {boxes}-box warp engines, an impulse engine and {reactors} A2WR. A hex costs it "
        f"{show(cost)} energy, and batteries pay for everything else. {assuming(house, 'reactor-warp')} "
        "Without doubling, what is its highest speed?",
        speed,
        f"{sheet.allocate().warp_supply} warp energy buys {speed - 1} whole hexes, and impulse power buys 1 more.",
        (speed - 1, "You left out the one hex that impulse power may buy."),
    )


@asks("energy-allocation", RULING, since=2, until=2)
def closing_the_gap(dice: Dice, house: HouseRules) -> Question:
    boxes = dice.randint(12, 20)
    short = dice.randint(boxes + 1, 2 * boxes)
    return number(
        f"Your form is {short} energy short, and you have no batteries. Each of your two warp engines has {boxes} "
        "boxes, and may double. What is the fewest boxes that you can lose to close the gap?",
        engines.cheapest([boxes] * 2, 2 * boxes + short).damage,
        f"One doubling adds only {boxes}. Doubling each engine once adds {2 * boxes}, and costs 1 box from each.",
        (engines.double(boxes, 2).damage, "You doubled one engine twice. Its second doubling costs 2 boxes."),
    )


@asks("energy-allocation", RULING, since=3)
def closing_any_gap(dice: Dice, house: HouseRules) -> Question:
    boxes = dice.randint(12, 20)
    short = dice.randint(3, 5 * boxes - 5)
    plan = engines.cheapest([boxes] * 2, 2 * boxes + short)
    fewer, more = sorted(burn.times for burn in plan.burns)
    other = f"the other {times(fewer)}" if fewer else "leave the other alone"
    return number(
        f"You plan to spend {short} more energy than your ship makes, and you have no batteries. Each of your two "
        f"warp engines has {boxes} boxes, and may double. What is the fewest boxes that you can lose to make it up?",
        plan.damage,
        f"Double one engine {times(more)}, and {other}. That adds {plan.energy - 2 * boxes} energy, and costs "
        f"{count(plan.damage, 'box')}.",
        (
            fewer + more,
            "You paid 1 box for each doubling. An engine’s second costs 2, and its third costs 3.",
        ),
    )
