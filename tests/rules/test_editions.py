"""Editions of the question bank, and versions of a sheet."""

import re
from collections import Counter
from itertools import combinations

import pytest

from rulekit import HouseRules, RuleError, book, practice
from rulekit.practice import Progress
from rulekit.practice.sheets import rules_in
from rulekit.practice.writing import WRITERS, asks, number
from rulekit.seeded import Dice
from tests.rules.practice_oracles import KINDS


@pytest.fixture
def next_edition(monkeypatch):
    """A new kind of question on an old rule, and a topic that only the new edition asks about."""
    edition = practice.latest_edition() + 1
    monkeypatch.setitem(WRITERS, "cloak", dict(WRITERS["cloak"]))
    for rule in "flagship", "security":
        monkeypatch.setitem(WRITERS, rule, {})
    before = practice.questions(5, 120)
    for rule in "cloak", "flagship", "security":
        asks(rule, since=edition)(lambda dice, house: number(f"New {dice.randint(1, 10**6)}", 1, ""))
    return edition, before


def test_a_new_edition_leaves_the_first_alone(next_edition):
    edition, before = next_edition
    assert practice.latest_edition() == edition
    assert practice.questions(5, 120) == practice.questions(5, 120, edition=1) == before
    assert not any(each.prompt.startswith("New") for each in practice.questions(5, 120, version=2))
    sheet = practice.questions(5, 120, ["control", "defenses"], edition=edition)
    assert {each.rule for each in sheet if each.prompt.startswith("New")} == {"cloak", "flagship", "security"}
    assert Progress().next_rule(["control"], edition) in book.topics()["control"].rules


@pytest.mark.usefixtures("next_edition")
def test_a_subject_newer_than_the_edition_is_refused():
    with pytest.raises(RuleError, match=r"Edition 1 of the questions has none on “Control"):
        practice.questions(1, 5, ["engines", "control"])
    with pytest.raises(RuleError, match="Choose a later edition"):
        practice.question("security", 1)


@pytest.mark.parametrize(
    ("edition", "cause"),
    [(99, "does not have edition 99"), (0, "less than 1"), (1.5, "whole"), ("1", "a number")],
)
def test_an_unknown_edition_is_refused(edition, cause):
    with pytest.raises(RuleError, match=cause):
        practice.questions(1, edition=edition)
    with pytest.raises(RuleError, match=cause):
        practice.question("cloak", 1, edition=edition)


def test_two_versions_of_the_canisters_sheet_share_no_question():
    first, second = (practice.questions(1, 10, ["canisters"], version=n) for n in (1, 2))
    assert not {each.prompt for each in first} & {each.prompt for each in second}


@pytest.mark.parametrize("topic", book.topics())
def test_versions_differ_wherever_the_rule_allows(topic):
    house, edition = HouseRules(tractor_rounding="down"), practice.latest_edition()
    situations = {
        rule: len({practice.question(rule, n, house, edition).prompt for n in range(150)})
        for rule in rules_in([topic], edition)
    }
    for seed, count in enumerate([4, 10, 24, 40]):
        versions = [practice.questions(seed, count, [topic], house, n, edition) for n in range(1, 9)]
        for place in zip(*versions, strict=True):
            (rule,) = {each.rule for each in place}
            assert len({each.prompt for each in place}) == min(8, situations[rule]), (seed, rule)
            assert place[0].prompt != place[1].prompt
        for one, other in combinations(versions, 2):
            assert len({each.prompt for each in one}) == len({each.prompt for each in other})


def best_guess(kind):
    """How often a pupil is right who always gives one answer, or always copies the figure in one place."""
    right = Counter()
    for seed in range(300):
        question = kind(Dice(seed), HouseRules())
        figures = re.findall(r"(?<![\w-])\d+(?!\w)", question.prompt)
        right[question.answer] += 1
        right.update(f"figure {n}" for n, each in enumerate(figures) if each == str(question.answer))
    return max(right.values()) / 300, len(question.choices) == 2


def guessable(edition):
    shares = {name: best_guess(kind) for name, kind in KINDS.items() if kind.is_in(edition)}
    return {
        name for name, (share, is_yes_or_no) in shares.items() if share > (0.64 if is_yes_or_no else 0.45)
    }


def test_no_question_in_the_latest_edition_can_be_guessed():
    assert guessable(practice.latest_edition()) == set()


def test_a_released_edition_keeps_even_its_guessable_questions():
    assert guessable(2) == {name for name, kind in KINDS.items() if kind.until == 2}
    assert "closing_the_gap" in guessable(2)
