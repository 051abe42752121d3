"""A tap is made exactly once, on what the player saw, or the page says that it was not.

tests/scripts/queue.test.js tests the queue itself. These are what it cannot show.
"""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from rulekit import canisters
from tests.browser.driving import panel, says, visit, wait_live
from tests.browser.playing import (
    DOUBLE_TAP,
    be_ready_to_tap,
    clock_shows,
    example,
    news,
    press,
    resume,
    ship,
    stored,
    upload,
    wait_until_idle,
)
from tests.flaky import Line
from tests.support import rulebook

SHIPS = [
    {"name": name, "player": player, "bpv": 200, "deck_crews": 4, "shuttles": 2}
    for name, player in [("A", 1), ("B", 2)]
]


def saved(*events):
    setup = {"ships": SHIPS, "rolls": [], "seed": 5}
    return json.dumps({"format": "canisters-game", "version": 1, "setup": setup, "events": events})


def ready(count):
    """A game with this many canisters waiting for their dice."""
    numbers = range(1, count + 1)
    return saved(
        *[{"type": "pick-up", "ship": n, "canister": n} for n in numbers],
        *[{"type": "analyze", "canister": n, "crews": 2} for n in numbers],
        {"type": "advance", "impulses": 32},
    )


def played(page):
    wait_until_idle(page)
    game = json.loads(stored(page))
    return game["events"][: game.get("position")]


def kinds(page):
    return [event["type"] for event in played(page)]


def test_taps_while_the_server_is_stopped_are_made_in_order_when_it_starts(page):
    with rulebook() as server:
        resume(page, server.url, ready(1))
        press(page, "7")
        expect(ship(page, "A").get_by_role("button", name="Stow")).to_be_visible()
    press(ship(page, "B"), re.compile("Pick up"))
    press(ship(page, "A"), "Stow")
    press(page, "Next impulse")
    expect(page.locator(".waiting-taps")).to_contain_text("“A: Stow”, “Next impulse”")
    with rulebook(port=server.port):
        clock_shows(page, 2, 2)
        assert kinds(page)[-4:] == ["open", "pick-up", "stow", "advance"]
        expect(page.locator(".taps")).to_be_hidden()


def test_taps_that_a_second_tab_has_listed_are_not_made_by_the_first(server, page):
    with Line(server.port) as line:
        example(page, line.url)
        line.cut("down")
        for name in "Next impulse", "Next turn", "Next impulse":
            press(page, name)
        page.goto("about:blank")  # as a reload leaves it, while the server is down
        line.cut()
        other = visit(page.context.new_page(), f"{line.url}/play")
        expect(other.locator(".unmade")).to_contain_text("“Next impulse”, “Next turn”, “Next impulse”")
        expect(visit(page, f"{line.url}/play").locator(".unmade")).to_contain_text("“Next turn”")
        assert kinds(page) == []


def test_quick_taps_are_made_if_they_repeat_and_listed_if_they_do_not(server, new_reader):
    page = new_reader(phone=True)

    def tap(button, times):
        button.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
        box = button.bounding_box()
        be_ready_to_tap(page)
        for _ in range(times):
            page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
            page.wait_for_timeout(100)

    resume(page, server.url, saved())
    tap(page.get_by_role("button", name="Next turn"), 4)
    clock_shows(page, 5, 1)
    press(ship(page, "A"), "More")
    tap(page.get_by_role("button", name="Launch a shuttle"), 2)
    assert kinds(page) == ["advance"] * 4 + ["launch-shuttle"] * 2

    bay = panel(visit(page, f"{server.url}/options?refit-bay.allowance=60"), "refit-bay")
    tap(bay.get_by_role("button", name="Buy it"), 2)
    expect(bay.locator(".unmade")).to_contain_text("Second tap ignored: “Buy it”")


def test_a_file_and_a_typed_answer_outlive_their_kernel(server, page):
    def lose_kernel():
        kernel = page.evaluate(
            "JSON.parse(document.getElementById('jupyter-config-data').textContent).kernelId"
        )
        assert page.request.post(f"{server.url}/voila/api/shutdown/{kernel}").status == 204

    visit(page, f"{server.url}/play")
    lose_kernel()
    with page.expect_navigation():
        upload(page, "Open a saved game", ready(1).encode())
    clock_shows(page, 2, 1)

    visit(page, f"{server.url}/practice?quiz.seed=1&quiz.count=3&quiz.chapters=tractors")
    asked = page.locator(".asked .prompt").inner_text()
    lose_kernel()
    with page.expect_navigation():
        page.locator(".asked input").fill("999")
        page.keyboard.press("Enter")
    expect(page.locator(".marked .wrong")).to_be_visible()
    expect(page.locator(".asked .prompt")).to_have_text(asked)

    lose_kernel()
    with page.expect_navigation():
        press(page, "Next question")
    expect(page.locator(".asked .prompt")).to_be_visible()
    expect(page.locator(".quiz .count")).to_have_text("Question 2 of 3")


