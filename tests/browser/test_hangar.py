"""Ships are copied, sent as links, changed between and brought to a game."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from rulekit import canisters, ships
from rulekit.ships import EXAMPLES, Sheet
from tests.browser import playing
from tests.browser.driving import type_in, visit
from tests.browser.playing import blank_form, clock_shows, news, press, ship, unfold, wait_until_idle
from tests.browser.test_ship import stored, totals

NAME = """<b>"x"&'"""
DESIGN = replace(EXAMPLES["corsair"], name=NAME)


def damaged():
    """In its second turn, with an engine box lost."""
    sheet = Sheet.start(DESIGN)
    return ships.save(sheet.commit(sheet.allocate(speed=9)).play(ships.events.Damage("warp-1")).end_turn())


def with_ship(page, url, save):
    page.goto(f"{url}/reference")
    page.evaluate("(save) => localStorage.setItem('rulebook:ship:1', save)", save)
    press(visit(page, f"{url}/ship"), re.compile("Turn 2"))
    shows(page, 2, NAME)
    return page


def shows(page, turn, name):
    expect(page.locator(".clock h2")).to_have_text(f"Turn {turn} {name}", timeout=90_000)


def test_a_link_from_the_served_book_opens_as_a_copy_in_the_static_edition(served, static, new_reader):
    page = with_ship(new_reader(phone=True), served.url, damaged())
    press(page, "Copy as a link")
    expect(page.get_by_label("Link to share")).to_be_in_viewport()
    link = (
        page.get_by_label("Link to share")
        .input_value()
        .replace(f"{served.url}/ship", f"{static.url}/ship.html")
    )

    friend = visit(new_reader(phone=True), link)
    shows(friend, 1, NAME)
    assert [ships.load(each).design for each in stored(friend)] == [DESIGN]
    press(friend, "Lock in")
    (played,) = stored(friend)
    friend.reload()
    expect(friend.get_by_role("button", name="End turn")).to_be_visible()
    assert stored(friend) == [played]

    visit(friend, link[: link.index("copy=") + 200])
    expect(news(friend)).to_contain_text("cut short")
    expect(news(friend)).to_be_in_viewport()
    assert stored(friend) == [played]


def test_a_duplicate_is_whole_and_the_bar_changes_ship_in_one_tap(server, new_reader):
    page = with_ship(new_reader(phone=True), server.url, damaged())
    bar = page.get_by_role("group", name="Change ship")
    expect(bar).to_be_hidden()
    type_in(page, "ECM", "3")
    press(page, "Duplicate")
    totals(page, "Supply 26Spent 2.5Spare 23.5")
    assert damaged() in stored(page)
    first, second = bar.get_by_role("button").all()
    expect(second).to_have_attribute("aria-pressed", "true")
    type_in(page, "ECM", "5")
    for button, turn, ecm in (first, 2, "3"), (second, 1, "5"):
        playing.be_ready_to_tap(page)
        place = button.bounding_box()
        button.tap()
        shows(page, turn, button.text_content())
        expect(page.get_by_role("textbox", name="ECM", exact=True)).to_have_value(ecm)
        expect(button).to_have_attribute("aria-pressed", "true")
        assert button.bounding_box() == place
        assert min(place["width"], place["height"]) >= 44


def test_a_new_ship_starts_from_a_copy_and_can_be_left_half_entered(server, new_reader):
    page = with_ship(new_reader(phone=True), server.url, damaged())
    dialog, going_on = page.get_by_role("dialog"), "Go on with the ship that I was entering"
    press(page, "All ships")
    press(page, "Enter my own ship")
    expect(dialog).to_be_visible()
    expect(dialog.get_by_text(going_on)).to_be_hidden()
    press(dialog, re.compile("Turn 2"))
    expect(page.get_by_label("Boxes in each warp engine")).to_have_value("11, 11")
    type_in(page, "Name", "Kite")
    page.go_back()
    press(page, "Enter my own ship")
    press(dialog, going_on)
    press(page, "Save the ship")
    shows(page, 1, "Kite")
    (new,) = set(stored(page)) - {damaged()}
    assert ships.load(new).design == replace(DESIGN, name="Kite")


def test_an_options_row_asks_only_what_its_system_needs(server, new_reader):
    page = blank_form(visit(new_reader(phone=True), f"{server.url}/ship"))
    unfold(page, "Option mounts")
    press(page, "Add an option")
    for system, asked in {
        "Plasma": ["Which plasma", "Energy to arm"],
        "Cloaking device": ["Energy to cloak"],
        "Drone rack": ["Its drones"],
        "Lab": [],
    }.items():
        page.locator('[name="mounts.0.system"]').select_option(system)
        expect(page.locator("[data-asked]:visible label > span")).to_have_text(asked)


def test_a_saved_ship_joins_canisters_whole_and_is_left_as_it_was(server, new_reader):
    page = visit(with_ship(new_reader(phone=True), server.url, damaged()), f"{server.url}/play")
    unfold(page, "Add a ship with its sheet")
    press(page, re.compile("Turn 2"))
    expect(ship(page, "Ship 1").get_by_label("Ship", exact=True)).to_have_value(NAME)
    ship(page, "Ship 2").get_by_label("BPV").fill("90")
    for button in "Start the game", f"Open the sheet of {NAME}", "Damage", "Destroy Warp engine 1, 11 left":
        press(page, button)
    wait_until_idle(page)
    assert [card.sheet and card.sheet.warp for card in canisters.load(playing.stored(page)).state.cards] == [
        (10, 11),
        None,
    ]
    assert stored(page) == [damaged()]


def test_declining_a_caution_changes_nothing(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/play")
    press(page, "Try one with ship sheets")
    clock_shows(page, 1, 1)
    before, dialog = playing.stored(page), page.get_by_role("dialog")
    for decline in lambda: press(dialog, "Don’t do it"), lambda: page.keyboard.press("Escape"), page.go_back:
        press(page, "Next turn")
        expect(dialog).to_contain_text("energy is not locked in")
        expect(dialog.get_by_role("button", name="Don’t do it")).to_be_focused()
        decline()
        wait_until_idle(page)
        expect(page.get_by_role("button", name="Next turn")).to_be_focused()
        expect(page.locator(".unmade")).to_have_count(0)
        assert playing.stored(page) == before
