"""The text follows the house rules in force, and a link never replaces the reader's own."""

import json
import re

import pytest
from playwright.sync_api import expect

from rulekit import HouseRules, book
from tests.browser.driving import printed, serious_findings, visit, without_python
from widgets import notes, rule

ALL_CHANGED = ",".join(list(switch.others)[-1] for switch in book.switches())


def own_rules(page):
    return json.loads(page.evaluate("localStorage.getItem('rulebook:house:/')"))["rules"]


def shown(page, selector):
    return " ".join(page.locator(selector).inner_text().split())


def test_the_reference_follows_every_reading(server, page):
    visit(page, f"{server.url}/reference").evaluate(
        "document.querySelectorAll('details').forEach((each) => (each.open = true))"
    )
    for switch in book.switches():
        for reading in reversed(switch.readings):
            page.locator(f'input[name="{switch.id}"][value="{reading.id}"]').check()
            house, text = HouseRules().with_reading(switch.id, reading.id), shown(page, "main")
            assert [each for each in switch.readings if each.sentence in text] == [reading]
            for each in (each.under(house) for each in book.rules()):
                assert text.count(f"{each.title}. ") >= text.count(f"{each.title}. {each.short}") == 1
                assert all(ruling.answer in text for ruling in each.rulings)
            cells = page.locator(".changes td:last-child").all_inner_texts()
            assert cells == [
                each.under(house).short
                for each in book.rules()
                if each.chapter != "canisters" and each.footing == "stated"
            ]


@pytest.mark.parametrize("source", ["link", "storage"])
def test_the_wording_is_right_before_the_scripts_load(server, page, source):
    saved = {"version": 1, "rules": "flagship-ties:" + ("reroll" if source == "link" else "attacker")}
    page.add_init_script(f"if (location.host) localStorage.setItem('rulebook:house', '{json.dumps(saved)}')")
    page.route("**/*-book.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(f"{server.url}/control" + "?house=flagship-ties:attacker" * (source == "link"))
    expect(page.locator("#flagship .statement:visible .term", has_text="FLAGS").first).to_be_visible()
    page.locator("#flagship .notes summary").click()
    expect(page.locator("#flagship dd.example:visible")).to_have_text(re.compile("26 of the 36.*13/18"))
    text = shown(page, "#flagship")
    assert "The attacker wins a tied flagship contest." in text
    assert not re.search("defender wins a tied|roll again|rolled again\\.|look-up", text)


def test_the_companion_never_shows_the_printed_start_under_a_repair(server, page):
    address = f"{server.url}/play?house=first-player-start:0201-C"
    legend = page.locator(".fleet.first legend")
    without_python(page)
    page.goto(address)
    expect(legend).to_have_text("First player", use_inner_text=True)
    page.unroute("**/api/kernels/*")
    visit(page, address)
    expect(legend).to_have_text("First player near 0201, heading C", use_inner_text=True)


def test_a_tap_on_a_links_sheet_leaves_my_own_rules(server, page):
    visit(page, f"{server.url}/reference").get_by_role("radio", name="Round down").check()
    visit(page, f"{server.url}/reference?house=flagship-ties:attacker")
    page.get_by_role("button", name="Copy link").click()
    page.get_by_role("radio", name="0201 heading C").check()
    expect(page.get_by_label("Link to share")).to_have_count(0)
    expect(page.get_by_role("alert")).to_contain_text("starts near 0201, heading C. The attacker wins a tied")
    expect(page).to_have_url(re.compile("house=first-player-start:0201-C,flagship-ties:attacker"))
    assert serious_findings(page) == []

    page.get_by_role("button", name="Use the book’s answers").click()
    page.get_by_role("radio", name="Round down").check()  # now the same as my own, but still the link's
    page.get_by_role("radio", name="Roll again").check()
    assert own_rules(page) == "tractor-rounding:down"
    page.get_by_role("button", name="Make them mine").click()
    assert own_rules(page) == "flagship-ties:reroll,tractor-rounding:down"


def test_make_them_mine_says_when_it_cannot(server, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full'); }")
    visit(page, f"{server.url}/reference?house=last-box:no").get_by_role(
        "button", name="Make them mine"
    ).click()
    expect(page.get_by_role("alert")).to_contain_text("cannot store these house rules")
    page.get_by_role("button", name="Close").click()
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_the_quick_reference_still_fits_with_every_rule_changed(server, page, paper):
    sides = printed(
        visit(page, f"{server.url}/reference?house={ALL_CHANGED}"), "Print the quick reference", paper
    )
    assert len(sides) == 2
    assert "within2of4201,headingE" in "".join("".join(sides).split())


def test_the_look_up_edition_follows_its_sheet(page, exported):
    page.goto((exported / "reference.html").as_uri())
    page.get_by_role("radio", name="0201 heading C").check()
    page.goto((exported / "canisters.html").as_uri())
    expect(page.locator("#canister-setup .rule .statement:visible")).to_contain_text("from 0201, facing C")
    expect(page.locator(".look-up-only p:visible")).to_contain_text(
        "the worked examples and their tables do not"
    )


def test_a_notebook_with_no_script_shows_the_books_readings(page):
    html = "".join(each("flagship")._repr_mimebundle_()[0]["text/html"] for each in (rule, notes))
    for output in html, re.sub(r'(?s)<style>.*?</style>| data-[\w-]+="[^"]*"', "", html):  # trusted, and not
        page.set_content(output)
        text = shown(page, "body")
        assert "7/12" in text
        assert not re.search("13/18|21/31|attacker wins|look-up", text)
