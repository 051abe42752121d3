"""The parts of the reference page, all made from the book's records."""

from markupsafe import Markup

from widgets.markup import Text, render
from widgets.panel import Panel


def changes() -> Text:
    return Text(render("reference.changes"))


def quick_reference() -> Text:
    return Text(render("reference.quick"))


def rulings() -> Text:
    return Text(render("reference.rulings"))


def gaps() -> Text:
    return Text(render("reference.gaps"))


def glossary() -> Text:
    return Text(render("reference.glossary"))


class HouseSheet(Panel):
    kind = "house"
    needs_kernel = False

    def html(self) -> Markup:
        return render("reference.house_sheet")


def house_rules() -> HouseSheet:
    return HouseSheet("house-rules")
