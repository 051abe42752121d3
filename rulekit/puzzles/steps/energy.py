"""The energy form, the batteries and the option mounts."""

from collections.abc import Iterator
from typing import Any

from rulekit import engines, movement
from rulekit.errors import RuleError
from rulekit.numerals import Number, count, listed, show, times
from rulekit.puzzles.table import Side, Table
from rulekit.ships import Allocation, Form, events
from rulekit.ships.reading import amount, whole

Entries = dict[str, Any]


def allocate(
    table: Table,
    side: Side,
    burn: object = None,
    movement: object = None,
    arm: object = None,
    total: object = None,
    **entries: Any,  # noqa: ANN401 - the fields of Allocation
) -> str:
    before = side.state
    if burn is not None:
        entries |= _burning(side, whole(burn, "The boxes to burn"))
    if movement is not None:
        entries["speed"] = _after_maneuvers(whole(movement, "The movement"), entries)
    if arm is not None:
        entries["heavy"] = [arm if before.works("heavy", n) else 0 for n, _ in enumerate(before.heavy, 1)]
    if total is not None:
        entries |= _balanced(side, amount(total, "The total"), entries)
    if entries.get("speed") == "most":
        entries["speed"] = _top_speed(side, entries)
    form = side.allocate(**entries)
    sentences = list(_burns(side, form))
    if total is not None:
        sentences.append(f"{side.does('spend')} {show(form.spent - form.allocation.recharge)} energy.")
    elif bought := list(_bought(form, entries)):
        sentences.append(f"{side.does('pay')} for {listed(bought)}.")
    if change := side.state.battery - before.battery:
        sentences.append(f"The batteries {'store' if change > 0 else 'give'} {show(max(change, -change))}.")
    return " ".join(sentences)


def _burning(side: Side, boxes: int) -> Entries:
    """The doublings that give the most energy, and destroy no more boxes than this."""
    sizes = [*side.state.warp, side.state.impulse]
    plans = engines.bargains([each for each in sizes if each], side.state.house)
    best = iter([plan for plan in plans if plan.damage <= boxes][-1].doublings)
    *warp, impulse = (next(best) if size else 0 for size in sizes)
    return {"doublings": warp, "impulse_doublings": impulse}


def _after_maneuvers(total: int, entries: Entries) -> int:
    given = Allocation(**entries)
    return movement.after_maneuvers(total, given.hets, given.em)


def _balanced(side: Side, total: Number, entries: Entries) -> Entries:
    """Spends this much in all. The batteries make up what is short, or store what is over."""
    form, state = side.sheet.allocate(**entries), side.state
    over = form.supply - total
    if over < -state.battery:
        has = show(form.supply + state.battery)
        raise RuleError(f"{side.does('need')} {show(total)} energy, with only {has}, batteries included.")
    return {
        "other": max(0, total - form.spent),
        "battery": max(0, -over),
        "recharge": min(max(0, over), state.battery_size - state.battery),
    }


def _top_speed(side: Side, entries: Entries) -> int:
    """It starts from a speed that no form could pass, and lets the form say when it is low enough."""
    design, stopped = side.state.design, side.sheet.allocate(**(entries | {"speed": 0}))
    speed = design.top_speed
    if design.move_cost:
        speed = min(speed, max(0, int(stopped.spare / min(design.move_cost, 1))))
    while speed and side.sheet.allocate(**(entries | {"speed": speed})).problems:
        speed -= 1
    return speed


def _burns(side: Side, form: Form) -> Iterator[str]:
    names = [*(f"engine {n}" for n in range(1, len(form.burns))), "the impulse engine"]
    how = [f"{name} {times(burn.times)}" for name, burn in zip(names, form.burns, strict=True) if burn.times]
    gain, lost = sum(each.energy - each.boxes for each in form.burns), sum(each.damage for each in form.burns)
    if how:
        yield f"{side.does('double')} {listed(how)}. That adds {gain} energy, and burns {count(lost, 'box')}."


def _bought(form: Form, entries: Entries) -> Iterator[str]:
    given, after = form.allocation, form.after
    if given.speed:
        yield f"speed {given.speed}"
    if given.hets:
        yield "a high energy turn" if given.hets == 1 else f"{given.hets} high energy turns"
    if given.em:
        yield "erratic maneuvers"
    if "shields" in entries and given.shields != "off":
        yield f"{given.shields} shields ({after.active[0]} boxes up)"
    if given.reinforcement:
        yield f"{after.general} points of general reinforcement"
    for facing, points in enumerate(after.specific, 1):
        if points:
            yield f"{points} points on shield {facing}"
    if given.ecm:
        yield f"{given.ecm} ECM"
    if given.eccm:
        yield f"{given.eccm} ECCM"
    if given.cloak:
        yield "the cloak"
    if given.tractor:
        yield f"{show(given.tractor)} energy in the tractor"
    if given.phasers:
        yield f"{show(given.phasers)} energy in the phaser capacitor"
    if heavy := form.uses["Heavy weapons"]:
        yield f"{show(heavy)} energy in heavy weapons"


def reserve(table: Table, side: Side, use: object, energy: object = 0, overburn: object = 0) -> str:
    event = events.Reserve(use, energy, overburn)  # type: ignore[arg-type]  # an event checks its own fields
    side.form()
    if not (event.energy or event.overburn):
        return f"{side.does('leave')} the batteries alone."
    side.play(event)
    spent, _left, *burned = side.state.report
    return " ".join([spent, *burned])


def swap(table: Table, side: Side, mount: object, spare: object = 1) -> str:
    before, number = side.state, whole(mount, "The mount", 1)
    side.play(events.Swap(number, whole(spare, "The spare", 1)))
    old, actions = before.mounts[number - 1].fitting.system, side.state.mounts[number - 1].actions_left
    return (
        f"{side.does('drop')} a {old.lower()} from its mount. The swap needs {count(actions, 'deck crew action')}, "
        f"and the ship has {side.state.deck_crew_actions} a turn."
    )


STEPS = allocate, reserve, swap