def test_quick_taps_on_a_slow_line_all_count(server, page):
    def tap(calculator, name, times):
        button = calculator.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        for _ in range(times):
            page.mouse.click(box["x"] + 10, box["y"] + 10)
            page.wait_for_timeout(180)

    with Line(server.port) as line:
        visit(page, f"{line.url}/engines?engine-doubling.times=0")
        says(panel(page, "engine-doubling"), "11 energy")
        line.round_trip = 0.25
        tap(panel(page, "engine-doubling"), "Double again", 4)
        says(panel(page, "engine-doubling"), "45 energy")
        for chapter, name, button, label, total in [
            ("defenses", "minimum-shields", "Hit for 5", "Damage this turn", "20"),
            ("movement", "transwarp", "Move 1", "Hexes on impulse", "1,1,1,1"),
        ]:
            line.round_trip = 0
            calculator = panel(visit(page, f"{line.url}/{chapter}"), name)
            line.round_trip = 0.25
            tap(calculator, button, 4)
            expect(calculator.get_by_role("textbox", name=label)).to_have_value(total)


@pytest.mark.parametrize("round_trip", [0, 0.6])
@pytest.mark.parametrize(
    ("save", "name", "made"),
    [
        (ready(2), "7", "open"),
        (saved(), "Captured", "capture"),
    ],
    ids=["two ready", "captured"],
)
def test_a_double_tap_counts_once(server, new_reader, save, name, made, round_trip):
    page = new_reader(phone=True)
    with Line(server.port) as line:
        resume(page, line.url, save)
        if name == "Captured":
            press(ship(page, "A"), "More")
        button = page.get_by_role("button", name=name, exact=True)
        button.scroll_into_view_if_needed()
        page.wait_for_timeout(DOUBLE_TAP * 1000)
        box, before, line.round_trip = button.bounding_box(), kinds(page), round_trip
        for _ in range(2):  # at once, and then again because nothing seems to have happened
            page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
        if round_trip:
            page.wait_for_timeout(DOUBLE_TAP * 1000)
            page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
            expect(page.locator(".unmade")).to_contain_text("counts once")
        assert kinds(page) == [*before, made]


def test_a_roll_answers_only_the_prompt_that_was_on_screen(server, page):
    with Line(server.port) as line:
        resume(page, line.url, ready(1))
        line.state = "deaf"
        press(page, "8")
        press(page, "9")  # would be taken for the critical hit's roll
        line.cut()
        expect(page.locator(".unmade")).to_contain_text(
            "Not made: “Roll of 9”. That roll was no longer being asked for."
        )
        assert played(page)[-1]["roll"] == 8


def test_each_tab_keeps_the_set_up_typed_in_it(server, page):
    def name(tab):
        return ship(tab, "Ship 1").get_by_label("Ship", exact=True)

    other = visit(page.context.new_page(), f"{server.url}/play")
    name(visit(page, f"{server.url}/play")).fill("Kestrel")
    expect(name(other)).to_have_value("Kestrel")
    name(other).fill("x")
    for tab, typed in (page, "Kestrel"), (other, "x"):
        tab.reload()
        wait_live(tab)
        expect(name(tab)).to_have_value(typed)


def test_a_full_store_is_named_in_the_message_and_chosen_dice_stay(server, page):
    resume(page, server.url, ready(1))
    press(page, "5")
    seven = page.get_by_role("group", name="for the distance").get_by_label("7")
    seven.check()
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }, null")
    page.get_by_text("Has A moved").click()
    page.get_by_label("Move A to").fill("2020")
    press(page, "Move")
    expect(news(page)).to_contain_text(re.compile("^Not saved.*A moves from 4201 to 2020"))
    expect(seven).to_be_checked()

    page.once("dialog", lambda leaving: leaving.dismiss())  # Stay
    page.evaluate("setTimeout(() => location.reload())")
    page.get_by_role("group", name="for the direction").get_by_label("1").check()
    press(page, "Displace it")
    expect(news(page)).to_contain_text("from 2020 to 2013")
    page.on("dialog", lambda leaving: leaving.accept())


