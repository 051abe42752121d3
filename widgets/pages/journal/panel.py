"""A journal's line to the browser. Each request brings the save, so Python holds nothing of value."""

import base64
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book
from rulekit.events import Event
from rulekit.history import History
from widgets.core.messages import Progress, Request
from widgets.pages.panel import Panel
from widgets.render.markup import render
from widgets.render.terms import mark_terms

Kept = TypeVar("Kept", bound=History[Any])
LOG_PAGE = 40
DROPPED_UNASKED = 3
"""Taking back a slip or two and playing on is everyday use. To drop more undone events, the page asks first."""


@dataclass(frozen=True)
class Act(Request):
    do: str = ""
    """show, play, undo, redo, go, open or rule, or one of the panel's own."""
    save: str = ""
    view: dict[str, Any] | None = None
    event: dict[str, Any] | None = None
    position: int = -1
    draft: dict[str, Any] | None = None
    """A form, as it has been typed so far."""
    text: str | None = None
    """Pasted text, in place of a file."""
    file: str = ""
    """An uploaded file, in base 64."""

    def upload(self) -> bytes | str:
        try:
            return base64.b64decode(self.file, validate=True) if self.text is None else self.text
        except ValueError:
            raise RuleError("That file did not arrive whole. Try again.") from None


class Acted(TypedDict, total=False):
    save: str
    news: str
    quiet: bool
    """The news is only for a screen reader."""
    drops: int
    """The undone events that this save lacks, if they are so many that the reader must agree to lose them."""
    parts: dict[str, Markup]
    """HTML, by the part of the page that it goes in."""
    draft: dict[str, Any]
    form: Markup
    check: Markup
    preview: Markup
    sheet: Markup
    """To print."""
    text: str
    rule: Markup
    starts: dict[str, Any]
    """The inputs that a ship gives the chapters' calculators."""


class Journal(Panel, Generic[Kept]):
    load: Callable[[bytes | str, Progress | None], Kept]
    save: Callable[[Kept], str]
    read_event: Callable[[object], Event[Any]]
    _last: tuple[str, Kept] | None = None
    """Spares replaying the events for every tap."""

    def shown(self, kept: Kept, request: Act) -> Acted:
        raise NotImplementedError

    def house(self, kept: Kept) -> HouseRules:
        raise NotImplementedError

    def kept(self, request: Act, progress: Progress | None) -> Kept:
        if not self._last or self._last[0] != request.save:
            self._last = request.save, self.load(request.save, progress)
        return self._last[1]

    def act(self, request: Act, progress: Progress | None) -> Acted:
        if request.do == "open":
            opened = self.load(request.upload(), progress)
            return self.changed(opened, request, f"The game is open at {opened.state.time}.")
        if request.do == "rule":
            house = self.house(self.kept(request, progress)) if request.save else request.house
            rule = book.rule(request.text or "")
            return {"rule": mark_terms(render("journal.reading", rule, rule.under(house)), set())}
        kept = self.kept(request, progress)
        match request.do:
            case "show":
                return self.shown(kept, request)
            case "play":
                return self.played(kept, kept.play(self.read_event(request.event)), request)
            case "undo":
                return self.changed(kept.undo(), request, f"Undone: {_news(kept)}")
            case "redo":
                return self.changed(kept.redo(), request)
            case "go":
                return self.changed(kept.at(request.position), request)
        raise RuleError("This page does not know that request.")

    def played(self, before: Kept, after: Kept, request: Act, news: str = "") -> Acted:
        """For a new action, which takes the place of whatever was undone."""
        reply = self.changed(after, request, news)
        if before.undone > DROPPED_UNASKED:
            reply["drops"] = before.undone
        return reply

    def changed(self, kept: Kept, request: Act, news: str = "") -> Acted:
        self._last = self.save(kept), kept
        quiet = not (news or kept.state.report)
        return self.shown(kept, request) | {
            "save": self._last[0],
            "news": news or _news(kept),
            "quiet": quiet,
        }


def _news(kept: History[Any]) -> str:
    """What the last event did."""
    return " ".join(kept.state.report) or f"It is {kept.state.time}."


def log(kept: History[Any], page: int, is_idle: Callable[[Any], bool] = lambda _event: False) -> Markup:
    """Newest first. An idle event with nothing to report is left out, if another follows it."""
    last = len(kept.events)
    places = [
        place
        for place in range(last, -1, -1)
        if kept.states[place].report or place in (last, kept.position) or not is_idle(kept.events[place])
    ]
    pages = [places[start : start + LOG_PAGE] for start in range(0, len(places), LOG_PAGE)]
    page = min(max(page, 0), len(pages) - 1)
    return render("journal.log", kept, pages[page], page, len(pages))
