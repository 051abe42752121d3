"""My ship's page, for a ship in play."""

from dataclasses import dataclass
from typing import TypedDict

from markupsafe import Markup

from rulekit.ships import Form, Sheet
from widgets.pages.journal import forms
from widgets.pages.journal.log import log
from widgets.pages.journal.messages import Act, Shown, View
from widgets.pages.ship import guide
from widgets.pages.ship.calculator_inputs import calculator_inputs
from widgets.pages.ship.in_play import SheetFacts, SheetInPlay
from widgets.render.markup import render


@dataclass(frozen=True)
class ShipView(View):
    guided: bool = False


class ChosenShip(TypedDict):
    """What a ship offers the chapters."""

    name: str
    inputs: dict[str, forms.Fields]
    """For their calculators, by id."""


class ShipFacts(TypedDict):
    sheet: SheetFacts
    allocations: list[str]
    """The forms that can be locked in."""
    is_edited: bool
    chosen: ChosenShip


def shown(sheet: Sheet, request: Act) -> Shown[ShipFacts]:
    state, view = sheet.state, ShipView.read(request.view)
    in_play = SheetInPlay(sheet, state, request.typed)
    tab, form = in_play.chosen_tab(view.tab), in_play.form
    hint = Markup()
    if view.guided and isinstance(form, Form):
        hint = render("ship.hint", *guide.hint(sheet, form), len(guide.HINTS))
    return {
        "parts": {
            "clock": render("ship.clock", sheet, in_play, tab, sheet.outdated(request.house)),
            "totals": in_play.totals(),
            "tabs": render("journal.tabs", in_play.tabs, tab),
            "tab": log(sheet, view.page) if tab == "log" else in_play.tab(tab),
            "problems": hint + in_play.problems(tab),
        },
        "facts": {
            "sheet": in_play.facts,
            "allocations": [in_play.allocation_form],
            "is_edited": sheet.edited != sheet.design,
            "chosen": {"name": state.design.name, "inputs": calculator_inputs(state)},
        },
    }
