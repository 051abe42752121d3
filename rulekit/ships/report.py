"""A ship's game in words, for a print-out or for play by mail."""

from collections import Counter
from collections.abc import Mapping

from rulekit.numerals import Number, count, show
from rulekit.ships import repairs
from rulekit.ships.events import Allocate, EndTurn
from rulekit.ships.form import Form
from rulekit.ships.particulars import built, how_often, joined, tally
from rulekit.ships.sheet import Sheet
from rulekit.ships.state import State


def standing(state: State) -> dict[str, str]:
    groups = state.design.groups
    lost = Counter(group for group, _ in state.lost)
    lines = {
        "Destroyed": joined(f"{groups[name].label}: {lost[name]}" for name in groups if lost[name])
        or "nothing",
        "Shield boxes": joined(state.shields),
        "Batteries": f"{show(state.battery)} of {state.battery_size}" if state.battery_size else "",
        "Phaser capacitor": f"{show(state.capacitor)} of {show(state.capacitor_size)}"
        if state.capacitor_size
        else "",
        "Heavy weapons’ energy": joined(map(show, state.heavy)),
        "Drone racks": "; ".join(tally(each.drones) or "empty" for each in state.racks),
        "Swaps under way": joined(
            f"{each.fitting.system} needs {count(each.actions_left, 'deck crew action')}"
            for each in state.mounts
            if each.actions_left
        ),
        "In flight": tally(each.name for each in state.seekers),
        "Cloak": "on" if state.cloaked else "",
        "Repair under way": _repair_under_way(state),
        "Counters": joined(f"{name} {now}" for name, now in state.counters.items()),
        "HET bonuses left": str(state.het_bonuses),
        "Still to cross off": str(state.internals or ""),
    }
    return {label: text for label, text in lines.items() if text}


def _repair_under_way(state: State) -> str:
    job = state.repairing
    broken = repairs.find_broken(state, job.group, job.box) if job else None
    if not (job and broken):
        return ""
    return f"{job.points} of {count(job.cost, 'point')} toward {broken.name}"


def orders(form: Form) -> dict[str, str]:
    """What the energy was for, where the sums alone do not say."""
    given = form.allocation
    maneuvers = []
    if given.hets:
        maneuvers.append(count(given.hets, "HET"))
    if given.em:
        maneuvers.append("EM")
    if form.impulse_hex:
        maneuvers.append("1 hex on impulse")
    engines = [*(f"warp {n}" for n in range(1, len(form.burns))), "impulse"]
    lines = {
        "Speed": joined([given.speed, *maneuvers]),
        "Doubled": joined(
            f"{name} {how_often(burn.times)}"
            for name, burn in zip(engines, form.burns, strict=True)
            if burn.times
        ),
        "Overburned": str(given.overburn or ""),
        "Shields at": given.shields,
        "ECM / ECCM": f"{given.ecm} / {given.eccm}",
        "Energy to weapons": joined(
            f"{weapon.label} {n}: {'held' if isinstance(each, str) else show(each)}"
            for n, (weapon, each) in enumerate(zip(form.after.design.heavy, given.heavy, strict=False), 1)
            if each
        ),
        "Energy to one shield": joined(
            f"#{n}: {show(each)}" for n, each in enumerate(given.specific, 1) if each
        ),
    }
    return {label: text for label, text in lines.items() if text}


def as_text(sheet: Sheet) -> str:
    """The ship and every turn's form, as plain text."""
    design = sheet.state.fitted
    lines = [design.name, *_indented(built(design) | {"House rules": str(sheet.house)})]
    turn = 0
    for event, state in zip(sheet.events[: sheet.position], sheet.states[1:], strict=False):
        if state.turn != turn and not isinstance(event, EndTurn):
            turn = state.turn
            lines += ["", f"Turn {turn}"]
        if isinstance(event, Allocate) and state.form:
            lines += _indented(orders(state.form))
            lines += _sum_lines("Supply", state.form.sources)
            lines += _sum_lines("Spent", state.form.uses)
        lines.append(f"  - {' '.join(state.report)}")
    lines += ["", f"On turn {sheet.turn}", *_indented(standing(sheet.state))]
    return "\n".join(lines) + "\n"


def _indented(facts: Mapping[str, str]) -> list[str]:
    return [f"  {label}: {text}" for label, text in facts.items()]


def _sum_lines(title: str, amounts: Mapping[str, Number]) -> list[str]:
    parts = [f"    {name}: {show(each)}" for name, each in amounts.items() if each]
    return [f"  {title}: {show(sum(amounts.values()))}", *parts]
