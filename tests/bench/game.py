"""How long an action takes in a very long game, and the planner at its limits, from the tap to the new page."""

import itertools
import statistics

from rulekit import Hex, canisters, ships
from rulekit.canisters import Game, Setup, Ship, events
from tests.browser.driving import visit

TAP = """async ([key, watched]) => {
    const part = document.querySelector(`[data-part="${watched}"]`);
    const answered = new Promise((resolve, reject) => {
        new MutationObserver(resolve).observe(part, { childList: true });
        setTimeout(reject, 20000, new Error(`${key} got no answer`));
    });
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
        if state.awaiting_roll or state.ready:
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


def long_joined_game(length=2000, size=8):
    """Every ship has a sheet. Each turn they allocate, fire, take a hit, and work on canisters as the clock runs."""
    designs = itertools.cycle(ships.EXAMPLES.values())
    fleet = [Ship(f"Ship {n + 1}", 1 + n % 2, 150, design=next(designs)) for n in range(size)]
    game = Game.start(Setup(fleet, rolls=[1 + n % 6 for n in range(500)], seed=1))
    steps = itertools.count()
    while True:
        step, state = next(steps), game.state
        card = state.cards[step // 4 % size]
        held = [each for each in state.cargo(card) if each.in_box]
        if state.awaiting_roll or state.ready:
            game = game.roll()
            continue
        if state.unallocated:
            ship = state.unallocated[0]
            room = ship.sheet.capacitor_size - ship.sheet.capacitor
            entries = {"speed": 8 + step % 8, "ecm": 2, "reinforcement": 2, "phasers": room}
            event = events.OnSheet(ship.number, ships.events.Allocate(ships.Allocation(**entries)))
        elif len(game.events) >= length and state.time.impulse < 30:
            return game
        elif step % 4 == 0:
            kind = next(iter(card.sheet.design.phaser_boxes))
            event = events.OnSheet(card.number, ships.events.FirePhaser(kind))
        elif step % 4 == 1 and not held and len(state.loose) > 1:
            event = events.PickUp(card.number, state.loose[0].number)
        elif step % 4 == 1:
            event = events.OnSheet(card.number, ships.events.Hit(1 + step % 6, 1))
        elif step % 4 == 2 and held and not held[0].work:
            event = events.Stow(held[0].number) if held[0].result else events.Analyze(held[0].number, 2)
        else:
            event = events.Advance(1)
        game = game.play(event)


def long_voyage(turns=100):
    sheet = ships.Sheet.start(ships.EXAMPLES["raider"])
    for turn in range(turns):
        sheet = sheet.commit(sheet.allocate(speed=turn % 20, phasers=3 * bool(turn), reinforcement=2))
        for event in [ships.events.FirePhaser("Phaser-1")] * 3 + [ships.events.Hit(1 + turn % 6, 5)]:
            sheet = sheet.play(event)
        sheet = sheet.end_turn()
    return sheet.commit(sheet.allocate())


def tap_times(page, keys, taps=30, watched="news"):
    page.locator(f'[data-key="{keys[0]}"]').wait_for()
    times = sorted(
        page.evaluate(TAP, [key, watched]) for key in itertools.islice(itertools.cycle(keys), taps)
    )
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
        page.evaluate(
            "(save) => void (localStorage['rulebook:game'] = save)", canisters.save(long_joined_game())
        )
        joined = tap_times(visit(page, f"{url}/play"), ["impulse", "undo", "redo", "undo"])
        new_turn = tap_times(page, ["turn", "undo"])
        page.locator('[data-key="sheet-1"]').click()
        page.locator('[data-key="tab-damage"]').click()
        on_sheet = tap_times(page, ["box-warp-1-0", "undo", "redo"])
        changing = tap_times(page, [f"sheet-{n}" for n in range(8, 0, -1)], watched="tab")
        visit(page, f"{url}/ship").locator('[data-key="tab-damage"]').click()
        ship = tap_times(page, ["box-warp-1-0", "undo", "redo"])
        visit(page, f"{url}/engines?doubling-needs.boxes=40,39,38,37")
        plans = sorted(page.evaluate(PLAN, f"{need}," * 6) for need in range(160, 300, 7))
        page.goto("about:blank")
    return {
        "a tap in a Canisters game of 2,000 events": game,
        "the same with 8 ships' sheets: the clock": joined,
        "the same with 8 ships' sheets: a new turn": new_turn,
        "the same with 8 ships' sheets: damage": on_sheet,
        "the same with 8 ships' sheets: a change of ship": changing,
        "a tap on a ship after 100 turns": ship,
        "a plan for 4 engines of about 40 boxes over 6 turns": (statistics.median(plans), plans[-2]),
    }
