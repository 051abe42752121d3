"""The companion's map: a close-up to tap, the whole sheet, and the same as a list."""

from markupsafe import Markup

from rulekit import Hex, RuleError
from rulekit.canisters import Game
from rulekit.canisters.state import Canister, Card, State
from widgets.core import hexmap
from widgets.core.hexmap import SIDES, Counter
from widgets.pages.play.view import PlayView
from widgets.render.blocks import html
from widgets.render.markup import render


def tab(game: Game, view: PlayView) -> Markup:
    state = game.state
    if not state.tracking or not state.in_play:
        return render("play_map.untracked", state)
    chosen = _chosen(state, view)
    try:
        middle = Hex.parse(view.at)
    except RuleError:
        middle = chosen.hex
    counters = [Counter(each.hex, "canister", each.number, chosen=each is chosen) for each in state.loose]
    # Ships that have left keep their labels, so that no other ship's changes.
    labels = dict(enumerate(hexmap.labels([card.name for card in state.cards]), 1))
    counters += [
        Counter(c.hex, SIDES[c.controller], labels[c.number], c.heading, chosen=c is chosen)
        for c in state.in_play
    ]
    rings = [
        where for wave in state.waves if wave.hex for where in hexmap.ring(wave.hex, state.time - wave.began)
    ]
    shades = {"wave": set(rings)}
    if isinstance(chosen, Card):
        name, move = chosen.name, {"type": "move-ship", "ship": chosen.number}
    else:
        name, move = f"canister {chosen.number}", {"type": "move-canister", "canister": chosen.number}
    key = {"first": state.player(1), "second": state.player(2), "canister": "canister"}
    if rings:
        key["wave"] = "gravity wave"
    close_up = hexmap.CloseUp(f"Tap a hex to move {name} there", middle, counters, shades)
    overview = hexmap.Overview(
        "The whole map. Tap it to move the close-up",
        counters,
        {"window": hexmap.around(middle, *hexmap.CLOSE_UP), **shades},
        key,
        "game-grid",
    )
    return render("play_map.tab", state, labels, chosen, name, move, html(close_up), html(overview))


def _chosen(state: State, view: PlayView) -> Card | Canister:
    canister = next((each for each in state.loose if each.number == view.canister), None)
    return canister or next((card for card in state.in_play if card.number == view.ship), state.in_play[0])
