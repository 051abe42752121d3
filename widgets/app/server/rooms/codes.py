"""A room's short code, and the limit on trying codes at random.

A code is a digest of its owner's cookie, a key and the time of the install.
"""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from widgets.app.server import limits
from widgets.app.server.limits import Clock
from widgets.app.server.rooms.room import digest

LETTERS, LENGTH = "BCDFGHJKMNPRSTVWXZ", 5
"""No vowels, so no words, and no letter that passes for another. That makes 1.9 million codes."""
INSTALLED = Path(__file__).stat().st_mtime_ns
"""Unknown to readers, so they cannot work out a key for a code. It outlasts a restart with nothing written."""
MOST_ADDRESSES = 1000


def codes_for(secret: str) -> Iterator[str]:
    """Always in the same order. A room takes the first that is free."""
    for attempt in count():
        number = int(digest(INSTALLED, secret, attempt), 16)
        yield "".join(LETTERS[number // len(LETTERS) ** digit % len(LETTERS)] for digit in range(LENGTH))


def read_code(typed: str) -> str:
    """Empty unless it could be a code."""
    code = re.sub(r"[\s-]", "", typed).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", code) else ""


class RecentCodes:
    """Each address may have `most`. A repeat is free, since after a restart a whole class asks for one missing room."""

    def __init__(self, most: int, clock: Clock) -> None:
        self.most, self.clock = most, clock
        self.tried: dict[str, dict[str, float]] = {}

    def allows(self, address: str, code: str) -> bool:
        tried = self.tried.get(address, {})
        return code in tried or len(tried) < self.most

    def note(self, address: str, code: str) -> None:
        self.tried.setdefault(address, {})[code] = self.clock()
        if len(self.tried) > MOST_ADDRESSES:
            del self.tried[next(iter(self.tried))]

    def forget_old(self) -> None:
        since = self.clock() - limits.RECENT_SECONDS
        for address, tried in list(self.tried.items()):
            recent = {code: when for code, when in tried.items() if when > since}
            if recent:
                self.tried[address] = recent
            else:
                del self.tried[address]
