"""Ways to close the gap when an allocation is short of energy, each with its price."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from rulekit import engines
from rulekit.numerals import count, listed, show
from rulekit.ships.allocation import Allocation, padded
from rulekit.ships.form import Form, fill
from rulekit.ships.particulars import how_often
from rulekit.ships.state import State


@dataclass(frozen=True)
class Remedy:
    """A way to close a form's gap in energy, with its `price` in words and the `allocation` that results."""

    text: str
    price: str
    allocation: Allocation


def remedies(state: State, form: Form) -> list[Remedy]:
    """Each one can be locked in, and loses the fewest boxes that its means allow. The first loses the fewest of all."""
    if form.spare >= 0 and not form.warp_short:
        return []
    given = form.allocation
    any_overburn = range(len(state.working("battery")) + 1)
    same_overburn = range(given.overburn, given.overburn + 1)
    by_batteries = _first_paid_for(state, _overburnings(state, given, any_overburn))
    by_doubling = _first_legal(state, _doublings(state, given, same_overburn, draws=False))
    by_both = _first_paid_for(state, _doublings(state, given, any_overburn, draws=True))
    found = [each for each in (by_batteries, by_doubling) if each]
    if by_both and all(_boxes_lost(by_both) < _boxes_lost(each) for each in found):
        found.append(by_both)
    unique = {each.allocation: each for each in sorted(found, key=_boxes_lost)}
    return [_described(state, form, each) for each in unique.values()]


def _boxes_lost(form: Form) -> int:
    return len(form.after.lost)


def _first_legal(state: State, tries: Iterator[Allocation]) -> Form | None:
    for allocation in tries:
        form = fill(state, allocation)
        if not form.problems:
            return form
    return None


def _first_paid_for(state: State, tries: Iterator[Allocation]) -> Form | None:
    """Each may also use what loses no box, as far as is needed: less recharging, and then the batteries' charge."""
    for given in tries:
        other_hex = replace(given, impulse_hex=not given.impulse_hex)
        if form := _first_legal(state, (_from_batteries(state, each) for each in (given, other_hex))):
            return form
    return None


def _from_batteries(state: State, given: Allocation) -> Allocation:
    idle = fill(state, replace(given, recharge=0, battery=min(given.battery, state.battery)))
    if idle.spare >= 0:
        room = idle.after.battery_size - idle.after.battery
        return replace(idle.allocation, recharge=min(given.recharge, idle.spare, room))
    drawn = idle.sources["Batteries"] - given.overburn
    return replace(idle.allocation, battery=min(state.battery, drawn - idle.spare))


def _slack(state: State) -> int:
    """Whether impulse power buys a hex changes what is spent, by at most this."""
    return math.ceil(abs(Fraction(state.design.move_cost) - 1))


def _near(gap: int, slack: int, overburns: range) -> range:
    """Those worth trying, if about `gap` boxes are needed."""
    first = max(0, gap - slack - overburns.start)
    return overburns[first : first + 2 * slack + 1]


def _overburnings(state: State, given: Allocation, overburns: range) -> Iterator[Allocation]:
    least = fill(state, replace(given, battery=state.battery, recharge=0, overburn=0))
    for boxes in _near(math.ceil(-least.spare), _slack(state), overburns[given.overburn :]):
        yield replace(given, overburn=boxes)


def _doublings(state: State, given: Allocation, overburns: range, draws: bool) -> Iterator[Allocation]:
    """The doublings and overburning that might pay for it, cheapest first. Some fall just short, so try each."""
    plain = replace(given, doublings=(), impulse_doublings=0)
    least = fill(state, replace(plain, battery=state.battery, recharge=0, overburn=0) if draws else plain)
    if not least.is_only_short:
        return
    for way in sorted(_ways(state, least, overburns)):
        doublings = iter(way.doublings)
        by_engine = [next(doublings, 0) if boxes else 0 for boxes in state.warp]
        yield replace(
            given, doublings=by_engine, impulse_doublings=way.impulse_doublings, overburn=way.overburn
        )


class _Way(NamedTuple):
    """The fields are in the order that ranks it, with the least first."""

    boxes_lost: int
    overburn: int
    minus_energy: int
    doublings: tuple[int, ...]
    """For each warp engine that still has a box."""
    impulse_doublings: int


def _ways(state: State, undoubled: Form, overburns: range) -> Iterator[_Way]:
    alive = [boxes for boxes in state.warp if boxes]
    warp_plans: Sequence[engines.Plan] = [engines.Plan(())]
    impulse_burns = undoubled.burns[-1:]
    if state.can_double and alive:
        warp_plans = engines.bargains(alive, state.house)
    if state.can_double and state.impulse:
        impulse_burns = engines.ladder(state.impulse, state.house)
    slack = _slack(state)
    short = math.ceil(-undoubled.spare) + undoubled.allocation.overburn
    for plan in warp_plans:
        warp_gain = sum(burn.energy - burn.boxes for burn in plan.burns)
        if warp_gain < undoubled.warp_short:
            continue
        damage, energy, doublings = plan.damage, plan.energy, plan.doublings
        for burn in impulse_burns:
            gap = short - warp_gain - (burn.energy - burn.boxes)
            for overburn in _near(gap, slack, overburns):
                yield _Way(
                    damage + burn.damage + overburn, overburn, -energy - burn.energy, doublings, burn.times
                )


def _described(state: State, short: Form, paid: Form) -> Remedy:
    burned, overburned = sum(burn.damage for burn in paid.burns), paid.allocation.overburn
    lost = [
        count(boxes, noun) for boxes, noun in ((burned, "engine box"), (overburned, "battery box")) if boxes
    ]
    price = f"You lose {listed(lost) if lost else 'no box'}."
    if paid.sources["Batteries"] or paid.allocation.recharge != short.allocation.recharge:
        price += f" The batteries keep {show(paid.after.battery)}."
    text = ", and ".join(_steps(state, short, paid))
    return Remedy(text[:1].upper() + text[1:], price, paid.allocation)


def _steps(state: State, short: Form, paid: Form) -> Iterator[str]:
    """Every line that it changes on the form."""
    before, after = short.allocation, paid.allocation
    names = [*(f"warp engine {n}" for n, _ in enumerate(state.warp, 1)), "the impulse engine"]
    had = [*padded(before.doublings, len(state.warp)), before.impulse_doublings]
    has = [burn.times for burn in paid.burns]
    if had != has:
        doubled = [f"{name} {how_often(times)}" for name, times in zip(names, has, strict=True) if times]
        is_less = any(old > new for old, new in zip(had, has, strict=True))
        yield f"double {'only ' if is_less else ''}{listed(doubled)}" if doubled else "double nothing"
    if after.recharge != before.recharge:
        yield f"recharge only {show(after.recharge)}" if after.recharge else "do not recharge"
    if after.battery != before.battery:
        yield f"draw {show(after.battery)} from the batteries" if after.battery else "draw on no battery"
    if after.overburn != before.overburn:
        yield f"overburn {count(after.overburn, 'battery box')}" if after.overburn else "overburn nothing"
    if after.impulse_hex != before.impulse_hex:
        yield f"buy {'one' if after.impulse_hex else 'no'} hex with impulse power"
