"""Whatever happens to the kernel, the text stays, the page says so, and the inputs come back."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    double_four_times,
    panel,
    says,
    type_in,
    visit,
    wait_live,
    with_slow_widgets,
    without_own_python,
)
from tests.support import rulebook, wait_until


def test_a_dead_kernel_a_dropped_connection_and_a_restarted_server(page):
    notice = page.locator("#connection")
    with rulebook() as server:
        doubling = double_four_times(visit(page, f"{server.url}/engines"))
        (kernel,) = server.kernels()
        kernel.kill()
        type_in(doubling, "Engine boxes", "15")
        expect(doubling.locator(".sentence")).to_be_hidden()
        says(doubling, "65 energy")
        expect(doubling).to_be_in_viewport()

        wait_live(page)  # the answer came with the reloaded page
        page.context.set_offline(True)
        expect(notice).to_contain_text("Cannot reach the book’s server", use_inner_text=True)
        page.context.set_offline(False)
        expect(notice).to_be_hidden()
        type_in(doubling, "Doublings this turn", "3")
        says(doubling, "56 energy")

        expect(page).to_have_url(re.compile("times=3"))  # the address follows a moment later
        page.reload()
        says(doubling, "56 energy")
        wait_until(lambda: len(server.kernels()) == 1, 10, "the reload to free its kernel")
    type_in(doubling, "Doublings this turn", "2")
    expect(notice).to_contain_text("Cannot reach the book’s server", use_inner_text=True)
    expect(page.get_by_text("may double the same engine several times").first).to_be_visible()
    with rulebook(port=server.port) as server:
        says(doubling, "44 energy")
        with page.expect_event("close"):
            page.close(run_before_unload=True)
        wait_until(lambda: not server.kernels(), 10, "the closed page to free its kernel")


def test_a_phone_that_stalls_while_the_widgets_load_still_gets_answers(server, page):
    double_four_times(visit(with_slow_widgets(page), f"{server.url}/engines"))


def test_a_line_that_drops_while_the_page_loads_costs_seconds(server, page):
    held = []
    page.route("**/voila.js", lambda route: held.append(route), times=1)
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.goto(f"{server.url}/engines", wait_until="commit")
    page.context.set_offline(True)
    held[0].abort("internetdisconnected")
    expect(page.locator("#connection")).to_contain_text("Cannot reach the book’s server", use_inner_text=True)
    page.context.set_offline(False)
    doubling = panel(page, "engine-doubling")
    type_in(doubling, "Doublings this turn", "3")
    says(doubling, "40 energy")


def test_a_full_house_and_an_idle_page(page, new_reader):
    with rulebook("--max-readers", "1", "--idle-minutes", "0.15") as server:
        first = panel(visit(page, f"{server.url}/tractors"), "tractors")
        late = new_reader()
        without_own_python(late)
        late.goto(f"{server.url}/tractors?tractors.energy=9")
        expect(late.locator("#connection")).to_contain_text(
            "as many readers as it can take", use_inner_text=True
        )
        expect(late.get_by_text("A tractor beam grabs another ship").first).to_be_visible()

        expect(page.locator("#connection")).to_contain_text("sitting unused", use_inner_text=True)
        type_in(panel(late, "tractors"), "Range in hexes", "1")
        says(panel(late, "tractors"), "strength 18")
        late.goto("about:blank")
        type_in(first, "Range in hexes", "0")
        says(first, "strength 20.")
