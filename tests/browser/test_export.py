"""The look-up edition, opened from disk."""

from playwright.sync_api import expect

from tests.browser.driving import chart_shows, serious_findings


def test_from_disk_it_is_the_look_up_edition_and_a_lesson_shows_its_own_figures(exported, page):
    page.goto((exported / "index.html").as_uri())
    expect(page.get_by_text("This is the look-up edition")).to_be_visible()
    page.get_by_role("searchbox", name="Ask a question").fill("doubling")
    page.keyboard.press("Enter")
    example = page.locator("#engine-doubling .calculator").first
    chart_shows(example, 0, [11, 22, 32, 40, 45])
    example.get_by_text("Look up other values").click()
    expect(example.locator(".lookup")).to_contain_text("45 energy and 10 damage")
    assert serious_findings(page) == []

    page.get_by_role("link", name="Teach").first.click()
    page.get_by_role("link", name="Present Power and greed").click()
    fourth = page.locator('[id="lesson=power-and-greed&slide=4"]')
    fourth.get_by_text("The answer").click()
    expect(fourth.get_by_text("45 energy")).to_be_visible()
    step = "?engine-doubling.times=4&present=engine-doubling&lesson=power-and-greed-2"
    page.goto((exported / "engines.html").as_uri() + step)
    expect(example.locator(".sentence")).to_contain_text("45 energy")
    page.goto((exported / "engines.html").as_uri() + "?engine-doubling.boxes=39")
    expect(example.get_by_text("cannot work out the figures in your link")).to_be_visible()
