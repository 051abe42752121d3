"""The drawings on the page for newcomers, for a notebook's cells."""

from rulekit.checks import one_of
from widgets.cells import TextWidget
from widgets.pages.panel import Text
from widgets.render.markup import render


def drawing(name: str) -> TextWidget:
    """`duel`, `ship`, `energy` or `shields`."""
    return TextWidget(
        Text(render(f"basics.{one_of(name, ('duel', 'ship', 'energy', 'shields'), 'A drawing', '')}"))
    )
