"""The home page's doors, and the learning path."""

import re

from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import both_routes, panel, remember, visit, wait_live
from tests.browser.solving import current, solve

TOUCHABLE = """(calculator) => {
    const top = document.querySelector(".bar").getBoundingClientRect().bottom;
    const bottom = document.querySelector(".notice.step:not([hidden])").getBoundingClientRect().top;
    const shows = (selector) => [...calculator.querySelectorAll(selector)].some((each) => {
        const box = each.getBoundingClientRect();
        return box.height && box.top >= top - 1 && box.bottom <= bottom + 1;
    });
    const buttons = !["minimum-shields", "phasers", "transwarp"].includes(calculator.dataset.name) || shows(".actions");
    return [shows("[type=range], [type=radio], select, .board"), shows(".sentence"), buttons];
}"""


@both_routes
def test_it_is_picture_puzzle_picture_puzzle_and_ends_in_the_guided_turn(server, new_reader):
    page = visit(new_reader(phone=True, reduced_motion="reduce"), server.url)
    page.get_by_role("link", name="Start the path").tap()
    path = book.learning_path()
    for number, step in enumerate(path):
        page.wait_for_url(f"**#{step.rule}")
        wait_live(page)
        expect(page.get_by_role("note")).to_contain_text(step.task)
        expect(panel(page, step.rule).locator(".sentence")).to_be_visible()
        assert panel(page, step.rule).evaluate(TOUCHABLE) == [True, True, True], step.rule
        said = " ".join(panel(page, step.rule).locator("form, .status").all_inner_texts()).lower()
        said = said.replace("hiding behind a cloak", "")  # the range ruler says what it is in passing
        later = [word for each in path[number + 1 :] for word in each.words]
        assert [word for word in later if re.search(rf"\b{word}", said)] == [], step.rule
        page.get_by_role("link", name="Now the puzzle").tap()
        page.wait_for_url(f"**#{step.puzzle}")
        wait_live(page)
        expect(current(page).locator(".scene")).to_be_in_viewport(ratio=0.99)
        solve(page, step.puzzle)
        current(page).locator("[data-next]").tap()
    expect(page.get_by_text("Type 28 as the speed.")).to_be_visible()
    expect(visit(page, server.url).get_by_text("You have finished the path.")).to_be_visible()


def test_it_resumes_at_a_puzzle_and_can_be_left(server, page):
    visit(page, f"{server.url}/puzzles?step=3#slip-the-leash")
    visit(page, server.url).get_by_role("link", name="Continue at step 3").click()
    page.wait_for_url("**#slip-the-leash")
    wait_live(page)
    page.get_by_role("button", name="Leave the learning path").click()
    solve(page, "slip-the-leash")
    page.get_by_role("link", name="Next puzzle").press("Enter")
    expect(page).to_have_url(re.compile(r"/puzzles#two-walls$"))


def test_places_and_links_of_release_2_still_lead_on(server, page):
    expect(remember(page, server.url, "arming")).to_have_text("Continue at step 6")
    expect(remember(page, server.url, "minimum-shields")).to_have_text("Continue at step 4")
    expect(remember(page, server.url, "quiz")).to_have_text("Continue with the quiz")
    visit(page, f"{server.url}/weapons?step=7#arming")
    expect(page.get_by_role("note")).to_contain_text("Where do overloads stop?")
    visit(page, f"{server.url}/defenses?step=3#minimum-shields")
    expect(page.get_by_role("note")).to_contain_text("Step 4 of 11")


def test_the_home_page_has_doors_and_leaves_the_contents_to_the_rail(server, new_reader):
    page = visit(new_reader(phone=True), server.url)
    doors = page.get_by_role("navigation", name="Where to start").get_by_role("link")
    targets = doors.evaluate_all("(links) => links.map((each) => each.getAttribute('href'))")
    assert targets == ["basics", "#learning-path", "veterans", "puzzles", "reference", "teach"]
    expect(page.get_by_role("link", name="Tractors and systems")).to_have_count(0)
    page.goto(f"{server.url}/#contents")
    expect(page.get_by_role("link", name="Tractors and systems")).to_be_in_viewport()


def test_practice_starts_from_the_paths_rules(server, page):
    visit(page, f"{server.url}/practice")
    expect(page.locator(".record :checked")).to_have_count(1)
    expect(page.get_by_role("checkbox", name="The learning path")).to_be_checked()
    page.get_by_role("button", name="All chapters").click()
    expect(page.locator(".record :checked")).to_have_count(9)
    expect(page).to_have_url(re.compile("quiz.chapters=engines,"))


def test_the_way_back_does_not_cover_the_guided_turn(served, new_reader):
    page = visit(new_reader(phone=True), f"{served.url}/puzzles?step=3#slip-the-leash")
    guide = visit(page, f"{served.url}/ship?guide=1").locator(".guide")
    expect(guide).to_be_in_viewport(ratio=1)
    box, way_back = guide.bounding_box(), page.locator("#path-return").bounding_box()
    assert way_back["y"] >= box["y"] + box["height"]
