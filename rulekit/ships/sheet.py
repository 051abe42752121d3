"""A ship's sheet is its design and a list of events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rulekit.errors import RuleError
from rulekit.history import History, Progress
from rulekit.house import DEFAULT, HouseRules
from rulekit.ships import entered_twice, equipment
from rulekit.ships.allocation import Allocation
from rulekit.ships.base_costs import BaseCosts
from rulekit.ships.costs import RULE
from rulekit.ships.design import Design
from rulekit.ships.events import (
    AT_ANY_TIME,
    BEFORE_LOCKING_IN,
    Allocate,
    Damage,
    EndTurn,
    Event,
    OtherInternals,
    Refit,
)
from rulekit.ships.form import Form, fill
from rulekit.ships.remedies import Remedy, remedies
from rulekit.ships.state import State
from rulekit.ships.suggestion import carried_over


@dataclass(frozen=True)
class Sheet(History[State]):
    """A ship in a game. It has `design` (as the game began), `turn`, `warp` (the boxes left in each engine) and
    each turn's `forms`.

    Make one with `Sheet.start`. It never changes: each action returns another sheet.
    """

    design: Design
    house: HouseRules
    base_costs: BaseCosts = field(repr=False)
    events: tuple[Event[State], ...]
    position: int
    states: tuple[State, ...] = field(repr=False, compare=False)

    @classmethod
    def start(
        cls,
        design: Design,
        house: HouseRules = DEFAULT,
        events: Iterable[Event[State]] = (),
        progress: Progress | None = None,
    ) -> Self:
        """A new sheet, after any `events`.

        It refuses a design whose options do not fit, or cost more than its allowance.
        """
        equipment.judge(design)
        state = State.start(design, house, BaseCosts.current())
        return cls(design, house, state.base_costs, **cls.replayed(state, events, cls.made, progress))

    @staticmethod
    def judge(state: State, event: Event[State]) -> None:
        if state.form and isinstance(event, BEFORE_LOCKING_IN):
            raise RuleError("This turn’s allocation is locked in. Undo it, or end the turn.", RULE)
        if not (state.form or isinstance(event, BEFORE_LOCKING_IN + AT_ANY_TIME)):
            raise RuleError("Lock in this turn’s allocation first.", RULE)
        event.judge(state)

    @staticmethod
    def apply(state: State, event: Event[State]) -> State:
        return event.apply(replace(state, report=()))

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def warp(self) -> tuple[int, ...]:
        """The boxes left in each warp engine."""
        return self.state.warp

    @property
    def forms(self) -> list[Form]:
        """Each turn's, as it was locked in."""
        made = zip(self.events[: self.position], self.states[1:], strict=False)
        return [state.form for event, state in made if isinstance(event, Allocate) and state.form]

    def allocate(self, **entries: Any) -> Form:  # noqa: ANN401 - the fields of Allocation
        """A form, added up from the fields of `Allocation`. Whatever breaks a rule is among its `problems`."""
        return fill(self.state, Allocation(**entries))

    def suggested(self) -> Form:
        """The form to start this turn from, which is last turn's as far as that still fits."""
        return fill(self.state, carried_over(self.state))

    def remedies(self, form: Form) -> list[Remedy]:
        """The ways to close a form's gap in energy.

        The first loses the fewest boxes.
        """
        return remedies(self.state, form)

    def commit(self, form: Form) -> Self:
        """The sheet with this form locked in."""
        return self.play(Allocate(form.allocation))

    def end_turn(self) -> Self:
        """The sheet at the start of the next turn."""
        return self.play(EndTurn())

    def as_new(self, keeps_edits: bool = True) -> tuple[Design, str]:
        """The ship whole again, for a new game or a copy, and a sentence if that changes how it is entered."""
        design = self.edited if keeps_edits else self.design
        return entered_twice.entered_once(replace(design, repair_costs=self.state.repair_costs))

    def outdated(self, house: HouseRules) -> list[str]:
        """What this game began with, and a new one under these house rules would not."""
        found = []
        if self.house != house:
            found.append("house rules")
        if self.base_costs != BaseCosts.current():
            found.append("base-game costs")
        return found

    def with_design(self, design: Design) -> Self:
        """In play, an edit holds from now on. At the beginning of the log, it corrects the ship from the start."""
        if self.position:
            return self.play(Refit(design))
        try:
            return self.corrected(design)
        except RuleError as refusal:
            raise RuleError(
                f"The turns that you undid do not fit this ship, so nothing has changed. {refusal} "
                "Either redo them and edit the ship from there, or start a new game.",
                refusal.rule,
            ) from None

    @property
    def edited(self) -> Design:
        """The ship as it began, with the player's edits since then and none of its losses."""
        edits: dict[str, Any] = {}
        for before, event in zip(self.states, self.events[: self.position], strict=False):
            if isinstance(event, Refit):
                edits |= event.edits(before)
        return replace(self.design, **edits)

    def corrected(self, design: Design) -> Self:
        """The same game, had the ship been entered like this. It is refused if that makes a legal action illegal."""
        equipment.judge(design)
        old_states = iter(self.states)

        def step(state: State, event: Event[State]) -> tuple[Event[State], State]:
            before = next(old_states)
            was_legal = self.allows(before, event)
            if isinstance(event, Refit):
                event = Refit(replace(state.fitted, **event.edits(before))).recorded(state)
            return self.made(state, event) if was_legal else self.loaded(state, event)

        start = State.start(design, self.house, self.base_costs)
        return replace(self, design=design, **self.replayed(start, self.events, step)).at(self.position)


def opening_allocation(state: State, undone: object = None) -> Allocation:
    """A turn's entries before anything is typed: those locked in, or those just `undone`, or else last turn's."""
    if state.form:
        return state.form.allocation
    return undone.allocation if isinstance(undone, Allocate) else carried_over(state)


def just_crossed_off(played: Sequence[object]) -> dict[tuple[str, int], int]:
    """The boxes just crossed off, with the indexes of their events. To take one back is not a repair."""
    found = {}
    for index in reversed(range(len(played))):
        event = played[index]
        if isinstance(event, Damage):
            found[event.group, event.box] = index
        elif not isinstance(event, OtherInternals):
            break
    return found
