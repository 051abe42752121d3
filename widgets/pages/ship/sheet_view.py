"""A ship in play, as the parts of the page."""

import zlib
from dataclasses import dataclass
from typing import TypedDict

from markupsafe import Markup

from rulekit import RuleError, drones, engines, options, systems, tractors, weapons
from rulekit.ships import Allocation, Form, Sheet, costs, events, particulars, report
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Shown, View
from widgets.pages.journal.panel import log
from widgets.pages.ship import drafts, guide
from widgets.pages.ship.starts import fleet_row, planner_address, starts
from widgets.render.markup import render

RULES = {
    "costs": costs,
    "drones": drones,
    "engines": engines,
    "events": events,
    "options": options,
    "particulars": particulars,
    "planner_address": planner_address,
    "report": report,
    "systems": systems,
    "tractors": tractors,
    "weapons": weapons,
}
"""What the templates may ask."""


@dataclass(frozen=True)
class ShipView(View):
    guided: bool = False


class ChosenShip(TypedDict):
    """What a ship offers the other pages."""

    name: str
    inputs: dict[str, forms.Fields]
    """For the chapters' calculators, by id."""
    fleet_row: forms.Fields


class ShipFacts(TypedDict):
    turn: int
    allocation: str
    """The name of the form that is being filled in, or "" once it is locked in."""
    design: str
    """The name of the form that edits the ship. It changes with the ship, so that an old edit undoes nothing since."""
    heavy: list[str]
    """The kind of each heavy weapon."""
    is_edited: bool
    internals: int
    """The boxes that are still to be crossed off."""
    hint: int
    """The guide's step, or 0."""
    chosen: ChosenShip


def allocation_form(sheet: Sheet) -> str:
    """Each turn has its own, so that undoing one turn and redoing it leaves the next as it was typed."""
    return "" if sheet.state.form else f"allocation-{sheet.turn}"


def typed_allocation(sheet: Sheet, request: Act) -> Allocation:
    """The form as it opened, with whatever has been typed over it."""
    typed = forms.read((request.typed or {}).get(allocation_form(sheet)))
    opening = drafts.of_allocation(sheet.opening_form().allocation)
    return drafts.allocation(drafts.on_lines(sheet.state, opening | typed))


def shown(sheet: Sheet, request: Act) -> Shown[ShipFacts]:
    state, view = sheet.state, ShipView.read(request.view)
    tabs = ["action", "energy", "log"] if state.form else ["energy", "damage", "log"]
    tab = view.tab if view.tab in tabs else tabs[0]
    try:
        form: Form | RuleError = state.form or sheet.allocate(**vars(typed_allocation(sheet, request)))
    except RuleError as refusal:
        form = refusal
    hint = guide.hint(sheet, form) if view.guided and isinstance(form, Form) else None
    return {
        "parts": {
            "clock": render("ship.clock", sheet, tab, sheet.outdated(request.house)),
            "totals": _totals(sheet, form),
            "tabs": render("journal.tabs", tabs, tab),
            "tab": _tab(sheet, tab, view),
            "problems": _problems(sheet, form, hint),
        },
        "facts": {
            "turn": sheet.turn,
            "allocation": allocation_form(sheet),
            "design": f"design-{zlib.crc32(repr(state.fitted).encode()):x}",
            "heavy": [weapon.kind for weapon in state.design.heavy],
            "is_edited": sheet.edited != sheet.design,
            "internals": state.internals,
            "hint": hint[0] if hint else 0,
            "chosen": {"name": state.design.name, "inputs": starts(state), "fleet_row": fleet_row(state)},
        },
    }


def _tab(sheet: Sheet, tab: str, view: View) -> Markup:
    state = sheet.state
    if tab == "log":
        return log(sheet, view.page)
    if tab != "energy":
        return render("ship_action.tab", RULES, state)
    if state.form:
        return render("ship_energy.sums", state.form)
    opening = drafts.on_lines(state, drafts.of_allocation(sheet.opening_form().allocation))
    return render("ship_energy.form", RULES, state, allocation_form(sheet), opening)


def _totals(sheet: Sheet, form: Form | RuleError) -> Markup:
    if isinstance(form, RuleError):
        return render("ship_energy.no_totals")
    return (
        render("ship_action.totals", sheet.state) if sheet.state.form else render("ship_energy.totals", form)
    )


def _problems(sheet: Sheet, form: Form | RuleError, hint: tuple[int, str] | None) -> Markup:
    state = sheet.state
    if isinstance(form, RuleError):
        return render("blocks.refusal", form)
    remedies = [] if state.form else sheet.remedies(form)
    offers = [(each, drafts.on_lines(state, drafts.of_allocation(each.allocation))) for each in remedies]
    return render("ship_energy.problems", state, form, offers, hint, len(guide.HINTS))
