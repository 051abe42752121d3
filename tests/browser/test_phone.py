"""Small things that matter on a phone: what covers the screen, what a finger can hit, and where Back and Next lead."""

import re

import pytest
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import panel, says, type_in, visit
from tests.browser.playing import blank_form, example, press, unfold

CUT_OFF = """(selects) => selects.filter((select) => {
    const free = select.cloneNode(true);
    free.style.cssText = "position: absolute; width: auto; max-width: none";
    select.after(free);
    return free.offsetWidth > select.offsetWidth;
}).map((select) => select.name)"""
BROKEN = """(cells) => cells.flatMap((cell) => {
    const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT), broken = [], range = new Range();
    while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/\\S+/g)) {
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            if (range.getClientRects().length > 1) broken.push(word[0]);
        }
    }
    return broken;
})"""


@pytest.fixture
def phone(new_reader):
    return new_reader(phone=True)


def share_of_screen(place):
    return place.bounding_box()["height"] / place.page.viewport_size["height"]


def test_the_offers_fold_away_and_stay_so(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/ship")
    press(page, "Example raider")
    type_in(page, "Speed", "31")
    type_in(page, "ECM", "18")
    messages = page.locator(".messages")
    expect(messages.locator(".remedy").first).to_be_visible()
    assert share_of_screen(messages) < 0.36
    messages.locator("summary").tap()
    for ecm, spent in ("0", "Spent 35"), ("17", "Spent 52"):
        type_in(page, "ECM", ecm)
        expect(page.locator(".sums")).to_contain_text(spent)
    expect(messages.locator("summary")).to_contain_text("offer")
    assert share_of_screen(messages) < 0.1


def test_an_unplayed_example_is_not_added_again_and_each_ship_has_its_date(server, new_reader):
    page = new_reader(phone=True, timezone_id="UTC")
    page.clock.set_system_time("2031-03-04T15:30:00Z")
    visit(page, f"{server.url}/ship")
    for is_played in False, True, False:
        press(page.locator('[data-screen="ships"] .hangar').last, "Example raider")
        if is_played:
            press(page, "Lock in")
        press(page, "All ships")
    expect(page.locator('[data-part="ships"] button')).to_have_text(
        [re.compile("Turn 1, begun Mar 4, 2031, 3:3")] * 2
    )


def test_back_closes_what_is_open_and_then_leaves(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/drones")
    press(visit(page, f"{server.url}/ship"), "Example raider")
    press(page, "Edit the ship")
    type_in(page, "Name", "Kite")
    page.go_back()
    press(page, "Edit the ship")
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Kite")
    press(page, "Save the ship")
    expect(page.locator(".clock h2")).to_contain_text("Kite")
    expect(page.locator(".clock")).to_be_in_viewport()

    page.get_by_role("link", name="General reinforcement").press("Enter")
    page.get_by_role("link", name="Go to its chapter").press("Enter")
    page.wait_for_url("**/defenses#shield-reinforcement")
    page.go_back()
    expect(page.locator(".clock h2")).to_contain_text("Kite")
    page.go_back()
    page.wait_for_url("**/drones")


def test_a_slider_steps_by_its_buttons_and_stops_at_its_end(server, new_reader):
    doubling = panel(visit(new_reader(phone=True), f"{server.url}/engines"), "engine-doubling")
    less, more = doubling.locator(".input", has_text="Doublings this turn").locator("[data-nudge]").all()
    assert min(more.bounding_box()[side] for side in ("width", "height")) >= 44
    more.tap()
    more.tap()
    says(doubling, "45 energy")
    for _ in range(5):
        less.tap()
    says(doubling, "11 energy")


def test_the_notice_of_a_links_house_rules_is_one_line(server, new_reader):
    rules = "last-box:no,ew-cap:yes,odd-shields:down"
    notice = visit(new_reader(phone=True), f"{server.url}/engines?house={rules}").locator("#linked-house")
    assert share_of_screen(notice) < 0.1


def test_the_basics_lead_to_the_path_and_a_link_off_it_leads_back(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/basics")
    page.locator('.turn [rel="next"]').tap()
    expect(page.locator('.step[data-step="1"]')).to_be_visible()
    doubling = panel(page, "engine-doubling")
    type_in(doubling, "Engine boxes", "10")
    type_in(doubling, "Doublings this turn", "4")  # which a house rule forbids
    says(doubling, "40 energy")
    doubling.locator(".footings summary").tap()
    doubling.locator(".other a").first.tap()
    page.wait_for_url("**/reference#house-rules")
    page.get_by_role("link", name="Back to step 1").tap()
    expect(page.locator('.step[data-step="1"]')).to_be_visible()
    says(doubling, "40 energy")


def test_the_next_question_is_in_view_and_a_half_typed_answer_outlives_a_reload(server, new_reader):
    page = visit(
        new_reader(phone=True), f"{server.url}/practice?quiz.seed=1&quiz.count=6&quiz.chapters=tractors"
    )
    page.locator(".asked input").fill("12")
    page.reload()
    expect(page.locator(".asked input")).to_have_value("12")
    for number in range(2, 6):
        press(page, "Show me")
        page.locator(".onward button").evaluate("(button) => button.scrollIntoView()")
        press(page, "Next question")
        expect(page.locator(".quiz .count")).to_have_text(f"Question {number} of 6")
        expect(page.locator(".asked .prompt")).to_be_in_viewport(ratio=1)
        assert (
            page.locator(".asked .prompt").bounding_box()["y"]
            >= page.locator(".bar").bounding_box()["height"]
        )


def test_the_design_form_shows_each_choice_whole(server, phone):
    unfold(blank_form(visit(phone, f"{server.url}/ship")), re.compile("^Weapons"))
    press(phone, "Add heavy weapons")
    phone.locator('[name="heavy.0.kind"]').wait_for()
    unfold(phone, "Option mounts")
    press(phone, "Add an option")
    phone.locator('[name="mounts.0.system"]').wait_for()
    assert phone.locator(".sheet select:visible").evaluate_all(CUT_OFF) == []


def test_every_calculator_shows_each_choice_whole(server, phone):
    cut_off = {}
    for chapter in book.chapters():
        phone.goto(f"{server.url}/{chapter.id}")
        phone.locator("details").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
        cut_off[chapter.id] = phone.locator(".calculator select:visible").evaluate_all(CUT_OFF)
    assert {chapter: names for chapter, names in cut_off.items() if names} == {}


def test_the_companions_tables_break_no_name_or_hex(server, phone):
    example(phone, server.url)
    for tab, caption in ("Map", "Loose canisters"), ("Score", "Ship by ship"):
        phone.locator(".play").get_by_text(tab, exact=True).first.click(force=True)
        phone.locator("caption", has_text=caption).wait_for()
        assert phone.locator(".play :is(th, td):visible").evaluate_all(BROKEN) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_transwarps_buttons_hold_still(server, phone):
    transwarp = panel(visit(phone, f"{server.url}/movement"), "transwarp")
    transwarp.locator(".actions").scroll_into_view_if_needed()
    places = "(buttons) => buttons.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
    before = transwarp.locator(".actions button").evaluate_all(places)
    for left in 7, 3, 0:
        press(transwarp, "Move the most")
        says(transwarp, f"you have {left} hexes left")
        assert transwarp.locator(".actions button").evaluate_all(places) == before


def test_a_button_stays_under_the_finger_when_the_answer_above_it_grows(server, phone):
    bay = panel(visit(phone, f"{server.url}/options"), "refit-bay")
    buy, status = bay.get_by_role("button", name="Buy it"), bay.get_by_role("status")
    buy.evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    before, height = buy.bounding_box()["y"], status.bounding_box()["height"]
    bay.evaluate("(bay) => bay.closest('html').style.setProperty('overflow-anchor', 'none')")  # as in Safari
    buy.tap()
    expect(bay.get_by_role("button", name="Take one back")).to_be_enabled()
    assert status.bounding_box()["height"] != height
    assert buy.bounding_box()["y"] == pytest.approx(before, abs=1)
