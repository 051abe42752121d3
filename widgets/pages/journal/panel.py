"""What the companion and the ship sheet share. Each request brings the save, so Python holds nothing of value."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from rulekit import HouseRules, RuleError, book, saving
from rulekit.events import Event
from rulekit.history import History
from widgets.core.messages import Progress
from widgets.pages.journal import forms
from widgets.pages.journal.messages import Act, Changed, Document, Facts, Shown
from widgets.pages.panel import Panel
from widgets.render.markup import render
from widgets.render.terms import mark_terms

AnyHistory = TypeVar("AnyHistory", bound=History[Any])
DROPPED_UNASKED = 3
"""Taking back a slip or two and playing on is everyday use. To drop more undone events, the page asks first."""


class Journal(Panel, Generic[AnyHistory, Facts]):
    load: Callable[[bytes | str, Progress | None], AnyHistory]
    save: Callable[[AnyHistory], str]
    event_types: ClassVar[saving.Types]
    _last: tuple[str, AnyHistory] | None = None
    """Spares replaying the events for every tap."""

    def shown(self, history: AnyHistory, request: Act) -> Shown[Facts]:
        raise NotImplementedError

    def house(self, history: AnyHistory) -> HouseRules:
        raise NotImplementedError

    def mistaken_tap(self, history: AnyHistory, event: Event[Any]) -> int | None:
        """The position in the log of a tap that this event only takes back, if there is one."""
        raise NotImplementedError

    def history(self, request: Act, progress: Progress | None) -> AnyHistory:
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
            house = self.house(self.history(request, progress)) if request.save else request.house
            rule = book.rule(request.text or "")
            return Document(html=mark_terms(render("journal.reading", rule, rule.under(house)), set()))
        history = self.history(request, progress)
        match request.do:
            case "show":
                return self.shown(history, request)
            case "play":
                return self.play(history, self.event(request), request)
            case "undo":
                return self.changed(history.undo(), request, f"Undone: {_news(history)}")
            case "redo":
                return self.changed(history.redo(), request)
            case "go":
                return self.changed(history.at(request.position), request)
        raise RuleError("This page does not know that request.")

    def play(self, history: AnyHistory, event: Event[Any], request: Act) -> Changed[Facts]:
        mistake = self.mistaken_tap(history, event)
        if mistake is not None:
            return self.played(
                history, history.without(mistake), request, "Taken back. That box is as it was."
            )
        after = history.play(event)
        reply = self.played(history, after, request)
        cautions = [each for each in after.events[-1].cautions(history.state) if each.asks]
        if cautions:
            reply["cautions"] = render("journal.cautions", cautions)
        return reply

    def played(self, before: AnyHistory, after: AnyHistory, request: Act, news: str = "") -> Changed[Facts]:
        """For a new action, which takes the place of whatever was undone."""
        reply = self.changed(after, request, news)
        if before.undone > DROPPED_UNASKED:
            reply["drops"] = before.undone
        return reply

    def changed(self, history: AnyHistory, request: Act, news: str = "") -> Changed[Facts]:
        save = self.save(history)
        self._last = save, history
        shown = self.shown(history, request)
        return {
            "parts": shown["parts"],
            "facts": shown["facts"],
            "save": save,
            "news": news or _news(history),
            "quiet": not (news or history.state.report),
        }


def read_event(
    fixed: dict[str, object] | None, typed: forms.Fields | None, types: saving.Types
) -> Event[Any]:
    whole = forms.event(fixed, forms.read(typed), types) if fixed else fixed
    return saving.read_event(whole, types)


def _news(history: History[Any]) -> str:
    """What the last event did."""
    return " ".join(history.state.report) or f"It is {history.state.time}."
