from collections.abc import Sequence
from fractions import Fraction

from rulekit import drones, options
from rulekit.house import HouseRules
from rulekit.numerals import show
from rulekit.practice.marking import Question
from rulekit.practice.writing import NOT_GIVEN, RULING, asks, linked, number, yes_no
from rulekit.seeded import Dice


def does_it_fit(dice: Dice, mount: str, systems: Sequence[str], calculator: str) -> Question:
    """Only systems that the notes settle without a ruling belong in `systems`."""
    system = dice.choice(systems)
    verdict = options.fits(system, mount)
    prompt = f"You have an empty {mount} box, and want this common system of your race in it: {system}. Does it fit?"
    return linked(yes_no(prompt, bool(verdict.fits), verdict.why), calculator, system=system)


@asks("special-options", NOT_GIVEN)
def price(dice: Dice, house: HouseRules) -> Question:
    bpv, tech = 2 * dice.randint(2, 15), dice.choice(["0X", "1X", "2X", "2X"])
    cost = options.cost(bpv, tech)
    multipliers = "A 2X system costs × 2.25: one and a half, twice over."
    question = number(
        f"Your 2X ship buys a {tech} system for its SO. Say it is listed at {bpv} BPV. How much allowance is that?",
        cost,
        f"{bpv} × {show(options.TECH_MULTIPLIERS[tech])} = {show(cost)}.",
        (options.cost(bpv, "2X"), "You priced it by the ship’s tech level. The system’s is what counts."),
        *([(2 * bpv, multipliers), (3 * bpv, multipliers)] if tech == "2X" else []),
    )
    return linked(question, "special-options", bpv=bpv, tech=tech)


@asks("any-options")
def in_an_ao(dice: Dice, house: HouseRules) -> Question:
    return does_it_fit(
        dice, "AO", ["A3R", "Hold", "Trac-H", "Phaser", "Photon", "Cloaking device"], "any-options"
    )


@asks("holds")
def in_a_hold(dice: Dice, house: HouseRules) -> Question:
    return does_it_fit(
        dice, "Hold", ["Tran", "Btty-4", "Lab", "Trac", "Trac-Mech", "Fighters", "Phaser"], "holds"
    )


@asks("side-options")
def in_a_side_mount(dice: Dice, house: HouseRules) -> Question:
    return does_it_fit(
        dice, "OPT-S", ["Photon", "Disruptor", "Phaser", "A3R", "SpecSen", "Lab"], "side-options"
    )


@asks("wing-options")
def in_a_wing_mount(dice: Dice, house: HouseRules) -> Question:
    return does_it_fit(dice, "OPT-W", ["Phaser", "Drone rack", "SpecSen", "Tran"], "wing-options")


def swapping(dice: Dice, repair_cost: int, variant: bool) -> Question:
    bpv, crews = dice.randint(21, 40), dice.choice([2, 4])

    def turns(cost: int, minimum_crew: bool = True) -> int:
        return options.swap_turns(cost, crews, variant, minimum_crew) or 0

    needed = options.swap_actions(repair_cost, variant)
    question = number(
        f"You swap a system into a {'variant' if variant else 'standard'} option mount. Say it is 2 spaces, "
        f"{bpv} BPV and repair cost {repair_cost}. Your {crews} deck crews each give an action a turn, and having "
        "minimum crew earns the free actions every turn. How many whole turns does the swap take?",
        turns(repair_cost),
        f"It needs {needed} actions, at {crews} + 6 a turn. Rounded up, that is {turns(repair_cost)}.",
        (turns(repair_cost, minimum_crew=False), "You forgot the six free actions."),
        (Fraction(needed, drones.deck_crew_actions(crews)), "A part turn counts as a whole one."),
        (turns(bpv), "You used the BPV. It is the new system’s repair cost that counts."),
        (turns(2), "You used the size. It is the new system’s repair cost that counts."),
    )
    calculator = "variant-mounts" if variant else "option-mounts"
    return linked(question, calculator, repair_cost=repair_cost, deck_crews=crews)


@asks("option-mounts", RULING, NOT_GIVEN)
def standard_swap(dice: Dice, house: HouseRules) -> Question:
    return swapping(dice, dice.randint(3, 8), variant=False)


@asks("variant-mounts", RULING, NOT_GIVEN, until=2)
def variant_swap(dice: Dice, house: HouseRules) -> Question:
    return swapping(dice, dice.randint(9, 20), variant=True)


@asks("variant-mounts", RULING, NOT_GIVEN, since=3)
def any_variant_swap(dice: Dice, house: HouseRules) -> Question:
    return swapping(dice, dice.randint(3, 40), variant=True)


@asks("option-mounts", RULING)
def nobody_left(dice: Dice, house: HouseRules) -> Question:
    manned = dice.coin()
    question = yes_no(
        f"Your deck crews are all dead, and the ship is {'at' if manned else 'below'} its minimum crew. Given long "
        "enough, can it finish swapping the system in an option mount?",
        options.swap_turns(1, 0, minimum_crew=manned) is not None,
        "Only the six free actions are left, and they need the minimum crew.",
        "You forgot the six free actions." if manned else "Below minimum crew there are no free actions.",
    )
    return linked(question, "option-mounts", deck_crews=0, minimum_crew=manned)
