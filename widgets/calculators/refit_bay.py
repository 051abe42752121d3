from dataclasses import replace

from rulekit import options, systems
from rulekit.numerals import Number, listed, show
from rulekit.systems import SYSTEMS, System
from widgets.calculators.defining import define
from widgets.calculators.drones import DECK_CREWS, MINIMUM_CREW
from widgets.calculators.options import PRICE, REPAIR_COST, TECH, duration
from widgets.core.blocks import NOT_GIVEN, RULING, STATED, Actions, Answer, Shown
from widgets.core.definitions import LONGEST_INPUT
from widgets.core.inputs import Choice, Purchase, Purchases, Slider, YesNo
from widgets.core.pictures import Bay, HoldList

DESCRIBED = ("system", "other")
IN_FULL = {
    "SpecSen": "special sensor",
    "Trac": "tractor",
    "Tran": "transporter",
    "Btty-4": "battery",
    "Scty": "security",
}
NAMES = {
    name: f"{name} ({IN_FULL[name]})" if name in IN_FULL else name
    for name in sorted(SYSTEMS, key=str.casefold)
}
ACCESS = dict(zip(options.ACCESS, ("Common", "Only known", "Neither"), strict=True))
RACE = Choice(
    "The ship’s race", "other", {race: race for race in options.RACES} | {"other": "Any other race"}
)
NOTES = {
    "Legendary officer": "A 0X officer works just as well, at the 0X price.",
    "Displacement device": "A 0X device still stuns the ship on the impulse it is used.",
    "Cargo": f"In a Hold it adds {systems.CARGO_ALLOWANCE} to your Option Allowance.",
    "Hold": "It also goes in an NWO. In an AO it is hit and repaired as the AO.",
}
BOUGHT = Purchases("Bought here", [], folded=True)
BUY, TAKE_BACK = "Buy it", "Take one back"


def box_facts(mount: options.Mount) -> list[str]:
    if mount.hit is None:
        return ["hit location and repair cost not given"]
    return [f"hit on {mount.hit}", f"{mount.repair_cost} to repair"]


@define(
    "refit-bay",
    "The refit bay",
    rule="option-mounts",
    system=Choice("System", "SpecSen", NAMES | {"other": "Something else: describe it"}),
    tech=TECH,
    space=Slider("Its space", 1, 0, 8, fractions=True, only_if=DESCRIBED),
    weapon=YesNo("Is it a weapon?", True, only_if=DESCRIBED),
    hit=Choice("What hits it?", "Phaser", {hit: hit.title() for hit in systems.HITS}, only_if=DESCRIBED),
    bpv=replace(PRICE, hint="A reactor uses the price in the notes. For anything else, use your list’s."),
    allowance=Slider("Your Option Allowance", 30, 0, 100, fractions=True),
    spent=Slider("Already spent on other options", 0, 0, 100, fractions=True, folded=True),
    bought=BOUGHT,
    repair_cost=replace(REPAIR_COST, folded=True),
    race=replace(RACE, folded=True),
    access=Choice("To that race, the system is", "common", ACCESS, folded=True),
    deck_crews=replace(DECK_CREWS, folded=True),
    minimum_crew=replace(MINIMUM_CREW, folded=True),
    examples={
        "A cloak": {"system": "Cloaking device"},
        "Another race’s displacement device": {
            "system": "Displacement device",
            "tech": "0X",
            "access": "known",
        },
    },
    based_on={
        STATED: "What each kind of box takes, the price multipliers, and the five reactors’ prices.",
        RULING: "Which systems are weapons, and that the multiplier applies to every mount.",
        NOT_GIVEN: "Any other price, the repair cost and the allowance.",
    },
)
def refit_bay(
    system: str,
    tech: str,
    space: Number,
    weapon: bool,
    hit: str,
    bpv: Number,
    allowance: Number,
    spent: Number,
    bought: list[Purchase],
    repair_cost: int,
    race: str,
    access: str,
    deck_crews: int,
    minimum_crew: bool,
) -> Shown:
    chosen = SYSTEMS.get(system) or System("This system", space, weapon, hit)
    if chosen.bpv is None:
        priced = f"This is for a listed BPV of {show(bpv)}"
    else:
        bpv = chosen.bpv
        priced = f"This is for the {show(bpv)} BPV that the notes list for the {chosen.name},"
    rows = []
    for name, mount in options.MOUNTS.items():
        turns = options.swap_turns(repair_cost, deck_crews, mount.variant, minimum_crew)
        swap = f"swap takes {duration(turns)}" if mount.swaps else "no swap in a scenario"
        facts = [f"{show(options.cost(bpv, tech, name))} allowance", swap, *box_facts(mount)]
        rows.append((mount, options.fits(chosen, name, tech=tech, access=access, race=race), facts))
    yes = [mount.name for mount, verdict, _ in rows if verdict.fits]
    maybe = [mount.name for mount, verdict, _ in rows if verdict.fits is None]
    price = options.cost(bpv, tech)
    spent += sum(each.price for each in bought)
    left = options.left_after(allowance, spent, price)
    is_paid_for = any(name != "Hold" for name in yes + maybe)
    budget = f"leaves {show(left)}" if left >= 0 else f"is **{show(-left)} more than you have**"
    budget = f" {'Outside a Hold it' if 'Hold' in yes else 'It'} costs {show(price)}, which {budget}."
    with_it = BOUGHT.write([*bought, Purchase(f"{tech} {system if system in SYSTEMS else 'system'}", price)])
    has_room = len(with_it) <= LONGEST_INPUT
    so_far = f"You have bought: {BOUGHT.write(bought)}. " if bought else ""
    if not has_room:
        so_far += "The list is full: add it up under “Already spent”, and clear it. "
    yield Answer(
        (f"{chosen.name} fits **{listed(yes, 'or')}**." if yes else f"{chosen.name} fits **no box**.")
        + (f" For {listed(maybe)} it depends." if maybe else "")
        + (budget if is_paid_for else ""),
        [STATED, RULING, NOT_GIVEN],
        f"{NOTES.get(system, '')} You have spent {show(spent)} of your {show(allowance)} allowance so far. "
        f"{so_far}{priced} and a repair cost of {repair_cost}.",
        value={mount.name: verdict for mount, verdict, _ in rows},
    )
    yield Actions(
        {
            BUY: {"bought": with_it} if is_paid_for and left >= 0 and has_room else None,
            TAKE_BACK: {"bought": BOUGHT.write(bought[:-1])} if bought else None,
        },
        once=(BUY, TAKE_BACK),
    )
    yield Bay(sorted(rows, key=lambda row: {True: 0, None: 1, False: 2}[row[1].fits]))


