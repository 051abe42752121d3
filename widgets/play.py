"""The Canisters companion, for a notebook's cell."""

from widgets.cells import PanelWidget
from widgets.pages.play.panel import Companion

__all__ = ["companion"]


def companion() -> PanelWidget:
    """The Canisters companion."""
    return PanelWidget(Companion())
