"""The pictures answer a finger, a mouse and the keyboard, and fit a phone."""

import pytest
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import both_routes, panel, says, type_in, visit

PHONE_SCREEN, TOP_BAR = 844, 56


def center(thing):
    thing.scroll_into_view_if_needed()
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, end):
    """A real touch, which the page must not take for scrolling."""
    device = page.context.new_cdp_session(page)
    for step in range(9):
        x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_home_pages_engine_burns(server, new_reader):
    page = visit(new_reader(phone=True), server.url)
    for energy, burned in (22, 1), (32, 3), (40, 6), (45, 10), (11, 0):
        page.locator(".hero button").tap()
        expect(page.locator(".readout strong:visible")).to_have_text(f"{energy} energy")
        expect(page.locator(".hero .burned")).to_have_count(burned)
    page.locator(".hero .box").nth(4).tap()  # the fifth box goes with the third doubling
    expect(page.locator(".readout strong:visible")).to_have_text("40 energy")


def test_a_box_or_a_point_doubles_that_far(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/engines")
    doubling = panel(page, "engine-doubling")
    doubling.locator(".boxes [data-tap]").nth(-5).tap()
    says(doubling, "40 energy and 6 damage")
    page.touchscreen.tap(*center(doubling.locator(".scatterlayer .trace").first.locator(".point").nth(1)))
    says(doubling, "22 energy and 1 damage")


def test_taps_on_a_shield_add_up(server, new_reader):
    shield = panel(visit(new_reader(phone=True), f"{server.url}/defenses"), "minimum-shields")
    for _ in range(3):
        shield.locator(".one-shield").tap()
    says(shield, "15 active")  # 30 − 3 × 5


@both_routes
def test_the_ships_drag_by_finger_mouse_and_key(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/tractors{server.suffix}")
    beam = panel(page, "tractors")
    mine, his = (
        beam.get_by_role("button", name="Your ship"),
        beam.get_by_role("button", name="The enemy’s ship"),
    )
    (home, level), (two, _) = center(mine), center(his)
    swipe(page, (two, level), (home + 2 * (two - home), level))
    says(beam, "strength 4.")  # 5 × 4 ÷ 5
    page.mouse.move(*center(mine))
    page.mouse.down()
    page.mouse.move(*center(his), steps=4)
    page.mouse.up()
    says(beam, "strength 20.")
    his.focus()
    for key, answer in ("ArrowRight", "strength 10."), ("ArrowRight", "6⅔"):
        page.keyboard.press(key)
        says(beam, answer)
    expect(beam.get_by_role("slider", name="Range in hexes")).to_have_value("2")
    type_in(beam, "Range in hexes", "5")
    says(beam, "4 hexes")


def test_drones_drag_into_the_rack_and_tap_out(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/drones#drone-load")
    load = panel(page, "drone-load")
    big, rack = load.get_by_role("button", name="Load a Type XV"), load.locator(".rack")
    x, y = center(big)
    swipe(page, (x, y), (x, y + 90))  # away from the rack
    swipe(page, center(big), center(rack))
    expect(load).to_contain_text("96 warhead and 14 hit points, in 4 of 6 spaces")
    load.get_by_role("button", name="Load a Type XIII", exact=True).press("Enter")
    expect(load).to_contain_text("144 warhead and 24 hit points, in 6 of 6 spaces")
    load.get_by_role("button", name="Take out a Type XV").tap()
    expect(load).to_contain_text("48 warhead and 10 hit points")


def test_a_chase_steps_impulse_by_impulse(server, page):
    chase = panel(visit(page, f"{server.url}/drones?drone-impact.target_speed=32"), "drone-impact")
    for _ in range(3):
        chase.get_by_role("button", name="Next impulse").click()
    expect(chase).to_contain_text("flown 6 hexes toward its target (T). It has 17 hexes to go.")  # 20 + 3 − 6
    expect(chase.locator(".board text")).to_have_text(["T", "D"])


@pytest.mark.parametrize("rule", ["engine-doubling", "tractors", "drones"])
def test_controls_answer_and_chart_share_a_phones_screen(server, new_reader, rule):
    page = visit(new_reader(phone=True), f"{server.url}/{book.rule(rule).chapter}")
    form, plot = (panel(page, rule).locator(part).first.bounding_box() for part in ("form", ".plot"))
    assert plot["y"] + plot["height"] - form["y"] <= PHONE_SCREEN - TOP_BAR


def test_canisters_is_under_twenty_screens_and_a_link_unfolds_its_calculator(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/canisters")
    assert page.evaluate("document.body.scrollHeight") < 20 * PHONE_SCREEN
    expect(panel(page, "wormhole").get_by_role("status")).to_be_hidden()
    visit(page, f"{server.url}/canisters?wormhole.distance=9")
    says(panel(page, "wormhole"), "2122")  # 9 hexes down from 2113
