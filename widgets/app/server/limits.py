"""What one reader may ask of the server, and how many readers this machine has room for."""

import contextlib
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field

MOST_PAGES = 6
"""Live pages for one reader. Another evicts their least recently used."""
MOST_UNANSWERED = 100
"""Messages that a page has sent and its kernel has not got to."""
MOST_WAITING_BYTES = 16 * 2**20
"""Of those messages, and again of replies that the page has not read."""
MESSAGES_A_SECOND, BURST = 150, 300
BYTES_AS_A_MESSAGE = 100_000

FILES_A_PAGE, FILES_SPARE = 24, 80
"""A browser holds 21: its connections, and the sockets to its kernel. Starting a kernel takes a few more."""
FILES_A_PHONE = 3
"""A phone in a room has no kernel. It holds the connections that brought its page, and waits on one of them."""
WINDOWS_SOCKETS = 512

MOST_ROOMS, ROOMS_AN_ADDRESS, ROOMS_A_BROWSER = 50, 25, 3
MOST_PHONES, PHONES_A_ROOM = 600, 150
MOST_POLLS = 3
"""Requests of one browser that wait for news of one room. Another takes the place of the oldest."""
MOST_QUESTIONS = 60
"""Those whose guesses a room keeps. A lesson has no more slides than this."""
LARGEST_MOVE, LARGEST_GUESS = 48_000, 1_000
"""In bytes."""
TEACHERS_RATE, PHONES_RATE = (50, 100), (10, 30)
"""Requests a second, and the burst. A clicker that is held down makes about 30 a second."""
MOST_WRONG_CODES, MOST_OPENINGS, RECENT_SECONDS = 60, 120, 10 * 60
"""Different codes that one address may try, and different rooms that it may open, in that time."""
ROOM_IDLE_SECONDS = 60 * 60
"""Without a move of the teacher's."""
PHONE_AWAY_SECONDS = 2 * 60
"""A phone that is silent for so long gives up its seat. Its guesses stay."""

Clock = Callable[[], float]


@dataclass
class TokenBucket:
    """A rate limit. The defaults are those for a page's messages."""

    a_second: float = MESSAGES_A_SECOND
    burst: float = BURST
    clock: Clock = time.monotonic
    left: float = field(init=False)
    counted: float = field(init=False)

    def __post_init__(self) -> None:
        self.left, self.counted = self.burst, self.clock()

    def spend(self, messages: float) -> bool:
        now = self.clock()
        self.left = min(self.burst, self.left + (now - self.counted) * self.a_second) - messages
        self.counted = now
        return self.left >= 0


def files_for(pages: int, phones: int = 0) -> int:
    return FILES_SPARE + FILES_A_PAGE * pages + FILES_A_PHONE * phones


def open_files(pages: int) -> int:
    """Raise the open-file limit to what these pages and full rooms need, and say what was granted."""
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    needed = files_for(pages, MOST_PHONES)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return needed
    wanted = max(soft, needed, 4096)  # readers who are only reading hold connections too
    with contextlib.suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def pages_that_fit(pages: int) -> int:
    """How many of these pages fit in the open files that the system grants."""
    return max(1, min(pages, (open_files(pages) - FILES_SPARE) // FILES_A_PAGE))
