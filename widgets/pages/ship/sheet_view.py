"""My ship's page, for a ship in play."""

from dataclasses import dataclass
from typing import TypedDict

from markupsafe import Markup

from rulekit.ships import Form, Sheet
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Shown, View
from widgets.pages.journal.panel import log
from widgets.pages.ship import guide
from widgets.pages.ship.flying import Flying, SheetFacts
from widgets.pages.ship.starts import starts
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
    flying = Flying(sheet, state, request.typed)
    tab, form = flying.chosen_tab(view.tab), flying.form
    hint = Markup()
    if view.guided and isinstance(form, Form):
        hint = render("ship.hint", *guide.hint(sheet, form), len(guide.HINTS))
    return {
        "parts": {
            "clock": render("ship.clock", sheet, flying, tab, sheet.outdated(request.house)),
            "totals": flying.totals(),
            "tabs": render("journal.tabs", flying.tabs, tab),
            "tab": log(sheet, view.page) if tab == "log" else flying.tab(tab),
            "problems": hint + flying.problems(tab),
        },
        "facts": {
            "sheet": flying.facts,
            "allocations": [flying.allocation_form],
            "is_edited": sheet.edited != sheet.design,
            "chosen": {"name": state.design.name, "inputs": starts(state)},
        },
    }
