"""The search box: what it finds, what it warns of, and where it leads."""

import random

from playwright.sync_api import expect

from rulekit.book.finding import find
from tests.browser.driving import serious_findings, visit
from tests.search_cases import CITED, EVERYDAY, NOT_IN_THE_RULES, PLACE_QUERIES, QUERIES, WEAK
from widgets.app.site.site import Site


def random_queries(index, count):
    """The book's words and filler, some cut short, misspelled or in capitals."""
    dice, known = random.Random(1), sorted(index.stems)
    slips = [str, str, str.upper, lambda word: word[:3], lambda word: word[:2] + word[3:], "({})".format]
    pools = [known, known, index.filler, ["7", "250", "J4.9", "g18", "so", "½", "İ", "ﬁre", "٣", "🚀"]]
    return [
        " ".join(dice.choice(slips)(dice.choice(dice.choice(pools))) for _ in range(dice.randint(1, 5)))
        for _ in range(count)
    ]


def test_the_browser_finds_what_python_finds(server, page):
    index = Site().search_index
    queries = (
        [query for query, _ in QUERIES + PLACE_QUERIES + EVERYDAY["tuning"]]
        + NOT_IN_THE_RULES
        + WEAK
        + CITED.split()
    )
    queries += ["t", "constructor", "can’t see", "", "🚀" * 195 + "cloaking", *random_queries(index, 400)]
    in_browser = visit(page, server.url).evaluate(
        """(queries) => Promise.all(queries.map(Rulebook.search.find)).then((all) =>
            all.map(({ hits, unknown, guesses, weak }) => [hits.map(({ id }) => id), unknown, guesses, weak]))""",
        queries,
    )
    for query, shown in zip(queries, in_browser, strict=True):
        found = find(query, index)
        assert shown == [[hit.id for hit in found.hits], found.unknown, found.guesses, found.weak], query


def test_enter_leads_to_a_page_a_section_or_a_calculator(server, new_reader):
    page = new_reader(phone=True)
    for query, text in (
        ("practice", "Practice"),
        ("glossary", "Glossary"),
        ("energy to hold", "What does it take to hold him?"),
    ):
        visit(page, server.url).get_by_role("searchbox", name="Ask a question").fill(query)
        page.keyboard.press("Enter")
        page.wait_for_url(lambda url: url.rstrip("/") != server.url)
        expect(page.locator("main :is(h1, h2, .title)", has_text=text).first).to_be_in_viewport()


def test_the_box_says_when_it_is_unsure(server, page):
    field = visit(page, server.url).get_by_role("searchbox", name="Ask a question")
    results = page.locator("main .search .results")
    for query, note in (
        ("what is an SO", "best matches"),
        ("what is the", "Add a word"),
        ("claok", "Search read “claok” as “cloak”."),
        ("J4.815", "Nothing in these rules mentions “J4.815”."),
        ("D7.5", "That is not in these rules."),
        ("turn mode", "These are weak matches"),
    ):
        field.fill(query)
        expect(results.locator("p")).to_contain_text(note)
    assert serious_findings(page, "main .search") == []
    page.keyboard.press("Enter")
    expect(results.get_by_role("link").first).to_be_focused()
    expect(results.locator("p")).to_be_visible()


def test_no_place_is_offered_twice(server, page):
    visit(page, server.url).get_by_role("searchbox", name="Ask a question").fill("best load for a rack")
    expect(page.locator('main .results a[href$="#drone-load"]')).to_have_count(1)


def test_results_follow_the_house_rules(server, page):
    for query, answer in ("", "The defender wins a tied"), ("?house=Flagship-Ties:reroll", "is rolled again"):
        field = visit(page, f"{server.url}/{query}").get_by_role("searchbox", name="Ask a question")
        field.fill("Who wins a tied flagship contest?")
        for anchor in "#flagship", "#flagship-ties":
            expect(page.locator(f'main .results a[href$="{anchor}"]')).to_contain_text(answer)


def test_search_goes_on_when_the_connection_is_lost(server, page):
    visit(page, f"{server.url}/drones").wait_for_function("Rulebook.searchIndex")
    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("how long does a missile last")
    expect(page.locator(".search .results a").first).to_contain_text("Drone types")
