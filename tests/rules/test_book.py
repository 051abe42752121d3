import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, book
from tests.search_cases import NOT_IN_THE_RULES, QUERIES


def test_ids_are_unique_and_references_resolve():
    ids = [each.id for each in (*book.rules(), *book.glossary(), *book.gaps(), *book.switches())]
    assert len(ids) == len(set(ids))
    named = {other for rule in book.rules() for other in rule.related}
    named |= {rule for switch in book.switches() for rule in switch.rules} | {
        t.rule for t in book.glossary() if t.rule
    }
    assert named <= {rule.id for rule in book.rules()}
    with pytest.raises(RuleError, match="no rule"):
        book.rule("cloaks")


def test_the_switches_wording_matches_the_code():
    assert {switch.id.replace("-", "_") for switch in book.switches()} == set(vars(HouseRules()))
    for switch in book.switches():
        houses = [HouseRules().with_reading(switch.id, reading.id) for reading in switch.readings]
        assert houses[0] == HouseRules()
        assert len(set(houses)) == len(houses)


@pytest.mark.parametrize(("query", "wanted"), QUERIES)
def test_search_puts_it_in_the_top_three(query, wanted):
    assert wanted in [hit.id for hit in book.search(query)[:3]]


def test_a_rule_comes_first_for_its_own_title():
    assert [rule.id for rule in book.rules() if book.search(rule.title)[0].id != rule.id] == []


@pytest.mark.parametrize("query", NOT_IN_THE_RULES)
def test_search_finds_nothing_that_is_not_there(query):
    assert book.search(query) == []
    assert book.unknown_words(f"{query} with a tractor") == [query.strip("_")]


@pytest.mark.parametrize(
    ("word", "forgiven"),
    [
        ("claok", True),  # swapped
        ("cloek", True),  # changed
        ("tractr", True),  # dropped
        ("plassma", True),  # added
        ("disrubtar", True),  # two slips in nine letters
        ("traktur", False),  # two in seven
        ("kloak", False),  # the first letter
        ("clok", False),  # too short to tell
    ],
)
def test_which_typos_search_forgives(word, forgiven):
    assert book.unknown_words(f"{word} range") == [word] * (not forgiven)


@given(st.text(max_size=300))
def test_any_query_is_safe(query):
    assert len(book.search(query)) <= 8


def test_every_stated_rule_names_its_section_of_the_original():
    assert [rule.id for rule in book.rules() if (rule.footing == "stated") != bool(rule.section)] == []
    assert book.rule("tractors").source[0] == "2X notes: General systems"
    assert book.rule("canister-victory").source[1].startswith("http://sfb.mattnet.org/SFBOL/canisters.html#")


def test_every_rule_of_a_lesson_has_a_mistake_to_expect():
    assert [each for lesson in book.lessons() for each in lesson.rules if not book.rule(each).mistake] == []


def test_the_glossary_has_the_everyday_words():
    everyday = {
        "hex",
        "box",
        "turn",
        "facing",
        "shield",
        "phaser",
        "drone",
        "tractor",
        "warp",
        "heavy weapon",
    }
    assert everyday <= {term.name for term in book.glossary()}
