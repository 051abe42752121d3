"""Search, house rules, the glossary and print-outs."""

import re

import pytest
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import (
    both_routes,
    panel,
    printed,
    says,
    serious_findings,
    type_in,
    visit,
    without_python,
)


def test_search_by_keyboard_with_no_kernel(server, page):
    without_python(page)
    page.goto(f"{server.url}/engines")
    page.keyboard.press("/")
    page.keyboard.type("claok")
    results = page.locator(".bar .results")
    expect(results.locator("li").first.locator("mark").first).to_have_text("Cloaking")
    assert serious_findings(page, ".bar") == []
    page.get_by_role("searchbox").fill("<img src=x>lightsaber")
    expect(results).to_contain_text("in these rules")
    page.get_by_role("searchbox").fill("overburn")
    expect(results.locator("li").first).to_contain_text("Batteries")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Batteries")).to_be_in_viewport()
    expect(results).to_be_hidden()


@both_routes
def test_house_rules_drive_calculators_and_travel_without_replacing(server, page, new_reader):
    visit(page, f"{server.url}/reference").get_by_role("radio", name="Roll again").check()
    flagship = panel(visit(page, f"{server.url}/control"), "flagship")
    says(flagship, "control is 21/31 (67.7%).")
    says(flagship, "If the defender wins ties: Your chance to take control is 7/12")
    flagship.get_by_role("button", name="Copy link").click()
    link = flagship.get_by_label("Link to share").input_value()

    friend = visit(new_reader(), f"{server.url}/reference")
    friend.get_by_role("radio", name="The attacker").check()
    sentence = panel(visit(friend, link), "flagship").locator(".sentence")
    expect(sentence).to_contain_text("21/31")
    expect(friend.get_by_role("alert")).to_contain_text("A tied flagship contest is rolled again.")
    friend.get_by_role("button", name="Use mine").click()
    expect(sentence).to_contain_text("13/18")
    expect(friend).to_have_url(re.compile("house=flagship-ties:attacker"))
    visit(friend, link).get_by_role("button", name="Make them mine").click()
    expect(visit(friend, f"{server.url}/reference").get_by_role("radio", name="Roll again")).to_be_checked()

    says(
        panel(visit(friend, f"{server.url}/control?house=flagship-ties:<b>"), "flagship"),
        "must be defender, reroll or attacker",
    )
    expect(friend.get_by_role("button", name="Make them mine")).to_be_hidden()


def test_back_does_not_bring_back_old_house_rules(server, page):
    visit(page, f"{server.url}/reference").get_by_role("radio", name="Roll again").check()
    flagship = panel(visit(page, f"{server.url}/control"), "flagship")
    type_in(flagship, "Range in hexes", "5")
    expect(page).to_have_url(re.compile("house=flagship-ties:reroll"))
    flagship.get_by_text("House rules can change it").click()
    flagship.get_by_role("link", name="If the attacker wins ties").click()
    page.get_by_role("radio", name="The attacker").check()
    page.go_back()
    expect(flagship.locator(".sentence")).to_contain_text("13/18")
    expect(page.locator("#linked-house")).to_be_hidden()


def test_nor_does_back_after_a_jump_within_the_page(server, page):
    visit(page, f"{server.url}/reference").get_by_role("radio", name="Round down").check()
    tractors = panel(visit(page, f"{server.url}/tractors"), "tractors")
    tractors.locator("[type=text][name=energy]").fill("8")  # in a Trac-H at range 2, that is 8 × 4 ÷ 3
    expect(page).to_have_url(re.compile("house=tractor-rounding:down"))
    page.locator('#rail a[href="#repair"]').click()
    visit(page, f"{server.url}/reference").locator('[name="tractor-rounding"][value="nearest"]').check()
    for _ in "to the jump", "to before it":
        page.go_back()
        expect(tractors.locator(".sentence")).to_contain_text("strength 11")
        expect(page.locator("#linked-house")).to_be_hidden()


def test_search_leads_to_the_answer_itself(server, new_reader):
    page = new_reader(phone=True)
    for query, answer in (
        ("two 15 box engines need 70 energy cheapest way", "I need this much energy now"),
        ("can i shoot a canister", "You cannot death-drag it"),
    ):
        visit(page, server.url).get_by_role("searchbox", name="Ask a question").fill(query)
        page.keyboard.press("Enter")
        expect(page.locator("section").get_by_text(answer)).to_be_in_viewport()
    cells = visit(page, f"{server.url}/reference").locator(".changes .was:visible")
    assert cells.first.bounding_box()["width"] > 300


def test_a_term_shows_its_meaning_on_tap(server, new_reader):
    term = visit(new_reader(phone=True), f"{server.url}/control").locator(
        "#flagship .procedure .term", has_text="BRDG"
    )
    tip = "(term) => getComputedStyle(term, '::after').content"
    assert term.evaluate(tip) == "none"
    term.tap()
    assert term.evaluate(tip) == '"BRDG: A bridge box."'
    term.press("Escape")
    assert term.evaluate(tip) == "none"


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_print_outs_fit_their_paper(server, page, paper):
    visit(page, f"{server.url}/reference").get_by_role("radio", name="Round down").check()
    sides = printed(page, "Print the quick reference", paper)
    assert len(sides) == 2
    text = "".join("".join(sides).split())
    assert [rule.id for rule in book.rules() if "".join(rule.title.split()) not in text] == []
    assert "Tractorstrengthroundsdown." in text
    (sheet,) = printed(page, "Print the sheet", paper)
    assert "☒ Round down" in sheet


def test_the_set_pieces(server, page):
    shield = panel(visit(page, f"{server.url}/defenses"), "minimum-shields")
    shield.get_by_role("button", name="Hit for 5").click()
    says(shield, "25 active now")
    shield.get_by_role("button", name="End the turn").click()
    says(shield, "30 active now")
    expect(shield.locator(".one-shield .lost")).to_have_count(5)

    strip = panel(visit(page, f"{server.url}/movement"), "transwarp")
    for button, left in ("Move the most", 7), ("Move 1", 6), ("Move the most", 2), ("Move the most", 0):
        strip.get_by_role("button", name=button, exact=True).click()
        says(strip, f"{left} hexes left")

    bay = panel(visit(page, f"{server.url}/options"), "refit-bay")
    bay.get_by_role("combobox", name="System").first.select_option("other")
    bay.get_by_role("radio", name="Drone").check()
    says(bay, "fits OPT, OPT-S, OPT-W or DRN-OPT")

    contest = panel(visit(page, f"{server.url}/control#flagship-roll"), "flagship-roll")
    page.evaluate("Math.random = ((n) => () => 0.99 - ++n * 1e-6)(0), null")
    contest.get_by_role("button", name="Roll both dice").click()
    expect(contest.locator(".working")).to_contain_text("You: 6 + 3 = 9. The enemy: 6 + 2 = 8.")
