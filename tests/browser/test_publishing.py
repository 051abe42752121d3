"""What a teacher edited, live in the app."""

import re

import pytest
from playwright.sync_api import expect

from tests import club
from tests.browser.driving import double_four_times, panel, says, type_in, visit
from tests.support import static_host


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
        "p mjx-msup",
        "mjx-msqrt",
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


def rolls(page):
    expect(page.locator(".widget-label", has_text="In a widget")).to_be_visible()
    return re.findall(r"(?:Printed|In a widget) (\d+)", page.locator("main").inner_text())


def test_each_reader_sees_one_run_of_their_own(url, new_reader):
    first, second = new_reader(), new_reader()
    first.goto(f"{url}/dice")
    second.goto(f"{url}/dice")
    (printed, in_widget), (others, _) = rolls(first), rolls(second)
    assert printed == in_widget != others


def rest(page, url):
    kernel = page.evaluate("jupyterapp.widgetManager.kernel.id")
    page.request.post(f"{url}/voila/api/shutdown/{kernel}")
    expect(page.get_by_text("They start again when you use one")).to_be_visible()


def test_a_rested_page_starts_again_when_a_stock_widget_is_used(url, page):
    page.goto(f"{url}/dice")
    page.locator(".widget-dropdown select").select_option("South")
    expect(page.get_by_text("South takes 12")).to_be_visible()
    rest(page, url)
    page.locator(".noUi-handle").press("ArrowRight")
    expect(page.get_by_text("South takes 15")).to_be_visible()
    rest(page, url)
    page.get_by_role("button", name="Pay").dblclick()
    expect(page.get_by_role("button", name="Pay!!", exact=True)).to_be_visible()
    expect(page.get_by_text("South takes 15")).to_be_visible()
    page.reload()
    expect(page.locator(".widget-output", has_text="North takes 12")).to_be_visible()


def test_a_run_that_fails_for_a_reader_is_explained_to_the_host_alone(club_server, club_folder, page):
    (club_folder / "broken").touch()
    try:
        page.goto(f"{club_server.url}/dice")
        expect(page.get_by_text("notebook went wrong as it started")).to_be_visible()
    finally:
        (club_folder / "broken").unlink()
    assert "dice.ipynb, cell 1: AssertionError: PRIVATE-cause" in club_server.output()
    assert "PRIVATE" not in page.content()
    page.locator("#connection button").click()
    assert len(set(rolls(page))) == 1


def test_a_linked_file_is_sent_as_it_is_and_kept(url, page):
    address = visit(page, f"{url}/boxed").get_by_role("link", name="The map").get_attribute("href")
    reply = page.request.get(f"{url}/{address}")
    assert (reply.body(), reply.headers.get("content-encoding")) == (club.PIXEL, None)
    assert "immutable" in reply.headers["cache-control"]


def test_a_box_of_the_books_widgets_works_on_both_editions(url, club_export, page):
    with static_host(club_export.folder) as host:
        for address in f"{url}/boxed", f"{host.url}/club/boxed.html":
            page.goto(address)
            if address.startswith(url):
                expect(page.locator(".still")).to_have_count(0)
            expect(page.locator(".statement:visible")).to_contain_text("may double")
            double_four_times(page)


def test_formulas_are_set_in_an_export_opened_from_disk(club_export, page):
    page.goto((club_export.folder / "our-gate-rule.look-up.html").as_uri())
    expect(page.locator("main p mjx-msup")).to_be_visible()


def test_where_voila_falls_short_a_page_shows_what_jupyterlab_does(url, club_export, page):
    """Voila sends each cell as it ends, so it misses what a later one changes."""
    with static_host(club_export.folder) as host:
        for address in f"{url}/late", f"{host.url}/club/late.html":
            page.goto(address)
            if address.startswith(url):
                expect(page.locator(".still")).to_have_count(0)
            expect(page.locator(".js-plotly-plot .bars .point")).to_have_count(2)
            expect(page.locator("main pre")).to_have_text(["'New'", "All done"])
            expect(page.locator("main em")).to_have_text("Raw")
            expect(page.locator("main")).not_to_contain_text("Error")
            expect(page.locator("#connection")).to_be_hidden()
