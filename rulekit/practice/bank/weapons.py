from fractions import Fraction

from rulekit import weapons
from rulekit.house import HouseRules
from rulekit.practice.marking import Question
from rulekit.practice.writing import NOT_GIVEN, RULING, asks, judge, linked, number, yes_no
from rulekit.seeded import Dice


def overload_at(distance: int) -> Question:
    question = yes_no(
        f"The enemy ends its move {distance} hexes away. Can you overload an ordinary 2X heavy weapon at it?",
        "overloads" in weapons.in_reach(distance),
        "Overloads reach range 12 at 2X, not 8.",
        "The limit itself is in range." if distance == weapons.OVERLOAD_RANGE else "",
    )
    return linked(question, "overloads", distance=distance)


@asks("overloads", until=2)
def overload_range(dice: Dice, house: HouseRules) -> Question:
    return overload_at(dice.choice([9, 11, 12, 12, 13, 14]))


@asks("overloads", since=3)
def overload_limit(dice: Dice, house: HouseRules) -> Question:
    return overload_at(dice.choice([9, 11, 12, 13, 14, 15]))


@asks("arming")
def next_shot(dice: Dice, house: HouseRules) -> Question:
    turn, weapon = dice.randint(1, 9), dice.choice(["plasma torpedo", "hellbore", "fusion beam", "PPD"])
    return number(
        f"The enemy fires a 2X {weapon} on turn {turn}. Nothing on its SSD says otherwise. "
        "On what turn can it fire next?",
        turn + 1,
        "Every 2X weapon arms in one turn, with no cooldown.",
    )


@asks("phasers", NOT_GIVEN)
def capacitor_left(dice: Dice, house: HouseRules) -> Question:
    phasers = dice.randint(3, 9)
    fired = dice.randint(2, phasers)
    left = weapons.phaser_capacitor(phasers, 1, fired)
    question = number(
        f"Say a standard shot costs 1 energy. Your {phasers} phasers start fully charged, and you fire {fired}. "
        "How much energy is still in the capacitors?",
        left,
        f"{phasers} × 3 − {fired} = {left}.",
        (phasers - fired, "A 2X capacitor holds three shots for each phaser."),
    )
    return linked(question, "phasers", phasers=phasers, shot_energy=1, fired=fired)


@asks("disruptors", RULING, NOT_GIVEN)
def double_overload(dice: Dice, house: HouseRules) -> Question:
    damage, most = dice.randint(3, 9), dice.coin()
    band = weapons.double_overload(damage)
    question = number(
        f"Say your disruptor’s standard shot does {damage}. Going by that, what is the {'most' if most else 'least'} "
        "that a double overload hit could do?",
        band[most],
        f"Two to three times {damage} is {band[0]} to {band[1]}.",
        (4 * damage, "It is not doubled twice. The band is two to three times."),
    )
    return linked(question, "disruptors", damage=damage)


@asks("plasma", RULING, NOT_GIVEN)
def bolted_envelope(dice: Dice, house: HouseRules) -> Question:
    warhead = 6 * dice.randint(3, 10)
    share = weapons.bolted_envelope(warhead)[0]
    question = number(
        f"Say your torpedo’s warhead is {warhead} when not enveloping. You bolt it as an envelope, and hit. "
        "How much does each shield take?",
        share,
        f"{warhead} ÷ 6 = {share}.",
        (2 * share, "You doubled the warhead. A bolted envelope is not doubled."),
        (Fraction(share, 2), "You halved it for the bolt. A bolted envelope does its full normal damage."),
    )
    return linked(question, "plasma", warhead=warhead)


@asks("plasma", NOT_GIVEN)
def bolted_shotgun(dice: Dice, house: HouseRules) -> Question:
    warhead, hits = 2 * dice.randint(6, 15), dice.randint(2, 4)
    total = weapons.bolted_shotgun(warhead, hits)
    question = number(
        f"Say a PL-L does {warhead}. Your bolted shotgun hits {hits} targets. How much damage is that in all?",
        total,
        f"Half a PL-L each: {hits} × {warhead // 2} = {total}.",
        (2 * total, "Each target takes half a PL-L’s damage."),
    )
    return linked(question, "plasma-shotgun", warhead=warhead, hits=hits)


