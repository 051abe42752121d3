"""The ship sheet's answers to the browser."""

from dataclasses import replace
from typing import TypedDict

from markupsafe import Markup

from rulekit import HouseRules, saving, ships
from rulekit.book.loading import look_up
from rulekit.ships import Design, Sheet, events, particulars, report, sharing
from rulekit.ships.reading import LONGEST_NAME
from rulekit.ships.state import State
from widgets.core.messages import Progress, Reply
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Changed, Document, PlainText, Shown
from widgets.pages.journal.panel import Journal
from widgets.pages.ship import designing, drafts, sheet_view
from widgets.pages.ship.in_play import SheetInPlay
from widgets.pages.ship.sheet_view import ShipFacts
from widgets.render.markup import render

COPY = " (copy)"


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
                return self._new_sheet(design, request, "This example ship is made up.")
            case "copy":
                return self._copy(sharing.game_from_code(request.text or ""), request)
            case "duplicate":
                design, news = self.history(request, progress).as_new()
                design = replace(design, name=design.name[: LONGEST_NAME - len(COPY)] + COPY)
                return self._new_sheet(design, request, f"This is a copy, whole and on turn 1. {news}")
            case "again":
                design, news = self.history(request, progress).as_new(request.text == "edited")
                return self._new_sheet(design, request, f"The game begins. {news}")
            case "link":
                return PlainText(text=sharing.to_code(self.history(request, progress).as_new()[0]))
            case "model":
                design, news = designing.model(request, progress)
                return designing.form(drafts.of_design(design) | {"name": ""}, news=news)
            case "form":
                sheet = self.history(request, progress) if request.save else Sheet.start(Design("My ship"))
                design, news = sheet.state.entered_once()
                lead = designing.IN_PLAY if sheet.position else designing.NEW
                return designing.form(draft or drafts.of_design(design), lead, news)
            case "check":
                return designing.check(draft)
            case "build":
                return self._build(drafts.design(draft), request, progress)
            case "commit":
                sheet = self.history(request, progress)
                allocation = SheetInPlay(sheet, sheet.state, request.typed).allocation()
                return self.play(sheet, events.Allocate(allocation), request)
            case "sheet":
                rules = {"particulars": particulars, "report": report}
                return Document(html=render("ship_print.sheet", rules, self.history(request, progress)))
            case "text":
                return PlainText(text=ships.as_text(self.history(request, progress)))
        return self.act(request, progress)

    def _new_sheet(self, design: Design, request: Act, news: str) -> Changed[ShipFacts]:
        return self.changed(Sheet.start(design, request.house), request, news.strip())

    def _copy(self, sheet: Sheet, request: Act) -> Changed[ShipFacts]:
        """A link that holds a game opens it at `position`. The rest is dropped, so Redo gives nothing away."""
        if not sheet.events:
            return self._new_sheet(sheet.design, request, "This is your own copy of the ship.")
        end = sheet.position if request.position < 0 else sheet.at(request.position).position
        sheet = replace(sheet, position=end, events=sheet.events[:end], states=sheet.states[: end + 1])
        return self.changed(sheet, request, f"You have taken over this ship on turn {sheet.turn}.")

    def _build(self, design: Design, request: Act, progress: Progress | None) -> Changed[ShipFacts]:
        sheet = self.history(request, progress) if request.save else None
        if not sheet or not sheet.events:
            return self._new_sheet(design, request, "The ship is ready.")
        is_unedited = drafts.of_design(design) == drafts.of_design(sheet.state.fitted)
        if is_unedited and sheet.state.built.options_work:
            return self.changed(sheet, request, "Nothing has changed.")
        edited = sheet.with_design(design)
        if sheet.position:
            return self.played(sheet, edited, request)
        return self.changed(edited, request, "The ship is corrected. Redo your turns from the log.")

    def house(self, sheet: Sheet) -> HouseRules:
        return sheet.house

    def shown(self, sheet: Sheet, request: Act) -> Shown[ShipFacts]:
        return sheet_view.shown(sheet, request)

    def mistaken_tap(self, sheet: Sheet, event: events.Event[State]) -> int | None:
        return SheetInPlay(sheet, sheet.state).mistaken_tap(event)
