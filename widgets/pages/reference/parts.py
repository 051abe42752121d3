"""The parts of the reference page, all made from the book's records."""

from markupsafe import Markup

from rulekit import HouseRules, drones, engines, systems
from widgets.core.blocks import table
from widgets.pages.panel import Panel, Text
from widgets.render.blocks import html
from widgets.render.markup import render


def listing(name: str) -> Text:
    """The changes, tactics, rulings, gaps or glossary."""
    return Text(render(f"reference.{name}"))


def quick_reference() -> Text:
    types = []
    for drone in drones.TYPES:
        warhead = f"{drone.warhead} + module" if drone.module else str(drone.warhead)
        types.append((drone.name, drone.space, drone.endurance, warhead, drone.hp))
    reactors = [(name, reactor.space, reactor.bpv) for name, reactor in engines.REACTORS.items()]
    names, spaces, prices = zip(*reactors, strict=True)
    tables = {
        "drones": html(table("Drones", ["Type", "Space", "Turns", "Warhead", "hp"], types)),
        "reactors": html(table("Reactor sizes", ["Type", *names], [("Space", *spaces), ("BPV", *prices)])),
        "holds": Markup("<p>The list: {}.</p>").format("; ".join(systems.HOLD_LIST)),
    }
    return Text(render("reference.quick", tables))


class HouseSheet(Panel):
    kind = "house"
    name = "house-rules"
    needs_python = False

    def html(self, house: HouseRules) -> Markup:
        return render("reference.house_sheet")
