"""Ways to close the gap when an allocation is short of energy, each with its price."""

import math
from dataclasses import dataclass, replace

from rulekit import engines
from rulekit.numerals import count, listed, mixed, times
from rulekit.ships.allocation import Allocation
from rulekit.ships.form import Form, fill
from rulekit.ships.state import State


@dataclass(frozen=True)
class Remedy:
    text: str
    price: str
    allocation: Allocation


def remedies(state: State, form: Form) -> list[Remedy]:
    """Each one closes the whole gap. Those that cost the fewest boxes come first."""
    if _is_paid(form):
        return []
    given, battery_boxes = form.allocation, len(state.working("battery"))
    drained = replace(given, battery=state.battery)
    stored = replace(
        given, battery=min(state.battery, max(0, form.sources["Batteries"] - given.overburn - form.spare))
    )
    overburned = replace(
        drained, overburn=min(battery_boxes, given.overburn + max(0, math.ceil(-fill(state, drained).spare)))
    )
    tries = [stored, _doubled(state, given)]
    if not _is_paid(fill(state, stored)):
        tries += [overburned, _doubled(state, drained) if form.spare < 0 else None]
    forms = [
        each for each in (fill(state, one) for one in dict.fromkeys(filter(None, tries))) if _is_paid(each)
    ]
    return [_described(state, form, each) for each in sorted(forms, key=lambda each: len(each.after.lost))]


def _is_paid(form: Form) -> bool:
    return form.spare >= 0 and not form.warp_short


def _doubled(state: State, given: Allocation) -> Allocation | None:
    """With the doublings that pay for it at the least damage, and no more from the batteries than it then needs."""
    if not state.design.can_double:
        return None
    plain = fill(state, replace(given, doublings=(), impulse_doublings=0))
    alive = [boxes for boxes in state.warp if boxes]
    bargains = engines.bargains(alive, state.house) if alive else (engines.Plan(()),)
    impulse = engines.ladder(state.impulse, state.house) if state.impulse else (engines.Burn(0, 0, 0, 0),)
    # More warp energy can change whether impulse power buys a hex, so this bound is loose by one hex's cost.
    slack = 1 + state.design.move_cost
    ways = [
        (plan.damage + burn.damage, -plan.energy - burn.energy, plan.doublings, burn.times)
        for plan in bargains
        for burn in impulse
        if plan.energy - sum(alive) >= max(plain.warp_short, -plain.spare - burn.energy + burn.boxes - slack)
    ]
    for *_, doublings, impulse_times in sorted(ways):
        each = iter(doublings)
        tried = replace(
            given, doublings=[boxes and next(each) for boxes in state.warp], impulse_doublings=impulse_times
        )
        if _is_paid(form := fill(state, tried)):
            return replace(tried, battery=max(0, tried.battery - form.spare))
    return None


def _described(state: State, short: Form, paid: Form) -> Remedy:
    before, after = short.allocation, paid.allocation
    names = [*(f"warp engine {n}" for n, _ in enumerate(state.warp, 1)), "the impulse engine"]
    doubled = [
        f"{name} {times(burn.times)}" for name, burn in zip(names, paid.burns, strict=True) if burn.times
    ]
    steps = [f"double {listed(doubled)}"] * (bool(doubled) and paid.burns != short.burns)
    steps += [f"draw {mixed(after.battery)} from the batteries"] * (after.battery > before.battery)
    steps += [f"overburn {count(after.overburn, 'battery box')}"] * (after.overburn > before.overburn)
    burned = sum(burn.damage for burn in paid.burns)
    lost = [count(burned, "engine box")] * bool(burned) + [count(after.overburn, "battery box")] * bool(
        after.overburn
    )
    price = f"You lose {listed(lost) if lost else 'no box'}."
    if paid.sources["Batteries"]:
        price += f" The batteries keep {mixed(paid.after.battery)}."
    text = ", and ".join(steps)
    return Remedy(text[:1].upper() + text[1:], price, after)
