"""What the companion and the ship sheet share. Each request brings the save, so Python holds nothing of value."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from rulekit import HouseRules, RuleError, book, saving
from rulekit.events import Event
from rulekit.history import WARNING, History
from widgets.core.messages import Progress
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Changed, Document, Facts, Shown
from widgets.pages.panel import Panel
from widgets.render.markup import render
from widgets.render.terms import mark_terms

Kept = TypeVar("Kept", bound=History[Any])
LOG_PAGE = 40
DROPPED_UNASKED = 3
"""Taking back a slip or two and playing on is everyday use. To drop more undone events, the page asks first."""


class Journal(Panel, Generic[Kept, Facts]):
    load: Callable[[bytes | str, Progress | None], Kept]
    save: Callable[[Kept], str]
    event_types: ClassVar[saving.Types]
    _last: tuple[str, Kept] | None = None
    """Spares replaying the events for every tap."""

    def shown(self, kept: Kept, request: Act) -> Shown[Facts]:
        raise NotImplementedError

    def house(self, kept: Kept) -> HouseRules:
        raise NotImplementedError

    def slip(self, kept: Kept, event: Event[Any]) -> int | None:
        """The place in the log of a mistaken tap that this event only takes back."""
        raise NotImplementedError

    def kept(self, request: Act, progress: Progress | None) -> Kept:
        if not self._last or self._last[0] != request.save:
            self._last = request.save, self.load(request.save, progress)
        return self._last[1]

    def event(self, request: Act) -> Event[Any]:
        return read_event(request.event, request.draft, self.event_types)

    def act(self, request: Act, progress: Progress | None) -> Shown[Facts] | Document:
        if request.do == "open":
            opened = self.load(request.upload(), progress)
            return self.changed(opened, request, f"The game is open at {opened.state.time}.")
        if request.do == "rule":
            house = self.house(self.kept(request, progress)) if request.save else request.house
            rule = book.rule(request.text or "")
            return Document(html=mark_terms(render("journal.reading", rule, rule.under(house)), set()))
        kept = self.kept(request, progress)
        match request.do:
            case "show":
                return self.shown(kept, request)
            case "play":
                return self.play(kept, self.event(request), request)
            case "undo":
                return self.changed(kept.undo(), request, f"Undone: {_news(kept)}")
            case "redo":
                return self.changed(kept.redo(), request)
            case "go":
                return self.changed(kept.at(request.position), request)
        raise RuleError("This page does not know that request.")

    def play(self, kept: Kept, event: Event[Any], request: Act) -> Changed[Facts]:
        if (place := self.slip(kept, event)) is not None:
            return self.played(kept, kept.without(place), request, "Taken back. That box is as it was.")
        after = kept.play(event)
        reply = self.played(kept, after, request)
        if cautions := [each for each in after.events[-1].cautions(kept.state) if each.asks]:
            reply["cautions"] = render("journal.cautions", cautions)
        return reply

    def played(self, before: Kept, after: Kept, request: Act, news: str = "") -> Changed[Facts]:
        """For a new action, which takes the place of whatever was undone."""
        reply = self.changed(after, request, news)
        if before.undone > DROPPED_UNASKED:
            reply["drops"] = before.undone
        return reply

    def changed(self, kept: Kept, request: Act, news: str = "") -> Changed[Facts]:
        self._last = self.save(kept), kept
        shown = self.shown(kept, request)
        return {
            "parts": shown["parts"],
            "facts": shown["facts"],
            "save": self._last[0],
            "news": news or _news(kept),
            "quiet": not (news or kept.state.report),
        }


def read_event(
    fixed: dict[str, object] | None, typed: forms.Fields | None, types: saving.Types
) -> Event[Any]:
    return saving.read_event(fixed and forms.event(fixed, forms.read(typed), types), types)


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
    return render("journal.log", kept, pages[page], page, len(pages), WARNING)
