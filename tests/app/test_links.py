"""Every link and anchor in the book, and every rule's place in it."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, book
from rulekit.book.index import index
from tests.widgets.reading import statement
from widgets import teaching
from widgets.app.site.addresses import HOME
from widgets.app.site.site import Site
from widgets.calculators import registry
from widgets.pages.teaching.lessons import example_links


@pytest.fixture(scope="module")
def pages():
    site = Site()
    return {name: BeautifulSoup(site.html(name), "html.parser") for name in [HOME, *site.contents]}


def test_every_link_lands(pages):
    ids = {name: [tag["id"] for tag in page.select("[id]")] for name, page in pages.items()}
    assert {name: sorted(each) for name, each in ids.items()} == {
        name: sorted(set(each)) for name, each in ids.items()
    }
    links = [(name, urlsplit(a["href"])) for name, page in pages.items() for a in page.select("a[href]")]
    links += [
        (HOME, urlsplit(f"{entry.page}#{anchor}"))
        for entry in index().entries
        for anchor, _ in entry.passages
    ]
    assert len(links) > 500
    # The live page's script follows these, and the look-up edition has an anchor for each.
    ids["slides"] += [
        tag["id"]
        for tag in BeautifulSoup(teaching.slides()._panel.lookup_html(HouseRules()), "html.parser").select(
            "[id]"
        )
    ]
    broken = []
    for name, link in links:
        target = {"": name, "./": HOME}.get(link.path, link.path)
        if not link.netloc and (target not in ids or link.fragment not in ["", *ids[target]]):
            broken.append((name, link.geturl()))
        for key, value in parse_qsl(link.query):
            calculator, _, argument = key.partition(".")
            if argument:
                assert pages[target].select(f'[data-name="{calculator}"]'), link.geturl()
                if calculator == "quiz":
                    assert value in book.topics() if argument == "chapters" else value.isdigit()
                else:
                    registry.books()[calculator].read({argument: value})
    assert broken == []


@pytest.mark.parametrize("rule", book.rules(), ids=lambda rule: rule.id)
def test_a_rule_has_its_place_with_every_fact(pages, rule):
    page = pages[rule.chapter]
    place = page.select_one(f"#{rule.id}")
    assert place.select_one("h2, h3, th").text == rule.title
    assert page.select_one(f'#rail a[href="#{rule.id}"]').text == rule.title
    assert len(rule.statement) > 20
    assert statement(place) == rule.statement
    for reading in rule.wordings.get("statement", ()):
        assert statement(place, reading) == rule.under(HouseRules.parse(reading)).statement
    assert len(rule.example) > 20
    assert place.select_one("dd.example").text == rule.example
    facts = [*rule.steps, rule.base, rule.missing, rule.mistake, rule.tactics]
    facts += [text for ruling in rule.rulings for text in (ruling.question, ruling.answer)]
    assert [fact for fact in facts if fact not in place.text] == []
    assert set(rule.related) <= {link["data-rule"] for link in place.select(".related a")}
    assert bool(place.select(f'[data-name="{rule.id}"]')) == (rule.id in registry.books())
    assert rule.short in pages["reference"].select_one(".quick").text
    assert rule.tactics in pages["reference"].select_one("#tactics").text


def test_what_changes_says_why_a_rule_has_no_base_figure(pages):
    rows = pages["reference"].select(".changes tr:has(.was)")
    was = {row.a["href"].partition("#")[2]: row.td.text for row in rows}
    assert min(map(len, was.values())) > 1
    assert (was["holds"], was["hellbores"]) == ("New at 2X", "Not known to this book")
    assert was["overloads"] == book.rule("overloads").base


def test_a_lesson_or_a_step_of_the_path_gives_every_input():
    """Or a club's edit to the chapter would change its question."""
    links = [link for link in map(urlsplit, example_links()) if link.fragment in registry.books()]
    assert len(links) > 20
    for link in links:
        given = {key for key, _ in parse_qsl(link.query, keep_blank_values=True)}
        assert given >= {f"{link.fragment}.{name}" for name in registry.books()[link.fragment].inputs}, link


def test_every_calculator_is_in_the_book_once(pages):
    shown = [
        panel["data-name"] for page in pages.values() for panel in page.select("[data-panel=calculator]")
    ]
    assert sorted(shown) == sorted(registry.books())
