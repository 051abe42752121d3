"""The companion's answers to the browser."""

from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from markupsafe import Markup

from rulekit import HouseRules, canisters, ships
from rulekit.canisters import Game, events
from rulekit.canisters.fleets import LARGEST_FLEET_LIST
from rulekit.house import DEFAULT
from rulekit.saving import LARGEST_SAVE
from widgets.core.messages import Progress, Reply
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Changed, Document, Shown
from widgets.pages.journal.panel import Journal, read_event
from widgets.pages.play import game_view, opened, setting_up
from widgets.pages.play.draft import BLANK, Draft
from widgets.pages.play.game_view import PlayFacts
from widgets.pages.play.view import PlayView
from widgets.pages.ship import designing, drafts
from widgets.render.markup import render

EXAMPLE = Path(__file__).parent / "example.csv"
EXAMPLE_SHEETS = (
    ("Kestrel", 1, "raider"),
    ("Heron", 1, "corsair"),
    ("Marlin", 2, "cruiser"),
    ("Pike", 2, "corsair"),
)


class PlayGiven(TypedDict):
    """What its script starts from."""

    largest_save: int
    largest_fleet_list: int
    blank: forms.Fields
    """The set-up form, as the page first shows it."""


class Companion(Journal[Game, PlayFacts]):
    kind = "play"
    name = "companion"
    load, save = staticmethod(canisters.load), staticmethod(canisters.save)
    event_types = events.TYPES

    def html(self, house: HouseRules) -> Markup:
        blank = setting_up.form(Draft(), DEFAULT)
        return render("play.frame", blank["form"], blank["check"])

    def first_showing(self, house: HouseRules) -> tuple[Markup, PlayGiven]:
        return self.html(house), {
            "largest_save": LARGEST_SAVE,
            "largest_fleet_list": LARGEST_FLEET_LIST,
            "blank": Draft().form,
        }

    def answer(self, sent: object, progress: Progress | None = None) -> Reply:
        request = Act.read(sent)
        if request.sheet and request.do in ("form", "check", "build"):
            return self._edit(request, progress)
        draft, house = Draft.read(request.draft), request.house
        match request.do:
            case "check":
                return setting_up.check(draft, house)
            case "form":
                sent_rows = forms.rows(forms.read(request.draft), "ships", BLANK)
                return setting_up.form(draft, house, is_whole=len(sent_rows) <= len(draft.ships))
            case "fleet":
                return setting_up.listed(draft, request.upload(), house, request.ticks)
            case "sheet":
                setup = draft.setup(house) if request.draft else self.history(request, progress).setup
                return Document(html=setting_up.sheet(setup))
            case "start":
                return self.changed(Game.start(draft.setup(house)), request, "The game begins.")
            case "join":
                design, _ = designing.model(request, progress)
                return setting_up.form(draft.with_sheet(design, request.player), house)
            case "example":
                game = Game.start(_example(draft.seed, request.text == "sheets").setup(house))
                return self.changed(game, request, "This example’s ships are made up.")
            case "commit":
                game = self.history(request, progress)
                allocation = game_view.sheet_in_play(game, request.sheet, request.typed).allocation()
                return self.play(
                    game, events.OnSheet(request.sheet, ships.events.Allocate(allocation)), request
                )
            case "roll":
                game = self.history(request, progress)
                return self.played(game, game.roll(), request)
        return self.act(request, progress)

    def _edit(self, request: Act, progress: Progress | None) -> Reply:
        """My ship's own form, for one of the game's sheets."""
        draft = forms.read(request.draft)
        if request.do == "check":
            return designing.check(draft)
        game = self.history(request, progress)
        unedited = drafts.of_design(game.state.sheet(request.sheet).fitted)
        if request.do == "form":
            return designing.form(draft or unedited, designing.IN_A_GAME)
        design = drafts.design(draft)
        if drafts.of_design(design) == unedited:
            return self.changed(game, request, "Nothing has changed.")
        return self.play(game, events.OnSheet(request.sheet, ships.events.Refit(design)), request)

    def house(self, game: Game) -> HouseRules:
        return game.setup.house

    def event(self, request: Act) -> events.Event[Any]:
        """A sheet's button is the same here as on My ship, but for the number of its `sheet`."""
        fixed = dict(request.event or {})
        if "sheet" not in fixed:
            return super().event(request)
        ship = fixed.pop("sheet")
        on_sheet = read_event(fixed, request.draft, ships.events.TYPES)
        return read_event({"type": "on-sheet", "ship": ship, "event": on_sheet}, None, events.TYPES)

    def mistaken_tap(self, game: Game, event: events.Event[Any]) -> int | None:
        if isinstance(event, events.OnSheet) and isinstance(event.event, ships.events.Repair):
            return game_view.sheet_in_play(game, event.ship, None).mistaken_tap(event.event)
        return None

    def played(self, before: Game, after: Game, request: Act, news: str = "") -> Changed[PlayFacts]:
        reply = super().played(before, after, request, news)
        if opened.latest(after):
            reply["quiet"] = True  # its card says it all
        return reply

    def shown(self, game: Game, request: Act) -> Shown[PlayFacts]:
        return game_view.shown(game, PlayView.read(request.view), request.typed)


def _example(seed: str, has_sheets: bool) -> Draft:
    draft = Draft(seed=seed)
    if not has_sheets:
        return draft.with_fleet(canisters.read_fleet(EXAMPLE.read_bytes()))
    for name, player, example in EXAMPLE_SHEETS:
        draft = draft.with_sheet(replace(ships.EXAMPLES[example], name=name), player)
    return draft
