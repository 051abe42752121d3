import html
import json
import re

import pytest
from hypothesis import given, strategies as st

from rulekit import book, practice
from rulekit.practice.writing import WRITERS
from tests.widgets.reading import ask, words
from widgets import calculator, quiz, teaching
from widgets.pages.slides import plans
from widgets.pages.teaching.lessons import path_quiz_address


def test_a_sheet_with_no_edition_is_the_first():
    ticket = {"seed": "7", "count": "3", "chapters": "engines"}
    plain, first, unknown = (
        quiz().reply({"fresh": 1, "ticket": ticket | more})
        for more in ({}, {"edition": "1"}, {"edition": "99"})
    )
    assert plain["question"] == first["question"]
    assert practice.questions(7, 3, ["engines"])[0].prompt in words(plain["question"])
    assert "edition 99" in words(unknown["refusal"])


def test_new_links_carry_their_edition():
    sheets = html.unescape("".join(ask(calculator("worksheet"), {})["blocks"]))
    assert re.search(r'data-share="practice\?[^"]*quiz.edition=1"', sheets)
    assert f"worksheet.edition={practice.latest_edition()}" in teaching.lesson("power-and-greed").html
    assert f"quiz.edition={practice.latest_edition()}" in path_quiz_address()
    assert "Edition" in words(ask(calculator("worksheet"), {"edition": "99"})["refusal"])


@pytest.mark.parametrize(
    "state",
    [{}, {"progress": []}, {"fresh": 1, "chapters": "nope"}, {"fresh": 1, "chapters": ""}]
    + [
        {"fresh": 1, "ticket": t}
        for t in ({"rule": []}, {"seed": "x"}, {"count": 10**6}, {"at": 5}, {"version": 0})
    ],
)
def test_nonsense_is_refused(state):
    assert words(quiz().reply(state)["refusal"])


@given(st.integers(0, 10**6), st.integers(0, 99).map(str) | st.text(max_size=12) | st.none())
def test_any_answer_is_marked_and_only_a_readable_one_is_counted(fresh, answer):
    asked = quiz().reply({"fresh": fresh})
    request = {"progress": asked["progress"], "ticket": asked["ticket"]}
    marked = quiz().reply(request | {"answer": answer, "gives_up": answer is None})
    assert words(marked["feedback"])
    assert json.loads(marked["progress"])["asked"] == int(marked["readable"])


def test_a_rule_with_no_question_is_neither_counted_nor_put_on_a_worksheet(monkeypatch):
    monkeypatch.delitem(WRITERS, "security")
    assert '"control">0</span> of 1<' in quiz().frame
    lesson = book.Lesson("ours", "Ours", (), (), ("flagship", "security"), ())
    for link in plans.worksheet_address(lesson), plans.practice_address(lesson):
        assert ("flagship" in link, "security" in link) == (True, False)
