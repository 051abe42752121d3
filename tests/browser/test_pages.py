import pytest
from playwright.sync_api import expect

from tests.browser.driving import PAGES, serious_findings, visit


@pytest.mark.parametrize("name", PAGES)
def test_it_is_accessible_in_both_themes_and_fits_a_phone(server, page, name):
    visit(page, f"{server.url}/{name}")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Switch between light and dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.set_viewport_size({"width": 390, "height": 844})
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
