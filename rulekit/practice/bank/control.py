from rulekit import control
from rulekit.house import HouseRules
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, assuming, linked, number, yes_no
from rulekit.seeded import Dice


@asks("flagship", RULING)
def contest_odds(dice: Dice, house: HouseRules) -> Question:
    flags, bridges = dice.randint(1, 4), dice.randint(1, 4)
    chance, roll = control.flagship_odds(flags, bridges, house=house), control.contest(flags, bridges)
    question = number(
        f"You use {flags} FLAGS against an unwilling ship of your race with {bridges} BRDG, well within range. "
        f"{assuming(house, 'flagship-ties')} What is your chance to take control?",
        chance,
        f"Of the 36 rolls, {roll.win * 36} win and {roll.tie * 36} tie. With your rule for ties, that is {chance}.",
        (roll.win + roll.tie, "You counted the ties as wins."),
        (roll.win, "You counted the ties as losses."),
        chance=True,
    )
    return linked(question, "flagship", flags=flags, bridges=bridges)


@asks("flagship")
def flagship_reach(dice: Dice, house: HouseRules) -> Question:
    distance = dice.choice([17, 18, 18, 19, 20])
    reaches = distance <= control.FLAGSHIP_RANGE
    question = yes_no(
        f"A ship of your race has lost control {distance} hexes from your FLAGS box. Can you run it for them?",
        reaches,
        "FLAGS reach 18 hexes.",
        "The limit itself is in range." if distance == control.FLAGSHIP_RANGE else "",
    )
    return linked(question, "flagship", distance=distance)


@asks("security")
def boarders(dice: Dice, house: HouseRules) -> Question:
    scty, sctys = dice.randint(1, 4), dice.randint(1, 2)
    question = number(
        f"You are boarded, and have {scty} SCTY and {sctys} SCTYS. What do you add to your boarding party actions?",
        control.security_bonus(scty, sctys),
        f"1 for each box of either kind: {scty} + {sctys}.",
        (scty, "A SCTYS box counts as a SCTY box too."),
    )
    return linked(question, "security", scty=scty, sctys=sctys)
