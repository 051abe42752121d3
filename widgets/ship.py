"""The ship sheet, for a notebook's cell."""

from widgets.cells import PanelWidget
from widgets.pages.ship.panel import ShipSheet


def ship_sheet() -> PanelWidget:
    """The whole sheet. Its ships are kept in the reader's browser."""
    return PanelWidget(ShipSheet())
