"""What must be true at some point, or the attempt fails there."""

from rulekit import canisters, weapons
from rulekit.checks import one_of
from rulekit.errors import RuleError
from rulekit.numerals import show
from rulekit.puzzles import measures
from rulekit.puzzles.table import Side, Table
from rulekit.ships.reading import whole


def _must(is_so: object, otherwise: str, rule: str = "") -> str:
    if not is_so:
        raise RuleError(otherwise, rule)
    return ""


def must_escape(table: Table, side: Side) -> str:
    return _must(table.range, "The enemy has caught you.")


def must_be_free(table: Table, side: Side) -> str:
    return _must(not table.you.is_held, "The enemy’s tractor holds you.", "tractors")


def must_hold(table: Table, side: Side) -> str:
    return _must(
        table.enemy.is_held, "The enemy is free. A beam holds only if it is the stronger.", "tractors"
    )


def must_be_unhurt(table: Table, side: Side) -> str:
    return _must(not table.you.state.internals, "Damage got through to your ship.")


def must_hurt(table: Table, side: Side) -> str:
    return _must(table.enemy.state.internals, "Nothing got through to the enemy’s ship.")


def must_be_within(table: Table, side: Side, reach: object) -> str:
    rule = one_of(reach, weapons.RANGE_LIMITS, "The reach", "")
    text = f"The range is {table.range}, and {REACHING[rule]} only {weapons.RANGE_LIMITS[rule]} hexes."
    return _must(rule in weapons.in_reach(table.range), text, rule)


def must_be_beyond(table: Table, side: Side, reach: object) -> str:
    rule = one_of(reach, weapons.RANGE_LIMITS, "The reach", "")
    text = f"The range is {table.range}, and {REACHING[rule]} {weapons.RANGE_LIMITS[rule]} hexes."
    return _must(rule not in weapons.in_reach(table.range), text, rule)


def must_lead(table: Table, side: Side, lead: object = 1) -> str:
    """In electronic warfare: the enemy's die must be this much worse than yours."""
    wanted, has = whole(lead, "The lead", 1), measures.MEASURES["lead"].of(table)
    return _must(has >= wanted, f"Your lead is {has}, and you need {wanted}.", "electronic-warfare")


def must_win(table: Table, side: Side, player: object = 1) -> str:
    """At Canisters, as the first or the second player."""
    yours, enemys = measures.points(table.you), measures.points(table.enemy)
    you = whole(player, "The player", 1, 2)
    winner = canisters.winner(yours, enemys) if you == 1 else canisters.winner(enemys, yours)
    score = f"The game ends {show(yours)} to {show(enemys)}"
    why = ", and a tie goes to the second player." if yours == enemys else ", so you lose."
    _must(winner == you, score + why, "canister-victory")
    return f"{score}, so you win."


REACHING = {
    "tractors": "a tractor reaches",
    "transporters": "a transporter reaches",
    "overloads": "an overload reaches",
    "flagship": "a flagship reaches",
}
STEPS = (
    must_escape,
    must_be_free,
    must_hold,
    must_be_unhurt,
    must_hurt,
    must_be_within,
    must_be_beyond,
    must_lead,
    must_win,
)
