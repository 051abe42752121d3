"""A panel as a widget: the kernel carries its requests and replies."""

import os
import re
import time
import uuid
from dataclasses import asdict
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from rulekit.house import DEFAULT
from widgets import assets
from widgets.core import charts
from widgets.core.messages import Reply
from widgets.pages.chart.panel import ChartPanel
from widgets.pages.panel import Panel, Text, reply
from widgets.pages.qr.codes import code_or_answer
from widgets.render.terms import mark_terms

PUBLISHED = "VOILA_KERNEL_ID"
"""Voila sets this in its kernels, and so does the app. Readers are not shown tracebacks."""
TEXT = "application/vnd.rulebook.text+json"
"""The form in which the app takes the book's text from a kernel."""


class PanelWidget(anywidget.AnyWidget):
    """Its own names begin with an underscore, which leaves the others free for a calculator's inputs."""

    _esm = (Path(__file__).parent / "loader.js").read_text("utf-8")
    _id = traitlets.Unicode().tag(sync=True)
    """Its model's id, which anywidget does not tell the script."""
    _name = traitlets.Unicode().tag(sync=True)
    _is_watched = False
    """A notebook's code follows its changes, which only a kernel can do."""

    def __init__(self, panel: Panel) -> None:
        self._panel, self._serial, self._reported = panel, "", 0.0
        model_id = uuid.uuid4().hex
        super().__init__(model_id=model_id, _id=model_id, _name=panel.name)
        self.on_msg(self._receive)
        self._is_watched = False  # ipywidgets watches a few traits itself

    def observe(self, *arguments: Any, **options: Any) -> None:  # noqa: ANN401 - traitlets' signature
        super().observe(*arguments, **options)
        self._is_watched = True

    @property
    def frame(self) -> Markup:
        """Its HTML, as it stands now."""
        return self._panel.framed()

    def reply(self, request: object) -> Reply:
        def answered() -> Reply:
            return code_or_answer(request, lambda: self._answer(request))

        return reply(answered, to_author=PUBLISHED not in os.environ)

    def _answer(self, request: object) -> Reply:
        return self._panel.answer(request, self._report)

    def _report(self, done: int, total: int) -> None:
        """Tell the page how far a long answer has got, twice a second."""
        if time.monotonic() - self._reported > 0.5:
            self._reported = time.monotonic()
            self.send({"serial": self._serial, "progress": [done, total]})

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        # Messages, not traits: a trait's change is held back for good if the one before it was lost.
        if isinstance(message, dict):
            self._serial, self._reported = str(message.get("serial"))[:40], time.monotonic()
            self.send({"serial": self._serial, "reply": self.reply(message.get("request"))})
        elif message == "frame":
            shown = reply(lambda: {"frame": self.frame}, to_author=PUBLISHED not in os.environ)
            self.send(message, [str(shown.get("frame") or shown["refusal"]).encode()])
        elif isinstance(message, str) and message in assets.FROM_KERNEL:
            # JupyterLab and plain Voila do not serve our files, so the first panel on a page brings them.
            self.send(message, [assets.FROM_KERNEL[message]().encode()])


class TextWidget(PanelWidget):
    """Alone it shows as plain HTML, which needs no kernel. It connects to the browser only to join a box."""

    _panel: Text
    _is_wanted = False

    def open(self) -> None:
        if self._is_wanted:
            super().open()

    @property
    def model_id(self) -> str:
        self._is_wanted = True
        self.open()
        return str(self.comm.comm_id)

    @property
    def html(self) -> Markup:
        return self._panel.markup

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, str]]:  # noqa: ANN401
        anchor = f' id="{self._panel.section[0]}"' if self._panel.section else ""
        # JupyterLab would take a link's query for part of the notebook's name.
        html = re.sub(r'(?<=\.ipynb)\?[^"#]*', "", mark_terms(self.html, set()))
        styled = f'<style>{assets.text_styles()}</style><div class="rb"{anchor}>{html}</div>'
        for_app = {TEXT: asdict(self._panel)} if PUBLISHED in os.environ else {}
        return {"text/html": styled, "text/plain": self.html.striptags(), **for_app}, {}


class Chart(PanelWidget):
    """Any Plotly figure, or its dict, in the book's look."""

    def __init__(self, figure: object) -> None:
        super().__init__(ChartPanel(charts.plot(figure)))

    def draw(self, figure: object) -> None:
        """Replaces the figure in place."""
        self._panel = ChartPanel(charts.plot(figure))
        self.send({"push": {"html": self._panel.html(DEFAULT)}})
