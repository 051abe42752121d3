from collections.abc import Sequence

from rulekit import HouseRules, engines
from rulekit.numerals import count, listed, times as how_often
from widgets.calculators import headlines
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import (
    ROUND_DOWN,
    RULING,
    STATED,
    Actions,
    Answer,
    Box,
    Boxes,
    Formula,
    Shown,
    Table,
    table,
    working,
)
from widgets.core.inputs import Numbers, Slider

KEY = {"on": "working", "lost": "destroyed, by the doubling with that number"}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905


def engine(burn: engines.Burn) -> list[Box]:
    lost = [Box("lost", doubling) for doubling in range(burn.times, 0, -1) for _ in range(doubling)]
    return [Box("on")] * burn.boxes_left + lost


def padded(values: Sequence[int], length: int) -> list[int | None]:
    return [values[n] if n < len(values) else None for n in range(length)]


@define(
    "engine-doubling",
    "Double an engine",
    boxes=Slider("Engine boxes", 11, 1, 40),
    times=Slider("Doublings this turn", 2, 0, 8),
    lookup="times",
    examples={"Double 11 boxes as far as they go": {"times": 4}, "One too many": {"times": 5}},
    based_on={STATED: "The energy that each doubling adds, and the boxes that it destroys."},
)
def doubling(boxes: int, times: int, house: HouseRules) -> Shown:
    burn, steps = engines.double(boxes, times, house), engines.ladder(boxes, house)
    yield Answer(
        f"Doubling {how_often(times)} gives **{burn.energy:,} energy** and **{burn.damage} damage**."
        if times
        else f"Undoubled, the engine gives **{burn.energy} energy** and takes **0 damage**.",
        [STATED],
        f"The engine starts next turn with {count(burn.boxes_left, 'box')}.",
        value=burn,
    )
    # Each box shows the doubling that burns it. A tap doubles that far, or takes that doubling back.
    burned_by = [n for n in range(len(steps) - 1, 0, -1) for _ in range(n)]
    row = [Box("on", sets={"times": len(steps) - 1})] * steps[-1].boxes_left
    row += [
        Box("lost", n, sets={"times": n - 1}) if n <= times else Box("on", n, sets={"times": n})
        for n in burned_by
    ]
    left = f"{burn.boxes_left} of {count(boxes, 'box')} left. The numbers show which doubling burns each"
    yield Boxes(left, {"": row}, {"on": "working", "lost": "burned"}, tap="Tap a box to burn it.")
    yield headlines.doubling(steps, times)
    again = {"times": times + 1} if burn != steps[-1] else None
    yield Actions(
        {"Double again": again, "Take one back": {"times": times - 1} if times else None},
        once=("Take one back",),
    )
    added = " + ".join(map(str, burn.parts))
    destroyed = " + ".join(map(str, range(1, times + 1)))
    yield working(
        f"Energy: {added} = {burn.energy}. Damage: {destroyed} = {burn.damage}." if times else "",
        Formula(
            f"Energy from B = {count(boxes, 'box')}, n = {count(times, 'doubling')}",
            "doubling_energy",
            {"B": boxes, "n": times},
            burn.energy,
        ),
    )


@define(
    "engine-sizes",
    "Compare engine sizes",
    rule=engines.DOUBLING,
    boxes=Slider("Your engine’s boxes", 11, 1, 40),
    based_on={STATED: "Doubling stops when the engine has too few boxes to pay."},
)
def sizes(boxes: int, house: HouseRules) -> Shown:
    last = engines.ladder(boxes, house)[-1]
    yield Answer(
        f"An engine of {count(boxes, 'box')} can double **{how_often(last.times)}**, "
        f"for **{last.energy:,} energy** and {last.damage} damage.",
        [STATED],
        value=last,
    )
    payable = engines.expendable(boxes, house)
    yield working(
        Formula(
            f"Most doublings, with B = {count(payable, 'box')} to spend",
            "most_doublings",
            {"B": payable},
            last.times,
        ),
        ROUND_DOWN,
    )
    ladders = {size: engines.ladder(size, house) for size in (boxes, 6, 15, 30)}
    longest = max(map(len, ladders.values()))
    yield charts.lines(
        "The damage is the same for every size, so big engines gain most",
        "Doublings this turn",
        range(longest),
        "Energy",
        {count(size, "box"): padded([s.energy for s in steps], longest) for size, steps in ladders.items()},
        at=last.times,
    )


