"""A page keeps its socket, gives its place back, and names each failure truly."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.app.light import Reader
from tests.browser.driving import (
    double_four_times,
    panel,
    says,
    type_in,
    visit,
    wait_live,
    without_own_python,
)
from tests.browser.playing import clock_shows, download, example, stored, upload
from tests.flaky import Line
from tests.support import rulebook, wait_until


def notice_says(page, text, seconds=30):
    expect(page.locator("#connection")).to_contain_text(text, use_inner_text=True, timeout=1000 * seconds)


@pytest.fixture(scope="module", autouse=True)
def lingering(served, browser):
    """A page that stays open while the other tests run, so that the last need not wait for its pings."""
    with Line(served.port) as line, browser.new_context() as context:
        page = visit(context.new_page(), f"{line.url}/engines")
        page.wait_for_timeout(3000)
        asked = []
        page.on("request", lambda request: "/static/" in request.url or asked.append(request.url))
        yield page, line, time.monotonic() + 62, asked
        page.goto("about:blank")


def test_a_long_game_opens_without_losing_the_page(server, page):
    visit(page, f"{server.url}/play")
    ships = [{"name": f"S{n}", "player": 1 + n % 2, "bpv": 150, "shuttle_boxes": 6} for n in range(100)]
    events = [{"type": "pick-up", "ship": 1 + n % 100, "canister": 1 + n} for n in range(499)]
    events += [{"type": "advance", "impulses": 64}] * 9500
    save = {
        "format": "canisters-game",
        "version": 1,
        "setup": {"ships": ships, "rolls": [1] * 482},
        "events": events,
    }
    page.evaluate("window.isSamePage = true")
    upload(page, "Open a saved game", json.dumps(save).encode())
    expect(page.locator(".progress")).to_contain_text("of 9,999 events")
    clock_shows(page, 19_001, 1)
    assert page.evaluate("window.isSamePage")


def test_reloads_and_leaving_hold_no_kernel(page):
    with rulebook("--max-readers", "20") as server:
        most = 0
        for _ in range(25):
            page.goto(f"{server.url}/engines", wait_until="commit")
            page.wait_for_timeout(350)
            most = max(most, len(server.kernels()))
        wait_live(page)
        assert most <= 3
        wait_until(lambda: len(server.kernels()) == 1, 5, "one kernel")
        page.evaluate("dispatchEvent(new Event('pagehide'))")  # all that iOS sends
        wait_until(lambda: not server.kernels(), 5, "the kernel to end")
        assert "Traceback" not in server.output()


def test_blocked_websockets_are_named_and_the_page_waits_for_them(server, page):
    with Line(server.port) as line:
        line.state = "no websockets"
        without_own_python(page)
        page.goto(f"{line.url}/engines")
        type_in(panel(page, "engine-doubling"), "Doublings this turn", "4")
        notice_says(page, "blocks websockets")
        line.cut()
        says(panel(page, "engine-doubling"), "45 energy")


@pytest.mark.parametrize("trouble", ["no websockets", "full"])
def test_a_reader_who_can_have_no_kernel_gets_working_controls(page, trouble):
    with rulebook("--max-readers", "1") as server, Line(server.port) as line:
        if trouble == "full":
            assert Reader(server.url).start("engines") == 200
        else:
            line.state = trouble
        page.goto(f"http://club.test:{line.url.rpartition(':')[2]}/engines")
        double_four_times(page)
        expect(page.locator("html")).to_have_attribute("data-python", "browser")
        expect(page.locator("#connection")).to_be_hidden()
        wait_until(lambda: len(server.kernels()) == (trouble == "full"))


def test_an_ended_binder_offers_the_download_and_a_new_launch(page):
    launch = "https://binder.example/v2/gh/club/book/HEAD?urlpath=rulebook/"
    with rulebook("--public-url", launch) as server, Line(server.port) as line:
        example(page, line.url)
        line.cut("ended")
        notice_says(page, "has ended")
        expect(page.get_by_role("link", name="launch the book again")).to_have_attribute("href", launch)
        assert download(page) == stored(page)


def test_a_resting_page_is_silent_and_its_socket_outlasts_two_pings(lingering):
    page, line, pinged_twice, asked = lingering
    page.wait_for_timeout(1000 * max(0, pinged_twice - time.monotonic()))
    assert asked == []
    type_in(panel(page, "engine-doubling"), "Doublings this turn", "4")
    says(panel(page, "engine-doubling"), "45 energy")
    assert line.sockets_opened == 1
