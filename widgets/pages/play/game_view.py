"""A game in progress, as the parts of the page."""

from collections.abc import Mapping
from typing import Any, TypedDict

from markupsafe import Markup

from rulekit.canisters import Game, moves, standing
from rulekit.canisters.events import Advance, Event, OnSheet
from rulekit.canisters.state import State
from widgets.pages.journal.forms import Fields
from widgets.pages.journal.log import log
from widgets.pages.journal.messages import Shown
from widgets.pages.play import game_map, opened, setting_up
from widgets.pages.play.view import PlayView
from widgets.pages.ship.in_play import SheetFacts, SheetInPlay
from widgets.render.markup import render


class PlayFacts(TypedDict):
    roll: str
    """Names the roll that the game waits for, if it waits for one."""
    opened: str
    """Names the roll whose result is on show, if one is."""
    is_over: bool
    clock: dict[str, int]
    """How many impulses each of the clock's buttons would move it on, by its label."""
    sheet: SheetFacts | None
    """The one that is shown."""
    allocations: list[str]
    """The forms that can be locked in."""


def sheet_in_play(game: Game, ship: int, typed: Mapping[str, Fields] | None) -> SheetInPlay:
    def sheet_event(event: Event[Any]) -> object:
        return event.event if isinstance(event, OnSheet) and event.ship == ship else None

    return SheetInPlay(game, game.state.sheet(ship), typed, ship, sheet_event)


def shown(game: Game, view: PlayView, typed: Mapping[str, Fields] | None) -> Shown[PlayFacts]:
    state, due = game.state, standing.due(game.state)
    with_sheets = [] if state.over else [card.number for card in state.in_play if card.sheet]
    waiting = [sheet_in_play(game, card.number, typed) for card in state.unallocated] if with_sheets else []
    sheet = sheet_in_play(game, view.sheet, typed) if view.sheet in with_sheets else None
    steps = {
        "impulse": ("End the game" if state.last_impulse else "Next impulse", 1),
        "turn": ("Next turn", state.time.next_turn - state.time),
        "skip": ("Skip to due", due[0].time - state.time if due else None),
    }
    clock = {label: by for label, by in steps.values() if by is not None and state.clock_runs}
    opening = opened.latest(game)
    parts = _sheet_parts(game, view, sheet) if sheet else _game_parts(game, view)
    if with_sheets and not (sheet and sheet.allocation_form):
        parts["totals"] += render("play_sheets.movers", state, list(standing.movers(state)))
    is_allocating = sheet and sheet.allocation_form and sheet.chosen_tab(view.sheet_tab) == "energy"
    allocating = sheet if is_allocating else None
    following = next((each.number for each in waiting if each.number != view.sheet), 0)
    return {
        "parts": {
            **parts,
            "clock": render("play_game.clock", game, steps, clock, allocating, following),
            "bar": render("play_sheets.bar", state, sheet.number if sheet else 0)
            if with_sheets
            else Markup(),
            "now": render("play_game.now", state, standing, due, opening, waiting, sheet is not None),
        },
        "facts": {
            "roll": _roll(state),
            "opened": f"{opening.canister}-{game.position}" if opening else "",
            "is_over": bool(state.over),
            "clock": clock,
            "sheet": sheet.facts if sheet else None,
            "allocations": [each.allocation_form for each in waiting],
        },
    }


def _game_parts(game: Game, view: PlayView) -> dict[str, Markup]:
    tab = view.tab if view.tab in TABS else "ships"
    tabs = render("journal.tabs", list(TABS), tab)
    return {"totals": Markup(), "tabs": tabs, "tab": TABS[tab](game, view), "problems": Markup()}


def _sheet_parts(game: Game, view: PlayView, sheet: SheetInPlay) -> dict[str, Markup]:
    tab, card = sheet.chosen_tab(view.sheet_tab), game.state.card(sheet.number)
    body = _log(game, view) if tab == "log" else render("play_ships.sheet", card, standing, sheet.tab(tab))
    return {
        "totals": sheet.totals(),
        "tabs": render("journal.tabs", sheet.tabs, tab, "sheet_tab"),
        "tab": body,
        "problems": sheet.problems(tab),
    }


def _roll(state: State) -> str:
    if state.over or not (state.awaiting_roll or state.ready):
        return ""
    canister = state.canister(state.awaiting_roll) if state.awaiting_roll else state.ready[0]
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
