"""The start and the end of a turn."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import drones, movement, options
from rulekit.errors import RuleError
from rulekit.events import Caution, Event
from rulekit.numerals import count, listed, show
from rulekit.ships import cautions, fittings, repairs
from rulekit.ships.allocation import Allocation
from rulekit.ships.events.boxes import Box, check_works, counted
from rulekit.ships.form import fill
from rulekit.ships.particulars import tally
from rulekit.ships.reading import record
from rulekit.ships.state import NONE_EACH, Loaded, Mounted, State, changed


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
        speed, drive = self.allocation.speed, state.design.drive
        lost = Counter(group for group, _ in form.after.lost - state.lost)
        burned = [
            f"{count(lost[name], 'box')} of {each.label}"
            for name, each in state.design.groups.items()
            if lost[name]
        ]
        jump = drive != "Warp" and count(movement.transwarp_cap(speed, drive), "hex")
        dropped = [n for n, had in enumerate(state.heavy, 1) if had and not form.after.heavy[n - 1]]
        return replace(form.after, form=replace(form, problems=())).with_log(
            f"Speed {speed}, with {show(form.spent)} of {show(form.supply)} energy spent.",
            f"That destroys {listed(burned)}." if burned else "",
            f"It may move up to {jump} in one impulse." if jump and speed else "",
            "It starts the turn cloaked." if self.allocation.cloak else "",
            *(f"{state.box_name('heavy', n)} is not held, and loses its shot." for n in dropped),
        )


@dataclass(frozen=True)
class Swap(Event[State]):
    """Drops a mount's system, and starts to put in one of the spares. The ship still owns the one that it drops."""

    mount: Box
    spare: Annotated[int, counted("The spare")]

    def judge(self, state: State) -> None:
        check_works(state, "mount", self.mount)
        fittings.check_swap(self._fitted(state), state.design.race)

    def apply(self, state: State) -> State:
        name, new = state.box_name("mount", self.mount), self._fitted(state)
        old = state.mounts[self.mount - 1].fitting
        actions = options.swap_actions(new.repair_cost, options.MOUNTS[new.mount].variant)
        spares = (*state.spares[: self.spare - 1], *state.spares[self.spare :], replace(old, mount=""))
        places = list(state.places)
        taken = places.pop(len(state.mounts) + self.spare - 1)
        after = replace(
            state,
            mounts=changed(state.mounts, self.mount, Mounted(new, actions)),
            spares=spares,
            places=(*changed(places, self.mount, taken), places[self.mount - 1]),
        )
        return after.losing().with_log(
            f"{name} drops its {old.system}, which becomes a spare. "
            f"The {new.system} needs {count(actions, 'deck crew action')}."
        )

    def _fitted(self, state: State) -> fittings.Fitting:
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
            active=NONE_EACH,
            general=0,
            specific=NONE_EACH,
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
        return repairs.end_of_turn(_swapped(_reloaded(_flown(after))), points)


def _flown(state: State) -> State:
    spent = [each for each in state.seekers if each.last_turn and each.last_turn < state.turn]
    if not spent:
        return state
    left = tuple(each for each in state.seekers if each not in spent)
    names = tally(each.name for each in spent)
    return replace(state, seekers=left).with_log(f"Out of endurance: {names}.")


def _reloaded(state: State) -> State:
    racks, news = list(state.racks), []
    for number in state.working("rack"):
        rack = racks[number - 1]
        added, progress = drones.reload(state.design.racks[number - 1].load, rack.drones, rack.progress)
        racks[number - 1] = Loaded(rack.drones + added, progress)
        news += [f"Rack {number} reloads a Type {name}." for name in added]
    return replace(state, racks=tuple(racks)).with_log(*news)


def _swapped(state: State) -> State:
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
