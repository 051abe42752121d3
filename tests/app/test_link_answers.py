"""The process that works out a link's calculators."""

import psutil
import pytest

from rulekit import HouseRules
from widgets.app.server import prerenderer
from widgets.calculators import registry
from widgets.pages.calculator.panel import CalculatorPanel


@pytest.fixture
def calculator_process(monkeypatch):
    monkeypatch.setenv("RULEBOOK_FORK", "0")  # as on Windows and macOS; the served book's tests use a fork
    process = prerenderer.CalculatorProcess()
    process.start()
    yield process
    process.stop()


def test_a_calculator_that_never_answers_is_stopped_and_the_next_link_is_answered(
    calculator_process, monkeypatch
):
    definition = registry.books()["engine-doubling"]
    panel = CalculatorPanel(definition, definition.texts({}), linked={"boxes": "15", "times": "3"})
    stuck = psutil.Process(calculator_process.process.pid)
    stuck.suspend()
    monkeypatch.setattr(prerenderer, "LONGEST_SECONDS", 0.01)
    assert calculator_process.framed(panel, HouseRules()) is None
    assert not stuck.is_running()

    monkeypatch.setattr(prerenderer, "LONGEST_SECONDS", 60)
    assert "56 energy" in calculator_process.framed(panel, HouseRules())  # 15 + 15 + 14 + 12
    calculator_process.process.kill()
    assert calculator_process.framed(panel, HouseRules()) is None
