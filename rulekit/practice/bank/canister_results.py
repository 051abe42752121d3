from rulekit import canisters, defenses, drones
from rulekit.canisters import results
from rulekit.house import HouseRules
from rulekit.numerals import show
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, judge, linked, number, yes_no
from rulekit.seeded import Dice


@asks("fire-control-upgrade")
def upgraded_channels(dice: Dice, house: HouseRules) -> Question:
    sensor = dice.randint(3, 6)
    channels = drones.control_channels(sensor, upgrades=1)
    question = number(
        f"Your 2X ship has sensor rating {sensor}, and opens a Fire Control Upgrade. How many drones can it now guide?",
        channels,
        f"The rating rises by 1, even past 6: 3 × {sensor + 1} = {channels}.",
        (drones.control_channels(sensor) + 1, "The 1 goes on the rating, before it is tripled."),
    )
    return linked(question, "seeking-control", sensor=sensor, upgrades=1)


@asks("shield-generator", RULING)
def bigger_minimum(dice: Dice, house: HouseRules) -> Question:
    original = 2 * dice.randint(16, 30) + 1
    grown = original + results.SHIELD_BOXES
    question = number(
        f"Your 2X ship’s undamaged {original}-box shield gains a Shield Generator’s boxes, which count as original "
        "strength. How many are active on minimum?",
        defenses.minimum_shield(grown),
        f"{original} + 5 = {grown}, and half of that is {defenses.minimum_shield(grown)}.",
    )
    return linked(question, "minimum-shields", original=grown, hits=0)


@asks("engineering-nanites")
def nanites(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "The ship that opens it gains a Legendary Chief Engineer, whatever its race, until the scenario ends.",
        yes=["Your Tholian ship opens Engineering Nanites. Does it get the Legendary Chief Engineer?"],
        no=["Your ship opened Engineering Nanites. Does it keep the engineer for the next scenario?"],
    )


@asks("wormhole")
def displaced(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "The ship is thrown 2 to 12 hexes at random, with no control over where.",
        yes=[f"You open a Wormhole. Could you end up {n} hexes away?" for n in (2, 12)],
        no=[
            "You open a Wormhole. May you choose the direction?",
            "You open a Wormhole. Could you end up 13 hexes away?",
        ],
    )


@asks("subspace-shroud")
def shroud(dice: Dice, house: HouseRules) -> Question:
    ecm = dice.randint(1, 9)
    total = ecm + results.SHROUD_ECM
    question = number(
        f"You generate {ecm} ECM, and no ECCM, when a Subspace Shroud opens aboard. How much ECM do you have now?",
        total,
        f"{ecm} + 9 natural = {total}. The 9 also hinder your own systems.",
    )
    return linked(question, "electronic-warfare", ecm=ecm, eccm=0, natural=results.SHROUD_ECM)


@asks("white-flag", RULING)
def flag_timer(dice: Dice, house: HouseRules) -> Question:
    turn, impulse = dice.randint(1, 6), dice.randint(5, 25)
    shot = canisters.Time(turn + 1, impulse + dice.choice([-4, -2, 0, 1, 4]))
    last = canisters.lasts_through(turn, impulse)
    question = yes_no(
        f"You open a White Flag on turn {turn}, impulse {impulse}. May the enemy fire at you on {shot}?",
        shot > last,
        f"Its 32 impulses run through {last}.",
        "Timers run on across the end of a turn." if shot <= last else "",
    )
    return linked(question, "white-flag", turn=turn, impulse=impulse)


@asks("critical-hit")
def who_is_hit(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "The critical hit falls on the ship that opened the canister. Andromedans roll on their own table.",
        yes=["Your Andromedan ship opens a Critical Hit. Does it suffer one?"],
        no=["You open a Critical Hit, with an enemy ship in the next hex. May you apply it to that ship?"],
    )


@asks("subspace-explosion")
def who_feels_the_wave(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "The wave at once hits every unit in the hex, except the one that opened the canister.",
        yes=["You open a Subspace Explosion. Your own frigate shares your hex. Is the frigate hit?"],
        no=["You open a Subspace Explosion. Is your ship hit as the wave forms?"],
    )


@asks("warp-bubble")
def nimble(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "The ship that opens it is nimble for the rest of the scenario.",
        yes=[f"You opened a Warp Bubble {n} turns ago. Is your ship still nimble?" for n in (2, 3, 5)],
        no=["Your cruiser opens a Warp Bubble. Does your frigate become nimble too?"],
    )


@asks("salvage-nanofactory")
def half_points(dice: Dice, house: HouseRules) -> Question:
    aboard, turns = dice.randint(2, 6), dice.randint(2, 7)
    points = canisters.score(aboard, turns)
    question = number(
        f"Your ship disengages with {aboard} canisters. One was a Salvage Nanofactory, which damaged it on {turns} "
        "turns. What does the ship score?",
        points,
        f"{aboard} + {turns} × ½ = {show(points)}.",
        (aboard, "Each turn of that damage adds half a point, if the ship survives."),
        (aboard + turns, "Each turn is worth half a point, not one."),
    )
    return linked(question, "canister-victory", first=aboard, first_turns=turns)


@asks("love-boat")
def who_is_pulled(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "Every unit but a canister is pulled in, friend or foe. Nothing more happens on arrival.",
        yes=["You open the Love Boat with your own frigate 2 hexes away. Is the frigate pulled toward you?"],
        no=[
            "You open the Love Boat with a canister 2 hexes away. Is the canister pulled toward you?",
            "Your Love Boat pulls an enemy ship into your hex. Does that damage either ship?",
        ],
    )
