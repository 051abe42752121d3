"""Several turns' needs, met from the engines and the rest of the ship's power."""

from rulekit import HouseRules, engines, plants
from rulekit.numerals import count, listed, times as how_often
from widgets.calculators.defining import define
from widgets.calculators.engines import KEY, ORDINALS, engine
from widgets.core.blocks import RULING, STATED, Answer, Boxes, Shown, table, working
from widgets.core.inputs import Numbers, Slider


@define(
    "doubling-needs",
    "Meet each turn’s need",
    rule=engines.DOUBLING,
    boxes=Numbers(
        "Boxes in each engine",
        [15, 15],
        hint=f"Up to {engines.PLANNED_ENGINES} engines of {engines.PLANNED_BOXES}.",
    ),
    needs=Numbers(
        "Energy needed on each turn", [58, 70, 66], hint=f"Up to {engines.PLANNED_TURNS} turns, with commas."
    ),
    impulse=Slider("Impulse engine boxes", 0, 0, 12, folded=True),
    reactors=Slider("Energy from reactors", 0, 0, 24, folded=True),
    batteries=Numbers("Points in each battery box", [], folded=True),
    reactor_storage=Slider("Points that A2B4Rs store", 0, 0, 24, folded=True),
    drained=Slider("Points already drained", 0, 0, 40, hint="0 if the batteries are full.", folded=True),
    examples={
        "Add impulse, reactors and batteries": {"impulse": 4, "reactors": 6, "batteries": [6, 6, 6]},
    },
    based_on={
        STATED: "The energy and damage of each doubling.",
        RULING: "Each engine keeps its own count, which restarts each turn.",
    },
)
def meet_needs(
    boxes: list[int],
    needs: list[int],
    impulse: int,
    reactors: int,
    batteries: list[int],
    reactor_storage: int,
    drained: int,
    house: HouseRules,
) -> Shown:
    plant = plants.Plant(boxes, impulse, reactors, batteries, reactor_storage, drained)
    plan = plants.cheapest_plan(plant, needs, house)
    yield Answer(
        f"The least damage that meets every need is **{count(plan.damage, 'box')}**.",
        [STATED, RULING],
        f"{_counted(plant)} It assumes no repairs and no other damage.",
        value=plan,
    )
    yield table(
        "A plan with the least damage",
        ["Turn", "What to do", "Boxes lost"],
        [(n, _orders(plant, turn), turn.damage) for n, turn in enumerate(plan.allocations, 1)],
    )
    rows = {
        f"Turn {turn}, {name}": engine(burn)
        for turn, each in enumerate(plan.turns, 1)
        for name, burn in zip(_engine_names(plant), each.burns, strict=True)
    }
    yield Boxes("Each engine, turn by turn", rows, KEY)
    yield working(*(f"Turn {n}: {_sum(plant, turn)}" for n, turn in enumerate(plan.allocations, 1)))


def _counted(plant: plants.Plant) -> str:
    others = {
        "the impulse engine": plant.impulse,
        "the reactors": plant.reactors,
        "the batteries": plant.batteries or plant.reactor_storage,
    }
    if not (named := [name for name, has in others.items() if has]):
        return "It counts only these engines, with no reactors or batteries."
    return (
        f"It counts {listed(['the warp engines', *named])}. "
        "Check that each turn has enough warp energy for its movement and photons."
    )


def _engine_names(plant: plants.Plant) -> list[str]:
    warp = [f"{ordinal} engine" for ordinal in ORDINALS[: len(plant.warp)]]
    return [*warp, "impulse engine"] if plant.impulse else warp


def _orders(plant: plants.Plant, turn: plants.Turn) -> str:
    burns = zip(_engine_names(plant), turn.engines.burns, strict=True)
    doubled = [f"the {name} {how_often(burn.times)}" for name, burn in burns if burn.times]
    orders = [f"Double {listed(doubled)}." if doubled else "Do not double."]
    if turn.drawn:
        orders.append(f"Draw {turn.drawn} from the batteries.")
    if turn.overburn:
        orders.append(f"Overburn {count(turn.overburn, 'battery box')}.")
    if turn.recharge:
        orders.append(f"Recharge the batteries with {turn.recharge}.")
    return " ".join(orders)


def _sum(plant: plants.Plant, turn: plants.Turn) -> str:
    names = _engine_names(plant)
    sources = {name: burn.energy for name, burn in zip(names, turn.engines.burns, strict=True)}
    sources |= {"reactors": plant.reactors, "batteries": turn.drawn, "overburning": turn.overburn}
    added = " + ".join(f"{energy} ({name})" for name, energy in sources.items() if energy)
    return f"{added or 0} = {turn.supply}, for a need of {turn.need}."
