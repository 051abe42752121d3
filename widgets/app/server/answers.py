"""Pages made for one link, so that its answer is in the first HTML."""

import asyncio
import contextlib
import importlib
import multiprocessing
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from markupsafe import Markup

from rulekit import HouseRules
from widgets.app.kernels import fork
from widgets.app.site.site import Site
from widgets.pages.calculator.panel import CalculatorPanel

MOST_WAITING = 4
LONGEST_SECONDS = 1.0
"""A calculator that takes longer is stopped, and left to the reader's own kernel."""

Result = TypeVar("Result")


class Answers:
    """One page at a time, off the server's own thread. When too many wait, a link gets the ordinary page."""

    def __init__(self, site: Site) -> None:
        self.site, self.waiting, self.worker = site, 0, ThreadPoolExecutor(1)
        self.calculating = CalculatingProcess()
        self.worker.submit(self.calculating.start)

    async def page(self, name: str, link: Mapping[str, str]) -> str | None:
        has_inputs = "house" in link or any("." in key for key in link)
        # The presenter's answer must stay hidden.
        if not has_inputs or "present" in link or self.waiting >= MOST_WAITING:
            return None
        self.waiting += 1
        try:
            made = self.worker.submit(self.site.html, name, link, self.calculating.framed)
            return await asyncio.wrap_future(made)
        finally:
            self.waiting -= 1


class CalculatingProcess:
    """Works out calculators and slides. A thread of the server would slow other readers, and cannot be stopped."""

    process: BaseProcess
    pipe: Connection

    def __init__(self) -> None:
        self.is_running = False

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver" if fork.available() else "spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_calculate, args=[its_end], daemon=True)  # type: ignore[attr-defined]
        with its_end:
            self.process.start()
        self.pipe.recv()  # its imports do not count against a link's time
        self.is_running = True

    def stop(self) -> None:
        self.is_running = False
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def framed(self, panel: CalculatorPanel, house: HouseRules) -> Markup | None:
        return self.run(partial(panel.framed, house), LONGEST_SECONDS)

    def run(self, job: Callable[[], Result], seconds: float) -> Result | None:
        """None if it took too long, or the process ended. The job and its result travel as pickles."""
        with contextlib.suppress(EOFError, OSError):
            if not self.is_running:
                self.start()
            self.pipe.send(job)
            if self.pipe.poll(seconds):
                result: Result = self.pipe.recv()
                return result
        self.stop()
        return None


def _calculate(pipe: Connection) -> None:
    importlib.import_module("widgets.app.kernels.warm")  # a fork has it already
    with contextlib.suppress(EOFError, ConnectionError):  # the server has ended
        pipe.send("ready")
        while True:
            job = pipe.recv()
            pipe.send(job())
