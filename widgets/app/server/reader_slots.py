"""Who holds the server's reader slots, one for each live page, and who is evicted when all are taken."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from widgets.app.server.limits import MOST_PAGES, TokenBucket
from widgets.app.site.site import Started

STARTING_SECONDS = 120
"""How long a slow phone may take to connect for the first time."""
UNUSED_SECONDS = 30
"""After this long, even a reader's only page can be evicted, if it is hidden."""


class NoFreeSlot(Exception):  # noqa: N818 - a state, not a fault
    """As many pages are in use as the host allows."""


@dataclass
class Visit:
    """One open page, with a kernel of its own."""

    reader: str
    hidden: bool = False
    used: float = field(default_factory=time.monotonic)
    expires: float = field(default_factory=lambda: time.monotonic() + STARTING_SECONDS)
    rate_limit: TokenBucket = field(default_factory=TokenBucket)
    cells: asyncio.Task[Started] | None = None
    """Runs the page's cells, once the kernel has been launched."""

    @property
    def ready(self) -> bool:
        return bool(self.cells and self.cells.done())


def kernel_to_evict(visits: Mapping[str, Visit], reader: str, slots: int) -> str | None:
    """The kernel that must end before this reader can have another, if any. Raises NoFreeSlot if none may."""
    held = Counter(visit.reader for visit in visits.values())
    if held[reader] < MOST_PAGES and len(visits) < slots:
        return None

    def may_evict(visit: Visit) -> bool:
        if held[reader]:
            return visit.reader == reader
        return held[visit.reader] > 1 or (visit.hidden and time.monotonic() - visit.used > UNUSED_SECONDS)

    def priority(kernel: str) -> tuple[bool, bool, float]:
        """The lowest goes first: a hidden page, then one of a reader's several, then the longest unused."""
        visit = visits[kernel]
        return not visit.hidden, held[visit.reader] == 1, visit.used

    choices = [kernel for kernel, visit in visits.items() if may_evict(visit)]
    if not choices:
        raise NoFreeSlot
    return min(choices, key=priority)
