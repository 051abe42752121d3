"""For the page `/duel`."""

from widgets.cells import PanelWidget
from widgets.pages.duel.panel import Duel

__all__ = ["duel"]


def duel() -> PanelWidget:
    """The annotated duel."""
    return PanelWidget(Duel())
