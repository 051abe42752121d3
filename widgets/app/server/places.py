"""Who holds the server's places, and who gives way when they are all taken."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from widgets.app.server.limits import MOST_PAGES, Allowance
from widgets.app.site.site import Started

STARTING_SECONDS = 120
"""How long a slow phone may take to connect for the first time."""
UNUSED_SECONDS = 30
"""After this long, even a reader's only page gives way, if it is hidden."""


class Full(Exception):  # noqa: N818 - a state, not a fault
    """As many pages are in use as the host allows."""


@dataclass
class Visit:
    """One open page, with a kernel of its own."""

    reader: str
    hidden: bool = False
    used: float = field(default_factory=time.monotonic)
    expires: float = field(default_factory=lambda: time.monotonic() + STARTING_SECONDS)
    allowance: Allowance = field(default_factory=Allowance)
    cells: asyncio.Task[Started] | None = None
    """Runs the page's cells, once the kernel has been launched."""

    @property
    def ready(self) -> bool:
        return bool(self.cells and self.cells.done())


def gives_way(visits: Mapping[str, Visit], reader: str, places: int) -> str | None:
    """The kernel that must end before this reader can have another, if any. Raises Full if none need."""
    held = Counter(visit.reader for visit in visits.values())
    if held[reader] < MOST_PAGES and len(visits) < places:
        return None

    def yields(visit: Visit) -> bool:
        if held[reader]:
            return visit.reader == reader
        return held[visit.reader] > 1 or (visit.hidden and time.monotonic() - visit.used > UNUSED_SECONDS)

    choices = [kernel for kernel, visit in visits.items() if yields(visit)]
    if not choices:
        raise Full
    return min(
        choices, key=lambda each: (not visits[each].hidden, held[visits[each].reader] == 1, visits[each].used)
    )
