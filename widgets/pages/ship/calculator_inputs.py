"""The inputs that a ship, as it stands now, offers to the chapters' calculators."""

from rulekit import drones, engines, plants, tractors
from rulekit.ships import costs
from rulekit.ships.state import State
from widgets.calculators import registry
from widgets.calculators.registry import calculator_address

Inputs = dict[str, dict[str, object]]
"""By calculator, and then by name."""
MOST_TRANSPORTERS, MOST_PHASERS = 40, 60
"""What those calculators take. A ship with more is not offered to them."""


def calculator_inputs(state: State) -> dict[str, dict[str, str]]:
    """By calculator. Each gives an answer, and not a refusal. The planner keeps the needs that it has."""
    found, books = _power(state) | _systems(state), registry.books()
    return {
        name: {key: books[name].inputs[key].write(each) for key, each in its.items()}
        for name, its in found.items()
    }


def planner_address(state: State) -> str:
    """A link to the planner with this ship in it, or "" if it cannot plan for the ship.

    The needs are only a first example, which the ship can always meet: one quiet turn, and one with doubling.
    """
    plant = plants.of_ship(state)
    if not plant:
        return ""
    once = [_doubled_once(boxes, state).energy for boxes in plant.warp]
    needs = [sum(warp) + plant.impulse + plant.reactors for warp in (plant.warp, once)]
    inputs = _planner_inputs(plant) | {"needs": needs}
    return calculator_address("doubling-needs", inputs, house=str(state.house))


def _doubled_once(boxes: int, state: State) -> engines.Burn:
    """Or not at all, if the engine is too small."""
    ladder = engines.ladder(boxes, state.house)
    return ladder[1] if len(ladder) > 1 else ladder[0]


def _planner_inputs(plant: plants.Plant) -> dict[str, object]:
    return {"boxes" if name == "warp" else name: each for name, each in vars(plant).items()}


def _power(state: State) -> Inputs:
    found: Inputs = {}
    warp = [boxes for boxes in state.warp if boxes]
    if state.can_double and warp:
        most = max(warp)
        once = [_doubled_once(boxes, state) for boxes in warp]
        found["engine-doubling"] = {"boxes": most, "times": min(2, engines.max_doublings(most, state.house))}
        found["engine-sizes"] = found["doubling-plan"] = {"boxes": most}
        found["doubling-mix"] = {"boxes": warp, "energy": sum(burn.energy for burn in once)}
    if plant := plants.of_ship(state):
        found["doubling-needs"] = _planner_inputs(plant)
    if state.reactors:
        found["reactors"] = {name.lower(): state.reactors.get(name, 0) for name in engines.REACTORS}
    if sizes := [state.design.batteries[n - 1] for n in state.working("battery")]:
        found["batteries"] = {"capacities": sizes, "overburn": 0}
    if state.design.drive != "Warp":
        found["transwarp"] = {"drive": state.design.drive}
        if state.form:
            found["transwarp"]["speed"] = state.form.allocation.speed
    return found


def _systems(state: State) -> Inputs:
    design, crews = state.design, {"deck_crews": state.crews, "minimum_crew": state.minimum_crew}
    found: Inputs = {name: dict(crews) for name in ("deck-crews", "option-mounts", "variant-mounts")}
    found["seeking-control"] = {"sensor": state.sensor, "multiple": state.control}
    if design.shields[0]:
        found["minimum-shields"] = {"original": design.shields[0], "damage": state.shield_damage[0]}
    if state.best_tractor:
        found["tractors"] = found["tractor-energy"] = {"kind": state.best_tractor}
    uses = [design.transporters[n - 1] for n in state.working("transporter")]
    if 0 < len(uses) <= MOST_TRANSPORTERS:
        numbered = [each for each in uses if each != tractors.TRANSPORTER_USES]
        found["transporters"] = {"plain": len(uses) - len(numbered), "numbered": numbered}
    if boxes := len(state.working("repair")):
        found["repair"] = {"boxes": boxes}
    for kind in design.phasers:
        working = len(state.working(kind))
        if kind in costs.PHASERS and 0 < working <= MOST_PHASERS:
            found["phasers"] = {"phasers": working, "shot_energy": state.shot_cost(kind), "fired": 0}
            break
    rack = next((each for each in design.racks if each.load), None)
    if rack:
        found["drone-load"] = {"spaces": rack.spaces}
        new_types = [name for name in rack.load if drones.find(name) in drones.TYPES]
        if new_types:
            found["drone-racks"] = {"spaces": rack.spaces, "drone": new_types[0]}
    if allowance := design.whole_allowance:
        spent = design.allowance_spent
        found["special-options"] = {"allowance": max(0, allowance - spent)}
        found["refit-bay"] = {"allowance": allowance, "spent": spent, "race": design.race, **crews}
    return found
