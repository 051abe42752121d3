"""How long an action takes in a game ten times the usual length, from the tap to the new page."""

import itertools
import statistics
import time

from rulekit import Hex, canisters
from rulekit.canisters import Game, Setup, Ship, events

TAP = """async (key) => {
    const news = document.querySelector('[data-part="news"]');
    const answered = new Promise((resolve) => new MutationObserver(resolve).observe(news, { childList: true }));
    const began = performance.now();
    document.querySelector(`[data-key="${key}"]`).click();
    await answered;
    document.body.offsetHeight; // lays the page out
    return performance.now() - began;
}"""


def long_game(length=2000, ships=8):
    """Ships wander, and collect, open and stow all but one canister, so that the game goes on."""
    fleet = [Ship(f"Ship {n + 1}", 1 + n % 2, 150) for n in range(ships)]
    game = Game.start(Setup(fleet, rolls=[1 + n % 6 for n in range(500)], seed=1))
    for step in range(length):
        state = game.state
        card = state.cards[step // 4 % ships]
        held = [each for each in state.cargo(card) if each.in_box]
        if state.unsettled or state.ready:
            game = game.roll()
        elif step % 4 == 0:
            game = game.play(events.MoveShip(card.number, Hex(1 + step % 41, 1 + step % 29)))
        elif step % 4 == 1 and not held and len(state.loose) > 1:
            game = game.play(events.PickUp(card.number, state.loose[0].number))
        elif step % 4 == 2 and held and not held[0].work:
            number = held[0].number
            game = game.play(events.Stow(number) if held[0].result else events.Analyze(number, 2))
        else:
            game = game.play(events.Advance(1))
    return game


def measure(url, browser, length=2000, taps=30):
    """Milliseconds. `action` mixes next impulse, undo and redo; `replay` is loading the save in Python."""
    save = canisters.save(long_game(length))
    began = time.perf_counter()
    canisters.load(save)
    replay = 1000 * (time.perf_counter() - began)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.evaluate("(save) => localStorage.setItem('rulebook:game', save)", save)
        page.goto(f"{url}/play")
        page.locator('[data-key="impulse"]').wait_for()
        keys = itertools.islice(itertools.cycle(["impulse", "undo", "redo"]), taps)
        times = sorted(page.evaluate(TAP, key) for key in keys)
        page.goto("about:blank")
    return {
        "events": length,
        "save_kb": round(len(save) / 1000),
        "replay_ms": round(replay),
        "action_median_ms": round(statistics.median(times)),
        "action_p95_ms": round(times[int(0.95 * (len(times) - 1))]),
    }
