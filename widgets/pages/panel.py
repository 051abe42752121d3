"""A panel is one part of a page: its HTML, the name of the script that drives it, and its answers.

The browser keeps the state, and sends it with each request. So a panel loses nothing with its Python, and a
request can safely be sent twice. A kernel or a Web Worker carries the requests; nothing here knows which.
"""

import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from markupsafe import Markup

from rulekit import HouseRules, RuleError
from rulekit.house import DEFAULT
from widgets.core.messages import Progress, Refusal, Reply
from widgets.render.markup import render

log = logging.getLogger(__name__)


class Panel:
    kind: ClassVar[str]
    needs_python: ClassVar[bool] = True
    name: str = ""

    def html(self, house: HouseRules) -> Markup:
        """As it first shows, to a reader with these house rules."""
        raise NotImplementedError

    def first_showing(self, house: HouseRules) -> tuple[Markup, Reply]:
        """Its HTML, and the data that its script starts from."""
        return self.html(house), {}

    def lookup_html(self, house: HouseRules) -> Markup:
        """What stands in its place where there is no Python."""
        return render("blocks.live_only") if self.needs_python else self.framed(house)

    def answer(self, sent: object, progress: Progress | None = None) -> Reply:
        """`sent` is whatever a reader sent: check it, and raise RuleError to refuse it."""
        raise RuleError("This part of the page takes no requests.")

    def framed(self, house: HouseRules = DEFAULT) -> Markup:
        return render("blocks.panel", self.kind, self.name, *self.first_showing(house))


@dataclass(frozen=True)
class Text(Panel):
    """Fixed text. One with a `section` id and title starts a section of its page."""

    kind = "text"
    needs_python = False
    markup: Markup
    section: tuple[str, str] | None = None
    is_summary: bool = False
    """On a page, what follows folds under it. A section that starts so is a card."""
    rows: tuple[tuple[str, str], ...] = ()
    """The id and title of each rule in its table, for the contents."""

    def html(self, house: HouseRules) -> Markup:
        return self.markup


def refusal(error: RuleError) -> Refusal:
    return {"refusal": render("blocks.refusal", error), "reason": str(error)}


def reply(answer: Callable[[], Reply], to_author: bool = False) -> Reply:
    """There is always a reply, or an old figure would be left showing. Only an author is shown a traceback."""
    try:
        return answer()
    except RuleError as error:
        return refusal(error)
    except Exception:
        log.exception("A request could not be answered")
        if to_author:
            shown = render("blocks.traceback", traceback.format_exc())
            return Refusal(refusal=shown, reason="Python raised an error.")
        return refusal(RuleError("The book went wrong here. That is our fault."))
