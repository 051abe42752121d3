"""The log of a game or of a ship, a page at a time."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from rulekit.history import WARNING, History
from widgets.render.markup import render

PAGE_LENGTH = 40


def log(history: History[Any], page: int, is_idle: Callable[[Any], bool] = lambda _event: False) -> Markup:
    """Newest first. A state with nothing to report is left out, if an idle event follows it."""
    last = len(history.events)

    def is_listed(position: int) -> bool:
        if history.states[position].report or position in (last, history.position):
            return True
        return not is_idle(history.events[position])

    positions = [position for position in range(last, -1, -1) if is_listed(position)]
    pages = [positions[start : start + PAGE_LENGTH] for start in range(0, len(positions), PAGE_LENGTH)]
    page = min(max(page, 0), len(pages) - 1)
    return render("journal.log", history, pages[page], page, len(pages), WARNING)
