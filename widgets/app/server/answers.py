"""Pages made for one link, so that its answer is in the first HTML."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from widgets.app.site.site import Site

MOST_WAITING = 4


class Answers:
    """One page at a time, off the server's own thread. When too many wait, a link gets the ordinary page."""

    def __init__(self, site: Site) -> None:
        self.site, self.waiting, self.worker = site, 0, ThreadPoolExecutor(1)

    async def page(self, name: str, link: Mapping[str, str]) -> str | None:
        has_inputs = "house" in link or any("." in key for key in link)
        # The presenter's answer must stay hidden.
        if not has_inputs or "present" in link or self.waiting >= MOST_WAITING:
            return None
        self.waiting += 1
        try:
            return await asyncio.wrap_future(self.worker.submit(self.site.html, name, link))
        finally:
            self.waiting -= 1
