"""Results that draw themselves in a notebook, through whichever installed package offers to.

rulekit then imports nothing above it. With no such package, a notebook shows the plain repr.
"""

from collections.abc import Callable
from functools import cache

ENTRY_POINTS = "rulekit.display"
"""The group in which a package declares `html`: a function from a result to its HTML."""


@cache
def _drawer() -> Callable[[object], str] | None:
    from importlib.metadata import entry_points  # slow to import, and only a notebook needs it

    return next((each.load() for each in entry_points(group=ENTRY_POINTS, name="html")), None)


class Drawn:
    def _repr_html_(self) -> str | None:
        """With None, a notebook shows the plain repr."""
        draw = _drawer()
        return draw(self) if draw else None
