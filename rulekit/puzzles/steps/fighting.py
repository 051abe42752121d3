"""Weapons fire and jamming. No damage table is given, so each shot's damage is the puzzle's own figure."""

from rulekit import weapons
from rulekit.canisters import recovery
from rulekit.canisters.results import NANOFACTORY_DAMAGE
from rulekit.errors import RuleError
from rulekit.numerals import count, listed, show
from rulekit.puzzles import measures
from rulekit.puzzles.table import Side, Table
from rulekit.ships import events
from rulekit.ships.reading import amount, named, whole

MODES = {
    "standard": "",
    "overload": "overloaded ",
    "double overload": "double-overloaded ",
    "suicide": "suicide ",
}
"""With what each puts before a weapon's name."""


def hit(target: Side, damage: int, shield: object = None) -> str:
    """On the facing shield, unless the shot comes from another side. Gives a sentence on where the damage went."""
    target.form()
    if shield is not None:
        target.facing = whole(shield, "The shield", 1, weapons.SHIELDS)
    before = target.state
    target.shows_shield = any(before.shield_sizes)
    target.play(events.Hit(target.facing, damage))
    through = target.state.internals - before.internals
    boxes = sum(before.shields) - sum(target.state.shields)
    stops = {
        "reinforcement": damage - through - boxes,
        "shield" if shield is None else f"shield {shield}": boxes,
    }
    took = listed(f"{name} takes {each}" for name, each in stops.items() if each)
    rest = f"{through} gets through" if through else "nothing gets through"
    return (
        f"{target.whose.capitalize()} {took}, so {rest}."
        if damage > through
        else f"All {damage} gets through."
    )


def volley(table: Table, side: Side, damage: object, shield: object = None) -> str:
    points = whole(damage, "The damage", 1)
    table.beam = "fire"
    return f"{side.does('fire')} for {points}. {hit(table.other(side), points, shield)}"


def phasers(table: Table, side: Side, damage: object) -> str:
    """Each fires once, for this damage."""
    side.form()
    shots = {kind: side.state.phasers_ready(kind) for kind in side.state.design.phaser_boxes}
    if not any(shots.values()):
        raise RuleError("The ship has no phaser that can still fire this turn.", "phasers")
    for kind, ready in shots.items():
        if ready:
            side.play(events.FirePhaser(kind, ready))
    table.beam = "fire"
    fired = sum(shots.values())
    points = fired * whole(damage, "The damage", 1)
    return f"{side.does('fire')} {count(fired, 'phaser')} for {points}. {hit(table.other(side), points)}"


def heavy(table: Table, side: Side, damage: object, energy: object = None) -> str:
    """Each working heavy weapon fires, with this energy or with all that it holds. `damage` is by mode."""
    by_mode = {mode: whole(each, "The damage", 1) for mode, each in named(damage, "A shot", [*MODES]).items()}
    side.form()
    points, fired = 0, []
    for number in side.state.working("heavy"):
        shot = side.state.heavy[number - 1] if energy is None else amount(energy, "The shot’s energy")
        if not shot:
            continue
        mode = side.state.arming(number).modes.get(shot, "standard")
        side.play(events.FireHeavy(number, shot))
        _check_shot(table, mode, by_mode)
        points += by_mode[mode]
        fired.append(MODES[mode] + side.state.design.heavy[number - 1].label.lower())
    if not fired:
        return f"{side.does('hold')} fire."
    table.beam = "fire"
    what = listed(count(fired.count(each), each) for each in dict.fromkeys(fired))
    return f"{side.does('fire')} {what} for {points}. {hit(table.other(side), points)}"


def _check_shot(table: Table, mode: str, by_mode: dict[str, int]) -> None:
    if mode not in by_mode:
        raise RuleError(f"The puzzle gives no damage for a shot of the kind “{mode}”.")
    if mode != "standard" and "overloads" not in weapons.in_reach(table.range):
        raise RuleError(
            f"An overload reaches {weapons.OVERLOAD_RANGE} hexes, and the range is {table.range}.",
            "overloads",
        )


def jam(table: Table, side: Side) -> str:
    """Compares the two ships' electronic warfare."""
    table.beam = "fire"
    other = table.other(side)
    side.form()
    other.form()
    sentences = []
    for firing, target in (other, side), (side, other):
        shift = measures.die_shift(firing, target)
        sentences.append(
            f"{firing.does('aim')} with {firing.state.eccm} ECCM against {target.state.ecm} ECM, "
            f"so {firing.its} aim is {f'spoiled by {shift}' if shift else 'clear'}."
        )
    return " ".join(sentences)


def pick_up(table: Table, side: Side) -> str:
    if table.canister is None:
        raise RuleError("No canister is loose.", "canister-recovery")
    recovery.check_size(side.state.design.size_class)
    if abs(table.canister - side.column) > recovery.tractor_reach(is_2x=True):
        raise RuleError("The canister is out of tractor reach.", "canister-recovery")
    side.canisters += 1
    table.canister = None
    return f"{side.does('pick')} up a canister, which makes {side.canisters}."


def nanofactory(table: Table, side: Side, turns: object) -> str:
    """It stays this many more turns, with a Salvage Nanofactory aboard."""
    stays = whole(turns, "The turns", 0, 40)
    if not stays:
        return f"{side.does('leave')} at once."
    side.form()
    damage = stays * NANOFACTORY_DAMAGE
    side.play(events.Internals(damage))
    side.nanofactory_turns += stays
    return (
        f"{side.does('stay')} {count(stays, 'turn')} more. The nanofactory destroys {damage} boxes, "
        f"and brings {side.its} score to {show(measures.points(side))}."
    )


STEPS = volley, phasers, heavy, jam, pick_up, nanofactory
