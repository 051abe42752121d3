"""The ship sheet's answers to the browser."""

from typing import TypedDict

from markupsafe import Markup

from rulekit import HouseRules, RuleError, saving, ships
from rulekit.book.loading import look_up
from rulekit.ships import Design, Sheet, events
from rulekit.ships.design import MOST_OF_A_KIND
from widgets.core.messages import Progress, Reply
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Changed, Checked, Document, DrawnForm, PlainText, Shown
from widgets.pages.journal.panel import Journal
from widgets.pages.ship import drafts, sheet_view
from widgets.pages.ship.sheet_view import RULES, ShipFacts
from widgets.render.markup import render

MOST_ROWS = 2 * MOST_OF_A_KIND
"""Of one kind. Options are both mounts and spares."""


class ShipGiven(TypedDict):
    """What its script starts from."""

    largest_save: int


class ShipSheet(Journal[Sheet, ShipFacts]):
    kind = "ship"
    name = "ship-sheet"
    load, save = staticmethod(ships.load), staticmethod(ships.save)
    event_types = events.TYPES

    def html(self, house: HouseRules) -> Markup:
        return render("ship.frame", ships.EXAMPLES)

    def first_showing(self, house: HouseRules) -> tuple[Markup, ShipGiven]:
        return self.html(house), {"largest_save": saving.LARGEST_SAVE}

    def answer(self, sent: object, progress: Progress | None = None) -> Reply:
        request = Act.read(sent)
        draft = forms.read(request.draft)
        match request.do:
            case "example":
                design = look_up(ships.EXAMPLES, request.text or "", "example ship")
                return self.changed(
                    Sheet.start(design, request.house), request, "This example ship is made up."
                )
            case "form":
                sheet = self.kept(request, progress) if request.save else Sheet.start(Design("My ship"))
                return _design_form(draft or drafts.of_design(sheet.state.fitted), bool(sheet.position))
            case "check":
                return Checked(check=_check(draft))
            case "build":
                return self._build(drafts.design(draft), request, progress)
            case "again":
                sheet = self.kept(request, progress)
                return self.changed(sheet.restarted(request.house, request.text == "edited"), request)
            case "play":
                sheet = self.kept(request, progress)
                if mended := sheet.taken_back(self.event(request)):
                    return self.played(sheet, mended, request, "Taken back. That box is as it was.")
            case "commit":
                sheet = self.kept(request, progress)
                allocate = events.Allocate(sheet_view.typed_allocation(sheet, request))
                return self.played(sheet, sheet.play(allocate), request)
            case "sheet":
                return Document(html=render("ship_print.sheet", RULES, self.kept(request, progress)))
            case "text":
                return PlainText(text=ships.as_text(self.kept(request, progress)))
        return self.act(request, progress)

    def _build(self, design: Design, request: Act, progress: Progress | None) -> Changed[ShipFacts]:
        if not request.save or not (sheet := self.kept(request, progress)).events:
            return self.changed(Sheet.start(design, request.house), request, "The ship is ready.")
        if drafts.of_design(design) == drafts.of_design(sheet.state.fitted):
            return self.changed(sheet, request, "Nothing has changed.")
        edited = sheet.with_design(design)
        if sheet.position:
            return self.played(sheet, edited, request)
        return self.changed(edited, request, "The ship is corrected. Redo your turns from the log.")

    def house(self, sheet: Sheet) -> HouseRules:
        return sheet.house

    def shown(self, sheet: Sheet, request: Act) -> Shown[ShipFacts]:
        return sheet_view.shown(sheet, request)


def _design_form(draft: forms.Fields, is_in_play: bool) -> DrawnForm:
    rows = {kind: drafts.rows(draft, kind)[:MOST_ROWS] for kind in drafts.ROWS}
    is_whole = all(len(drafts.rows(draft, kind)) == len(its) for kind, its in rows.items())
    for kind, its in rows.items():
        draft = forms.with_rows(draft, kind, its)
    form = render("ship_design.form", RULES, draft, rows, is_in_play)
    return {"form": form, "check": _check(draft), "draft": draft, "is_whole": is_whole}


def _check(draft: forms.Fields) -> Markup:
    try:
        sheet = Sheet.start(drafts.design(draft))
    except RuleError as refusal:
        return render("blocks.refusal", refusal)
    return render("ship_design.checked", sheet.design, sheet.allocate())
