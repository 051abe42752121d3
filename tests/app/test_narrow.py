"""On a small phone, no choice is cut off, no word is broken and no button slides away."""

import pytest

from tests.browser.driving import panel, says, visit
from tests.browser.playing import example, press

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
    page = new_reader(phone=True)
    page.set_viewport_size({"width": 390, "height": 720})
    return page


def test_the_design_form_shows_each_choice_whole(served, phone):
    press(visit(phone, f"{served.url}/ship"), "Enter my own ship")
    press(phone, "Add heavy weapons")
    phone.locator('[name="heavy.0.kind"]').wait_for()
    phone.get_by_text("Option mounts", exact=True).first.click()
    press(phone, "Add an option")
    phone.locator('[name="mounts.0.system"]').wait_for()
    assert phone.locator(".sheet select:visible").evaluate_all(CUT_OFF) == []


def test_the_companions_tables_break_no_name_or_hex(served, phone):
    example(phone, served.url)
    for tab, caption in ("Map", "Loose canisters"), ("Score", "Ship by ship"):
        phone.locator(".play").get_by_text(tab, exact=True).first.click(force=True)
        phone.locator("caption", has_text=caption).wait_for()
        assert phone.locator(".play :is(th, td):visible").evaluate_all(BROKEN) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == 390


def test_transwarps_buttons_hold_still(served, phone):
    transwarp = panel(visit(phone, f"{served.url}/movement"), "transwarp")
    transwarp.locator(".actions").scroll_into_view_if_needed()
    places = "(buttons) => buttons.map((each) => [each.offsetLeft, each.offsetTop, each.offsetWidth])"
    before = transwarp.locator(".actions button").evaluate_all(places)
    for left in 7, 3, 0:
        press(transwarp, "Move the most")
        says(transwarp, f"you have {left} hexes left")
        assert transwarp.locator(".actions button").evaluate_all(places) == before
