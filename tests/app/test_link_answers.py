"""The process that works out a link's calculators."""

import psutil
import pytest

from rulekit import HouseRules
from widgets.app.server import answers
from widgets.calculators import registry
from widgets.pages.calculator.panel import CalculatorPanel


@pytest.fixture
def calculating(monkeypatch):
    monkeypatch.setenv("RULEBOOK_FORK", "0")  # as on Windows and macOS; the served book's tests use a fork
    process = answers.CalculatingProcess()
    process.start()
    yield process
    process.stop()


def test_a_calculator_that_never_answers_is_stopped_and_the_next_link_is_answered(calculating, monkeypatch):
    definition = registry.books()["engine-doubling"]
    panel = CalculatorPanel(definition, definition.texts({}), linked={"boxes": "15", "times": "3"})
    stuck = psutil.Process(calculating.process.pid)
    stuck.suspend()
    monkeypatch.setattr(answers, "LONGEST_SECONDS", 0.01)
    assert calculating.framed(panel, HouseRules()) is None
    assert not stuck.is_running()

    monkeypatch.setattr(answers, "LONGEST_SECONDS", 60)
    assert "56 energy" in calculating.framed(panel, HouseRules())  # 15 + 15 + 14 + 12
    calculating.process.kill()
    assert calculating.framed(panel, HouseRules()) is None
