"""Pages rendered for one link, so that its answer is in the first HTML."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from markupsafe import Markup

from rulekit import HouseRules
from widgets.app.server.worker_process import WorkerProcess
from widgets.app.site.site import Site
from widgets.pages.calculator.panel import CalculatorPanel

MOST_WAITING = 4
LONGEST_SECONDS = 1.0
"""A calculator that takes longer is stopped, and left to the reader's own kernel."""


class Prerenderer:
    """One page at a time, off the server's own thread. When too many wait, a link gets the ordinary page."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.links_waiting = 0
        self.worker = ThreadPoolExecutor(1)
        self.calculator_process = CalculatorProcess()
        self.worker.submit(self.calculator_process.start)
        self.slides_waiting = 0
        """Those that rooms are waiting for. A link does not wait behind them, since one may take seconds."""

    async def page(self, name: str, link: Mapping[str, str]) -> str | None:
        has_inputs = "house" in link or any("." in key for key in link)
        is_busy = self.links_waiting >= MOST_WAITING or self.slides_waiting > 0
        # The presenter's answer must stay hidden.
        if not has_inputs or "present" in link or is_busy:
            return None
        self.links_waiting += 1
        try:
            made = self.worker.submit(self.site.html, name, link, self.calculator_process.framed)
            return await asyncio.wrap_future(made)
        finally:
            self.links_waiting -= 1


class CalculatorProcess(WorkerProcess):
    def framed(self, panel: CalculatorPanel, house: HouseRules) -> Markup | None:
        return self.run(partial(panel.framed, house), LONGEST_SECONDS)
