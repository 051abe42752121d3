from rulekit import HouseRules, RuleError, defenses, weapons
from rulekit.numerals import Number, count, show
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import (
    BASE,
    ROUND_DOWN,
    RULING,
    STATED,
    Actions,
    Answer,
    Box,
    Boxes,
    Formula,
    Shown,
    row,
    working,
)
from widgets.core.inputs import Distance, Slider
from widgets.core.pictures import OnBoard, Shield


@define(
    "shield-reinforcement",
    "Turn energy into shielding",
    energy=Slider("Energy", 6, 0, 30, fractions=True),
    based_on={STATED: "1 energy buys 2 points.", BASE: "The old prices in the chart."},
)
def reinforce(energy: Number) -> Shown:
    points = defenses.reinforcement(energy)
    yield Answer(
        f"That buys **{count(points, 'point')}** of reinforcement, general or specific.",
        [STATED, BASE],
        value=points,
    )
    yield working(f"{show(energy)} × {defenses.REINFORCEMENT} = {show(points)}.")
    specific, general = (defenses.base_reinforcement(energy, is_general) for is_general in (False, True))
    rows = {
        f"2X, either kind: {show(points)}": row("on", int(points)),
        f"Base game, specific: {show(specific)}": row("plain", int(specific)),
        f"Base game, general: {show(general)}": row("plain", int(general)),
    }
    yield Boxes("Points that this energy buys", rows)


@define(
    "minimum-shields",
    "Hit a shield, then end the turn",
    original=Slider("Original boxes", 60, 1, 80),
    damage=Slider("Damage from earlier turns", 0, 0, 80),
    hits=Slider("Damage this turn", 0, 0, 60),
    examples={
        "60 boxes, hit for 3": {"hits": 3},
        "The same, a turn later": {"damage": 3, "hits": 0},
        "A 10-box shield": {"original": 10, "hits": 0},
    },
    based_on={
        STATED: "The size of the minimum, and the reset each turn.",
        RULING: "A shield never has more active boxes than undamaged ones.",
    },
)
def shield(original: int, damage: int, hits: int, house: HouseRules) -> Shown:
    now = defenses.hit_shield(original, damage, hits, house)
    next_turn = defenses.minimum_shield(original, now.damage, house)
    yield Answer(
        f"The shield has **{now.active} active** now, and **{next_turn}** next turn.",
        [STATED, RULING],
        f"It is down, and **{now.through} damage** gets through." if now.through else "",
        value=now,
    )
    title = f"{now.active} active, {now.idle} waiting and {now.damage} destroyed"
    yield Shield(title, now.active, now.idle, now.damage, {"hits": hits + 5})
    yield Actions(
        {f"Hit for {points}": {"hits": hits + points} for points in (1, 5, 20)}
        | {"End the turn": {"damage": now.damage, "hits": 0} if hits else None}
    )
    yield working(
        f"The minimum is half of {original}, which is {defenses.half_shield(original, house)}, "
        f"or {defenses.LEAST_MINIMUM} if that is more.",
        f"With {original - damage} undamaged, the turn began with {defenses.minimum_shield(original, damage, house)} "
        f"active. With {original - now.damage} undamaged, the next begins with {next_turn}.",
    )


