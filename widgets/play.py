"""The Canisters companion, for a notebook's cell."""

from widgets.cells import PanelWidget
from widgets.pages.play.panel import Companion


def companion() -> PanelWidget:
    """The Canisters companion."""
    return PanelWidget(Companion())
