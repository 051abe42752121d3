"""The companion's line to the browser. Each request brings the saved game, so a kernel holds nothing of value."""

import base64
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypedDict

from markupsafe import Markup

from rulekit import HouseRules, RuleError, canisters
from rulekit.canisters import Game, saves
from rulekit.canisters.fleets import LARGEST_FLEET_LIST
from rulekit.house import DEFAULT
from widgets.core.messages import Progress, Request
from widgets.pages.panel import Panel
from widgets.pages.play import game_view, setting_up
from widgets.pages.play.draft import Draft
from widgets.pages.play.view import View
from widgets.render.markup import render

EXAMPLE = Path(__file__).parent / "example.csv"


@dataclass(frozen=True)
class Play(Request):
    do: str = ""
    """To set up: check, form, fleet, sheet, start, example or open. In a game: show, play, roll, undo, redo or go."""
    draft: dict[str, Any] | None = None
    save: str = ""
    view: dict[str, Any] | None = None
    event: dict[str, Any] | None = None
    position: int = -1
    text: str | None = None
    """A pasted fleet list."""
    file: str = ""
    """An uploaded file, in base 64."""

    def upload(self) -> bytes | str:
        try:
            return base64.b64decode(self.file, validate=True) if self.text is None else self.text
        except ValueError:
            raise RuleError("That file did not arrive whole. Try again.") from None


class Played(TypedDict, total=False):
    save: str
    news: str
    quiet: bool
    """The news is only for a screen reader."""
    parts: dict[str, Markup]
    draft: dict[str, Any]
    form: Markup
    check: Markup
    preview: Markup
    sheet: Markup


class Companion(Panel):
    kind = "play"
    name = "companion"

    def __init__(self) -> None:
        self._last: tuple[str, Game] | None = None
        """Spares replaying the game for every tap."""

    def html(self, house: HouseRules) -> Markup:
        limits = {"game": saves.LARGEST_SAVE, "fleet": LARGEST_FLEET_LIST}
        return render("play.frame", setting_up.form(Draft(), DEFAULT), asdict(Draft()), limits)

    def answer(self, sent: object, progress: Progress | None = None) -> Played:
        request = Play.read(sent)
        draft, house = Draft.read(request.draft), request.house
        match request.do:
            case "check":
                return {"check": setting_up.check(draft, house)}
            case "form":
                return {"draft": asdict(draft), "form": setting_up.form(draft, house)}
            case "fleet":
                draft, preview = setting_up.listed(draft, request.upload())
                return {"draft": asdict(draft), "form": setting_up.form(draft, house), "preview": preview}
            case "sheet":
                setup = draft.setup(house) if request.draft else self._game(request, progress).setup
                return {"sheet": setting_up.sheet(setup)}
            case "start":
                return self._show(Game.start(draft.setup(house)), request, "The game begins.")
            case "example":
                draft = Draft(seed=draft.seed).with_fleet(canisters.read_fleet(EXAMPLE.read_bytes()))
                return self._show(
                    Game.start(draft.setup(house)), request, "This example’s ships are made up."
                )
            case "open":
                game = canisters.load(request.upload(), progress)
                return self._show(game, request, f"The game is open at {game.state.time}.")
            case _:
                return self._play(self._game(request, progress), request)

    def _play(self, game: Game, request: Play) -> Played:
        match request.do:
            case "show":
                return {"parts": game_view.parts(game, View.read(request.view))}
            case "play":
                game = game.play(saves.read_event(request.event))
            case "roll":
                game = game.roll()
            case "undo":
                return self._show(game.undo(), request, f"Undone: {game_view.news(game)}")
            case "redo":
                game = game.redo()
            case "go":
                game = game.at(request.position)
            case _:
                raise RuleError("The companion does not know that request.")
        return {**self._show(game, request, game_view.news(game)), "quiet": not game.state.report}

    def _show(self, game: Game, request: Play, news: str) -> Played:
        self._last = canisters.save(game), game
        return {"save": self._last[0], "news": news, "parts": game_view.parts(game, View.read(request.view))}

    def _game(self, request: Play, progress: Progress | None) -> Game:
        if not self._last or self._last[0] != request.save:
            self._last = request.save, canisters.load(request.save, progress)
        return self._last[1]
