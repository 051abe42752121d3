"""For the page `/ship`."""

from widgets.cells import PanelWidget
from widgets.pages.ship.panel import ShipSheet

__all__ = ["ship_sheet"]


def ship_sheet() -> PanelWidget:
    """The ship sheet."""
    return PanelWidget(ShipSheet())
