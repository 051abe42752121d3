"""The start and the end of a turn."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated

from rulekit import drones, movement, options
from rulekit.errors import RuleError
from rulekit.events import Event
from rulekit.numerals import count, listed, show
from rulekit.ships.allocation import Allocation
from rulekit.ships.events.boxes import Box, box_name, check_works, counted
from rulekit.ships.form import fill
from rulekit.ships.reading import record
from rulekit.ships.state import NONE_EACH, Loaded, Mounted, State, changed


@dataclass(frozen=True)
class Allocate(Event[State]):
    allocation: Annotated[Allocation, record(Allocation)]

    def judge(self, state: State) -> None:
        if problems := fill(state, self.allocation).problems:
            raise RuleError(problems[0].text, problems[0].rule)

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
        return replace(form.after, form=replace(form, problems=())).saying(
            f"Speed {speed}, with {show(form.spent)} of {show(form.supply)} energy spent.",
            f"That destroys {listed(burned)}." if burned else "",
            f"It may move up to {jump} in one impulse." if jump and speed else "",
            *(f"{box_name(state, 'heavy', n)} is not held, and loses its shot." for n in dropped),
        )


@dataclass(frozen=True)
class Swap(Event[State]):
    """Drops a mount's system, and starts to put in one of the spares. The ship still owns the one that it drops."""

    mount: Box
    spare: Annotated[int, counted("The spare")]

    def judge(self, state: State) -> None:
        check_works(state, "mount", self.mount)
        options.check_swap(self._fitted(state), state.design.race)

    def apply(self, state: State) -> State:
        name, new = box_name(state, "mount", self.mount), self._fitted(state)
        old = state.mounts[self.mount - 1].fitting
        actions = options.swap_actions(new.repair_cost, options.MOUNTS[new.mount].variant)
        spares = (*state.spares[: self.spare - 1], *state.spares[self.spare :], replace(old, mount=""))
        after = replace(state, mounts=changed(state.mounts, self.mount, Mounted(new, actions)), spares=spares)
        return after.saying(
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
        news, racks, mounts, actions = [], [], [], state.deck_crew_actions
        for number, (built, rack) in enumerate(zip(state.design.racks, state.racks, strict=True), 1):
            added, progress = (
                drones.reload(built.load, rack.drones, rack.progress)
                if state.works("rack", number)
                else ((), 0)
            )
            racks.append(Loaded(rack.drones + added, progress))
            news += [f"Rack {number} reloads a Type {name}." for name in added]
        for number, mount in enumerate(state.mounts, 1):
            done = min(actions, mount.actions_left) * state.works("mount", number)
            actions -= done
            mounts.append(replace(mount, actions_left=mount.actions_left - done))
            news += [f"The {mount.fitting.system} is ready."] * (0 < done == mount.actions_left)
        cleared = replace(
            state,
            active=NONE_EACH,
            general=0,
            specific=NONE_EACH,
            ecm=0,
            eccm=0,
            tractor=0,
            transporter_uses=0,
        )
        after = replace(
            cleared,
            turn=state.turn + 1,
            last=state.form.allocation if state.form else state.last,
            form=None,
            racks=tuple(racks),
            mounts=tuple(mounts),
        )
        owed = f"You still have {count(state.internals, 'box')} to cross off." if state.internals else ""
        return after.saying(f"Turn {after.turn} begins.", owed, *news)
