"""Each release's questions, which teachers hold on paper and in links. Never record them again.

Release 1 promised only version A of a sheet, so its file has no others.
"""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rulekit import practice
from rulekit.practice.words import in_figures
from rulekit.practice.writing import WRITERS
from tests.releases import questions
from tests.support import ROOT

HERE = Path(__file__).parent
RELEASES = sorted(path.name for path in HERE.iterdir() if path.name.isdigit())


def recorded(release):
    return json.loads((HERE / release / "questions.json").read_text("utf-8"))


def changed_sheets(then):
    return [
        (topic, seed, count, version, edition)
        for topic, sheets in then["sheets"].items()
        for seed, count, house, version, edition, digest in sheets
        if questions.sheet(topic, seed, count, then["houses"][house], version, edition) != digest
    ]


def has_changed(rule, then):
    for seed, figures in then["figures"].get(rule, {}).items():
        prompt = practice.question(rule, seed, edition=then["edition"]).prompt
        if not set(figures.split()) <= {*questions.figures(prompt), *questions.figures(in_figures(prompt))}:
            return True
    return questions.by_rule(rule, then["houses"], then["edition"]) != then["rules"][rule]


@pytest.mark.parametrize("release", RELEASES)
def test_a_worksheet_has_the_questions_that_it_had(release):
    assert changed_sheets(recorded(release)) == []


@pytest.mark.parametrize("release", RELEASES)
def test_a_rule_and_a_seed_give_the_question_that_they_gave(release):
    then = recorded(release)
    assert [rule for rule in then["rules"] if has_changed(rule, then)] == []


def test_the_next_release_can_be_recorded():
    now = json.loads(json.dumps(questions.record()))
    assert now.keys() == recorded(RELEASES[-1]).keys()
    assert set(now["rules"]) == set(WRITERS)
    assert not has_changed("cloak", now)


def alter(monkeypatch, rule, change):
    """`change` is given each of the rule's writers, with the dice and the house rules."""
    for name, kind in WRITERS[rule].items():
        changed = replace(kind, writer=lambda *given, old=kind.writer: change(old, *given))
        monkeypatch.setitem(WRITERS[rule], name, changed)


def rewording(old, new):
    def change(writer, dice, house):
        question = writer(dice, house)
        return replace(question, prompt=question.prompt.replace(old, new), working="New working.")

    return change


def another_answer(writer, dice, house):
    question = writer(dice, house)
    return replace(question, answer=question.answer + 1)


def another_weapon(writer, dice, house):
    """The arming question has the same figures and answer, whichever weapon it names."""
    choice = dice.choice
    dice.choice = lambda weapons: choice(["photon", *weapons[1:]])
    return writer(dice, house)


@pytest.mark.parametrize("release", RELEASES)
def test_a_prompt_may_be_reworded(release, monkeypatch):
    alter(
        monkeypatch, "wormhole", rewording("Could you end up 12 hexes", "At 2X, can 1 jump be twelve hexes")
    )
    alter(monkeypatch, "cloak", rewording("He is cloaked", "The enemy ship has its cloak on"))
    then = recorded(release)
    assert (has_changed("wormhole", then), has_changed("cloak", then)) == (False, False)
    assert changed_sheets(then | {"sheets": {"defenses": then["sheets"]["defenses"]}}) == []


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(
    ("rule", "change"),
    [("wormhole", rewording("13 hexes", "14 hexes")), ("arming", another_weapon), ("ppd", another_answer)],
)
def test_an_input_or_an_answer_may_not_change(release, rule, change, monkeypatch):
    alter(monkeypatch, rule, change)
    assert has_changed(rule, recorded(release))


def test_a_practice_record_opens_whole():
    text = (ROOT / "tests/saves/practice-1.json").read_text("utf-8")
    progress = practice.Progress.loads(text)
    assert (progress.seed, progress.asked) == (42, 3)
    assert {rule: (r.right, r.wrong, r.streak, r.due) for rule, r in progress.rules.items()} == {
        "cloak": (1, 0, 1, 13),
        "tractors": (1, 1, 0, 5),
    }
    assert json.loads(progress.dumps()) == json.loads(text)
