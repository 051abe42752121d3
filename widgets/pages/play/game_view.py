"""A game in progress, as the parts of the page."""

from markupsafe import Markup

from rulekit.canisters import Game, moves, standing
from rulekit.canisters.events import Advance
from widgets.pages.play import game_map, setting_up
from widgets.pages.play.view import View
from widgets.render.markup import render

LOG_PAGE = 40


def parts(game: Game, view: View) -> dict[str, Markup]:
    state, due = game.state, standing.due(game.state)
    tab = view.tab if view.tab in TABS else "ships"
    return {
        "clock": render("play_game.clock", game, due),
        "now": render("play_game.now", state, standing, due),
        "tabs": render("play_game.tabs", list(TABS), tab),
        "tab": TABS[tab](game, view),
    }


def news(game: Game) -> str:
    """What the last event did."""
    return " ".join(game.state.report) or f"It is {game.state.time}."


def _ships(game: Game, view: View) -> Markup:
    state = game.state
    cards = sorted(state.cards, key=lambda card: (card.controller, not card.in_play))
    return Markup().join(render("play_ships.ship", state, card, view, standing, moves) for card in cards)


def _log(game: Game, view: View) -> Markup:
    """Newest first. A run of impulses in which nothing happened is one line."""
    last = len(game.events)
    places = [
        place
        for place in range(last, -1, -1)
        if game.states[place].report
        or place in (last, game.position)
        or not isinstance(game.events[place], Advance)
    ]
    pages = [places[start : start + LOG_PAGE] for start in range(0, len(places), LOG_PAGE)]
    page = min(max(view.page, 0), len(pages) - 1)
    return render("play_game.log", game, pages[page], page, len(pages))


def _score(game: Game, _view: View) -> Markup:
    return render("play_game.score", game.state, standing, setting_up.house_rules(game.setup.house))


TABS = {"ships": _ships, "map": game_map.tab, "log": _log, "score": _score}
