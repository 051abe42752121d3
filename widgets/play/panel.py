"""The companion's line to the browser. Each request brings the saved game, so a kernel holds nothing of value."""

import base64
from dataclasses import asdict
from pathlib import Path

from markupsafe import Markup

from rulekit import RuleError, canisters
from rulekit.canisters import Game, saves
from rulekit.canisters.fleets import LARGEST_FLEET_LIST
from rulekit.house import DEFAULT
from widgets.markup import render
from widgets.panel import Message, Panel, house_of
from widgets.play import setting_up, table
from widgets.play.draft import Draft
from widgets.play.view import View

EXAMPLE = Path(__file__).parent / "example.csv"


class Companion(Panel):
    kind = "play"

    def __init__(self) -> None:
        self._last: tuple[str, Game] | None = None
        """Spares replaying the game for every tap."""
        super().__init__("companion")

    def html(self) -> Markup:
        limits = {"game": saves.LARGEST_SAVE, "fleet": LARGEST_FLEET_LIST}
        return render("play.frame", setting_up.form(Draft(), DEFAULT), asdict(Draft()), limits)

    def answer(self, request: Message) -> Message:
        action, house = request.get("do"), house_of(request)
        draft = Draft.read(request.get("draft"))
        match action:
            case "check":
                return {"check": setting_up.check(draft, house)}
            case "form":
                return {"draft": asdict(draft), "form": setting_up.form(draft, house)}
            case "fleet":
                draft, preview = setting_up.listed(draft, _upload(request))
                return {"draft": asdict(draft), "form": setting_up.form(draft, house), "preview": preview}
            case "sheet":
                return {
                    "sheet": setting_up.sheet(
                        draft.setup(house) if "draft" in request else self._game(request).setup
                    )
                }
            case "start" | "example":
                if action == "example":
                    draft = Draft(seed=draft.seed).with_fleet(canisters.read_fleet(EXAMPLE.read_bytes()))
                news = "This example’s ships are made up." if action == "example" else "The game begins."
                return self._show(Game.start(draft.setup(house)), request, news)
            case "open":
                game = canisters.load(_upload(request), self.report)
                return self._show(game, request, f"The game is open at {game.state.time}.")
            case _:
                return self._play(self._game(request), request)

    def _play(self, game: Game, request: Message) -> Message:
        match request.get("do"):
            case "show":
                return {"parts": table.parts(game, View.read(request.get("view")))}
            case "play":
                game = game.play(saves.read_event(request.get("event")))
            case "roll":
                game = game.roll()
            case "undo":
                return self._show(game.undo(), request, f"Undone: {table.news(game)}")
            case "redo":
                game = game.redo()
            case "go":
                game = game.at(request.get("position", ""))
            case _:
                raise RuleError("The companion does not know that request.")
        return {**self._show(game, request, table.news(game)), "quiet": not game.state.report}

    def _show(self, game: Game, request: Message, news: str) -> Message:
        self._last = canisters.save(game), game
        return {
            "save": self._last[0],
            "news": news,
            "parts": table.parts(game, View.read(request.get("view"))),
        }

    def _game(self, request: Message) -> Game:
        save = request.get("save", "")
        if not self._last or self._last[0] != save:
            self._last = save, canisters.load(save, self.report)
        return self._last[1]


def _upload(request: Message) -> bytes | str:
    """Pasted text, or a file's bytes."""
    if isinstance(text := request.get("text"), str):
        return text
    try:
        return base64.b64decode(request.get("file", ""), validate=True)
    except (ValueError, TypeError):
        raise RuleError("That file did not arrive whole. Try again.") from None


def companion() -> Companion:
    """The whole companion. Its game is kept in the reader's browser."""
    return Companion()
