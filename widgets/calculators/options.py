from rulekit import drones, options
from rulekit.numerals import Number, count, show
from widgets.calculators.defining import define
from widgets.calculators.drones import DECK_CREWS, MINIMUM_CREW
from widgets.core import charts
from widgets.core.blocks import BASE, NOT_GIVEN, RULING, STATED, Answer, Shown, table, working
from widgets.core.inputs import Choice, Slider

PRICE = Slider(
    "Its listed BPV", 10, 0, 60, fractions=True, hint="Only reactors’ prices are given: use your list’s."
)
TECH = Choice("The system’s tech level", "2X", list(options.TECH_MULTIPLIERS))
REPAIR_COST = Slider("The new system’s repair cost", 6, 1, 30)


def duration(turns: int | None) -> str:
    return count(turns, "turn") if turns else "forever"


@define(
    "special-options",
    "Price a system",
    bpv=PRICE,
    tech=TECH,
    allowance=Slider("Your Option Allowance", 30, 0, 100, fractions=True),
    lookup="tech",
    examples={"At 1X: × 1.5": {"tech": "1X"}, "At 2X: × 2.25": {}},
    based_on={
        STATED: "The multipliers of 1.5 and 2.25.",
        RULING: "The cost is not rounded.",
        NOT_GIVEN: "The listed price, and your allowance.",
    },
)
def price(bpv: Number, tech: str, allowance: Number) -> Shown:
    cost, left = options.cost(bpv, tech), options.allowance_left(allowance, bpv, tech)
    yield Answer(
        f"At {tech} it costs **{show(cost)}** allowance. With {show(allowance)} to spend, you "
        + (f"have **{show(left)}** left." if left >= 0 else f"are **{show(-left)} short**."),
        [STATED, RULING, NOT_GIVEN],
        value=cost,
    )
    yield working(
        f"{show(bpv)} × {show(options.TECH_MULTIPLIERS[tech])} = {show(cost)}, out of {show(allowance)}."
    )
    rows = [
        (level, f"× {show(multiplier)}", options.cost(bpv, level))
        for level, multiplier in options.TECH_MULTIPLIERS.items()
    ]
    current = list(options.TECH_MULTIPLIERS).index(tech)
    yield table("Each tech level adds half again", ["Tech level", "Multiplier", "Cost"], rows, current)


def swap_given(repair_cost: int, deck_crews: int) -> str:
    return f"That is for a repair cost of {repair_cost}, on a ship with {count(deck_crews, 'deck crew')}."


def swap_working(repair_cost: int, deck_crews: int, minimum_crew: bool, variant: bool) -> str:
    needed = options.swap_actions(repair_cost, variant)
    each_turn = drones.deck_crew_actions(deck_crews, minimum_crew)
    turns = options.swap_turns(repair_cost, deck_crews, variant, minimum_crew)
    actions = count(needed, "action")
    if not variant:
        actions = f"{options.SWAP_MULTIPLIER} × {repair_cost} = {actions}"
    if not turns:
        return f"{actions}. Nobody is left to do them."
    free = each_turn - deck_crews
    return (
        f"{actions}. At {deck_crews} + {free} free a turn, {needed:,} ÷ {each_turn} rounds up to {turns:,}."
    )


@define(
    "option-mounts",
    "How long is a swap?",
    repair_cost=REPAIR_COST,
    deck_crews=DECK_CREWS,
    minimum_crew=MINIMUM_CREW,
    based_on={
        STATED: "100 actions for each point of repair cost.",
        BASE: "Each deck crew gives one action a turn.",
        RULING: "The free actions come every turn.",
        NOT_GIVEN: "The system’s repair cost.",
    },
)
def swap(repair_cost: int, deck_crews: int, minimum_crew: bool) -> Shown:
    turns = options.swap_turns(repair_cost, deck_crews, minimum_crew=minimum_crew)
    yield Answer(
        f"The swap needs **{options.swap_actions(repair_cost):,} deck crew actions**, "
        + (f"which takes **{duration(turns)}**." if turns else "and is **never** finished."),
        [STATED, BASE, RULING, NOT_GIVEN],
        swap_given(repair_cost, deck_crews),
        value=turns,
    )
    yield working(swap_working(repair_cost, deck_crews, minimum_crew, variant=False))
    crews = range(21)
    yield charts.lines(
        "The first few deck crews save the most time",
        "Deck crews",
        crews,
        "Turns to swap",
        {"Turns": [options.swap_turns(repair_cost, each, minimum_crew=minimum_crew) for each in crews]},
        at=deck_crews,
    )


@define(
    "variant-mounts",
    "Variant against standard",
    repair_cost=REPAIR_COST,
    deck_crews=DECK_CREWS,
    minimum_crew=MINIMUM_CREW,
    based_on={
        STATED: "The actions that each kind of mount needs.",
        BASE: "Each deck crew gives one action a turn.",
        RULING: "The free actions come every turn.",
        NOT_GIVEN: "The system’s repair cost.",
    },
)
def variant_swap(repair_cost: int, deck_crews: int, minimum_crew: bool) -> Shown:
    quick, slow = (options.swap_turns(repair_cost, deck_crews, each, minimum_crew) for each in (True, False))
    yield Answer(
        f"A variant mount swaps in **{duration(quick)}**, where a standard one takes **{duration(slow)}**."
        if quick
        else "With nobody to do the work, the swap is **never** finished.",
        [STATED, BASE, RULING, NOT_GIVEN],
        swap_given(repair_cost, deck_crews),
        value=quick,
    )
    yield table(
        "Speed in exchange for size",
        ["Mount", "Spaces", "Actions", "Turns"],
        [
            ("Variant", f"1 to {options.VARIANT_SPACES}", options.swap_actions(repair_cost, True), quick),
            ("Standard", "1 or more", options.swap_actions(repair_cost), slow),
        ],
    )
    yield working(swap_working(repair_cost, deck_crews, minimum_crew, variant=True))
