"""The widget under everything interactive: HTML, a script that drives it, and a line to Python."""

import logging
import os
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

log = logging.getLogger(__name__)


class Panel(anywidget.AnyWidget):
    """The browser keeps the state and sets `request`; `answer` gives the `reply`.

    So a panel loses nothing with its kernel. A subclass names its script in `kind`, and gives `html`.
    """

    _esm = (assets.STATIC / "loader.js").read_text("utf-8")
    kind: ClassVar[str]
    needs_kernel: ClassVar[bool] = True

    name = traitlets.Unicode().tag(sync=True)
    frame = traitlets.Unicode().tag(sync=True)
    request = traitlets.Any().tag(sync=True, echo_update=False)
    reply = traitlets.Any().tag(sync=True)

    def __init__(self, name: str) -> None:
        self._name = name
        super().__init__(name=name, frame="" if os.environ.get(PRERENDERED) else self.framed())
        self.on_msg(self._send_asset)
        self.observe(self._reply, "request")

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

    def _reply(self, change: Message) -> None:
        request = change["new"] if isinstance(change["new"], dict) else {}
        try:
            reply = self.answer(request)
        except RuleError as refusal:
            reply = {"refusal": refusal_html(refusal)}
        except Exception:  # an error in a widget callback would be silent, and leave a stale figure
            log.exception("%s could not answer", self._name)
            reply = {"refusal": refusal_html(RuleError("The book went wrong here. That is our fault."))}
        self.reply = {**reply, "serial": request.get("serial")}

    def _send_asset(self, _widget: object, wanted: object, _buffers: object) -> None:
        """JupyterLab and plain Voila do not serve our files, so the first panel on a page brings them."""
        if wanted in ("script", "styles", "plotly"):
            self.send(wanted, [getattr(assets, str(wanted))().encode()])


def house_of(request: Message) -> HouseRules:
    return HouseRules.parse(request.get("house", "default"))


def refusal_html(refusal: RuleError) -> Markup:
    return render("blocks.refusal", refusal)
