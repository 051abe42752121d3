"""The start and the end of a turn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import drones, movement, options
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import count, listed, show
from rulekit.ships import cautions, repairs
from rulekit.ships.allocation import Allocation
from rulekit.ships.events.boxes import Box, check_works, whole_number
from rulekit.ships.form import Form, fill
from rulekit.ships.particulars import tally
from rulekit.ships.reading import record
from rulekit.ships.state import ZERO_PER_SHIELD, Loaded, Mounted, State, replaced_at


@dataclass(frozen=True)
class Allocate(Event[State]):
    allocation: Annotated[Allocation, record(Allocation)]

    def judge(self, state: State) -> None:
        if problems := fill(state, self.allocation).problems:
            raise RuleError(problems[0].text, problems[0].rule)

    def cautions(self, state: State) -> Iterator[Caution]:
        return cautions.allocating(state, self.allocation)

    def apply(self, state: State) -> State:
        form = fill(state, self.allocation)
        if form.impossible:
            raise RuleError(form.impossible.text, form.impossible.rule)
        return replace(form.after, form=replace(form, problems=())).with_log(*_allocation_log(state, form))


def _allocation_log(before: State, form: Form) -> Iterator[str]:
    speed, design = form.allocation.speed, before.design
    yield f"Speed {speed}, with {show(form.spent)} of {show(form.supply)} energy spent."
    lost = Counter(group for group, _ in form.after.lost - before.lost)
    if burned := [
        f"{count(lost[name], 'box')} of {each.label}" for name, each in design.groups.items() if lost[name]
    ]:
        yield f"That destroys {listed(burned)}."
    if speed and design.drive != "Warp":
        yield f"It may move up to {count(movement.transwarp_cap(speed, design.drive), 'hex')} in one impulse."
    if form.allocation.cloak:
        yield "It starts the turn cloaked."
    for number, had in enumerate(before.heavy, 1):
        if had and not form.after.heavy[number - 1]:
            yield f"{before.box_name('heavy', number)} is not held, and loses its shot."


@dataclass(frozen=True)
class Swap(Event[State]):
    """Drops a mount's system, and starts to put in one of the spares. The ship still owns the one that it drops."""

    mount: Box
    spare: Annotated[int, whole_number("The spare")]

    def judge(self, state: State) -> None:
        check_works(state, "mount", self.mount)
        options.check_swap(self._fitted(state), state.design.race)

    def apply(self, state: State) -> State:
        name, new = state.box_name("mount", self.mount), self._fitted(state)
        old = state.mounts[self.mount - 1].fitting
        actions = options.swap_actions(new.repair_cost, options.MOUNTS[new.mount].variant)
        spares = (*state.spares[: self.spare - 1], *state.spares[self.spare :], replace(old, mount=""))
        indexes = list(state.option_indexes)
        brought_in = indexes.pop(len(state.mounts) + self.spare - 1)
        indexes.append(indexes[self.mount - 1])
        indexes[self.mount - 1] = brought_in
        after = replace(
            state,
            mounts=replaced_at(state.mounts, self.mount, Mounted(new, actions)),
            spares=spares,
            option_indexes=tuple(indexes),
        )
        return after.emptying_idle_boxes().with_log(
            f"{name} drops its {old.system}, which becomes a spare. "
            f"The {new.system} needs {count(actions, 'deck crew action')}."
        )

    def _fitted(self, state: State) -> options.Fitting:
        if self.spare > len(state.spares):
            raise RuleError(
                "The ship has no such spare. A new system must have been bought beforehand.", "option-mounts"
            )
        return replace(state.spares[self.spare - 1], mount=state.mounts[self.mount - 1].fitting.mount)


@dataclass(frozen=True)
class EndTurn(Event[State]):
    def apply(self, state: State) -> State:
        owed = f"You still have {count(state.internals, 'box')} to cross off." if state.internals else ""
        after = replace(
            state.with_log(f"Turn {state.turn + 1} begins.", owed),
            turn=state.turn + 1,
            last=state.form.allocation if state.form else state.last,
            form=None,
            active=ZERO_PER_SHIELD,
            general=0,
            specific=ZERO_PER_SHIELD,
            ecm=0,
            eccm=0,
            tractor=0,
            transporter_uses=0,
            cloaked=False,
            phasers_fired={},
            heavy_fired=(0,) * len(state.heavy),
        )
        # A swap that is done now has not worked during the turn, and a box that is repaired now has not either.
        points = state.repair_points
        after = _expire_seekers(after)
        after = _reload_racks(after)
        after = _work_on_swaps(after)
        return repairs.end_of_turn(after, points)


def _expire_seekers(state: State) -> State:
    spent = [each for each in state.seekers if each.last_turn and each.last_turn < state.turn]
    if not spent:
        return state
    left = tuple(each for each in state.seekers if each not in spent)
    names = tally(each.name for each in spent)
    return replace(state, seekers=left).with_log(f"Out of endurance: {names}.")


def _reload_racks(state: State) -> State:
    racks, news = list(state.racks), []
    for number in state.working("rack"):
        rack = racks[number - 1]
        added, progress = drones.reload(state.design.racks[number - 1].load, rack.drones, rack.progress)
        racks[number - 1] = Loaded(rack.drones + added, progress)
        news += [f"Rack {number} reloads a Type {name}." for name in added]
    return replace(state, racks=tuple(racks)).with_log(*news)


def _work_on_swaps(state: State) -> State:
    if not any(each.actions_left for each in state.mounts):
        return state
    mounts, news = [], []
    actions = max(0, state.deck_crew_actions - state.effects.lent_actions)
    for number, mount in enumerate(state.mounts, 1):
        done = min(actions, mount.actions_left) if state.works("mount", number) else 0
        actions -= done
        left = mount.actions_left - done
        mounts.append(replace(mount, actions_left=left))
        if left:
            news.append(f"The {mount.fitting.system} needs {count(left, 'more deck crew action')}.")
        elif done:
            news.append(f"The {mount.fitting.system} is ready.")
    return replace(state, mounts=tuple(mounts)).with_log(*news)