def test_a_game_through_a_flaky_line_ends_as_on_a_clean_one(server, new_reader):
    """Taps are chosen on the clean line. On the other they are made as soon as their button shows."""
    random, start = Random(11), saved()
    clean, flaky = new_reader(), new_reader()
    resume(clean, server.url, start)
    taps = []
    choices = "[data-clock], :is(.ship .next, .held, .totals) [data-event], [data-do=undo], .prompt [data-do]"
    while not canisters.load(stored(clean)).state.over:
        offered = clean.locator(choices).evaluate_all(
            "(all) => all.map((each) => [each.dataset.key, each.textContent])"
        )
        weights = [{"skip": 6, "turn": 2, "undo": 0.5}.get(key, 1) for key, _ in offered]
        ((key, label),) = random.choices(offered, weights)
        taps.append((clean.evaluate("document.querySelector('.prompt')?.dataset.key"), key, label))
        control(clean, *taps[-1]).press("Enter")
        wait_until_idle(clean)
        if len(taps) == 45:  # then bring it to an end
            choices = "[data-key=turn][data-clock], .prompt [data-do]"
        if len(taps) == 60:
            break
    assert len(set(kinds(clean))) >= 5

    with Line(server.port) as line:
        resume(flaky, line.url, start)
        line.round_trip = 0.1
        for tap in taps:
            button = control(flaky, *tap)
            is_shared = tap[1] in ("impulse", "turn", "undo")
            if not (is_shared and button.count()):
                if line.state != "up":
                    line.cut()
                wait_until_idle(flaky)
            trouble = random.choice(["up", "down", "deaf", "reload", *[None] * 6])
            if trouble == "deaf":
                line.state = "deaf"
            elif trouble == "down":
                line.cut("down")
            button.press("Enter")
            if trouble == "up":
                flaky.wait_for_timeout(random.uniform(0, 150))
                line.cut()
            elif trouble == "reload" and line.state == "up":
                line.round_trip = 0
                flaky.reload()
                wait_live(flaky)
                line.round_trip = 0.1
        line.cut()
        assert played(flaky) == played(clean)
        expect(flaky.locator(".unmade")).to_have_count(0)


def control(page, prompt, key, label):
    place = page.locator(f'[data-key="{prompt}"]') if (prompt and label.isdigit()) or not key else page
    found = place.locator(f'[data-key="{key}"]:not([aria-disabled])' if key else "[data-do=roll]")
    return found.filter(has_text=label).first


def test_a_refusal_is_not_cleared_by_a_change_of_tab_that_waited_behind_it(server, page):
    with Line(server.port) as line:
        press(visit(page, f"{line.url}/ship"), "Example raider")
        page.get_by_role("textbox", name="ECM", exact=True).fill("99")
        line.round_trip = 0.5
        for name in "Lock in", "Log":
            page.get_by_role("button", name=name).press("Enter")
        expect(page.locator(".unmade")).to_contain_text("Not made: “Lock in”")


def test_what_is_typed_while_a_fleet_list_waits_is_kept(server, page):
    with Line(server.port) as line:
        visit(page, f"{line.url}/play").get_by_text("Paste or upload a fleet list").click()
        page.get_by_label("Rows from a spreadsheet").fill("Ship,Player,BPV\nAuk,1,100\nTern,2,100")
        line.round_trip = 1
        press(page, "Use this list")
        page.locator('[name="first"]').fill("Gold")
        press(page, "Use these ships")
        expect(page.locator('[name="ships.1.name"]')).to_have_value("Tern")
        expect(page.locator('[name="first"]')).to_have_value("Gold")


def test_a_waiting_answer_is_not_scored_on_another_worksheet(server, page):
    with Line(server.port) as line:
        sheet = f"{line.url}/practice?quiz.count=3&quiz.chapters=tractors&quiz.seed="
        visit(page, f"{sheet}1").locator(".asked input").fill("999")
        line.cut("down")
        page.keyboard.press("Enter")
        page.goto("about:blank")
        line.cut()
        expect(visit(page, f"{sheet}2").locator(".unmade")).to_contain_text("It was for another quiz.")
        expect(page.locator(".asked .prompt")).to_be_visible()
        expect(page.locator(".quiz .count")).to_have_text("Question 1 of 3")
