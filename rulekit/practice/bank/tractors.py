import math
from fractions import Fraction

from rulekit import options, tractors
from rulekit.house import HouseRules
from rulekit.numerals import Number, about, count
from rulekit.practice.marking import Question
from rulekit.practice.writing import RULING, asks, assuming, linked, number, yes_no
from rulekit.seeded import Dice

KINDS = list(tractors.MULTIPLIERS)
BY_THE_RANGE = "You divided by the range. Divide by the range plus 1."


def other_roundings(house: HouseRules) -> list[tuple[HouseRules, str]]:
    """At a table that rounds, the likeliest mistake is to round some other way, or not at all."""
    if house.tractor_rounding == "exact":
        return []
    diagnosis = f"You did not round the strength as your table does. {assuming(house, 'tractor-rounding')}"
    return [(house.with_reading("tractor-rounding", way), diagnosis) for way in ("exact", "down", "nearest")]


def _how_to_round(strength: Number, house: HouseRules) -> str:
    return f" {assuming(house, 'tractor-rounding')}" if strength.denominator > 1 else ""


@asks("tractors")
def beam_strength(dice: Dice, house: HouseRules) -> Question:
    energy, distance, kind = dice.randint(2, 12), dice.randint(1, 4), dice.choice(KINDS)
    strength, multiplier = tractors.strength(energy, distance, kind, house), tractors.MULTIPLIERS[kind]
    exact = tractors.strength(energy, distance, kind)
    question = number(
        f"You put {energy} energy into a {kind} at range {distance}. What is the beam’s strength?"
        + _how_to_round(exact, house),
        strength,
        f"{energy} × {multiplier} ÷ ({distance} + 1) = {about(exact)}."
        + (f" That rounds to {strength}." if exact != strength else ""),
        *(
            (tractors.strength(energy, distance, kind, other), diagnosis)
            for other, diagnosis in other_roundings(house)
        ),
        (tractors.strength(energy, distance - 1, kind), BY_THE_RANGE),
        (tractors.strength(energy, distance - 1, kind, house), BY_THE_RANGE),
    )
    return linked(question, "tractors", energy=energy, distance=distance, kind=kind)


@asks("tractors", RULING)
def breaking_free(dice: Dice, house: HouseRules) -> Question:
    energy, distance, kind = dice.randint(4, 12), dice.randint(1, 4), dice.choice(KINDS)
    needed = tractors.energy_to_break(energy, distance, kind, house)
    strength, exact = (
        tractors.strength(energy, distance, kind, house),
        tractors.strength(energy, distance, kind),
    )
    question = number(
        f"The enemy holds you with {energy} energy in a {kind} at range {distance}. You have a Trac-H of your own. "
        "If matching the strength is enough, how much whole energy frees you?" + _how_to_round(exact, house),
        needed,
        f"The strength is {energy} × {tractors.MULTIPLIERS[kind]} ÷ {distance + 1} = {about(exact)}, "
        + (f"which your table rounds to {strength}, " if strength != exact else "")
        + f"so you need {needed}.",
        *(
            (tractors.energy_to_break(energy, distance, kind, other), diagnosis)
            for other, diagnosis in other_roundings(house)
        ),
        (
            tractors.energy_for(strength, distance, "Trac-H", house),
            "You gave the breaker a multiplier. Your tractor is no help.",
        ),
        (tractors.energy_to_break(energy, distance - 1, kind, house), BY_THE_RANGE),
    )
    return linked(question, "tractors", energy=energy, distance=distance, kind=kind)


@asks("tractors")
def tractor_reach(dice: Dice, house: HouseRules) -> Question:
    energy, distance = dice.randint(10, 30), dice.randint(4, 5)
    reaches = distance <= tractors.TRACTOR_RANGE
    question = yes_no(
        f"You have {energy} energy for a Trac, and the enemy is {distance} hexes away. Can you get any grip on it?",
        reaches,
        "A tractor reaches range 4, and no farther.",
        "The limit itself is in range." if reaches else "At range 5 a tractor is not weak: it is illegal.",
    )
    return linked(question, "tractors", energy=energy, distance=distance, kind="Trac")


@asks("transporters", RULING)
def transporter_uses(dice: Dice, house: HouseRules) -> Question:
    plain, numbered = dice.randint(1, 5), [3] * dice.randint(1, 3)
    uses = tractors.transporter_uses(plain, numbered)
    question = number(
        f"The enemy’s shield is down. You have {plain} plain Tran and {len(numbered)} Tran-3. "
        "How many times can you beam this turn?",
        uses,
        f"{plain} × 2 + {len(numbered)} × 3 = {uses}.",
        (uses + sum(numbered), "You gave a Tran-3 six uses. The 3 replaces the usual 2."),
        (uses - plain, "A plain transporter works twice a turn at 2X."),
    )
    return linked(question, "transporters", plain=plain, numbered=numbered)


@asks("repair")
def repairing_a_mount(dice: Dice, house: HouseRules) -> Question:
    boxes, mount = dice.randint(1, 3), options.MOUNTS[dice.choice(["SO", "AO", "Hold"])]
    assert mount.repair_cost
    turns = tractors.repair_turns(boxes, mount.repair_cost)
    question = number(
        f"Your {mount.name} box is destroyed, and you have {count(boxes, 'Repair box')} to work on it. "
        "How many whole turns does it take to pay for the repair?",
        turns,
        f"It costs {mount.repair_cost}, and you get {boxes} × 2 points a turn. "
        f"Rounded up, that is {count(turns, 'turn')}.",
        (math.ceil(Fraction(mount.repair_cost, boxes)), "Each Repair box gives 2 points a turn, not 1."),
        (Fraction(mount.repair_cost, tractors.repair_points(boxes)), "A part turn counts as a whole one."),
    )
    return linked(question, "repair", boxes=boxes, cost=mount.repair_cost)


@asks("transporters")
def transporter_reach(dice: Dice, house: HouseRules) -> Question:
    distance = dice.choice([6, 8, 8, 9, 10])
    question = yes_no(
        f"The enemy is {distance} hexes away, with its shield down. Can your transporters reach it?",
        tractors.transporter_reaches(distance),
        "Transporters reach range 8 at 2X.",
        "The limit itself is in range." if distance == tractors.TRANSPORTER_RANGE else "",
    )
    return linked(question, "transporters", distance=distance)
