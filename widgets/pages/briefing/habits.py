"""Ten base-game habits that 2X punishes. Each figure is worked out by rulekit."""

from dataclasses import dataclass

from rulekit import defenses, drones, engines, movement, puzzles, tractors, weapons
from rulekit.numerals import Number
from rulekit.ships import costs
from widgets.pages.panel import Text
from widgets.render.markup import render


@dataclass(frozen=True)
class Habit:
    habit: str
    why_not: str
    figure: Number
    meaning: str
    """Follows the figure."""
    rule: str
    puzzle: str


HABITS = (
    Habit(
        "You feel safe at range 9",
        "Most overloads now reach half again as far, and so you need not come in to 8 to fire your own.",
        weapons.OVERLOAD_RANGE,
        "hexes of overload range",
        "overloads",
        "the-long-arm",
    ),
    Habit(
        "You close in while the enemy reloads",
        "Every weapon arms in one turn, so the ship that just fired will fire just as hard next turn.",
        costs.HEAVY["Photon"]["overload"],
        "energy overloads a photon, all in one turn",
        "arming",
        "stern-chase",
    ),
    Habit(
        "You trust the impulse chart",
        "A transwarp ship may sit still, and then cross from outside overload range to tractor range at once.",
        movement.transwarp_cap(31),
        "hexes in one impulse, at speed 31",
        "transwarp",
        "out-of-nowhere",
    ),
    Habit(
        "You ignore a stopped ship that faces away",
        "It can leap to any speed this turn, and spin to face you for little.",
        movement.maneuver_cost(hets=1),
        "movement pays for a high energy turn",
        "het-em",
        "hit-and-run",
    ),
    Habit(
        "You reinforce one shield",
        "General reinforcement now costs the same as specific, and the enemy cannot fly around it.",
        defenses.reinforcement(6),
        "points, on any facing, from 6 energy",
        "shield-reinforcement",
        "which-shield",
    ),
    Habit(
        "You always pay for full shields",
        "Minimum shields are half of the shield, or 15 boxes if that is more. They come back every turn from the "
        "boxes that are left.",
        defenses.minimum_shield(60),
        "boxes of a 60-box shield are up on minimum",
        "minimum-shields",
        "two-walls",
    ),
    Habit(
        "You think 6 ECCM is plenty",
        "A ship may now buy 18 points in all, so an enemy that spends them on ECM spoils your best shot.",
        defenses.die_shift(defenses.EW_LIMIT, 6),
        "worse on your die, against 18 ECM",
        "electronic-warfare",
        "eighteen-points",
    ),
    Habit(
        "You match a tractor point for point",
        "At range 0, a beam is two, four or six times as strong as its energy. A cloak does not weaken it.",
        tractors.energy_to_break(3, 0, "Trac-H"),
        "energy to break a 3-energy Trac-H at range 0",
        "tractors",
        "hold-the-ghost",
    ),
    Habit(
        "You load the biggest warhead",
        "The biggest warhead has the hit points of a far smaller drone, and one good shot stops it.",
        drones.find("XIV-Exo").hp,
        "damage destroys a XIV-Exo",
        "drones",
        "the-best-drone",
    ),
    Habit(
        "You count an engine as doubled once",
        "A ship that can double may do it again and again, so it has far more for one turn than its boxes show.",
        engines.ladder(11)[-1].energy,
        "energy in one turn, from 11 boxes doubled four times",
        "engine-doubling",
        "run-for-it",
    ),
)


def briefing() -> Text:
    return Text(render("briefing.habits", [(each, puzzles.find(each.puzzle)) for each in HABITS]))
