"""Release 1's questions, which teachers hold on paper and in links. Never regenerate practice-1.json.

That release wrote the file. It has some sheets in full, and a digest of many more for each topic and each rule.
"""

import hashlib
import json
from pathlib import Path

import pytest

from rulekit import HouseRules, practice
from tests.support import ROOT

RELEASED = json.loads(Path(__file__).with_name("practice-1.json").read_text("utf-8"))
HOUSES = [HouseRules.parse(text) for text in RELEASED["houses"]]


def rows(questions):
    return [[each.rule, each.prompt, str(each.answer), list(each.choices)] for each in questions]


def digest(questions):
    return hashlib.sha256(json.dumps(rows(questions)).encode()).hexdigest()[:12]


@pytest.mark.parametrize("sheet", RELEASED["sheets"], ids=lambda sheet: f"{sheet['seed']}-{sheet['count']}")
def test_version_a_of_a_worksheet(sheet):
    house = HouseRules.parse(sheet["house"])
    assert (
        rows(practice.questions(sheet["seed"], sheet["count"], sheet["chapters"], house))
        == sheet["questions"]
    )


def test_the_longest_worksheets_on_each_topic():
    assert RELEASED["topics"] == {
        topic: digest(
            each for seed, house in enumerate(HOUSES) for each in practice.questions(seed, 40, [topic], house)
        )
        for topic in RELEASED["topics"]
    }


def test_a_question_by_rule_and_seed():
    assert RELEASED["rules"] == {
        rule: digest(
            practice.question(rule, seed, house) for house in HOUSES for seed in [*range(30), "42:3"]
        )
        for rule in RELEASED["rules"]
    }


def test_a_practice_record_opens_whole():
    text = (ROOT / "tests/saves/practice-1.json").read_text("utf-8")
    progress = practice.Progress.loads(text)
    assert (progress.seed, progress.asked) == (42, 3)
    assert {rule: (r.right, r.wrong, r.streak, r.due) for rule, r in progress.rules.items()} == {
        "cloak": (1, 0, 1, 13),
        "tractors": (1, 1, 0, 5),
    }
    assert json.loads(progress.dumps()) == json.loads(text)
