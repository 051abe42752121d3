"""A ship's sheet is its design and a list of events."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from rulekit.errors import RuleError
from rulekit.history import History, Progress
from rulekit.house import DEFAULT, HouseRules
from rulekit.ships.allocation import Allocation
from rulekit.ships.costs import RULE
from rulekit.ships.design import Design
from rulekit.ships.events import Allocate, EndTurn, Event, Refit
from rulekit.ships.form import Form, carried_over, fill
from rulekit.ships.remedies import Remedy, remedies
from rulekit.ships.state import State


@dataclass(frozen=True)
class Sheet(History[Event, State]):
    """Immutable: each action returns another sheet. Make one with `Sheet.start`."""

    design: Design
    house: HouseRules
    events: tuple[Event, ...]
    position: int
    states: tuple[State, ...] = field(repr=False, compare=False)

    @classmethod
    def start(
        cls,
        design: Design,
        house: HouseRules = DEFAULT,
        events: Iterable[Event] = (),
        progress: Progress | None = None,
    ) -> Self:
        return cls(design, house, **cls.replayed(State.start(design, house), events, progress))

    @staticmethod
    def after(state: State, event: Event) -> State:
        if event.needs_form is not None and event.needs_form != bool(state.form):
            late = "This turn’s allocation is locked in. Undo it, or end the turn."
            raise RuleError(late if state.form else "Lock in this turn’s allocation first.", RULE)
        return event.apply(replace(state, report=()))

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def warp(self) -> tuple[int, ...]:
        return self.state.warp

    @property
    def forms(self) -> list[Form]:
        """Each turn's, as it was locked in."""
        made = zip(self.events[: self.position], self.states[1:], strict=False)
        return [state.form for event, state in made if isinstance(event, Allocate) and state.form]

    def allocate(self, **entries: Any) -> Form:  # noqa: ANN401 - the fields of Allocation
        """Adds up a form. Whatever breaks a rule is among its `problems`."""
        return fill(self.state, Allocation(**entries))

    def suggested(self) -> Form:
        """The form to start this turn from, which is last turn's as far as that still fits."""
        return fill(self.state, carried_over(self.state))

    def remedies(self, form: Form) -> list[Remedy]:
        return remedies(self.state, form)

    def commit(self, form: Form) -> Self:
        return self.play(Allocate(form.allocation))

    def end_turn(self) -> Self:
        return self.play(EndTurn())

    def corrected(self, design: Design) -> Self:
        """The same game, had the ship been entered like this. A refit keeps only what it changed itself."""

        def again(event: Event) -> Event:
            if not isinstance(event, Refit):
                return event
            names = (each.name for each in fields(design))
            kept = (name for name in names if getattr(event.design, name) == getattr(self.design, name))
            return Refit(replace(event.design, **{name: getattr(design, name) for name in kept}))

        return self.start(design, self.house, map(again, self.events)).at(self.position)
