"""One pass through what most readers come for, on a phone, in each edition."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import both_routes, double_four_times, type_in, visit
from tests.browser.playing import clock_shows, example, press


@pytest.mark.main_job
@both_routes
def test_a_reader_works_out_a_rule_flies_a_turn_and_keeps_score(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/engines{server.suffix}")
    double_four_times(page)

    press(visit(page, f"{server.url}/ship{server.suffix}"), "Example raider")
    type_in(page, "Speed", "28")
    type_in(page, "ECM", "12")
    page.locator(".remedy", has_text="Double").click()
    expect(page.locator(".sums")).to_have_text("Supply 55Spent 44Spare 11")
    press(page, "Lock in")
    press(page, "End turn")
    expect(page.locator(".clock h2")).to_contain_text("Turn 2")
    page.reload()
    expect(page.locator(".sums")).to_have_text("Supply 39Spent 44Short 5")

    press(example(page, server.url), "Next impulse")
    clock_shows(page, 1, 2)