@define(
    "cloak",
    "What range do I use?",
    distance=Distance(
        "True range in hexes", 2, 0, 20, columns=12, rows=3, legend="The numbers are the range to fire at."
    ),
    examples={"Two hexes away": {}, "In the same hex": {"distance": 0}},
    based_on={
        STATED: "Multiply by 5, then add 18.",
        BASE: "The old cloak in the chart.",
        RULING: "Range limits use the true range.",
    },
)
def cloak(distance: int) -> Shown:
    may = "may" if "overloads" in weapons.in_reach(distance) else "may not"
    yield Answer(
        f"Fire at **range {defenses.cloaked_range(distance):,}**.",
        [STATED, BASE, RULING],
        f"You **{may} overload**: range limits use the true range, {distance}.",
        value=defenses.cloaked_range(distance),
    )
    yield working(
        Formula(
            f"At true range R = {distance}, the range",
            "cloaked_range",
            {"R": distance},
            defenses.cloaked_range(distance),
        )
    )
    yield OnBoard(
        labels=[str(defenses.cloaked_range(each)) for each in range(13)],
    )
    ranges = range(max(0, distance - 12), max(13, distance + 1))
    yield charts.lines(
        "Even in your own hex, a cloaked ship counts as 18 away",
        "True range in hexes",
        ranges,
        "Effective range in hexes",
        {
            "2X cloak": [defenses.cloaked_range(each) for each in ranges],
            "Base cloak, no lock-on": [defenses.base_cloaked_range(each) for each in ranges],
            "No cloak": ranges,
        },
        at=distance,
    )


@define(
    "electronic-warfare",
    "Share out your 18 points of jamming",
    ecm=Slider("Your ECM", 12, 0, 18),
    eccm=Slider("Your ECCM", 6, 0, 18),
    enemy_ecm=Slider("Enemy ECM", 9, 0, 18),
    enemy_eccm=Slider("Enemy ECCM", 3, 0, 18),
    natural=Slider("Your natural ECM", 0, 0, 18, hint="It counts here only against enemy fire.", folded=True),
    based_on={STATED: "The limit of 18.", BASE: "How ECM shifts the die."},
)
def split(ecm: int, eccm: int, enemy_ecm: int, enemy_eccm: int, natural: int, house: HouseRules) -> Shown:
    spare = defenses.ew_spare(ecm, eccm, natural, house)
    try:
        defenses.ew_spare(enemy_ecm, enemy_eccm)
    except RuleError as refusal:
        raise RuleError(f"Check the enemy’s figures. {refusal}", refusal.rule) from None
    enemys, mine = defenses.die_shift(ecm, enemy_eccm, natural), defenses.die_shift(enemy_ecm, eccm)
    with_natural = (
        f"With natural ECM, you have {defenses.net_ecm(ecm, 0, natural)} ECM in all. " if natural else ""
    )
    yield Answer(
        f"The enemy’s dice shift by **{enemys}**, and yours by **{mine}**.",
        [STATED, BASE],
        f"That sets your {ecm} ECM and {eccm} ECCM against the enemy’s {enemy_ecm} ECM and {enemy_eccm} ECCM. "
        f"{with_natural}You have {count(spare, 'point')} to spare, for ECM or ECCM.",
        value=(enemys, mine),
    )
    counted = [Box("plain", "N")] * defenses.natural_in_limit(natural, house)
    yield Boxes(
        f"{spare} of your {defenses.EW_LIMIT} points to spare",
        {"": [Box("on", "M")] * ecm + [Box("mark", "C")] * eccm + counted + [Box("off")] * spare},
        {"on": "ECM", "mark": "ECCM", "off": "spare"} | ({"plain": "natural ECM"} if counted else {}),
    )
    net = defenses.net_ecm(ecm, enemy_eccm, natural)
    yield working(
        Formula(
            f"Your ECM less the enemy’s ECCM leaves N = {net}. The enemy’s shift",
            "die_shift",
            {"N": net},
            enemys,
        ),
        Formula("Your shift, the same way", "die_shift", {"N": defenses.net_ecm(enemy_ecm, eccm)}, mine),
        ROUND_DOWN,
    )
    leads = range(max(defenses.EW_LIMIT, net) + 1)
    yield charts.bars(
        "The shift steps up only at the squares: 1, 4, 9, 16…",
        "Your ECM less the enemy’s ECCM",
        leads,
        "Shift to the enemy’s die",
        {"Shift": [defenses.die_shift(lead, 0) for lead in leads]},
        at=net,
    )
