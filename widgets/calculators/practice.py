from urllib.parse import urlencode

from rulekit import HouseRules, RuleError, book, engines, practice
from rulekit.checks import whole
from rulekit.figures import count as counted, times as how_often
from widgets import charts
from widgets.blocks import RULING, STATED, Answer, Shown, actions, boxes as picture, table
from widgets.calculators.engines import KEY, engine, running_totals
from widgets.frame import define
from widgets.inputs import Choices, Numbers, Slider
from widgets.markup import render

CHAPTERS = {name: topic.title for name, topic in book.topics().items()}


@define(
    "beat-the-planner",
    "Beat the planner",
    rule=engines.DOUBLING,
    page="practice",
    boxes=Slider("Engine boxes", 15, 6, 40),
    turns=Slider("Turns", 4, 2, 8),
    plan=Numbers("Your doublings, turn by turn", [], hint="Type them, or use the buttons below."),
    lookup="turns",
)
def beat_the_planner(boxes: int, turns: int, plan: list[int], house: HouseRules) -> Shown:
    best = engines.best_plan(boxes, turns, house=house)
    if len(plan) > turns:
        raise RuleError(f"That plan has {len(plan)} turns, and the game has {turns}.", engines.DOUBLING)
    mine = engines.follow_plan(boxes, plan, house)
    left, back = boxes - mine.damage, {"Take one back": {"plan": plan[:-1]} if plan else None}
    if len(plan) < turns:
        yield Answer(
            f"Turn {len(plan) + 1} of {turns}. "
            f"You have **{mine.energy} energy** so far, and **{counted(left, 'box')}**.",
            [STATED, RULING],
            "Get the most energy in total. How often will you double this turn?",
        )
        yield picture("Your engine", {"": engine(engines.Burn(left, 0, left, 0))}, {"on": KEY["on"]})
        most = engines.max_doublings(left, house) if left else 0
        yield actions(
            {how_often(n).capitalize() if n else "Don’t": {"plan": [*plan, n]} for n in range(most + 1)}
            | back
        )
        return
    gap = best.energy - mine.energy
    yield Answer(
        f"You made **{mine.energy} energy**. "
        + (f"The best plan makes **{gap} more**." if gap else "**No plan does better**."),
        [STATED, RULING],
    )
    yield actions({"Try again": {"plan": []}} | back)
    yield charts.lines(
        "The best plan saves its big burns for last" if gap else "You matched the planner",
        "Turn",
        range(1, turns + 1),
        "Energy so far",
        {"Your plan": running_totals(mine), "Best plan": running_totals(best)},
    )
    rows = [
        (n, a.times, a.energy, b.times, b.energy)
        for n, (a, b) in enumerate(zip(mine.burns, best.burns, strict=True), 1)
    ]
    yield table("Turn by turn", ["Turn", "You doubled", "Energy", "Planner doubled", "Energy"], rows)


@define(
    "worksheet",
    "Make a worksheet",
    page="teach",
    chapters=Choices("Chapters", ["engines", "tractors", "drones"], CHAPTERS),
    count=Slider("Questions", 10, 4, 24),
    versions=Slider("Versions for the class", 1, 1, 6, hint="Same rules, other numbers."),
    seed=Slider("Seed", 1, 1, 99, hint="Change it for a new sheet."),
)
def worksheet(chapters: list[str], count: int, versions: int, seed: int, house: HouseRules) -> Shown:
    whole(count, "The number of questions", "", 1, 40)
    numbers = range(1, whole(versions, "The number of versions", "", 1, 8) + 1)
    sheets = {"ABCDEFGH"[n - 1]: practice.questions(seed, count, chapters, house, version=n) for n in numbers}
    footing = {each for sheet in sheets.values() for question in sheet for each in question.footing}
    yield Answer(
        f"**{counted(versions, 'version')}** of **{counted(count, 'question')}**, with a key.", list(footing)
    )
    pupils = urlencode({"quiz.seed": seed, "quiz.count": count, "quiz.chapters": ",".join(chapters)})
    yield render("practice.worksheets", sheets, seed, [CHAPTERS[each] for each in chapters], pupils)
