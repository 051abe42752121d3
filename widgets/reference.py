"""The parts of the reference page, for a notebook's cells."""

from widgets.cells import PanelWidget, TextWidget
from widgets.pages.reference import parts

__all__ = ["changes", "gaps", "glossary", "house_rules", "quick_reference", "rulings", "tactics"]


def changes() -> TextWidget:
    """The table of what changes at 2X."""
    return TextWidget(parts.listing("changes"))


def quick_reference() -> TextWidget:
    """Every rule in one line, to print."""
    return TextWidget(parts.quick_reference())


def house_rules() -> PanelWidget:
    """The sheet of house rules."""
    return PanelWidget(parts.HouseSheet())


def tactics() -> TextWidget:
    """Every rule's tactics."""
    return TextWidget(parts.listing("tactics"))


def rulings() -> TextWidget:
    """Every ruling."""
    return TextWidget(parts.listing("rulings"))


def gaps() -> TextWidget:
    """The list of what is not given."""
    return TextWidget(parts.listing("gaps"))


def glossary() -> TextWidget:
    """The glossary."""
    return TextWidget(parts.listing("glossary"))
