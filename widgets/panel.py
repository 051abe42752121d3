"""The widget under everything interactive: HTML, a script that drives it, and a line to Python."""

import logging
import os
import time
from typing import Any, ClassVar

import anywidget
import traitlets
from markupsafe import Markup

from rulekit import HouseRules, RuleError
from widgets import assets
from widgets.markup import render

Message = dict[str, Any]

PRERENDERED = "RULEBOOK_PRERENDERED"
"""Set in the app's kernels, whose pages already hold each panel's HTML."""

LARGEST_MESSAGE = 4 * 2**20
"""In bytes. The largest saved game fits."""

log = logging.getLogger(__name__)


class Panel(anywidget.AnyWidget):
    """The browser keeps the state, and sends it with each request.

    So a panel loses nothing with its kernel, and a request can safely be sent twice.
    A subclass names its script in `kind`, and gives `html`.
    """

    _esm = (assets.STATIC / "loader.js").read_text("utf-8")
    kind: ClassVar[str]
    needs_kernel: ClassVar[bool] = True

    name = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode().tag(sync=True)

    def __init__(self, name: str) -> None:
        self._name = name
        super().__init__(name=name, frame="" if os.environ.get(PRERENDERED) else self.framed())
        self._serial, self._reported = "", 0.0
        self.on_msg(self._receive)

    def html(self) -> Markup:
        raise NotImplementedError

    def offline_html(self) -> Markup:
        """What stands in its place where there is no Python."""
        return render("blocks.live_only") if self.needs_kernel else self.framed()

    def answer(self, request: Message) -> Message:
        """The request is whatever a reader sent: check it, and raise RuleError to refuse it."""
        raise RuleError("This part of the page takes no requests.")

    def framed(self) -> Markup:
        return render("blocks.panel", self.kind, self._name, self.html())

    def reply(self, request: object) -> Message:
        try:
            return self.answer(request if isinstance(request, dict) else {})
        except RuleError as refusal:
            return {"refusal": refusal_html(refusal)}
        except Exception:  # an error in a widget callback would be silent, and leave a stale figure
            log.exception("%s could not answer", self._name)
            return {"refusal": refusal_html(RuleError("The book went wrong here. That is our fault."))}

    def report(self, done: int, total: int) -> None:
        """Tell the page how far a long answer has got, twice a second."""
        if time.monotonic() - self._reported > 0.5:
            self._reported = time.monotonic()
            self.send({"serial": self._serial, "progress": [done, total]})

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        # Messages, not traits: a trait's change is held back for good if the one before it was lost.
        if isinstance(message, dict):
            self._serial, self._reported = str(message.get("serial"))[:40], time.monotonic()
            self.send({"serial": self._serial, "reply": self.reply(message.get("request"))})
        elif message in ("script", "styles", "plotly"):
            # JupyterLab and plain Voila do not serve our files, so the first panel on a page brings them.
            self.send(message, [getattr(assets, str(message))().encode()])


def house_of(request: Message) -> HouseRules:
    return HouseRules.parse(request.get("house", "default"))


def refusal_html(refusal: RuleError) -> Markup:
    return render("blocks.refusal", refusal)
