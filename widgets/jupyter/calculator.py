"""A calculator as an ipywidget, with a trait for each input."""

import contextlib
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets

from rulekit import HouseRules, RuleError
from rulekit.house import DEFAULT
from widgets.core import answering
from widgets.core.blocks import Answer, Plot
from widgets.core.messages import Reply
from widgets.jupyter.panel import PanelWidget
from widgets.pages.calculator.panel import Calculate, CalculatorPanel
from widgets.render.figures import Figures


class Calculator(PanelWidget):
    """Setting an input or `house` here changes it in the browser, and the reverse.

    An input takes any value. One that the rule refuses sets `refusal`, and leaves `value` as None.
    """

    house = traitlets.Instance(HouseRules, args=(), help="The reader's house rules, until you set some.")
    value = traitlets.Any(read_only=True, help="The result, as rulekit gives it.")
    refusal = traitlets.Instance(RuleError, allow_none=True, read_only=True)
    figures = traitlets.Instance(Figures, read_only=True, help="Each chart, as a go.Figure of your own.")

    _panel: CalculatorPanel

    def __init__(self, panel: CalculatorPanel) -> None:
        super().__init__(panel)
        self._from_browser: dict[str, object] = {}
        self._input_traits = [name for name in panel.definition.inputs if not hasattr(type(self), name)]
        self.add_traits(
            **{name: traitlets.Any(self._read(name, panel.start[name])) for name in self._input_traits}
        )
        self.house = panel.own_house or DEFAULT
        self._work_out()
        self.observe(self._changed, [*self._input_traits, "house"])
        self._is_watched = False

    def _read(self, name: str, text: str) -> object:
        """An input's value. Where the text is not one, the trait keeps what it had, so that links do not break."""
        with contextlib.suppress(RuleError):
            return self._panel.definition.read_one(name, text)
        return getattr(self, name, text)

    def _changed(self, change: dict[str, Any]) -> None:
        name, value = change["name"], change["new"]
        if name in self._from_browser and self._from_browser[name] == value:
            return
        if name == "house":
            self._panel = replace(self._panel, own_house=value)
            self.send({"push": {"house": str(value)}})
        else:
            self._take({name: self._panel.definition.inputs[name].write(value)}, view="")
        self._work_out()

    def _take(self, texts: dict[str, str], view: str) -> None:
        self._panel = replace(self._panel, start={**self._panel.start, **texts})
        self.send({"push": {"inputs": texts, "view": view}})

    def _answer(self, sent: object) -> Reply:
        request = Calculate.read(sent)
        texts = self._panel.definition.texts(request.inputs)
        named = request.inputs if request.changed is None else request.changed
        changed = {
            name: text for name, text in texts.items() if name in named and text != self._panel.start[name]
        }
        if changed:
            self._take(changed, request.view)
        values = {
            name: self._read(name, text) for name, text in changed.items() if name in self._input_traits
        }
        if not self._panel.own_house and request.house != self.house:
            values["house"] = request.house
        if changed or values:
            self._from_browser = values
            try:
                with self.hold_trait_notifications():  # so that an observer never sees half of a change
                    for name, value in values.items():
                        setattr(self, name, value)
                    self._work_out()
            finally:
                self._from_browser = {}
        return super()._answer(sent)

    def _work_out(self) -> None:
        verdict = answering.verdict(self._panel.definition, self._panel.start, self.house)
        is_answer = isinstance(verdict, Answer)
        with self.hold_trait_notifications():
            self.set_trait("value", getattr(verdict, "value", None))
            self.set_trait("refusal", None if is_answer else verdict)
            self.set_trait(
                "figures", Figures(partial(_plots, self._panel, self.house) if is_answer else list)
            )

    def __repr__(self) -> str:
        inputs = "".join(f", {name}={getattr(self, name)!r}" for name in self._input_traits)
        return f"calculator({self._panel.name!r}{inputs})"


def _plots(panel: CalculatorPanel, house: HouseRules) -> list[Plot]:
    outcome = answering.work_out(panel.definition, panel.start, house)
    return [block for block in outcome.blocks if isinstance(block, Plot)]
