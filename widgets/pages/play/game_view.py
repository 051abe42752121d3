"""A game in progress, as the parts of the page."""

from typing import TypedDict

from markupsafe import Markup

from rulekit.canisters import Game, moves, standing
from rulekit.canisters.events import Advance
from rulekit.canisters.state import State
from widgets.pages.journal.messages import Shown
from widgets.pages.journal.panel import log
from widgets.pages.play import game_map, setting_up
from widgets.pages.play.view import PlayView
from widgets.render.markup import render


class PlayFacts(TypedDict):
    roll: str
    """Names the roll that the game waits for, if it waits for one."""
    is_over: bool
    clock: dict[str, int]
    """How many impulses each of the clock's buttons would move it on, by its label."""


def shown(game: Game, view: PlayView) -> Shown[PlayFacts]:
    state, due = game.state, standing.due(game.state)
    tab = view.tab if view.tab in TABS else "ships"
    steps = {
        "impulse": ("End the game" if state.last_impulse else "Next impulse", 1),
        "turn": ("Next turn", state.time.next_turn - state.time),
        "skip": ("Skip to due", due[0].time - state.time if due else None),
    }
    clock = {label: by for label, by in steps.values() if by is not None and state.clock_runs}
    return {
        "parts": {
            "clock": render("play_game.clock", game, steps, clock),
            "now": render("play_game.now", state, standing, due),
            "tabs": render("journal.tabs", list(TABS), tab),
            "tab": TABS[tab](game, view),
        },
        "facts": {"roll": _roll(state), "is_over": bool(state.over), "clock": clock},
    }


def _roll(state: State) -> str:
    if state.over or not (state.unsettled or state.ready):
        return ""
    canister = state.canister(state.unsettled) if state.unsettled else state.ready[0]
    return f"{canister.number}-{canister.result.id if canister.result else 'open'}"


def _ships(game: Game, view: PlayView) -> Markup:
    state = game.state
    cards = sorted(state.cards, key=lambda card: (card.controller, not card.in_play))
    return Markup().join(render("play_ships.ship", state, card, view, standing, moves) for card in cards)


def _log(game: Game, view: PlayView) -> Markup:
    return log(game, view.page, lambda event: isinstance(event, Advance))


def _score(game: Game, _view: PlayView) -> Markup:
    return render("play_game.score", game.state, standing, setting_up.house_rules(game.setup.house))


TABS = {"ships": _ships, "map": game_map.tab, "log": _log, "score": _score}
