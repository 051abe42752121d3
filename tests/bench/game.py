"""How long an action takes in a very long game, and the planner at its limits, from the tap to the new page."""

import itertools
import statistics

from rulekit import Hex, canisters, ships
from rulekit.canisters import Game, Setup, Ship, events
from tests.browser.driving import visit

TAP = """async (key) => {
    const news = document.querySelector('[data-part="news"]');
    const answered = new Promise((resolve) => new MutationObserver(resolve).observe(news, { childList: true }));
    const began = performance.now();
    document.querySelector(`[data-key="${key}"]`).click();
    await answered;
    document.body.offsetHeight; // lays the page out
    return performance.now() - began;
}"""


PLAN = """async (needs) => {
    const root = document.querySelector('[data-name="doubling-needs"]');
    const answered = new Promise((resolve) => new MutationObserver(resolve)
        .observe(root.querySelector(".result"), { childList: true, subtree: true }));
    const began = performance.now();
    root.dispatchEvent(new CustomEvent("rulebook:set", { detail: { needs } }));
    await answered;
    return performance.now() - began;
}"""


def long_game(length=2000, size=8):
    """Ships wander, and collect, open and stow all but one canister, so that the game goes on."""
    fleet = [Ship(f"Ship {n + 1}", 1 + n % 2, 150) for n in range(size)]
    game = Game.start(Setup(fleet, rolls=[1 + n % 6 for n in range(500)], seed=1))
    for step in range(length):
        state = game.state
        card = state.cards[step // 4 % size]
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


def long_voyage(turns=100):
    sheet = ships.Sheet.start(ships.EXAMPLES["raider"])
    for turn in range(turns):
        sheet = sheet.commit(sheet.allocate(speed=turn % 20, phasers=3 * bool(turn), reinforcement=2))
        for event in [ships.events.FirePhaser("Phaser-1")] * 3 + [ships.events.Hit(1 + turn % 6, 5)]:
            sheet = sheet.play(event)
        sheet = sheet.end_turn()
    return sheet.commit(sheet.allocate())


def tap_times(page, keys, taps=30):
    page.locator(f'[data-key="{keys[0]}"]').wait_for()
    times = sorted(page.evaluate(TAP, key) for key in itertools.islice(itertools.cycle(keys), taps))
    return statistics.median(times), times[int(0.95 * (taps - 1))]


def measure(url, browser):
    """The median and the 95th percentile of each, in milliseconds."""
    stored = {
        "rulebook:game": canisters.save(long_game()),
        "rulebook:ship:a": ships.save(long_voyage()),
        "rulebook:chosen-ship": '{"version": 1, "id": "a"}',
    }
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{url}/")
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        game = tap_times(visit(page, f"{url}/play"), ["impulse", "undo", "redo"])
        ship = tap_times(visit(page, f"{url}/ship"), ["box-warp-1-1", "undo", "redo"])
        visit(page, f"{url}/engines?doubling-needs.boxes=40,39,38,37")
        plans = sorted(page.evaluate(PLAN, f"{need}," * 6) for need in range(160, 300, 7))
        page.goto("about:blank")
    return {
        "a tap in a Canisters game of 2,000 events": game,
        "a tap on a ship after 100 turns": ship,
        "a plan for 4 engines of about 40 boxes over 6 turns": (statistics.median(plans), plans[-2]),
    }
