"""The companion's answers to the browser."""

from pathlib import Path
from typing import TypedDict

from markupsafe import Markup

from rulekit import HouseRules, canisters
from rulekit.canisters import Game, events
from rulekit.canisters.fleets import LARGEST_FLEET_LIST
from rulekit.house import DEFAULT
from rulekit.saving import LARGEST_SAVE
from widgets.core.messages import Progress, Reply
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Checked, Document, Shown
from widgets.pages.journal.panel import Journal
from widgets.pages.play import game_view, setting_up
from widgets.pages.play.draft import BLANK, Draft
from widgets.pages.play.game_view import PlayFacts
from widgets.pages.play.view import PlayView
from widgets.render.markup import render

EXAMPLE = Path(__file__).parent / "example.csv"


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
        draft, house = Draft.read(request.draft), request.house
        match request.do:
            case "check":
                return Checked(check=setting_up.check(draft, house))
            case "form":
                sent_rows = forms.rows(forms.read(request.draft), "ships", BLANK)
                return setting_up.form(draft, house, is_whole=len(sent_rows) <= len(draft.ships))
            case "fleet":
                return setting_up.listed(draft, request.upload(), house, request.ticks)
            case "sheet":
                setup = draft.setup(house) if request.draft else self.kept(request, progress).setup
                return Document(html=setting_up.sheet(setup))
            case "start":
                return self.changed(Game.start(draft.setup(house)), request, "The game begins.")
            case "example":
                draft = Draft(seed=draft.seed).with_fleet(canisters.read_fleet(EXAMPLE.read_bytes()))
                return self.changed(
                    Game.start(draft.setup(house)), request, "This example’s ships are made up."
                )
            case "roll":
                game = self.kept(request, progress)
                return self.played(game, game.roll(), request)
        return self.act(request, progress)

    def house(self, game: Game) -> HouseRules:
        return game.setup.house

    def shown(self, game: Game, request: Act) -> Shown[PlayFacts]:
        return game_view.shown(game, PlayView.read(request.view))
