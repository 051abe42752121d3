from rulekit import RuleError, defenses, weapons
from rulekit.numerals import Number, count, show
from widgets.calculators.defining import define
from widgets.core.blocks import (
    NOT_GIVEN,
    RULING,
    STATED,
    Actions,
    Answer,
    Box,
    Boxes,
    Shown,
    row,
    table,
    working,
)
from widgets.core.inputs import Distance, Slider
from widgets.core.pictures import Ruler, SixShields

YOURS = "A sample figure: use your own table’s."
LIMITS = {
    "tractors": "Tractors",
    "transporters": "Transporters",
    "overloads": "Overloads",
    "flagship": "FLAGS boxes",
}


@define(
    "phasers",
    "Size and drain a capacitor",
    phasers=Slider("Phasers", 4, 1, 16),
    shot_energy=Slider("Energy for one standard shot", 1, 0, 4, step=0.5, fractions=True, hint=YOURS),
    fired=Slider("Shots fired since it was full", 4, 0, 24),
    based_on={STATED: "The capacitor holds three shots.", NOT_GIVEN: "The energy for one shot."},
)
def capacitor(phasers: int, shot_energy: Number, fired: int) -> Shown:
    full = weapons.phaser_capacitor(phasers, shot_energy)
    holds = f"At {show(shot_energy)} energy a shot, the capacitor holds **{show(full)} energy**."
    try:
        left = weapons.phaser_capacitor(phasers, shot_energy, fired)
    except RuleError as refusal:  # the capacitor itself is legal, and may be all that was asked about
        yield Answer(f"{holds} {refusal}", [STATED, NOT_GIVEN], value=full)
        yield Boxes(
            "The capacitor is empty", {"": row("off", weapons.shots_left(phasers, 0))}, {"off": "spent"}
        )
        yield Actions({"Fire": None, "Refill": {"fired": 0}})
        return
    yield Answer(
        f"{holds} After {count(fired, 'shot')} it has **{show(left)}** left.", [STATED, NOT_GIVEN], value=full
    )
    more = weapons.shots_left(phasers, fired)
    shots = [Box("on")] * more + [Box("off")] * fired
    yield Boxes(f"Energy for {count(more, 'more shot')}", {"": shots}, {"on": "stored", "off": "spent"})
    yield Actions({"Fire": {"fired": fired + 1} if more else None, "Refill": {"fired": 0} if fired else None})
    yield working(
        f"{phasers} × {weapons.PHASER_SHOTS} × {show(shot_energy)} = {show(full)}. "
        f"Less {fired} × {show(shot_energy)} leaves {show(left)}."
    )


RINGS = [(limit, LIMITS[rule]) for rule, limit in weapons.RANGE_LIMITS.items()]


@define(
    "overloads",
    "What reaches this far?",
    distance=Distance("True range in hexes", 10, 0, 20, rings=RINGS, rows=7),
    based_on={STATED: "The four limits, and the cloak’s range.", RULING: "Range limits use the true range."},
)
def range_ruler(distance: int) -> Shown:
    reach = weapons.in_reach(distance)
    yield Answer(
        f"At range {distance}, most heavy weapons **{'can' if 'overloads' in reach else 'cannot'} overload**.",
        [STATED, RULING],
        "Hiding behind a cloak would not change that. "
        f"It would only make the shot count as **range {defenses.cloaked_range(distance):,}**.",
        value=reach,
    )
    limits = [(rule, LIMITS[rule], limit, rule in reach) for rule, limit in weapons.RANGE_LIMITS.items()]
    yield Ruler(f"{len(reach)} of the {len(limits)} limits reach this far", distance, limits, 21)


@define(
    "disruptors",
    "What does the capacitor buy?",
    damage=Slider("Standard damage here", 4, 0, 20, hint=YOURS),
    standard=Slider("Energy for a standard shot", 2, 1, 6, fractions=True, hint=YOURS),
    overload=Slider("Energy for an overload", 4, 1, 6, fractions=True, hint=YOURS),
    based_on={
        STATED: "The capacitor of 6, and the double overload.",
        RULING: "“Two to three times” means times a standard shot.",
        NOT_GIVEN: "The damage, and the cost of other shots.",
    },
)
def disruptor(damage: int, standard: Number, overload: Number) -> Shown:
    least, most = weapons.double_overload(damage)
    costs = {"Standard": standard, "Overload": overload, "Double overload": weapons.DOUBLE_OVERLOAD_COST}
    rows = [(mode, cost, *weapons.disruptor_shots(cost)) for mode, cost in costs.items()]
    shots, overloads = (weapons.disruptor_shots(cost)[0] for cost in (standard, overload))
    yield Answer(
        f"A double overload does **{least} to {most} damage**, and empties the capacitor. "
        f"The same energy buys **{count(shots, 'standard shot')}** or **{count(overloads, 'overload')}**.",
        [STATED, RULING, NOT_GIVEN],
        "The exact figure is on the 2X disruptor table, which is not in these rules.",
        value=(least, most),
    )
    yield table(
        f"What {weapons.DISRUPTOR_CAPACITOR} points pay for", ["Mode", "Energy", "Shots", "Left over"], rows
    )
    yield working(f"2 × {damage} = {least}, and 3 × {damage} = {most}.")


@define(
    "plasma",
    "Bolt an enveloping torpedo",
    warhead=Slider("Normal warhead, not doubled", 40, 0, 100, hint=YOURS),
    based_on={
        STATED: "The normal damage is shared among six shields.",
        RULING: "The shares add up to exactly the warhead.",
        NOT_GIVEN: "The warhead.",
    },
)
def envelope(warhead: int) -> Shown:
    shares = weapons.bolted_envelope(warhead)
    each = " or ".join(map(str, sorted(set(shares))))
    yield Answer(
        f"Each shield takes **{each} damage**: **{warhead}** in all.",
        [STATED, RULING, NOT_GIVEN],
        value=shares,
    )
    yield SixShields("The warhead is shared out, not doubled", shares)
    yield working(
        f"{' + '.join(map(str, shares))} = {warhead}.",
        "The notes do not say which shields take the odd points." if len(set(shares)) > 1 else "",
    )


@define(
    "plasma-shotgun",
    "Bolt a shotgun",
    rule="plasma",
    warhead=Slider("One PL-L’s damage at this range", 20, 0, 60, hint=YOURS),
    hits=Slider("Targets hit", 3, 0, 8),
    based_on={STATED: "Each target takes half a PL-L’s damage.", NOT_GIVEN: "The PL-L’s damage."},
)
def shotgun(warhead: int, hits: int) -> Shown:
    each, total = weapons.bolted_shotgun(warhead), weapons.bolted_shotgun(warhead, hits)
    yield Answer(
        f"Each target hit takes **{show(each)} damage**. "
        f"With {count(hits, 'target')} hit, that is **{show(total)}** in all.",
        [STATED, NOT_GIVEN],
        value=total,
    )
    yield working(
        f"{warhead} ÷ 2 = {show(each)}, and {hits} × {show(each)} = {show(total)}.",
        "The notes do not say how to round a half." if warhead % 2 else "",
    )
