"""What a teacher edited, live in the app."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import panel, says, type_in, visit


@pytest.fixture
def url(club_server):
    earlier = len(club_server.output())
    yield club_server.url
    assert "Traceback" not in club_server.output()[earlier:]


def test_a_clubs_page_is_in_the_rail_and_in_search_and_shows_every_output(url, page):
    visit(page, url).get_by_role("searchbox", name="Ask a question").fill("wormgate")
    expect(page.get_by_role("heading", level=1)).to_have_text("Gate <Club>")
    expect(page.locator("#rail a").nth(1)).to_have_text("The stargate")
    page.locator("main .results a").first.click()
    type_in(panel(page, "toll"), "Boxes", "7")
    says(panel(page, "toll"), "21 energy")
    for shown in (
        "p math msup",
        "math msqrt",
        "img[alt='Its map']",
        "td:text-is('North')",
        "pre:text-is('0.33')",
    ):
        expect(page.locator(f"main {shown}")).to_be_visible()
    expect(page.get_by_text("<printed>")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("quiet")
    page.locator(".plot").scroll_into_view_if_needed()
    expect(page.locator(".plot .heatmaplayer image")).to_be_visible()


def test_an_edited_chapter_has_the_clubs_house_rules_until_a_reader_chooses_others(url, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    says(panel(visit(page, f"{url}/engines"), "engine-doubling"), "can double 3 times at most")
    expect(page.locator("main")).not_to_contain_text("Build the chart yourself")
    assert [each for each in fetched if "plotly-full" in each] == []
    visit(page, f"{url}/reference").locator("#last-box").get_by_role("radio").first.check()
    says(panel(visit(page, f"{url}/engines"), "engine-doubling"), "gives 40 energy")


def test_the_workbook_with_its_linked_slider_and_interact(url, page):
    visit(page, f"{url}/workbook")
    engine, readouts = panel(page, "engine-doubling"), page.locator(".widget-readout:visible")
    expect(page.locator(".stock .statement:visible")).to_contain_text("may double")
    type_in(engine, "Engine boxes", "15")
    expect(readouts.first).to_have_text("15")
    page.locator(".noUi-handle").first.press("ArrowRight")
    says(engine, "47 energy")  # 16 + 16 + 15
    expect(page.get_by_text("At range 2, breaking free takes 7 energy.")).to_be_visible()
    page.locator(".widget-dropdown select").select_option("Trac-HH")
    expect(page.get_by_text("At range 2, breaking free takes 10 energy.")).to_be_visible()
    expect(page.get_by_text("At range 2, breaking free takes 7 energy.")).to_have_count(0)
    says(panel(page, "gentle-doubling"), "49 energy")


def test_widgets_that_a_callback_shows_arrive_then(club_server, page):
    visit(page, f"{club_server.url}/league").get_by_role("button", name="Show", exact=True).click()
    for text in "Boxed later", "Displayed later", "Written later":
        expect(page.get_by_text(text)).to_be_visible()
    page.get_by_role("button", name="Fail").click()
    expect(page.get_by_text("This page went wrong here")).to_be_visible()
