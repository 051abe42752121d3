"""How the chapters read on a small phone: their length, their pictures, and where a link lands."""

import json

import pytest
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import on_paper, panel, says, visit, without_python
from tests.support import ROOT

HEIGHT = 720
CHAPTERS = [each.id for each in book.chapters()]
RELEASED = json.loads((ROOT / "tests/releases/2/anchors.json").read_text("utf-8"))
PICTURE = ".calculator :is(.board, figure):visible"
WITHOUT_A_PICTURE = {"energy-allocation", "security", "disruptors", "special-options", "holds"}
WITHOUT_A_PICTURE |= {"canister-map", "canister-length", "canister-victory"}
"""Of the rules that have a full section."""


@pytest.fixture
def phone(new_reader):
    page = new_reader(viewport={"width": 390, "height": HEIGHT})
    without_python(page)  # the layout never waits for it
    return page


def bottom(place):
    box = place.bounding_box()
    return box["y"] + box["height"]


@pytest.mark.parametrize(("name", "screens"), [("canisters", 12), ("weapons", 9)])
def test_a_long_chapter_keeps_to_its_screens(server, phone, name, screens):
    phone.goto(f"{server.url}/{name}")
    assert phone.evaluate("document.documentElement.scrollHeight") <= screens * HEIGHT


def test_canisters_opens_on_its_map(server, phone):
    phone.goto(f"{server.url}/canisters")
    drawn = phone.locator("#canister-setup .hexmap > svg")
    expect(drawn).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_rules_picture_is_on_the_screen_with_its_heading(server, phone, name):
    for rule in book.chapter(name).rules:
        phone.goto(f"{server.url}/{name}#{rule.id}")
        heading = phone.locator(f"section#{rule.id} > h2")
        if heading.count() and rule.id not in WITHOUT_A_PICTURE:
            expect(heading).to_be_in_viewport(ratio=1)
            assert bottom(phone.locator(f"#{rule.id} {PICTURE}").first) <= HEIGHT, rule.id


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_anchor_lands_open_and_in_view(server, phone, name):
    rules = book.chapter(name).rules
    rulings = [rule.anchor(each) for rule in rules for each in rule.rulings]
    phone.goto(f"{server.url}/{name}")
    for anchor in [*RELEASED[name], *rulings]:
        phone.evaluate("document.querySelectorAll('main details').forEach((each) => (each.open = false))")
        phone.evaluate("(anchor) => (location.hash = anchor)", anchor)
        target = phone.locator(f"#{anchor}")
        expect(target).to_be_in_viewport()
        assert bottom(phone.locator(".bar")) <= target.bounding_box()["y"] < HEIGHT / 2, anchor
        for inner in target.locator(f'[data-name="{anchor}"] form, .tactics').all():
            expect(inner).to_be_visible()


def test_a_link_opens_a_card_on_its_answer(server, new_reader):
    page = new_reader(viewport={"width": 390, "height": HEIGHT})
    visit(page, f"{server.url}/canisters?wormhole.distance=3#wormhole")
    says(panel(page, "wormhole"), "2116")
    expect(panel(page, "wormhole").get_by_role("status")).to_be_in_viewport(ratio=1)
    visit(page, f"{server.url}/canisters?#warp-bubble")
    expect(page.locator("#warp-bubble").get_by_text(book.rule("warp-bubble").example)).to_be_in_viewport()


@pytest.mark.parametrize("name", ["weapons", "canisters"])
def test_cards_rows_and_folds_print_whole(server, page, name):
    visit(page, f"{server.url}/{name}")
    paper = "".join("".join(on_paper(page)).split())
    for rule in book.chapter(name).rules:
        texts = rule.title, rule.example, rule.tactics, *(each.question for each in rule.rulings)
        assert [text for text in texts if "".join(text.split()) not in paper] == []
    expect(page.locator(".fold[open]")).to_have_count(0)
