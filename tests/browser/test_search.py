"""The search box in a page. tests/scripts/search.test.js tests what it finds."""

from playwright.sync_api import expect

from tests.browser.driving import serious_findings, visit


def test_enter_leads_to_a_page_a_section_or_a_calculator(server, new_reader):
    page = new_reader(phone=True)
    for query, text in (
        ("practice", "Practice"),
        ("glossary", "Glossary"),
        ("energy to hold", "What does it take to hold a ship?"),
    ):
        visit(page, server.url).get_by_role("searchbox", name="Ask a question").fill(query)
        page.keyboard.press("Enter")
        page.wait_for_url(lambda url: url.rstrip("/") != server.url)
        expect(page.locator("main :is(h1, h2, .title)", has_text=text).first).to_be_in_viewport()


def test_a_doubtful_result_takes_a_second_enter(server, page):
    visit(page, server.url).get_by_role("searchbox", name="Ask a question").fill("turn mode")
    results = page.locator("main .search .results")
    expect(results.locator("p")).to_contain_text("These are weak matches")
    assert serious_findings(page, "main .search") == []
    page.keyboard.press("Enter")
    expect(results.get_by_role("link").first).to_be_focused()
    expect(results.locator("p")).to_be_visible()


def test_search_follows_the_house_rules_and_goes_on_when_the_connection_is_lost(server, page):
    visit(page, f"{server.url}/drones?house=flagship-ties:reroll").wait_for_function("Rulebook.searchIndex")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("Who wins a tied flagship contest?")
    expect(page.locator('.results a[href$="#flagship"]')).to_contain_text("is rolled again")
