"""A sheet in play, as parts of a page. My ship shows one by itself, and the companion shows one from a game."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict

from markupsafe import Markup

from rulekit import RuleError, defenses, engines, options, tractors, weapons
from rulekit.events import Caution, Event
from rulekit.history import History
from rulekit.numerals import listed
from rulekit.ships import Allocation, Form, equipment, events, particulars, reminders, repairs
from rulekit.ships.form import fill
from rulekit.ships.reading import whole
from rulekit.ships.remedies import remedies
from rulekit.ships.sheet import just_crossed_off, opening_allocation
from rulekit.ships.state import State
from widgets.pages.journal import forms
from widgets.pages.journal.forms import Fields
from widgets.pages.ship import allocations, diagram, energy_bar
from widgets.pages.ship.calculator_inputs import planner_address
from widgets.render.markup import render

RULES = {
    "diagram": diagram,
    "engines": engines,
    "equipment": equipment,
    "events": events,
    "mounts": options.MOUNTS,
    "particulars": particulars,
    "planner_address": planner_address,
    "reminders": reminders,
    "repairs": repairs,
    "tractors": tractors,
}
"""What the templates may ask."""


class SheetFacts(TypedDict):
    number: int
    turn: int
    allocation: str
    """The name of the form that is being filled in, or "" once it is locked in."""
    hit: str
    """The name of the form that has the damage."""
    internals: int
    """The boxes that are still to be crossed off."""
    design: str
    """The name of the form that edits the ship. It changes with the ship, so that an old edit undoes nothing since."""
    heavy: list[str]
    """The kind of each heavy weapon."""


@dataclass(frozen=True)
class SheetInPlay:
    history: History[Any]
    state: State
    typed: Mapping[str, Fields] | None = None
    number: int = 0
    """The ship's, in a game of Canisters. 0 for a sheet by itself."""
    sheet_event: Callable[[Event[Any]], object] = lambda event: event
    """Gives the sheet's event within one of the history's, or None if it is not this ship's."""

    @cached_property
    def mistaken_taps(self) -> Mapping[tuple[str, int], int]:
        """By group and box, the position in the log of each tap that a repair would only take back."""
        played = self.history.events[: self.history.position]
        return just_crossed_off([self.sheet_event(each) for each in played])

    def _typed_in(self, form: str) -> Fields:
        return forms.read((self.typed or {}).get(form))

    def form_name(self, form: str) -> str:
        """Each ship of a game has its own forms."""
        return f"{form}-ship-{self.number}" if self.number else form

    def event(self, **fields: object) -> dict[str, object]:
        """As a button or a form holds it."""
        return {**fields, "sheet": self.number} if self.number else fields

    @property
    def allocation_form(self) -> str:
        """Each turn has its own, so that undoing one turn and redoing it leaves the next as it was typed."""
        return "" if self.state.form else self.form_name(f"allocation-{self.state.turn}")

    @cached_property
    def opening(self) -> Fields:
        """The allocation form before anything is typed in it."""
        undone = (self.sheet_event(each) for each in self.history.events[self.history.position :])
        first_undone = next((each for each in undone if each), None)
        allocation = opening_allocation(self.state, first_undone)
        return allocations.on_lines(self.state, allocations.as_fields(allocation))

    def allocation(self) -> Allocation:
        """The form as it opened, with whatever has been typed over it."""
        typed = self._typed_in(self.allocation_form)
        return allocations.read(allocations.on_lines(self.state, self.opening | typed))

    @cached_property
    def form(self) -> Form | RuleError:
        try:
            return self.state.form or fill(self.state, self.allocation())
        except RuleError as refusal:
            return refusal

    @property
    def cautions(self) -> list[Caution]:
        """About the form that is being filled in."""
        if self.state.form or isinstance(self.form, RuleError):
            return []
        return list(events.Allocate(self.form.allocation).cautions(self.state))

    def mistaken_tap(self, event: object) -> int | None:
        """The position in the log of the damage that this repair mends, if it was only just crossed off."""
        if not isinstance(event, events.Repair):
            return None
        return self.mistaken_taps.get((event.group, event.box))

    @property
    def at_range(self) -> str:
        """What holds at the range that was typed."""
        typed = self._typed_in(self.form_name("range")).get("range", "").strip()
        if not typed:
            return ""
        try:
            distance = whole(typed, "The range")
        except RuleError as refusal:
            return str(refusal)
        names = {"flagship": "flagship control"}
        reach = listed(names.get(rule, rule) for rule in weapons.in_reach(distance))
        target = "this ship, which is cloaked," if self.state.cloaked else "a cloaked ship"
        return f"Fire at {target} is as at range {defenses.cloaked_range(distance)}. In reach: {reach}."

    @property
    def tabs(self) -> list[str]:
        return ["action", "damage", "energy", "log"] if self.state.form else ["energy", "damage", "log"]

    def chosen_tab(self, wanted: str) -> str:
        return wanted if wanted in self.tabs else self.tabs[0]

    def tab(self, name: str) -> Markup:
        """Any but the log, which is the whole game's."""
        if name == "energy" and self.state.form:
            return render("ship_energy.sums", self.state.form, energy_bar.parts(self.state.form))
        return render(f"ship_{name}.tab", RULES, self)

    def totals(self) -> Markup:
        if isinstance(self.form, RuleError):
            return render("ship_energy.no_totals")
        if self.state.form:
            return render("ship_action.totals", self.state)
        return render("ship_energy.totals", self.form, energy_bar.parts(self.form))

    def problems(self, tab: str) -> Markup:
        state, form = self.state, self.form
        if isinstance(form, RuleError):
            return render("blocks.refusal", form)
        found = [] if state.form else remedies(state, form)
        offers = [
            (each, allocations.on_lines(state, allocations.as_fields(each.allocation))) for each in found
        ]
        return render("ship_energy.problems", self, tab, offers)

    @property
    def facts(self) -> SheetFacts:
        return {
            "number": self.number,
            "turn": self.state.turn,
            "allocation": self.allocation_form,
            "hit": self.form_name("hit"),
            "internals": self.state.internals,
            "design": self.form_name(f"design-{zlib.crc32(repr(self.state.fitted).encode()):x}"),
            "heavy": [weapon.kind for weapon in self.state.design.heavy],
        }
