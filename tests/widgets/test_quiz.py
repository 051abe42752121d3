import re
from random import Random

import pytest

from rulekit import HouseRules, book
from rulekit.practice.writing import WRITERS
from widgets import quiz
from widgets.blocks import Answer
from widgets.frame import DEFINITIONS

KINDS = {name: writer for writers in WRITERS.values() for name, writer in writers.items()}
# These answers are a step past the calculator's sentence.
ONE_STEP_ON = {
    "shroud",
    "eccm_left",
    "rack_warhead",
    "reloading",
    "channels",
    "two_engines",
    "reactor_energy",
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_questions_calculator_gives_its_answer(kind):
    for question in (KINDS[kind](Random(seed), HouseRules()) for seed in range(12)):
        if not question.calculator:
            assert not question.inputs
            continue
        definition = DEFINITIONS[question.calculator]
        verdict = definition.verdict(definition.read(definition.texts(question.inputs)), HouseRules())
        if not isinstance(verdict, Answer):
            assert question.answer == "No", question
            continue
        assert "over the 20%" not in verdict.detail, question
        if not question.choices and kind not in ONE_STEP_ON:
            assert re.search(
                rf"(?<![\d./]){re.escape(question.shown_answer)}(?!\d)", verdict.sentence + verdict.detail
            )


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
    assert "our fault" not in quiz().reply(state)["refusal"]
