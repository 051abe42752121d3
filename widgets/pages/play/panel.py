"""The companion's line to the browser."""

from dataclasses import asdict
from pathlib import Path

from markupsafe import Markup

from rulekit import HouseRules, canisters
from rulekit.canisters import Game, saves
from rulekit.canisters.fleets import LARGEST_FLEET_LIST
from rulekit.house import DEFAULT
from rulekit.saving import LARGEST_SAVE
from widgets.core.messages import Progress
from widgets.pages.journal.panel import Act, Acted, Journal
from widgets.pages.play import game_view, setting_up
from widgets.pages.play.draft import Draft
from widgets.pages.play.view import View
from widgets.render.markup import render

EXAMPLE = Path(__file__).parent / "example.csv"


class Companion(Journal[Game]):
    """Its own requests are check, form, fleet, sheet, start and example to set up, and roll in a game."""

    kind = "play"
    name = "companion"
    load, save = staticmethod(canisters.load), staticmethod(canisters.save)
    read_event = staticmethod(saves.read_event)

    def html(self, house: HouseRules) -> Markup:
        limits = {"game": LARGEST_SAVE, "fleet": LARGEST_FLEET_LIST}
        return render("play.frame", setting_up.form(Draft(), DEFAULT), asdict(Draft()), limits)

    def answer(self, sent: object, progress: Progress | None = None) -> Acted:
        request = Act.read(sent)
        draft, house = Draft.read(request.draft), request.house
        match request.do:
            case "check":
                return {"check": setting_up.check(draft, house)}
            case "form":
                return {"draft": asdict(draft), "form": setting_up.form(draft, house)}
            case "fleet":
                draft, preview = setting_up.listed(draft, request.upload(), request.view)
                return {"draft": asdict(draft), "form": setting_up.form(draft, house), "preview": preview}
            case "sheet":
                setup = draft.setup(house) if request.draft else self.kept(request, progress).setup
                return {"sheet": setting_up.sheet(setup)}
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

    def shown(self, game: Game, request: Act) -> Acted:
        return {"parts": game_view.parts(game, View.read(request.view))}
