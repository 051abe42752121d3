"""A ship's game in words, for a print-out or for play by mail."""

from collections import Counter

from rulekit.numerals import count, show
from rulekit.ships import repairs
from rulekit.ships.events import Allocate, EndTurn
from rulekit.ships.form import Form
from rulekit.ships.particulars import built, how_often, joined, tally
from rulekit.ships.sheet import Sheet
from rulekit.ships.state import State


def standing(state: State) -> dict[str, str]:
    groups, job = state.design.groups, state.repairing
    lost = Counter(group for group, _ in state.lost)
    lines = {
        "Destroyed": joined(f"{groups[name].label}: {lost[name]}" for name in groups if lost[name])
        or "nothing",
        "Shield boxes": joined(state.shields),
        "Batteries": f"{show(state.battery)} of {state.battery_size}" * bool(state.battery_size),
        "Phaser capacitor": f"{show(state.capacitor)} of {show(state.capacitor_size)}"
        * bool(state.capacitor_size),
        "Heavy weapons’ energy": joined(map(show, state.heavy)),
        "Drone racks": "; ".join(tally(each.drones) or "empty" for each in state.racks),
        "Swaps under way": joined(
            f"{each.fitting.system} needs {count(each.actions_left, 'deck crew action')}"
            for each in state.mounts
            if each.actions_left
        ),
        "In flight": tally(each.name for each in state.seekers),
        "Cloak": "on" if state.cloaked else "",
        "Repair under way": f"{job.points} of {count(job.cost, 'point')} toward {broken.name}"
        if job and (broken := repairs.holding(state, job.group, job.box))
        else "",
        "Counters": joined(f"{name} {now}" for name, now in state.counters.items()),
        "HET bonuses left": str(state.het_bonuses),
        "Still to cross off": str(state.internals or ""),
    }
    return {label: text for label, text in lines.items() if text}


def orders(form: Form) -> dict[str, str]:
    """What the energy was for, where the sums alone do not say."""
    given = form.allocation
    maneuvers = (
        [count(given.hets, "HET")] * bool(given.hets)
        + ["EM"] * given.em
        + ["1 hex on impulse"] * form.impulse_hex
    )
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

    def section(title: str, lines: dict[str, str]) -> list[str]:
        return [title, *(f"  {label}: {text}" for label, text in lines.items())]

    design = sheet.state.fitted
    parts = section(design.name, built(design) | {"House rules": str(sheet.house)})
    turn = 0
    for event, state in zip(sheet.events[: sheet.position], sheet.states[1:], strict=False):
        if state.turn != turn and not isinstance(event, EndTurn):
            parts += ["", f"Turn {(turn := state.turn)}"]
        if isinstance(event, Allocate) and (form := state.form):
            parts += section("", orders(form))[1:]
            for title, total, amounts in (
                ("Supply", form.supply, form.sources),
                ("Spent", form.spent, form.uses),
            ):
                parts += [
                    f"  {title}: {show(total)}",
                    *(f"    {name}: {show(each)}" for name, each in amounts.items() if each),
                ]
        parts.append(f"  - {' '.join(state.report)}")
    return "\n".join([*parts, "", *section(f"On turn {sheet.turn}", standing(sheet.state)), ""])
