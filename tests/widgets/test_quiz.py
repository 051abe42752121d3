from random import Random

import pytest

from rulekit import HouseRules, book
from rulekit.practice.writing import WRITERS
from widgets import quiz
from widgets.blocks import Answer
from widgets.frame import DEFINITIONS


def test_each_questions_calculator_takes_its_numbers():
    for writer in (each for writers in WRITERS.values() for each in writers.values()):
        for question in (writer(Random(seed), HouseRules()) for seed in range(12)):
            if question.calculator:
                definition = DEFINITIONS[question.calculator]
                verdict = definition.verdict(definition.read(definition.texts(question.inputs)), HouseRules())
                assert isinstance(verdict, Answer) or question.answer == "No", question


@pytest.mark.parametrize("lesson", ["power-and-greed", "tractors-and-drones", "first-canisters"])
def test_a_lesson_fills_45_minutes(lesson):
    assert sum(step.minutes for step in book.lesson(lesson).steps) == 45


@pytest.mark.parametrize(
    "state",
    [{}, {"progress": []}, {"fresh": 1, "chapters": "nope"}, {"fresh": 1, "chapters": ""}]
    + [
        {"fresh": 1, "ticket": t}
        for t in ({"rule": []}, {"seed": "x"}, {"count": 10**6}, {"at": 5}, {"version": 0})
    ],
)
def test_nonsense_is_refused(state):
    widget = quiz()
    widget.set_state({"request": state})
    assert "our fault" not in widget.reply["refusal"]
