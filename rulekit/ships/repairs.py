"""What a box costs to repair, and how the points build up toward it."""

from dataclasses import dataclass, replace

from rulekit import options
from rulekit.numerals import count
from rulekit.ships.design import SHIELD
from rulekit.ships.state import State, replaced_at


@dataclass(frozen=True)
class Broken:
    """Destroyed boxes that are alike, and so cost the same."""

    group: str
    boxes: tuple[int, ...]
    """For a shield, its facing, once for each box."""
    name: str


def kind(state: State, group: str, box: int) -> str:
    """The name under which a repair cost is asked for, and remembered."""
    if group == SHIELD:
        return "Shield"
    if group.startswith("warp-"):
        return "Warp engine"
    if group == "mount":
        fitting = state.mounts[box - 1].fitting
        return fitting.mount if options.MOUNTS[fitting.mount].repair_cost else fitting.system
    found = state.design.groups[group]
    return found.boxes[box - 1] if group in ("heavy", "tractor") else found.label


def stated_cost(state: State, group: str, box: int) -> int | None:
    return options.MOUNTS[state.mounts[box - 1].fitting.mount].repair_cost if group == "mount" else None


def cost(state: State, group: str, box: int) -> int | None:
    """None if the player has yet to give it. An option's repair cost is 1 unless one was entered."""
    entered = state.mounts[box - 1].fitting.repair_cost if group == "mount" else 1
    remembered = state.repair_costs.get(kind(state, group, box))
    return stated_cost(state, group, box) or remembered or (entered if entered > 1 else None)


def broken(state: State) -> list[Broken]:
    found = []
    for group, its in state.design.groups.items():
        lost = tuple(n for n in range(1, len(its.boxes) + 1) if (group, n) in state.lost)
        if not its.are_alike:
            found += [Broken(group, (n,), state.box_name(group, n)) for n in lost]
        elif lost:
            found.append(Broken(group, lost, its.label))
    shields = enumerate(state.shield_damage, 1)
    return found + [Broken(SHIELD, (n,) * damage, f"Shield {n}") for n, damage in shields if damage]


def find_broken(state: State, group: str, box: int) -> Broken | None:
    return next((each for each in broken(state) if each.group == group and box in each.boxes), None)


def restored(state: State, group: str, box: int, boxes: int = 1) -> State:
    """A repair that was under way on the box moves on to the next like it, or ends."""
    job = state.repairing
    alike = find_broken(state, job.group, job.box) if job else None
    if group == SHIELD:
        damage = replaced_at(state.shield_damage, box, state.shield_damage[box - 1] - boxes)
        state = replace(state, shield_damage=damage)
    else:
        state = replace(state, lost=state.lost - {(group, box)})
    if not (job and alike) or find_broken(state, job.group, job.box):
        return state
    left = [each for each in alike.boxes if find_broken(state, job.group, each)]
    return replace(state, repairing=replace(job, box=left[0]) if left else None)


def end_of_turn(state: State, points: int) -> State:
    """Points that are left over go to the next box like it. With none destroyed, they are lost."""
    job = state.repairing
    alike = find_broken(state, job.group, job.box) if job else None
    if not (job and alike):
        return state
    each, done = job.cost, 0
    job = replace(job, points=job.points + points)
    state = replace(state, repairing=job)
    while job and job.points >= job.cost:
        paid = replace(state, repairing=replace(job, points=job.points - job.cost))
        state = restored(paid, job.group, job.box)
        job = state.repairing
        done += 1
    return state.with_log(
        f"Repaired, for {count(done * each, 'point')}: {count(done, 'box')} of {alike.name}." if done else "",
        f"The repair of {alike.name} has {job.points} of its {count(job.cost, 'point')}." if job else "",
    )