@asks("photons")
def fast_load(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "Loading in one turn is always safe, for photons and every other 2X weapon.",
        yes=[
            "You need a photon loaded in one turn. Is that safe?",
            "You fast-load a 2X hellbore. Is that safe?",
        ],
        no=["You fast-load a 2X photon. The other player tells you to roll for a mishap. Must you?"],
    )


@asks("fusion", until=2)
def suicide_mode(dice: Dice, house: HouseRules) -> Question:
    beams = dice.randint(2, 6)
    return number(
        f"You fire {beams} fusion beams in suicide mode. How many boxes do you cross off your own ship?",
        beams,
        "Only the Fusion boxes themselves: one for each beam.",
    )


@asks("fusion", NOT_GIVEN, since=3)
def boxes_after_suicide_mode(dice: Dice, house: HouseRules) -> Question:
    boxes, beams, others = dice.randint(60, 90), dice.randint(2, 4), dice.randint(2, 4)
    return number(
        f"Say your ship has {boxes} boxes left. You fire {beams} fusion beams in suicide mode, and {others} more "
        "normally. How many boxes does it have now?",
        boxes - beams,
        f"Each beam in suicide mode costs its own Fusion box, and nothing else: {boxes} − {beams} = {boxes - beams}.",
        (boxes - beams - others, "A beam that fires normally costs no box."),
    )


@asks("hellbores", NOT_GIVEN, until=2)
def direct_fire(dice: Dice, house: HouseRules) -> Question:
    damage = 2 * dice.randint(5, 15)
    return number(
        f"Say your hellbore’s full damage at this range is {damage}. You hit in direct-fire mode. "
        "How much do you score?",
        damage,
        "Direct fire does full damage at 2X.",
        (damage // 2, "You reduced it for direct fire. At 2X nothing is lost."),
    )


@asks("hellbores", NOT_GIVEN, since=3)
def direct_volley(dice: Dice, house: HouseRules) -> Question:
    damage, hits = 2 * dice.randint(5, 15), dice.randint(2, 4)
    return number(
        f"Say a hellbore’s full damage at this range is {damage}. You hit with {hits} of them in direct-fire mode. "
        "How much damage is that in all?",
        hits * damage,
        f"Direct fire does full damage at 2X: {hits} × {damage} = {hits * damage}.",
        (hits * damage // 2, "You reduced it for direct fire. At 2X nothing is lost."),
    )


@asks("ppd")
def pulses(dice: Dice, house: HouseRules) -> Question:
    plain, numbered = dice.randint(1, 3), dice.randint(1, 2)
    return number(
        f"Your 2X ship overloads {plain} PPD and {numbered} PPD8. How many pulses is that in all?",
        8 * (plain + numbered),
        f"They are the same system at 2X, with 8 pulses each: {plain + numbered} × 8.",
    )


@asks("web-casters")
def snares(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "A snare is a web caster with at most 3 energy. Either can lay 7 hexes.",
        yes=[
            "You want a web 7 hexes long. Can a snare lay it?",
            "You want to put 3 energy into a snare. May you?",
        ],
        no=[
            "You want a web 8 hexes long. Can one web caster lay it?",
            "You want to put 4 energy into a snare. May you?",
        ],
    )


@asks("aegis")
def who_has_aegis(dice: Dice, house: HouseRules) -> Question:
    return judge(
        dice,
        "Every 2X ship has full Aegis.",
        yes=["Drones are closing on your 2X frigate, which is no escort. Does it have full Aegis?"],
        no=[
            "The other player says that your 2X cruiser must buy Aegis with Option Allowance. Is that right?"
        ],
    )
