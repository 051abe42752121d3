"""A design in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rulekit.numerals import count, show, times
from rulekit.ships import costs, equipment
from rulekit.ships.design import Design

FROM_THREE = "three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
"""The largest engine can double fifteen times."""


def tally(names: Iterable[object]) -> str:
    """`2 × XII, 1 × XI`."""
    return ", ".join(f"{n} × {name}" for name, n in Counter(names).items())


def how_often(doublings: int) -> str:
    """In words, since it follows an engine's number: `warp engine 2 three times`."""
    return times(doublings) if doublings <= 2 else f"{FROM_THREE.split()[doublings - 3]} times"


def joined(numbers: Iterable[object]) -> str:
    return ", ".join(map(str, numbers))


def built(design: Design) -> dict[str, str]:
    spent, allowance = design.allowance_spent, design.whole_allowance
    lines = {
        "BPV": show(design.bpv) if design.bpv else "",
        "Size class": str(design.size_class),
        "Movement": f"{show(design.move_cost)} energy a hex, top speed {design.top_speed}, {design.drive}",
        "Warp engines": joined(design.warp) + (" (can double)" if design.can_double else ""),
        "Impulse": str(design.impulse or ""),
        "Reactors": tally(Counter(design.reactors).elements()),
        "Batteries": joined(design.batteries),
        "Shields": joined(design.shields),
        "Phasers": tally(Counter(design.phaser_boxes).elements()),
        "Heavy weapons": tally(each.label for each in design.heavy),
        "Drone racks": "; ".join(
            f"{count(each.spaces, 'space')}: {tally(each.load) or 'empty'}" for each in design.racks
        ),
        "Tractors": tally(design.tractors),
        "Transporter uses": joined(design.transporters),
        "Repair boxes": str(design.repair or ""),
        "Other boxes": tally(Counter(design.boxes).elements()),
        "Counters": joined(f"{name} {start}" for name, start in design.counters.items()),
        "Crew and sensors": f"{count(design.deck_crews, 'deck crew')}, sensor rating {design.sensor}",
        "Cloak": "" if design.cloak is None else f"{show(design.cloak)} energy",
        "Option mounts": joined(
            f"{each.mount}: {each.tech} {equipment.described(each)}" for each in design.mounts
        ),
        "Spare systems": joined(f"{each.tech} {equipment.described(each)}" for each in design.spares),
        "Option Allowance": f"{show(spent)} of {show(allowance)} spent" if allowance else "",
        "Repair costs": joined(f"{name} {cost}" for name, cost in design.repair_costs.items()),
        "Its own costs": joined(_own_costs(design)),
    }
    return {label: text for label, text in lines.items() if text}


def _own_costs(design: Design) -> Iterator[str]:
    for name, figure in design.costs.items():
        yield f"{costs.LABELS[name]} {show(figure)}"
    for n, weapon in enumerate(design.heavy, 1):
        for use, cost in ("arm", weapon.arm), ("overload", weapon.overload), ("hold", weapon.hold):
            if cost is not None:
                yield f"{weapon.label} {n} takes {show(cost)} to {use}"
    for n, weapon in enumerate(design.heavy, 1):
        if weapon.stores:
            yield f"{weapon.label} {n} stores {show(weapon.stores)}"
        if weapon.shots > 1:
            yield f"{weapon.label} {n} fires {times(weapon.shots)} a turn"
    for phaser in design.other_phasers:
        yield f"{phaser.name} takes {show(phaser.cost)} a shot, {times(phaser.shots)} a turn"


def changes(old: Design, new: Design) -> list[str]:
    """A sentence for each line that differs."""
    before, after = ({"Name": each.name} | built(each) for each in (old, new))
    return [
        f"{label}: now {after.get(label, 'none')} (was {before.get(label, 'none')})."
        for label in after | before
        if before.get(label) != after.get(label)
    ]
