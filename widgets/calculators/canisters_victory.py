from rulekit import canisters
from rulekit.canisters import victory
from rulekit.numerals import Number, show
from widgets.calculators.defining import define
from widgets.core.blocks import RULING, STATED, Answer, Shown, working
from widgets.core.inputs import Slider


def verdict(scores: tuple[Number, Number]) -> str:
    side = "first" if canisters.winner(*scores) == 1 else "second"
    return f"**{side} player wins**, {show(max(scores))} to {show(min(scores))}."


@define(
    "canister-victory",
    "Score a game",
    first=Slider("First player’s canisters", 4, 0, 20, hint="On surviving ships that the player controls."),
    first_turns=Slider("First’s nanofactory turns", 1, 0, 10),
    second=Slider("Second player’s canisters", 4, 0, 20),
    second_turns=Slider("Second’s nanofactory turns", 0, 0, 10),
    examples={"A tie": {"first_turns": 0}},
    based_on={STATED: "The points, and who wins a tie.", RULING: "Half points are not rounded."},
)
def scoring(first: int, first_turns: int, second: int, second_turns: int) -> Shown:
    scores = canisters.score(first, first_turns), canisters.score(second, second_turns)
    alone = canisters.score(first), canisters.score(second)
    yield Answer(
        f"The {verdict(scores)}"
        if scores == alone
        else f"On canisters alone, the {verdict(alone)} With the nanofactory turns, the {verdict(scores)}",
        [STATED, RULING] if first_turns or second_turns else [STATED],
        "A tie goes to the second player." if scores[0] == scores[1] or first == second else "",
        value=scores,
    )
    half = show(victory.NANOFACTORY_POINTS)
    yield working(
        f"First: {first} + {first_turns} × {half} = {show(scores[0])}.",
        f"Second: {second} + {second_turns} × {half} = {show(scores[1])}.",
    )
