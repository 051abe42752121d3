"""What one reader may ask of the server, and how many readers this machine has room for."""

import contextlib
import sys
import time
from dataclasses import dataclass, field

MOST_PAGES = 6
"""Live pages for one reader. Another takes the place of the one that they used least lately."""
MOST_UNANSWERED = 100
"""Messages that a page has sent and its kernel has not got to."""
MOST_WAITING_BYTES = 16 * 2**20
"""Of those messages, and again of replies that the page has not read."""
MESSAGES_A_SECOND, BURST = 150, 300
BYTES_AS_A_MESSAGE = 100_000

FILES_A_PAGE, FILES_SPARE = 24, 80
"""A browser holds 21: its connections, and the sockets to its kernel. Starting a kernel takes a few more."""
WINDOWS_SOCKETS = 512


@dataclass
class Allowance:
    """A page's messages, as a bucket that refills."""

    left: float = BURST
    counted: float = field(default_factory=time.monotonic)

    def spend(self, messages: float) -> bool:
        now = time.monotonic()
        self.left = min(BURST, self.left + (now - self.counted) * MESSAGES_A_SECOND) - messages
        self.counted = now
        return self.left >= 0


def room_for(pages: int) -> int:
    """Raise the open-file limit to what these pages need, and say how many fit in what was granted."""
    if sys.platform == "win32":
        granted = WINDOWS_SOCKETS
    else:
        import resource

        needed = FILES_SPARE + FILES_A_PAGE * pages
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return pages
        wanted = max(soft, needed, 4096)  # readers who are only reading hold connections too
        with contextlib.suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
        granted = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return max(1, min(pages, (granted - FILES_SPARE) // FILES_A_PAGE))
