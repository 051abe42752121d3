from rulekit import HouseRules, book, canisters
from rulekit.canisters import Result, results
from rulekit.checks import whole
from rulekit.numerals import count, odds
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import RULING, STATED, Answer, Box, Boxes, Dice, Shown, table, working
from widgets.core.inputs import Choice, Slider

TITLES = {result: book.rule(result.id).title for result in Result}


@define(
    "canister-results",
    "What are the odds?",
    roll=Choice(
        "Result", "7", {str(int(result)): f"{int(result)}: {title}" for result, title in TITLES.items()}
    ),
    openings=Slider("Canisters opened", 4, 1, 30),
    based_on={STATED: "Which roll gives which result."},
)
def chances(roll: str, openings: int) -> Shown:
    result = Result.of(int(roll))
    chance = canisters.chance_within(result, openings)
    yield Answer(
        f"{TITLES[result]} comes up **{odds(result.odds)}** of the time. The chance of it within "
        f"{count(openings, 'opening')} is **{odds(chance)}**.",
        [STATED],
        value=chance,
    )
    yield working(f"At least once = 1 − ({1 - result.odds}) to the power {openings}.")
    ways = {"Ways in 36": [each.ways for each in Result]}
    yield charts.bars(
        "The middle rolls come up most", "Total of two dice", range(2, 13), "Ways in 36", ways, int(roll)
    )
    tries = range(1, max(20, min(openings, 60)) + 1)
    curve = {"Chance, %": charts.percents([canisters.chance_within(result, n) for n in tries])}
    yield charts.lines(
        "More openings make it likelier, but never sure",
        "Canisters opened",
        tries,
        "Chance, %",
        curve,
        openings,
    )


@define(
    "canister-roll",
    "Open one",
    rule="canister-results",
    first=Slider("First die", 3, 1, 6),
    second=Slider("Second die", 4, 1, 6),
    based_on={STATED: "What this roll does.", RULING: "Your house rules change its wording."},
)
def roll_one(first: int, second: int, house: HouseRules) -> Shown:
    first, second = (whole(die, "A die", results.RULE, 1, 6) for die in (first, second))
    result = Result.of(first + second)
    own = book.rule(result.id)
    statement = own.under(house).statement
    footings = [STATED] if statement == own.statement else [STATED, RULING]
    if "steps" in own.reworded:  # a club's statement and steps, which no original states
        statement, footings = own.marked("steps", " ".join([statement, *own.steps])), []
    yield Answer(
        f"{first} + {second} = **{int(result)}: {TITLES[result]}**.", footings, statement, value=result
    )
    grid = {
        f"First die {a}": [
            Box("on" if (a, b) == (first, second) else "mark" if a + b == result else "plain", a + b)
            for b in range(1, 7)
        ]
        for a in range(1, 7)
    }
    yield Boxes(
        f"{result.ways} of the 36 throws give this result",
        grid,
        {"on": "this throw", "mark": "the same total"},
    )
    yield Dice("Roll the dice", ("first", "second"))


@define(
    "canister-gamble",
    "Gift or harm?",
    rule="canister-results",
    openings=Slider("Canisters you would open", 1, 1, 12),
    based_on={
        STATED: "Which roll gives which result.",
        RULING: "Which results count as gifts is the book’s opinion.",
    },
)
def gamble(openings: int) -> Shown:
    helps, hurts = results.outlook_odds("helps", openings), results.outlook_odds("hurts", openings)
    yield Answer(
        f"In {count(openings, 'opening')}, the chance of a lasting gift is **{odds(helps)}**, "
        f"and of a critical hit roll **{odds(hurts)}**.",
        [STATED, RULING],
        "The canister scores whether you open it or not. Open it to free the box, or to bring the end nearer.",
        value=(helps, hurts),
    )
    rows = [(int(each), TITLES[each], each.outlook, f"{each.ways} in 36") for each in Result]
    yield table(
        "What helps and what hurts, in the book’s opinion",
        ["Roll", "Result", "For you", "Odds"],
        rows,
        sortable=True,
    )
