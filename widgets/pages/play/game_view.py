"""A game in progress, as the parts of the page."""

from markupsafe import Markup

from rulekit.canisters import Game, moves, standing
from rulekit.canisters.events import Advance
from widgets.pages.journal.panel import log
from widgets.pages.play import game_map, setting_up
from widgets.pages.play.view import View
from widgets.render.markup import render


def parts(game: Game, view: View) -> dict[str, Markup]:
    state, due = game.state, standing.due(game.state)
    tab = view.tab if view.tab in TABS else "ships"
    return {
        "clock": render("play_game.clock", game, due),
        "now": render("play_game.now", state, standing, due),
        "tabs": render("journal.tabs", list(TABS), tab),
        "tab": TABS[tab](game, view),
    }


def _ships(game: Game, view: View) -> Markup:
    state = game.state
    cards = sorted(state.cards, key=lambda card: (card.controller, not card.in_play))
    return Markup().join(render("play_ships.ship", state, card, view, standing, moves) for card in cards)


def _log(game: Game, view: View) -> Markup:
    return log(game, view.page, lambda event: isinstance(event, Advance))


def _score(game: Game, _view: View) -> Markup:
    return render("play_game.score", game.state, standing, setting_up.house_rules(game.setup.house))


TABS = {"ships": _ships, "map": game_map.tab, "log": _log, "score": _score}
