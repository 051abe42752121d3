"""The ship sheet's line to the browser."""

from dataclasses import dataclass, fields, replace
from functools import reduce
from typing import Any, Self

from markupsafe import Markup

from rulekit import HouseRules, RuleError, drones, engines, options, saving, ships, systems, tractors, weapons
from rulekit.book.loading import look_up
from rulekit.ships import Design, Form, Sheet, costs, events, particulars, report
from rulekit.ships.base_costs import BaseCosts
from widgets.core.messages import Progress
from widgets.pages.journal.panel import Act, Acted, Journal, log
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
class View:
    """What the reader is looking at. It is no part of the game."""

    tab: str = ""
    page: int = 0
    guided: bool = False

    @classmethod
    def read(cls, sent: dict[str, Any] | None) -> Self:
        return cls(**{f.name: sent[f.name] for f in fields(cls) if sent and type(sent.get(f.name)) is f.type})


class ShipSheet(Journal[Sheet]):
    """Its own requests are example, form, check, build and again for a design, and total, commit, print and text."""

    kind = "ship"
    name = "ship-sheet"
    load, save = staticmethod(ships.load), staticmethod(ships.save)
    read_event = staticmethod(lambda data: saving.read_event(data, events.TYPES))

    def html(self, house: HouseRules) -> Markup:
        return render("ship.frame", ships.EXAMPLES, {"game": saving.LARGEST_SAVE})

    def answer(self, sent: object, progress: Progress | None = None) -> Acted:
        request = Act.read(sent)
        draft = drafts.read(request.draft)
        match request.do:
            case "example":
                design = look_up(ships.EXAMPLES, request.text or "", "example ship")
                return self.changed(
                    Sheet.start(design, request.house), request, "This example ship is made up."
                )
            case "form":
                sheet = self.kept(request, progress) if request.save else Sheet.start(Design("My ship"))
                draft = draft or drafts.of_design(sheet.state.fitted)
                return _design_form(draft, request.text or "", bool(sheet.position))
            case "check":
                return {"check": _check(draft)}
            case "build":
                return self._build(drafts.design(draft), request, progress)
            case "again":
                sheet = self.kept(request, progress)
                design = sheet.edited if request.text == "edited" else sheet.design
                return self.changed(Sheet.start(design, request.house), request)
            case "play" if mended := _taken_back(
                self.kept(request, progress), self.read_event(request.event)
            ):
                return self.played(
                    self.kept(request, progress), mended, request, "Taken back. That box is as it was."
                )
            case "total":
                sheet = self.kept(request, progress)
                return {"parts": _totals(sheet, _typed(sheet, draft), View.read(request.view))}
            case "commit":
                sheet = self.kept(request, progress)
                return self.played(sheet, sheet.play(events.Allocate(drafts.allocation(draft))), request)
            case "print":
                return {"sheet": render("ship_print.sheet", RULES, self.kept(request, progress))}
            case "text":
                return {"text": ships.as_text(self.kept(request, progress))}
        return self.act(request, progress)

    def _build(self, design: Design, request: Act, progress: Progress | None) -> Acted:
        if not request.save or not (sheet := self.kept(request, progress)).events:
            return self.changed(Sheet.start(design, request.house), request, "The ship is ready.")
        if drafts.of_design(design) == drafts.of_design(sheet.state.fitted):
            return self.changed(sheet, request, "Nothing has changed.")
        if sheet.position:
            return self.played(sheet, sheet.play(events.Refit(design)), request)
        try:
            corrected = sheet.corrected(design)
        except RuleError as refusal:
            raise RuleError(
                f"The turns that you undid do not fit this ship, so nothing has changed. {refusal} "
                "Cancel, and then either redo them and edit the ship from there, or start a new game.",
                refusal.rule,
            ) from None
        return self.changed(corrected, request, "The ship is corrected. Redo your turns from the log.")

    def house(self, sheet: Sheet) -> HouseRules:
        return sheet.house

    def shown(self, sheet: Sheet, request: Act) -> Acted:
        state, view = sheet.state, View.read(request.view)
        # After an undo, the form shows what was undone.
        undone = sheet.events[sheet.position :][:1]
        again = next((each.allocation for each in undone if isinstance(each, events.Allocate)), None)
        form = state.form or (sheet.allocate(**vars(again)) if again else sheet.suggested())
        tabs = ["action", "energy", "log"] if state.form else ["energy", "damage", "log"]
        view = view if view.tab in tabs else replace(view, tab=tabs[0])
        if view.tab == "log":
            tab = log(sheet, view.page)
        elif view.tab == "energy" and not state.form:
            tab = render("ship_energy.form", RULES, state, drafts.of_allocation(form.allocation))
        elif view.tab == "energy":
            tab = render("ship_energy.sums", form)
        else:
            tab = render("ship_action.tab", RULES, state)
        parts = {
            "clock": render("ship.clock", sheet, view.tab, _kept_from_before(sheet, request.house)),
            "tabs": render("journal.tabs", tabs, view.tab),
            "tab": tab,
        }
        return {
            "parts": parts | _totals(sheet, form, view),
            "starts": {"name": state.design.name, "inputs": starts(state), "fleet_row": fleet_row(state)},
        }


