"""For the page `/play`."""

from widgets.cells import PanelWidget
from widgets.pages.play.panel import Companion

__all__ = ["companion"]


def companion() -> PanelWidget:
    """The Canisters companion."""
    return PanelWidget(Companion())
