"""The book's drawings of the game, for newcomers."""

from markupsafe import Markup

from rulekit.checks import one_of
from widgets.render.markup import render

DRAWINGS = {
    "duel": "Two ships on the map",
    "ship": "A ship’s boxes",
    "energy": "Sharing out energy",
    "shields": "Six shields",
}


def drawing(name: str) -> Markup:
    return render(f"basics.{one_of(name, DRAWINGS, 'A drawing', '')}")
