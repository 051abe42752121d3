import gzip
import re
import subprocess

import pytest
from playwright.sync_api import expect

from rulekit import puzzles
from tests.browser.driving import both_routes, serious_findings, visit, wait_live
from tests.browser.solving import button, current, give, go, record, solve, verdict
from tests.rules.test_puzzle_files import BRACE
from tests.support import BIN, export, rulebook, static_host

AT = "(piece) => piece.getBoundingClientRect().x"


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("(each) => each === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {target}")


@both_routes
def test_every_puzzle_is_solved_from_the_keyboard_alone(server, new_reader):
    page = visit(new_reader(reduced_motion="reduce"), f"{server.url}/puzzles")
    for puzzle in puzzles.catalog():
        expect(current(page).get_by_role("heading")).to_have_text(puzzle.title)
        for name, control in puzzle.controls.items():
            tab_to(page, current(page).locator(f'[name="{name}"]:is([type=range], :checked)'))
            values = list(control.options)
            steps = values.index(puzzle.solution[name]) - values.index(control.start)
            for _ in range(abs(steps)):
                page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        tab_to(page, button(page, "Go"))
        page.keyboard.press("Enter")
        expect(verdict(page)).to_contain_text(puzzle.idea)
        expect(current(page).locator("[data-next]")).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.get_by_text("You have solved 19 of 19 at par.")).to_be_in_viewport()