@define(
    "doubling-mix",
    "I need this much energy now",
    rule=engines.DOUBLING,
    boxes=Numbers(
        "Boxes in each engine", [15, 15], hint=f"Up to {engines.MOST_ENGINES} engines, with commas."
    ),
    energy=Slider("Energy needed", 70, 0, 200),
    based_on={STATED: "The energy and damage of each doubling.", RULING: "Each engine keeps its own count."},
)
def mix(boxes: list[int], energy: int, house: HouseRules) -> Shown:
    plan = engines.cheapest(boxes, energy, house)
    orders = [f"the {ORDINALS[n]} engine {how_often(b.times)}" for n, b in enumerate(plan.burns) if b.times]
    yield Answer(
        f"Double {listed(orders)}: **{plan.energy:,} energy** for **{count(plan.damage, 'box')}**."
        if orders
        else f"No need to double: you already have **{plan.energy:,} energy**.",
        [STATED, RULING],
        value=plan,
    )
    rows = {f"{ORDINALS[n].title()} engine: {b.energy} energy": engine(b) for n, b in enumerate(plan.burns)}
    yield Boxes("No other way gets there with less damage", rows, KEY)
    yield working(
        f"Energy: {' + '.join(str(burn.energy) for burn in plan.burns)} = {plan.energy}. "
        f"Damage: {' + '.join(str(burn.damage) for burn in plan.burns)} = {plan.damage}."
    )
    options = engines.bargains(boxes, house)
    start = max(0, options.index(plan) - 12)
    near = options[start : start + 25]
    yield charts.lines(
        "The first boxes you burn buy the most energy",
        "Boxes destroyed",
        [option.damage for option in near],
        "Most energy",
        {"Energy": [option.energy for option in near]},
        at=plan.damage,
    )


@define(
    "doubling-plan",
    "Plan several turns",
    rule=engines.DOUBLING,
    boxes=Slider("Engine boxes", 11, 1, 40, hint=f"Type up to {engines.MOST_BOXES}."),
    turns=Slider("Turns", 3, 1, 12, hint=f"Type up to {engines.MOST_TURNS}."),
    keep=Slider("Boxes to keep", 0, 0, 20),
    lookup="turns",
    examples={"Keep 6 boxes to get home": {"keep": 6}},
    based_on={
        STATED: "The energy and damage of each doubling.",
        RULING: "The count restarts each turn, and nothing is repaired.",
    },
)
def plan_turns(boxes: int, turns: int, keep: int, house: HouseRules) -> Shown:
    best = engines.best_plan(boxes, turns, keep, house)
    flat_out, once = (engines.steady_plan(boxes, turns, times, keep, house) for times in (None, 1))
    yield Answer(
        f"The best plan doubles **{', '.join(map(str, best.doublings))}** times, turn by turn, "
        f"for **{best.energy:,} energy**.",
        [STATED, RULING],
        f"Doubling as often as you can gives {flat_out.energy:,}, and once a turn gives {once.energy:,}.",
        value=best,
    )
    yield table(
        "The best plan",
        ["Turn", "Boxes", "Doublings", "Energy", "Boxes left"],
        [(turn, b.boxes, b.times, b.energy, b.boxes_left) for turn, b in enumerate(best.burns, 1)],
    )
    plans = {"Best plan": best, "Always the most": flat_out, "Once a turn": once}
    yield charts.lines(
        "Burning all you can leads early, and then falls behind"
        if flat_out.energy < best.energy
        else "Here no plan beats burning all you can",
        "Turn",
        range(1, turns + 1),
        "Energy so far",
        {name: plan.running_energy for name, plan in plans.items()},
    )


def schedule(plan: engines.Schedule) -> Table:
    rows = [
        (turn, ", ".join(map(str, each.doublings)), each.energy, each.damage)
        for turn, each in enumerate(plan.turns, 1)
    ]
    head = ["Turn", "Doublings of each engine", "Energy", "Boxes lost"]
    return table("A plan with the least damage", head, rows)
