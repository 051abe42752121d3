"""The start and the end of a turn."""

from collections import Counter
from dataclasses import dataclass, replace

from rulekit import drones, movement, options
from rulekit.errors import RuleError
from rulekit.numerals import count, listed, mixed
from rulekit.ships.allocation import Allocation
from rulekit.ships.events.base import BOX, Event, box_name, check_works, whole_fields
from rulekit.ships.form import fill
from rulekit.ships.reading import record, settle
from rulekit.ships.state import NONE_EACH, Loaded, Mounted, State, changed


@dataclass(frozen=True)
class Allocate(Event, name="allocate", needs_form=False):
    allocation: Allocation

    def __post_init__(self) -> None:
        settle(self, allocation=record(Allocation)(self.allocation))

    def apply(self, state: State) -> State:
        form = fill(state, self.allocation)
        if form.problems:
            raise RuleError(form.problems[0].text, form.problems[0].rule)
        speed, drive = self.allocation.speed, state.design.drive
        lost = Counter(group for group, _ in form.after.lost - state.lost)
        burned = [
            f"{count(lost[name], 'box')} of {each.label}"
            for name, each in state.design.groups.items()
            if lost[name]
        ]
        jump = drive != "Warp" and count(movement.transwarp_cap(speed, drive), "hex")
        dropped = [n for n, had in enumerate(state.heavy, 1) if had and not form.after.heavy[n - 1]]
        return replace(form.after, form=form).saying(
            f"Speed {speed}, with {mixed(form.spent)} of {mixed(form.supply)} energy spent.",
            f"That destroys {listed(burned)}." * bool(burned),
            f"It may move up to {jump} in one impulse." * bool(jump and speed),
            *(f"{box_name(state, 'heavy', n)} is not held, and loses its shot." for n in dropped),
        )


@dataclass(frozen=True)
class Swap(Event, name="swap", needs_form=False):
    """Drops a mount's system, and starts to put in one of the spares."""

    mount: int
    spare: int

    def __post_init__(self) -> None:
        whole_fields(self, mount=BOX, spare=("The spare", 1, 1000))

    def apply(self, state: State) -> State:
        name, old = check_works(state, "mount", self.mount), state.mounts[self.mount - 1].fitting
        if self.spare > len(state.spares):
            raise RuleError(
                "The ship has no such spare. A new system must have been bought beforehand.", "option-mounts"
            )
        new = replace(state.spares[self.spare - 1], mount=old.mount)
        actions = options.swap_in(new, state.design.race)
        spares = state.spares[: self.spare - 1] + state.spares[self.spare :]
        after = replace(state, mounts=changed(state.mounts, self.mount, Mounted(new, actions)), spares=spares)
        return after.saying(
            f"{name} drops its {old.system}. The {new.system} needs {count(actions, 'deck crew action')}."
        )


@dataclass(frozen=True)
class EndTurn(Event, name="end-turn"):
    def apply(self, state: State) -> State:
        assert state.form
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
            last=state.form.allocation,
            form=None,
            racks=tuple(racks),
            mounts=tuple(mounts),
        )
        owed = f"You still have {count(state.internals, 'box')} to cross off." * bool(state.internals)
        return after.saying(f"Turn {after.turn} begins.", owed, *news)
