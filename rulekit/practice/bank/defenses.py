from rulekit import defenses, weapons
from rulekit.house import HouseRules
from rulekit.numerals import count
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, linked, number, yes_no
from rulekit.seeded import Dice


@asks("shield-reinforcement")
def reinforcing(dice: Dice, house: HouseRules) -> Question:
    energy = 2 * dice.randint(1, 9)
    question = number(
        f"You put {energy} spare energy into general reinforcement. How much damage will that stop?",
        defenses.reinforcement(energy),
        f"{energy} × 2 = {defenses.reinforcement(energy)}.",
        (
            defenses.base_reinforcement(energy, general=True),
            "That is the base game’s rate. At 2X, 1 energy buys 2.",
        ),
    )
    return linked(question, "shield-reinforcement", energy=energy)


@asks("minimum-shields")
def shield_reset(dice: Dice, house: HouseRules) -> Question:
    original, damage = 4 * dice.randint(10, 18), 2 * dice.randint(2, 8)
    active = defenses.minimum_shield(original, damage)
    question = number(
        f"Your {original}-box shield is on minimum, and took {damage} damage last turn. How many boxes are active now?",
        active,
        f"Half the original {original} is {active}, and {original - damage} undamaged boxes are enough to fill it.",
        ((original - damage) // 2, "You halved what is left. Halve the original."),
        (active - damage, "You forgot that the shield resets each turn."),
    )
    return linked(question, "minimum-shields", original=original, damage=damage, hits=0)


@asks("minimum-shields")
def second_volley(dice: Dice, house: HouseRules) -> Question:
    original, hits = 2 * dice.randint(16, 35), dice.randint(3, 14)
    start, now = defenses.minimum_shield(original), defenses.hit_shield(original, 0, hits).active
    question = number(
        f"Your fresh {original}-box shield is on minimum and takes {hits} damage. Later in the same turn "
        "the enemy fires again. How many active boxes does it face?",
        now,
        f"It began the turn with {start}, and {start} − {hits} = {now}.",
        (start, "You refilled it in mid-turn. It resets only once a turn."),
    )
    return linked(question, "minimum-shields", original=original, hits=hits)


def undamaged_shield(original: int) -> Question:
    active, least = defenses.minimum_shield(original), defenses.LEAST_MINIMUM
    whichever = "The minimum is half or 15, whichever is more."
    question = number(
        f"Your frigate’s undamaged {original}-box shield is on minimum, which brings up only boxes that it has. "
        "How many are active?",
        active,
        f"Half is {original // 2}, so the minimum is {max(least, active)}. "
        f"With {original} boxes to draw on, {active} are active.",
        (
            least,
            "A shield cannot have more active boxes than it has boxes." if original < least else whichever,
        ),
        (original // 2, whichever),
    )
    return linked(question, "minimum-shields", original=original, hits=0)


@asks("minimum-shields", RULING, until=2)
def small_shield(dice: Dice, house: HouseRules) -> Question:
    return undamaged_shield(2 * dice.randint(4, 13))


@asks("minimum-shields", RULING, since=3)
def any_shield(dice: Dice, house: HouseRules) -> Question:
    return undamaged_shield(dice.choice([8, 10, 12, 14, 18, 22, 26, 32, 34, 36, 38]))


@asks("cloak")
def cloaked_range(dice: Dice, house: HouseRules) -> Question:
    distance = dice.randint(1, 12)
    question = number(
        f"The enemy is cloaked, {count(distance, 'hex')} away. At what range do you fire?",
        defenses.cloaked_range(distance),
        f"{distance} × 5 + 18 = {defenses.cloaked_range(distance)}.",
        ((distance + 18) * 5, "You added the 18 first. Multiply, then add."),
        (defenses.base_cloaked_range(distance), "That is the base game’s cloak."),
    )
    return linked(question, "cloak", distance=distance)


@asks("cloak", RULING)
def overload_at_a_cloak(dice: Dice, house: HouseRules) -> Question:
    distance = dice.choice([3, 9, 12, 13, 14])
    question = yes_no(
        f"The enemy is cloaked, {distance} hexes away. Range limits go by true range. May you fire an overload?",
        "overloads" in weapons.in_reach(distance),
        f"Overloads reach true range 12. The shot itself counts as range {defenses.cloaked_range(distance)}.",
    )
    return linked(question, "cloak", distance=distance)


@asks("electronic-warfare")
def eccm_left(dice: Dice, house: HouseRules) -> Question:
    ecm = dice.randint(7, 16)
    spare = defenses.ew_spare(ecm, 0)
    question = number(
        f"You generate {ecm} ECM, and have energy to spare. What is the most ECCM you can have as well?",
        spare,
        f"18 − {ecm} = {spare}.",
        (defenses.EW_LIMIT, "You allowed 18 of each. ECM and ECCM share the one limit."),
    )
    return linked(question, "electronic-warfare", ecm=ecm, eccm=0)


@asks("selective-targeting")
def pairings(dice: Dice, house: HouseRules) -> Question:
    first, second = dice.randint(2, 4), dice.randint(1, 3)
    return number(
        f"Under Selective Targeting, your 2X ship picks {first} rows on one target and {second} on another. "
        "How much ECM does that generate?",
        first + second,
        f"1 for each pairing of target and row: {first} + {second}.",
        (2, "You counted the targets. Each row on each target counts."),
    )
