"""Who wins."""

from fractions import Fraction

from rulekit.checks import amount, whole
from rulekit.numerals import Number

RULE = "canister-victory"
NANOFACTORY_POINTS = Fraction(1, 2)


def score(canisters: int, nanofactory_turns: int = 0) -> Fraction:
    """A player's victory points, for the canisters that their surviving ships picked up and the turns of
    nanofactory damage that those ships took.
    """
    turns = whole(nanofactory_turns, "Turns of nanofactory damage", RULE, most=10**8)
    return whole(canisters, "Canisters", RULE) + NANOFACTORY_POINTS * turns


def winner(first: Number, second: Number) -> int:
    """The winning player, 1 or 2, from the two scores.

    The second player takes any tie.
    """
    first = amount(first, "A score", RULE, most=10**8)
    second = amount(second, "A score", RULE, most=10**8)
    return 1 if first > second else 2
