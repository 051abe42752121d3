"""The parts of the reference page, all made from the book's records."""

from markupsafe import Markup

from rulekit import drones, engines, systems
from widgets.blocks import table
from widgets.markup import Text, render
from widgets.panel import Panel


def changes() -> Text:
    return Text(render("reference.changes"))


def quick_reference() -> Text:
    types = [
        (d.name, d.space, d.endurance, f"{d.warhead}{' + module' * d.module}", d.hp) for d in drones.TYPES
    ]
    reactors = [(name, reactor.space, reactor.bpv) for name, reactor in engines.REACTORS.items()]
    names, spaces, prices = zip(*reactors, strict=True)
    tables = {
        "drones": table("Drones", ["Type", "Space", "Turns", "Warhead", "hp"], types),
        "reactors": table("Reactor sizes", ["Type", *names], [("Space", *spaces), ("BPV", *prices)]),
        "holds": Markup("<p>The list: {}.</p>").format("; ".join(systems.HOLD_LIST)),
    }
    return Text(render("reference.quick", tables))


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
