from rulekit import HouseRules, RuleError, engines
from rulekit.numerals import count as counted, times as how_often
from widgets.calculators.defining import define
from widgets.calculators.engines import KEY, engine
from widgets.core import charts
from widgets.core.blocks import RULING, STATED, Actions, Answer, Boxes, Shown, table
from widgets.core.inputs import Numbers, Slider

BOXES = Slider("Engine boxes", 15, 6, 40)


def buttons(plan: list[int], allowed: range) -> Actions:
    """Enough for any engine on the slider. A larger one's further doublings can be typed."""
    doublings = {
        how_often(n).capitalize() if n else "Don’t": {"plan": [*plan, n]} if n in allowed else None
        for n in range(engines.max_doublings(BOXES.high) + 1)
    }
    back: dict[str, dict[str, list[int]] | None] = {
        "Take one back": {"plan": plan[:-1]} if plan else None,
        "Try again": {"plan": []} if plan else None,
    }
    return Actions(doublings | back, once=tuple(back))


@define(
    "beat-the-planner",
    "Beat the planner",
    rule=engines.DOUBLING,
    page="practice",
    boxes=BOXES,
    turns=Slider("Turns", 4, 2, 8),
    plan=Numbers("Your doublings, turn by turn", [], hint="Type them, or use the buttons below."),
    lookup="turns",
    based_on={
        STATED: "The energy and damage of each doubling.",
        RULING: "The count restarts each turn, and nothing is repaired.",
    },
)
def beat_the_planner(boxes: int, turns: int, plan: list[int], house: HouseRules) -> Shown:
    best = engines.best_plan(boxes, turns, house=house)
    if len(plan) > turns:
        raise RuleError(f"That plan has {len(plan)} turns, and the game has {turns}.", engines.DOUBLING)
    mine = engines.follow_plan(boxes, plan, house)
    left = boxes - mine.damage
    if len(plan) < turns:
        yield Answer(
            f"Turn {len(plan) + 1} of {turns}. "
            f"You have **{mine.energy} energy** so far, and **{counted(left, 'box')}**.",
            [STATED, RULING],
            "Get the most energy in total. How often will you double this turn?",
            value=mine,
        )
        most = engines.max_doublings(left, house) if left else 0
        yield buttons(plan, allowed=range(most + 1))
        yield Boxes("Your engine", {"": engine(engines.Burn(left, 0, left, 0))}, {"on": KEY["on"]})
        return
    gap = best.energy - mine.energy
    yield Answer(
        f"You made **{mine.energy} energy**. "
        + (f"The best plan makes **{gap} more**." if gap else "**No plan does better**."),
        [STATED, RULING],
        "Compare the two plans below.",
        value=mine,
    )
    yield buttons(plan, allowed=range(0))
    yield charts.lines(
        "The best plan saves its big burns for last" if gap else "You matched the planner",
        "Turn",
        range(1, turns + 1),
        "Energy so far",
        {"Your plan": mine.running_energy, "Best plan": best.running_energy},
    )
    rows = [
        (n, a.times, a.energy, b.times, b.energy)
        for n, (a, b) in enumerate(zip(mine.burns, best.burns, strict=True), 1)
    ]
    yield table("Turn by turn", ["Turn", "You doubled", "Energy", "Planner doubled", "Energy"], rows)
