"""The annotated duel, for a notebook's cell."""

from widgets.cells import PanelWidget
from widgets.pages.duel.panel import Duel

__all__ = ["duel"]


def duel() -> PanelWidget:
    """The annotated duel."""
    return PanelWidget(Duel())
