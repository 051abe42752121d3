"""The parts of the reference page, for a notebook's cells."""

from widgets.cells import PanelWidget, TextWidget
from widgets.pages.reference import parts


def changes() -> TextWidget:
    return TextWidget(parts.listing("changes"))


def quick_reference() -> TextWidget:
    return TextWidget(parts.quick_reference())


def house_rules() -> PanelWidget:
    return PanelWidget(parts.HouseSheet())


def tactics() -> TextWidget:
    return TextWidget(parts.listing("tactics"))


def rulings() -> TextWidget:
    return TextWidget(parts.listing("rulings"))


def gaps() -> TextWidget:
    return TextWidget(parts.listing("gaps"))


def glossary() -> TextWidget:
    return TextWidget(parts.listing("glossary"))
