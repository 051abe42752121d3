"""For the page `/basics`."""

from widgets.cells import TextWidget
from widgets.pages.basics import drawings
from widgets.pages.panel import Text

__all__ = ["drawing"]


def drawing(name: str) -> TextWidget:
    """A drawing for newcomers: `duel`, `ship`, `energy` or `shields`."""
    return TextWidget(Text(drawings.drawing(name)))
