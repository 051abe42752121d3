from rulekit import movement
from rulekit.house import HouseRules
from rulekit.numerals import count
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, judge, linked, number
from rulekit.seeded import Dice


@asks("transwarp", RULING, until=2)
def second_jump(dice: Dice, house: HouseRules) -> Question:
    speed = dice.randint(10, 31)
    cap = movement.transwarp_cap(speed)
    question = number(
        f"Your ship has TWARP and is at speed {speed}. It moved {cap} hexes on the first impulse. "
        "What is the most it can move on the second?",
        movement.flat_out(speed)[1],
        f"A third of the turn’s {speed}, rounded up, is {cap}, and {speed - cap} remain to pay for it.",
        (
            movement.transwarp_cap(speed - cap),
            "You took a third of what remains. The cap is a third of the total.",
        ),
        (speed // 3, "The third rounds up."),
    )
    return linked(question, "transwarp", speed=speed, moves=[cap])


@asks("transwarp", RULING, since=3)
def third_jump(dice: Dice, house: HouseRules) -> Question:
    speed = dice.randint(13, 31)
    cap = movement.transwarp_cap(speed)
    moves = [dice.randint(cap - 3, cap), dice.randint(cap - 1, cap)]
    most, left = movement.most_now(speed, moves), movement.movement_left(speed, moves)
    question = number(
        f"Your ship has TWARP and is at speed {speed}. It has moved {sum(moves)} hexes in the turn’s first two "
        "impulses. What is the most it can move on the third?",
        most,
        f"A third of the turn’s {speed}, rounded up, is {cap}. It has {left} left, so it can move {most}.",
        (movement.transwarp_cap(left), "You took a third of what remains. The cap is a third of the total."),
        (left, "You spent all that remains. One impulse takes a third of the total at most."),
        (cap, "That is the cap, but the ship has less than that left."),
    )
    return linked(question, "transwarp", speed=speed, moves=moves)


@asks("het-em")
def maneuver_budget(dice: Dice, house: HouseRules) -> Question:
    speed, hets = dice.randint(22, 31), dice.randint(1, 3)
    left = movement.after_maneuvers(speed, hets, em=True)
    question = number(
        f"You have {speed} movement this turn, and pay for EM and {count(hets, 'HET')}. How many hexes are left?",
        left,
        f"Each costs 3: {speed} − 3 − {hets} × 3 = {left}.",
        (speed - 6 - 5 * hets, "Those are the base game’s costs. At 2X, both cost 3."),
    )
    return linked(question, "het-em", speed=speed, hets=hets, em=True)


@asks("acceleration", until=2)
def speed_change(dice: Dice, house: HouseRules) -> Question:
    last, paid = dice.randint(0, 8), dice.randint(21, 31)
    return number(
        f"You flew at speed {last} last turn, and can pay for speed {paid} now. How fast may you go?",
        paid,
        "Acceleration has no limit at 2X.",
        (last + 10, "That is the base game’s limit, which 2X removes."),
    )


@asks("acceleration", since=3)
def speed_gain(dice: Dice, house: HouseRules) -> Question:
    last, paid = dice.randint(2, 8), dice.randint(21, 31)
    return number(
        f"You flew at speed {last} last turn, and can pay for speed {paid} now. By how much may your speed rise?",
        paid - last,
        f"Acceleration has no limit at 2X: {paid} − {last} = {paid - last}.",
        (10, "That is the base game’s limit, which 2X removes."),
        (paid, "That is the new speed, and not the rise."),
    )


@asks("displacement")
def stun(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "A 2X device does not stun. A 0X device does, whatever ship it is in.",
        yes=[
            "You displace with a 2X device and land beside the enemy. May you fire on this impulse?",
            "Your 2X ship displaces with a 0X device from its option mount. Is it stunned?",
        ],
        no=[
            "Your 2X ship displaces with a 0X device from its option mount. May it fire on this impulse?",
            "The enemy displaces with a 2X device and lands beside you. Are you safe from it for this impulse?",
        ],
    )
