"""Reactors and batteries."""

from rulekit import HouseRules, RuleError, engines
from rulekit.numerals import count, listed
from widgets.calculators.defining import define
from widgets.core import charts
from widgets.core.blocks import NOT_GIVEN, RULING, STATED, Answer, Box, Boxes, Shown, row, table, working
from widgets.core.inputs import Numbers, Slider


@define(
    "reactors",
    "Total a mix of reactors",
    a3r=Slider("A3R boxes", 2, 0, 12),
    a2wr=Slider("A2WR boxes", 1, 0, 12),
    atwr=Slider("ATWR boxes", 0, 0, 12),
    axr=Slider("AXR boxes", 0, 0, 12),
    a2b4r=Slider("A2B4R boxes", 0, 0, 12),
    based_on={
        STATED: "Each reactor’s energy, space and price.",
        RULING: "A reactor is one box, whatever its space.",
    },
)
def reactors(house: HouseRules, **fitted: int) -> Shown:
    total, barred = engines.reactor_mix(fitted), engines.unavailable_reactors(house)
    used = {name: fitted[name.lower()] for name in engines.REACTORS if fitted[name.lower()]}
    kinds = {"normal": total.normal, "warp": total.warp, "transwarp": total.transwarp}
    made = listed(f"{energy} {kind}" for kind, energy in kinds.items() if energy) if total.energy else "no"
    warning = listed(name for name in used if name in barred) if set(used) & set(barred) else ""
    named = listed(f"{number} × {name}" for name, number in used.items()) if used else "no reactors"
    yield Answer(
        f"With {named}, you get **{made} energy** a turn."
        + (f" But only Tholians and some alien races have the {warning}." if warning else ""),
        [STATED, RULING],
        ("" if total.energy in kinds.values() else f"That is {total.energy} energy in all. ")
        + f"They take {count(total.space, 'space')} and cost {total.bpv} BPV."
        + (f" They also store {total.battery} energy, as a battery." if total.battery else ""),
        value=total,
    )
    sums = " + ".join(f"{number} × {engines.REACTORS[name].energy} ({name})" for name, number in used.items())
    yield working(f"Energy: {sums or 0} = {total.energy}.")
    drawn = {f"{kind.capitalize()}: {energy}": row("on", energy) for kind, energy in kinds.items()}
    yield Boxes("Energy a turn, by kind", drawn)
    yield table(
        "One box of each type",
        ["Type", "Normal", "Warp", "Transwarp", "Battery", "Space", "BPV"],
        [
            (
                f"{name} (unavailable)" if name in barred else name,
                r.normal,
                r.warp,
                r.transwarp,
                r.battery,
                r.space,
                r.bpv,
            )
            for name, r in engines.REACTORS.items()
        ],
    )
    yield charts.bars(
        "The A3R is the best buy; only the A2B4R makes less than 1 energy a space",
        "Reactor",
        list(engines.REACTORS),
        "Energy a turn",
        {
            "For each space": [r.energy_per_space for r in engines.REACTORS.values()],
            "For each BPV": [r.energy_per_bpv for r in engines.REACTORS.values()],
        },
    )


@define(
    "batteries",
    "Drain and overburn a bank",
    capacities=Numbers(
        "Points in each battery box", [6, 6, 6, 6], hint="From your ship’s diagram, with commas."
    ),
    overburn=Slider("Boxes to overburn", 2, 0, 10),
    based_on={
        STATED: "Overburning adds 1 energy and destroys the box.",
        RULING: "The box gives up its charge as well.",
        NOT_GIVEN: "The size of each battery.",
    },
)
def batteries(capacities: list[int], overburn: int) -> Shown:
    full = f"A full bank gives **{engines.battery_bank(capacities).energy} energy**."
    try:
        bank = engines.battery_bank(capacities, overburn)
    except RuleError as refusal:  # the bank itself is legal, and may be all that was asked about
        yield Answer(f"{full} {refusal}", [STATED, NOT_GIVEN], value=engines.battery_bank(capacities))
        return
    burned = (
        f"Overburning {count(overburn, 'box')} raises that to **{bank.energy} energy**. " if overburn else ""
    )
    yield Answer(
        f"{full} {burned}It can store **{bank.capacity_left}** afterward.",
        [STATED, RULING, NOT_GIVEN],
        value=bank,
    )
    yield Boxes(
        f"{len(bank.kept)} of {count(len(capacities), 'box')} left, the smallest burned first",
        {"": [Box("lost", size) for size in bank.burned] + [Box("on", size) for size in bank.kept]},
        {"on": "working, with its capacity", "lost": "overburned"},
    )
    yield working(f"{bank.stored} stored + {overburn} from overburning = {bank.energy}.")
