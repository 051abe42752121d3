from rulekit import HouseRules, control
from rulekit.numerals import count, odds, reduced
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import RULING, STATED, Answer, Dice, Shown, working
from widgets.core.inputs import Distance, Slider
from widgets.core.pictures import DiceGrid

FLAGS = Slider("Your FLAGS boxes", 3, 0, 8)
BRIDGES = Slider("Enemy BRDG boxes", 2, 0, 8)


@define(
    "flagship",
    "Can I take that ship?",
    flags=FLAGS,
    bridges=BRIDGES,
    distance=Distance(
        "Range in hexes", 18, 0, 24, rings=[(control.FLAGSHIP_RANGE, "FLAGS boxes reach")], columns=25, rows=3
    ),
    examples={"One hex too far": {"distance": 19}},
    based_on={
        STATED: "The range, and what each side adds to its die.",
        RULING: "Who wins a tie, and that only undestroyed boxes count.",
    },
)
def flagship(flags: int, bridges: int, distance: int, house: HouseRules) -> Shown:
    chance, roll = control.flagship_odds(flags, bridges, distance, house), control.contest(flags, bridges)
    yield Answer(
        f"Your chance to take control is **{odds(chance)}**.",
        [STATED, RULING],
        f"That is {flags} FLAGS against {bridges} BRDG. "
        f"One roll wins {odds(roll.win)}, ties {odds(roll.tie)} and loses {odds(roll.loss)}.",
        value=chance,
    )
    grid = {
        mine: [control.outcome(flags, bridges, mine, enemys) for enemys in control.DIE]
        for mine in control.DIE
    }
    wins, ties = (sum(row.count(outcome) for row in grid.values()) for outcome in ("win", "tie"))
    marks = {"win": "Win", "tie": "Tie", "loss": "Lose"}
    yield DiceGrid(f"{wins} of the 36 rolls win outright", grid, marks)
    yield working(
        f"Your die + {flags} against the enemy’s die + {bridges}. Of 36 rolls, {wins} win and {ties} tie.",
        {
            "loss": f"Ties go to the defender: {reduced(f'{wins}/36', chance)}.",
            "win": f"Ties go to the attacker: ({wins} + {ties})/36 = {chance}.",
            "tie": f"Ties are rolled again: {wins}/(36 − {ties}) = {chance}.",
        }[control.resolve_tie("tie", house)],
    )
    leads = range(-6, 7)
    yield charts.bars(
        "Only the difference in boxes matters",
        "Your FLAGS minus the enemy’s BRDG",
        leads,
        "Your chance in percent",
        {"Chance": charts.percents([control.flagship_odds(7 + lead, 7, house=house) for lead in leads])},
        at=flags - bridges,
        top=100,
    )


@define(
    "flagship-roll",
    "Roll a contest",
    rule="flagship",
    flags=FLAGS,
    bridges=BRIDGES,
    attacker_roll=Slider("Your die", 3, 1, 6),
    defender_roll=Slider("Enemy’s die", 4, 1, 6),
    lookup="attacker_roll",
    based_on={STATED: "What each side adds to its die."},
)
def roll_contest(
    flags: int, bridges: int, attacker_roll: int, defender_roll: int, house: HouseRules
) -> Shown:
    outcome = control.outcome(flags, bridges, attacker_roll, defender_roll)
    result = {
        "win": "**You take control**.",
        "loss": "**The enemy keeps the ship**.",
        "tie": "**Roll again**.",
    }
    dice = f"You roll {attacker_roll} and the enemy rolls {defender_roll}. "
    if outcome == "tie":
        dice += "A tie. "
    yield Answer(
        dice + result[control.resolve_tie(outcome, house)],
        [STATED],
        value=control.resolve_tie(outcome, house),
    )
    yield working(
        f"You: {attacker_roll} + {flags} = {attacker_roll + flags}. "
        f"The enemy: {defender_roll} + {bridges} = {defender_roll + bridges}."
    )
    yield Dice("Roll both dice", ("attacker_roll", "defender_roll"))


@define(
    "security",
    "The defender’s bonus",
    scty=Slider("SCTY boxes", 2, 0, 8),
    sctys=Slider("SCTYS boxes", 1, 0, 8),
    based_on={
        STATED: "Each security box adds 1.",
        RULING: "The book gives the bonus, and does not resolve the boarding.",
    },
)
def security(scty: int, sctys: int) -> Shown:
    bonus = control.security_bonus(scty, sctys)
    plain = control.security_bonus(scty)
    sentence = (
        f"With {count(scty, 'SCTY box')}, the defender adds **{plain}** to boarding party actions aboard."
    )
    if sctys:
        sentence += f" With {count(sctys, 'SCTYS box')} too, the defender adds **{bonus}**."
    yield Answer(sentence, [STATED, RULING], value=bonus)
    yield working(f"{scty} SCTY + {sctys} SCTYS = {bonus}.")
