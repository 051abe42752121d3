import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    both_routes,
    chart_shows,
    double_four_times,
    panel,
    says,
    type_in,
    visit,
    without_python,
)
from tests.flaky import Line
from tests.support import rulebook


@both_routes
def test_double_an_engine_and_send_the_view(server, page, new_reader):
    page.goto(server.url)
    page.locator("#rail").get_by_role("link", name="Engines and power").click()
    doubling = double_four_times(page)
    expect(page).to_have_url(f"{server.url}/engines{server.suffix}?engine-doubling.times=4")
    type_in(doubling, "Engine boxes", "15")
    chart_shows(doubling, 0, [15, 30, 44, 56, 65, 70])

    doubling.get_by_role("button", name="Copy link").click()
    expect(doubling.locator(".share")).to_contain_text("Link copied. It works only on this computer.")
    friend = visit(new_reader(), doubling.get_by_label("Link to share").input_value())
    says(panel(friend, "engine-doubling"), "65 energy and 10 damage")

    page.reload()
    says(doubling, "65 energy")
    doubling.get_by_role("button", name="Reset").click()
    says(doubling, "32 energy")
    expect(page).to_have_url(f"{server.url}/engines{server.suffix}")


def test_a_link_scrolls_to_its_answer_and_nothing_jumps(server, new_reader):
    page = new_reader(phone=True)
    page.add_init_script(
        "shift = 0; new PerformanceObserver((list) => list.getEntries().forEach((each) => shift += each.value))"
        ".observe({type: 'layout-shift', buffered: true})"
    )
    visit(page, f"{server.url}/engines?batteries.capacities=4,9&batteries.overburn=1#batteries")
    says(panel(page, "batteries"), "14 energy")
    expect(panel(page, "batteries").get_by_role("status")).to_be_in_viewport(ratio=1)
    assert page.evaluate("shift") < 0.05


@both_routes
@pytest.mark.parametrize(
    ("link", "name", "answer"),
    [
        (
            "engines?engine-doubling.boxes=15&engine-doubling.times=3#engine-doubling",
            "engine-doubling",
            "56 energy",
        ),
        (
            "engines?doubling-plan.boxes=11&house=last-box:no",
            "doubling-plan",
            "The best plan",
        ),  # folded, under a notice
        (
            "engines?doubling-needs.impulse=4&doubling-needs.reactors=6#engine-doubling",
            "doubling-needs",
            "least damage",
        ),
    ],
)
def test_on_a_small_phone_a_links_answer_is_in_view(server, new_reader, link, name, answer):
    page = new_reader(viewport={"width": 390, "height": 720})
    calculator = panel(visit(page, f"{server.url}/{link.replace('?', f'{server.suffix}?')}"), name)
    says(calculator, answer)
    expect(calculator.get_by_role("status")).to_be_in_viewport(ratio=1)
    box = calculator.get_by_role("status").bounding_box()
    assert box["y"] + box["height"] <= page.locator(".notices").bounding_box()["y"]


def test_a_projector_shows_nothing_before_its_script(server, page):
    page.route("**/*-book.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for link in "engines?present=engine-doubling", "slides#lesson=power-and-greed&slide=3":
        page.goto(f"{server.url}/{link}")
        assert page.locator("body").inner_text().strip() == ""
    page.unroute("**/*-book.js")
    page.goto(f"{server.url}/engines?present=no-such-calculator")
    says(panel(page, "engine-doubling"), "32 energy")


def test_text_needs_no_kernel_and_no_wrong_figure_shows(server, page):
    without_python(page)
    page.goto(f"{server.url}/engines?engine-doubling.times=4")
    expect(page.get_by_text("may double the same engine several times").first).to_be_visible()
    says(panel(page, "engine-doubling"), "45 energy")  # the server put it in the page
    page.evaluate("""localStorage["rulebook:house"] = '{"version": 1, "rules": "last-box:no"}'""")
    page.reload()
    expect(panel(page, "engine-doubling").locator(".sentence")).to_be_hidden()
    expect(panel(page, "batteries").locator(".sentence")).to_be_visible()


@both_routes
def test_bad_input_replaces_the_result(server, page):
    visit(
        page,
        f"{server.url}/tractors?tractors.kind=<img src=x onerror=alert(1)>&repair.bxes=1&transporters.plain=1e99",
    )
    tractors = panel(page, "tractors")
    says(tractors, "Tractor type must be Trac, Trac-H or Trac-HH, not “<img src=x")
    says(panel(page, "repair"), "no input “bxes”")
    says(panel(page, "transporters"), "is not a number")
    tractors.get_by_role("radio", name="Trac-HH").check()
    says(tractors, "strength 10")
    type_in(tractors, "Range in hexes", "5")
    says(tractors, "No tractor reaches range 5")
    expect(tractors.locator(".plot, .working")).to_have_count(0)
    type_in(tractors, "Range in hexes", "0")
    chart_shows(tractors, 0, [30, 15, 10, 7.5, 6])


def test_the_drone_table_sorts(server, page):
    table = panel(visit(page, f"{server.url}/drones"), "drones").locator("table:has(.sort)")
    for first in ("XIV-Exo", "XI"):
        table.get_by_role("button", name="Warhead", exact=False).first.click()
        expect(table.locator("tbody th").first).to_have_text(first)


def test_dragging_builds_no_queue(server, page):
    doubling = panel(visit(page, f"{server.url}/engines"), "engine-doubling")
    sent = doubling.get_by_role("slider", name="Engine boxes").evaluate("""async (slider) => {
        let sent = 0;
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) { sent++; send.call(this, data); };
        for (let n = 0; n < 200; n++) {
            slider.value = 1 + (n % 40);
            slider.dispatchEvent(new Event("input", { bubbles: true }));
            await null;
        }
        while (!slider.closest(".panel").textContent.includes("119 energy")) await new Promise(requestAnimationFrame);
        return sent;
    }""")
    assert 1 <= sent <= 3


def test_a_sliders_next_step_needs_no_trip_and_a_late_reply_does_not_take_it_back(server, page):
    with Line(server.port) as line:
        doubling = panel(visit(page, f"{line.url}/engines?engine-doubling.times=0"), "engine-doubling")
        slider = doubling.get_by_role("slider", name="Doublings this turn")
        says(doubling, "11 energy")
        slider.press("ArrowRight")
        says(doubling, "22 energy")
        page.wait_for_timeout(1000)
        line.round_trip = 1
        doubling.get_by_role("status").evaluate("""(status) => {
            window.said = [];
            new MutationObserver(() => said.push(status.textContent.match(/\\d+ energy/)[0]))
                .observe(status, { subtree: true, characterData: true, childList: true });
        }""")
        for key in "ArrowRight", "ArrowLeft":
            slider.press(key)
        assert page.evaluate("said") == ["32 energy", "22 energy"]
        page.wait_for_timeout(2500)
        assert page.evaluate("said") == ["32 energy", "22 energy"]


def test_links_on_plain_http_under_a_base_url_use_the_public_address(page):
    with rulebook("--base-url", "sfb", "--public-url", "https://rules.example/2x", path="/sfb/") as server:
        page.goto(f"http://club.test:{server.port}/sfb/voila/render/engines.ipynb")
        assert page.evaluate("isSecureContext") is False
        doubling = double_four_times(page)
        doubling.get_by_role("button", name="Copy link").click()
        expect(doubling.locator(".share p")).to_have_text("Link copied.")
        expect(doubling.get_by_label("Link to share")).to_have_value(
            "https://rules.example/2x/engines?engine-doubling.boxes=11&engine-doubling.times=4&house=default#engine-doubling"
        )