def test_a_failure_plays_out_names_its_rule_and_one_tap_tries_again(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/puzzles#the-long-arm")
    own = current(page).locator(".piece.own")
    start = own.evaluate(AT)
    give(page, {"close": 8})
    button(page, "Go").tap()
    expect(current(page).locator(".caption")).to_have_text("You close 8 hexes, to range 8.")
    expect(verdict(page)).to_be_hidden()
    assert own.evaluate("(piece) => getComputedStyle(piece).transitionDuration") != "0s"
    expect(verdict(page)).to_contain_text("The enemy’s tractor holds you.")
    expect(verdict(page).get_by_role("link")).to_have_attribute("href", "tractors#tractors")
    expect(current(page).locator(".beam.tractor")).to_be_attached()
    expect(current(page).locator(".scene")).to_be_in_viewport(ratio=1)
    assert own.evaluate(AT) > start + 100
    assert serious_findings(page) == []
    button(page, "You close 8 hexes, to range 8.").tap()
    expect(current(page).locator(".figures")).to_contain_text("Range 8")
    page.wait_for_timeout(450)
    button(page, "Try again").tap()
    expect(current(page).locator(".figures")).to_contain_text("Range 16")
    expect(current(page).get_by_role("textbox")).to_have_value("8")
    assert record(page) == {"the-long-arm": {"tries": 1, "result": "failed"}}


def test_with_reduced_motion_nothing_moves_and_the_verdict_is_clean_in_the_dark(server, new_reader):
    page = visit(
        new_reader(reduced_motion="reduce", color_scheme="dark"), f"{server.url}/puzzles#four-volleys"
    )
    page.clock.install()
    page.clock.pause_at(2e9)  # so no frame can be waited for
    button(page, "Go").click()
    expect(verdict(page)).to_contain_text("The range is 16")
    assert page.evaluate("document.getAnimations().length") == 0
    page.clock.resume()
    assert serious_findings(page) == []


def test_on_a_phone_each_puzzle_opens_with_its_goal_its_board_and_its_first_order(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/puzzles")
    expect(button(page, "Go")).to_be_in_viewport(ratio=1)
    for puzzle in puzzles.catalog():
        page.goto(f"{server.url}/puzzles#{puzzle.id}")
        expect(current(page)).to_have_attribute("data-puzzle", puzzle.id)
        for part in "h2", ".goal", ".scene", ".input":
            expect(current(page).locator(part).first).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_double_tap_back_and_a_reload(server, new_reader):
    page = visit(new_reader(phone=True, reduced_motion="reduce"), f"{server.url}/puzzles")
    give(page, {"first": 1, "second": 1})
    button(page, "Go").dblclick(delay=60)
    expect(verdict(page)).to_contain_text("Spread your doublings")
    assert record(page) == {"run-for-it": {"tries": 1, "result": "par"}}
    page.wait_for_timeout(450)
    page.get_by_role("link", name="Next puzzle").tap()
    give(page, {"general": 7})
    wait_live(page.reload() and page)
    expect(current(page).get_by_role("textbox", name="Energy for general")).to_have_value("7")
    page.get_by_role("link", name="Two walls").tap()
    page.go_back()
    expect(current(page).get_by_role("heading")).to_have_text("Which shield?")
    expect(visit(page, f"{server.url}/puzzles").locator(".current h2")).to_have_text("Which shield?")


def test_leaving_a_puzzle_as_it_plays_stops_it(server, page):
    visit(page, f"{server.url}/puzzles#four-volleys")
    button(page, "Go").click()
    expect(current(page)).to_have_attribute("data-phase", "playing")
    page.get_by_role("link", name="Two walls").click()
    page.go_back()
    page.wait_for_timeout(3600)
    expect(current(page)).to_have_attribute("data-phase", "orders")
    expect(current(page).locator(".figures")).to_contain_text("Range 16")


def test_two_tabs_share_one_record_and_a_shown_answer_does_not_count(server, page):
    other = visit(page.context.new_page(), f"{server.url}/puzzles#out-of-nowhere")
    solve(visit(page, f"{server.url}/puzzles#two-walls"), "two-walls")
    expect(other.get_by_text("You have solved 1 of 19 at par.")).to_be_visible()
    expect(go(other, {"speed": 27})).to_contain_text("Par, the best that can be done, is 25")
    for name in "Try again", "Hint", "Show me the answer":
        button(other, name).press("Enter")
    expect(verdict(other).get_by_text("This is the answer.")).to_be_visible()
    expect(verdict(other).get_by_text("Solved at par")).to_be_hidden()
    assert {name: each["result"] for name, each in record(page).items()} == {
        "two-walls": "par",
        "out-of-nowhere": "solved",
    }


def test_forgetting_leaves_no_answer_filled_in(server, page):
    solve(visit(page, f"{server.url}/puzzles#out-of-nowhere"), "out-of-nowhere")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget my progress").click()
    expect(page.get_by_text("You have solved 0 of 19 at par.")).to_be_visible()
    page.reload()
    expect(current(page).get_by_role("textbox")).to_have_value("15")


def test_nothing_slides_under_the_finger_that_pressed_go(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/puzzles#two-walls")
    top = "(rules) => rules.offsetTop"
    before = current(page).locator(".its-rules").evaluate(top)
    button(page, "Go").tap()
    expect(current(page)).to_have_attribute("data-phase", "playing")
    assert current(page).locator(".its-rules").evaluate(top) >= before - 1


def test_a_bad_order_is_named_and_a_newer_record_is_left_alone(server, page):
    page.goto(server.url)
    page.evaluate("""localStorage["rulebook:puzzles"] = '{"version":2}'""")
    give(visit(page, f"{server.url}/puzzles#out-of-nowhere"), {"speed": "fast"})
    button(page, "Go").click()
    expect(current(page).get_by_role("alert")).to_contain_text("from 1 to 31, not “fast”")
    solve(page, "out-of-nowhere")
    expect(page.get_by_text("comes from a newer edition")).to_be_visible()
    assert page.evaluate("localStorage['rulebook:puzzles']") == '{"version":2}'


def test_presenting_and_sharing(server, new_reader):
    page = visit(new_reader(viewport={"width": 1280, "height": 720}), f"{server.url}/puzzles#two-walls")
    give(page, {"extra": 2})
    button(page, "Copy link").click()
    link = page.get_by_label("Link to share").input_value()
    assert (link.endswith("#two-walls"), "extra" in link) == (True, False)
    visit(page, f"{server.url}/puzzles?present=puzzles#the-best-drone")
    expect(page.get_by_role("navigation")).to_have_count(0)
    expect(button(page, "Go")).to_be_in_viewport(ratio=1)
    give(page, {"small": 12})
    button(page, "Go").press("Space")
    expect(verdict(page)).to_contain_text("A swarm wins")
    assert serious_findings(page) == []
    page.keyboard.press("Enter")
    expect(current(page).get_by_role("heading")).to_have_text("The long arm")
    page.keyboard.press("Escape")
    expect(button(page, "Present")).to_be_focused()
    expect(page).to_have_url(re.compile(r"/puzzles#the-long-arm$"))


def test_the_briefing_is_the_veterans_door_and_leads_to_its_puzzles(server, page):
    visit(page, server.url).get_by_role("link", name="Know the base game").click()
    page.get_by_role("link", name="Puzzle: Out of nowhere").click()
    expect(current(page).get_by_role("heading", name="Out of nowhere")).to_be_in_viewport()


def test_the_look_up_edition_has_each_position_and_its_answer(static, page):
    ghost = visit(page, f"{static.url}/puzzles.look-up.html#hold-the-ghost").locator("#hold-the-ghost")
    expect(ghost.get_by_text("Energy spent: 6.")).to_be_hidden()
    ghost.get_by_text("The answer").click()
    expect(ghost.get_by_text("Energy spent: 6.")).to_be_visible()


@pytest.fixture
def club(tmp_path):
    (folder := tmp_path / "club/Puzzles").mkdir(parents=True)
    (folder / "1 Brace.toml").write_text(f"# A private remark.\n{BRACE}")
    (folder / "other.toml.txt").write_text(BRACE)
    return folder.parent


def solve_brace(page, url):
    visit(page, f"{url}/defenses").get_by_role("link", name="Brace").click()
    page.wait_for_url("**#brace")
    wait_live(page)
    expect(go(page, {"brace": 4})).to_contain_text("Plan for the worse of the two shots.")


def test_a_clubs_puzzle_is_served_and_exported(club, page, tmp_path):
    with rulebook("--book", club) as server:
        assert "other.toml.txt is left out" in server.output()
        solve_brace(page, server.url)
    export(site := tmp_path / "site", "--book", club)
    contents = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    contents.append(gzip.decompress(next(site.rglob("book.pack")).read_bytes()))
    assert not any(b"private remark" in each for each in contents)
    with static_host(site) as host:
        solve_brace(page, f"{host.url}/club")


def test_a_clubs_bad_puzzle_stops_the_book_with_its_cause(club):
    (club / "Puzzles/1 Brace.toml").write_text(BRACE.replace("brace = 4", "brace = 5"))
    done = subprocess.run(
        [BIN / "rulebook", "--book", club, "--no-browser"],
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
    assert done.returncode == 1
    assert re.fullmatch(
        r"rulebook: .*1 Brace\.toml: The solution is not the best\..*brace = 4\.\n", done.stderr
    )
