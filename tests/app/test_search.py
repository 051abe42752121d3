"""Search over the whole site: its pages, sections and calculators, as well as the rules."""

import re

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, book, canisters
from rulekit.book.finding import find
from rulekit.book.index import index
from rulekit.book.loading import TEXT, load
from rulekit.book.words import stem
from tests.club import write
from tests.search_cases import CITED, EVERYDAY, PLACE_QUERIES, QUERIES, WEAK
from widgets.app.site import pages, searching
from widgets.app.site.addresses import HOME
from widgets.app.site.notebook import Notebook
from widgets.app.site.site import Site
from widgets.calculators import registry

SITE = Site()


def ask(query):
    return find(query, SITE.search_index)


def address(entry):
    return f"{entry.page}#{entry.passages[0][0]}"


def warns(found):
    return bool(found.weak or found.unknown or found.guesses)


@pytest.mark.parametrize(("query", "wanted"), PLACE_QUERIES)
def test_it_comes_first_with_no_warning(query, wanted):
    found = ask(query)
    assert (address(found.hits[0]), warns(found)) == (wanted, False)


def test_pages_and_calculators_do_not_crowd_out_the_rules():
    assert [query for query, wanted in QUERIES if wanted not in [hit.id for hit in ask(query).hits[:3]]] == []
    assert [rule.id for rule in book.rules() if ask(rule.title).hits[0].id != rule.id] == []


@pytest.mark.parametrize("questions", EVERYDAY.values(), ids=EVERYDAY)
def test_nine_in_ten_everyday_questions_find_their_rule_in_the_first_three(questions):
    assert {rule for _, rule in questions} <= {rule.id for rule in book.rules()}
    found = sum(rule in [hit.id for hit in ask(query).hits[:3]] for query, rule in questions)
    assert found >= 0.9 * len(questions)


def test_a_question_about_a_rule_is_not_led_to_a_lesson_or_a_page():
    others = "lesson", "page", "section", "chapter"
    firsts = {query: hit for query, _ in EVERYDAY["tuning"] for hit in ask(query).hits[:1]}
    assert {query: hit.id for query, hit in firsts.items() if hit.kind in others} == {}


def test_the_everyday_words_lead_to_the_books_own():
    assert set(load(TEXT / "everyday.toml")["phrases"]) <= {rule.id for rule in book.rules()}
    assert {each for meant in index().synonyms.values() for each in meant} <= set(index().weights)


def test_the_forms_of_a_word_share_a_stem():
    families = ["stop stops stopped stopping", "speed speeds speeding", "big bigger biggest", "power powered"]
    families += ["battery batteries", "class classes", "engine engines", "engineer engineers engineering"]
    stems = [{stem(word, index().endings) for word in family.split()} for family in families]
    assert [len(each) for each in stems] == [1] * len(families)
    assert len(set.union(*stems)) == len(families)


def test_who_wins_says_that_destroying_the_enemy_is_not_enough():
    hit = ask("Can I destroy the whole enemy fleet and lose?").hits[0]
    assert any("and lose? Yes." in text for _, text in hit.passages)
    assert canisters.winner(0, 0) == 2


@pytest.mark.parametrize("switch", book.switches(), ids=lambda switch: switch.id)
def test_results_give_the_answer_of_the_house_rule_in_force(switch):
    entries = {entry.id: entry for entry in SITE.search_index.entries}
    for reading in switch.readings:
        name = f"{switch.id}:{reading.id}"
        instead = SITE.search_index.wordings.get(name, {})
        shown = {key: [instead.get(text, text) for _, text in each.passages] for key, each in entries.items()}
        assert shown[switch.id][0].startswith(reading.sentence)
        for rule in switch.rules:
            assert f"{switch.question} {reading.sentence}" in shown[rule]
        for rule in (each.under(HouseRules.parse(name)) for each in book.rules()):
            rulings = [f"{each.question} {each.answer}" for each in rule.rulings]
            assert {rule.short, rule.statement, rule.example, *rulings} <= set(shown[rule.id])


def test_a_rulings_own_question_finds_its_rule_first():
    asked = [(ruling.question, rule.id) for rule in book.rules() for ruling in rule.rulings]
    assert [question for question, _ in asked if (question, ask(question).hits[0].id) not in asked] == []


def test_every_page_and_calculator_comes_first_for_its_title():
    wanted = {each.title: f"{each.id}#" for each in book.chapters() + book.pages()}
    wanted |= {
        each.title: f"{each.page_id}#{each.id}"
        for each in registry.books().values()
        if each.function.__module__.startswith("widgets.")
    }
    wanted |= {rule.title: f"{rule.chapter}#{rule.id}" for rule in book.rules()}  # a rule before its chapter
    assert {title: address(ask(title).hits[0]) for title in wanted} == wanted
    assert [title for title in wanted if warns(ask(title))] == []


