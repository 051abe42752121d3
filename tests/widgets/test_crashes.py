"""The fuzzers can fail: each is run against a panel with a crash planted in it."""

import pytest

from tests.widgets import test_calculators, test_canisters, test_quiz, test_ship


def crash(*_arguments, **_options):
    raise ZeroDivisionError("planted")


@pytest.mark.parametrize(
    ("planted_in", "fuzzer"),
    [
        (
            "widgets.pages.practice.quiz.question_of",
            lambda: test_quiz.test_nonsense_is_refused({"fresh": 1, "ticket": {"at": 5}}),
        ),
        (
            "widgets.pages.play.setting_up.sheet",
            test_canisters.test_nonsense_in_a_request_gets_an_answer_or_a_reason,
        ),
        ("rulekit.ships.as_text", test_ship.test_nonsense_in_a_request_gets_an_answer_or_a_reason),
        # A calculator draws its chart only after it has given its Answer.
        (
            "widgets.core.charts.bars",
            lambda: test_calculators.test_any_input_gives_an_answer_or_a_reason("electronic-warfare"),
        ),
    ],
    ids=["quiz", "companion", "ship", "calculator"],
)
def test_a_crash_fails_the_fuzzer(planted_in, fuzzer, monkeypatch):
    monkeypatch.setattr(planted_in, crash)
    with pytest.raises(ZeroDivisionError, match="planted"):
        fuzzer()