def _taken_back(sheet: Sheet, event: object) -> Sheet | None:
    """While boxes are being crossed off, a second tap on one mends a slip. So it must get back what it held."""
    if isinstance(event, events.Repair):
        played = sheet.events[: sheet.position]
        for place, each in reversed(list(enumerate(played))):
            if each == events.Damage(event.group, event.box):
                return reduce(Sheet.play, played[place + 1 :], sheet.at(place))
            if not isinstance(each, events.Damage | events.OtherInternals):
                break
    return None


def _kept_from_before(sheet: Sheet, house: HouseRules) -> list[str]:
    """What this game began with, and a new one would not."""
    differs = {
        "house rules": sheet.house != house,
        "base-game costs": sheet.base_costs != BaseCosts.current(),
    }
    return [name for name, is_other in differs.items() if is_other]


def _typed(sheet: Sheet, draft: drafts.Draft) -> Form | RuleError:
    try:
        return sheet.allocate(**vars(drafts.allocation(draft)))
    except RuleError as refusal:
        return refusal


def _totals(sheet: Sheet, form: Form | RuleError, view: View) -> dict[str, Markup]:
    """The parts that follow the form as it is typed."""
    if isinstance(form, RuleError):
        return {"totals": render("ship_energy.no_totals"), "problems": render("blocks.refusal", form)}
    remedies = [
        (each, drafts.of_allocation(each.allocation))
        for each in ([] if sheet.state.form else sheet.remedies(form))
    ]
    hint = guide.hint(sheet, form) if view.guided else None
    return {
        "totals": render("ship_action.totals", sheet.state)
        if sheet.state.form
        else render("ship_energy.totals", form),
        "problems": render("ship_energy.problems", sheet.state, form, remedies, hint, len(guide.HINTS)),
    }


def _design_form(draft: drafts.Draft, change: str, is_in_play: bool) -> Acted:
    """`change` adds a row, as `racks` does, or removes one, as `racks.0` does."""
    kind, _, number = change.partition(".")
    if kind in drafts.ROWS:
        kept = [row for n, row in enumerate(drafts.rows(draft, kind)) if str(n) != number]
        draft = drafts.with_rows(draft, kind, kept if number else [*kept, drafts.ROWS[kind]][:48])
    rows = {kind: drafts.rows(draft, kind) for kind in drafts.ROWS}
    return {"form": render("ship_design.form", RULES, draft, rows, is_in_play), "check": _check(draft)}


def _check(draft: drafts.Draft) -> Markup:
    try:
        sheet = Sheet.start(drafts.design(draft))
    except RuleError as refusal:
        return render("blocks.refusal", refusal)
    return render("ship_design.checked", sheet.design, sheet.allocate())