def test_every_result_leads_to_an_anchor_that_exists():
    anchors = {name: {"", *re.findall(r' id="([^"]+)"', SITE.html(name))} for name in [HOME, *SITE.contents]}
    leads = {(entry.page, anchor) for entry in SITE.search_index.entries for anchor, _ in entry.passages}
    assert {(page, anchor) for page, anchor in leads if anchor not in anchors[page]} == set()


def test_the_look_up_edition_finds_the_same_things():
    offline = Site(edition="look-up").search_index
    assert list(map(address, offline.entries)) == list(map(address, SITE.search_index.entries))


@pytest.mark.parametrize("query", WEAK)
def test_a_weak_match_says_so(query):
    assert ask(query).weak


@pytest.mark.parametrize("number", CITED.split())
def test_a_cited_rule_number_finds_a_passage_that_has_it(number):
    found = ask(number)
    assert not warns(found)
    assert any(number in text for _, text in found.hits[0].passages)


def test_another_rule_number_is_not_taken_for_a_typo():
    near, far = ask("J4.815"), ask("D7.5")
    assert (near.unknown, near.guesses, near.hits[0].id) == (["j4.815"], {}, "canister-recovery")
    assert (far.unknown, far.hits) == (["d7.5"], [])


def test_tactics_are_found_together_and_under_their_rules():
    assert address(ask("tactics").hits[0]) == "reference#tactics"
    hit = ask("cloak tactics").hits[0]
    assert ("cloak", f"Tactics: {book.rule('cloak').tactics}") in hit.passages


def test_a_typo_is_named():
    assert ask("claok range").guesses == {"claok": "cloak"}


@given(st.lists(st.sampled_from(index().filler), max_size=6), st.sampled_from(["", "SO", "wormhole", "BPV"]))
def test_filler_draws_no_warning(filler, subject):
    found = ask(" ".join([*filler, subject]))
    assert (found.unknown, found.guesses) == ([], {})
    assert not (subject and found.weak)


def test_a_notebook_from_elsewhere_is_searchable(tmp_path):
    code = """from rulekit import book
from widgets import Answer, Slider, calculator, define
@define("club-dues", "Split the pizza bill", diners=Slider("Hungry diners", 4, 1, 9))
def dues(diners):
    yield Answer(f"**{diners}** shares.", [book.Footing.RULING])
calculator("club-dues")"""
    notebook = tmp_path / "club.ipynb"
    write(notebook, "md:We meet on Thursdays.", "md:## League ladder\n\nA forfeit costs a rung.", code)
    own = Notebook("club", notebook, "Our club", "", "")
    club = index(tuple(searching.places(pages.read(own))))
    wanted = {
        "our club": "club#",
        "thursday": "club#",
        "league ladder": "club#league-ladder",
        "forfeit": "club#league-ladder",
        "pizza": "club#club-dues",
        "hungry diners": "club#club-dues",
    }
    assert {query: address(find(query, club).hits[0]) for query in wanted} == wanted


def test_a_puzzle_that_a_club_shows_again_is_found_once(tmp_path):
    write(tmp_path / "club.ipynb", "from widgets.puzzles import puzzle\npuzzle('two-walls')")
    club = pages.read(Notebook("club", tmp_path / "club.ipynb", "Our club", "", ""))

    def pages_with_it(*site):
        return [each.page for each in searching.places_of_site(site) if each.anchor == "two-walls"]

    assert pages_with_it(club) == ["club"]
    assert pages_with_it(SITE.pages["puzzles"], club) == ["puzzles"]
    assert pages_with_it(club, SITE.pages["puzzles"]) == ["puzzles"]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"Pay $\frac{n}{2}$ or $n^2$ energy.", "Pay … or … energy."),
        ("Pay $$a_1 +\nb_1$$ energy.", "Pay … energy."),
        (r"Pay \\(n\\) or \\[m\\] energy.", "Pay … or … energy."),
        (r"Pay \begin{align} n &= 2 \end{align} energy.", "Pay … energy."),
        ("Write `$brace` or `$shot`.", "Write $brace or $shot."),
        ("It costs $5 or $6, or $7.", "It costs $5 or $6, or $7."),
        ("It costs $5.\n\nOr $6.", "It costs $5.\nOr $6."),
    ],
)
def test_a_formula_is_left_out_of_a_result(tmp_path, written, shown):
    write(tmp_path / "club.ipynb", f"md:{written}")
    page = pages.read(Notebook("club", tmp_path / "club.ipynb", "Our club", "", ""))
    assert [each.text for each in searching.places(page)] == [shown]