def one_box(system: str, mounts: list[str], race: str = "other") -> Shown:
    """The refit bay for the first of these mounts, with the others for contrast."""
    verdicts = [(options.MOUNTS[name], options.fits(system, name, race=race)) for name in mounts]
    word = {True: "Yes", False: "No", None: "It depends"}[verdicts[0][1].fits]
    footing = [STATED, RULING]
    if any(verdict.fits is None for _, verdict in verdicts):
        footing.append(NOT_GIVEN)
    yield Answer(f"**{word}**. {verdicts[0][1].why}", footing, value=verdicts[0][1])
    if len(verdicts) > 1:
        yield Bay([(mount, verdict, []) for mount, verdict in verdicts])


@define(
    "any-options",
    "Does it fit an AO?",
    system=Choice("System", "A3R", NAMES),
    based_on={
        STATED: "An AO takes any system with a box, except a weapon.",
        RULING: "Which systems count as weapons.",
    },
)
def any_option(system: str) -> Shown:
    return one_box(system, ["AO"])


@define(
    "holds",
    "Does it fit a Hold?",
    system=Choice("System", "Barr", NAMES),
    race=RACE,
    based_on={STATED: "The list of what a Hold takes.", RULING: "Nothing outside the list fits."},
)
def hold(system: str, race: str) -> Shown:
    yield from one_box(system, ["Hold"], race)
    yield HoldList(systems.HOLD_LIST, systems.HOLD_BANS)


@define(
    "side-options",
    "Does it fit an OPT-S?",
    system=Choice("System", "Photon", NAMES),
    based_on={STATED: "An OPT-S takes only weapons.", RULING: "Which systems count as weapons."},
)
def side_option(system: str) -> Shown:
    return one_box(system, ["OPT-S", "OPT"])


@define(
    "wing-options",
    "Does it fit an OPT-W?",
    system=Choice("System", "SpecSen", NAMES),
    based_on={
        STATED: "An OPT-W takes weapons that Drone or Phaser results hit.",
        RULING: "What a PH-OPT and a DRN-OPT take.",
        NOT_GIVEN: "Which damage result hits this system.",
    },
)
def wing_option(system: str) -> Shown:
    return one_box(system, ["OPT-W", "PH-OPT", "DRN-OPT"])
