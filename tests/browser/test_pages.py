import pytest
from playwright.sync_api import expect

from tests.browser.driving import PAGES, chart_shows, on_paper, panel, serious_findings, visit
from tests.browser.tabbing import tab_through


@pytest.mark.parametrize("name", PAGES)
def test_it_is_accessible_by_keyboard_and_in_both_themes_and_fits_a_phone(server, page, name):
    visit(page, f"{server.url}/{name}")
    expect(page.get_by_text("Getting a question ready")).to_have_count(0)
    assert serious_findings(page) == []
    assert tab_through(page) == []
    page.get_by_role("button", name="Switch between light and dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.set_viewport_size({"width": 390, "height": 844})
    page.evaluate("document.querySelectorAll('main details.fold').forEach((each) => (each.open = true))")
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    small = page.evaluate("""[...document.querySelectorAll("button, input:not([type=checkbox]), select, summary")]
        .filter((each) => each.checkVisibility() && each.offsetHeight > 1 && each.offsetHeight < 44)
        .map((each) => each.outerHTML)""")
    assert small == []


def test_turning_pages_on_a_phone(server, new_reader):
    page = visit(new_reader(phone=True, color_scheme="dark"), server.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Switch between light and dark").tap()
    page.get_by_role("button", name="Contents").tap()
    page.get_by_role("navigation", name="Contents").get_by_role("link", name="Tractors").tap()
    page.get_by_role("link", name="Next Drones").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Drones")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_charts_print_whole_and_in_dark_ink(server, new_reader):
    page = visit(new_reader(color_scheme="dark"), f"{server.url}/engines")
    doubling = panel(page, "engine-doubling")
    chart_shows(doubling, 0, [11, 22, 32, 40, 45])
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(doubling.locator(".xtitle")).to_have_css("fill", "rgb(23, 34, 46)")
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert "Boxes destroyed" in "".join(on_paper(page, "A4"))  # the axis of a chart never scrolled to


def test_what_is_folded_or_undrawn_still_prints(server, page):
    assert "May I stow a canister without opening it?" in "".join(
        on_paper(visit(page, f"{server.url}/reference"))
    )
    page.route("**/plotly*", lambda request: request.abort())
    assert "1 22 1" in "".join(on_paper(visit(page, f"{server.url}/engines")))
