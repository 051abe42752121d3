"""One kernel for each open page: started on request, and ended when its page has gone."""

import asyncio
import gc
import logging
import os
import time
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from widgets.app.kernels import fork, inside
from widgets.app.server.reader_slots import STARTING_SECONDS, Visit, kernel_to_evict
from widgets.app.settings import Settings
from widgets.app.site import running
from widgets.app.site.site import Site, Started
from widgets.jupyter.panel import PUBLISHED

AWAY_SECONDS = 20
"""How long a dropped connection has to come back. After that the page gets a new kernel."""

log = logging.getLogger(__name__)


KERNEL_CONFIG = {
    "VoilaConfiguration": {"kernel_spec_manager_class": fork.OwnPython},
    "KernelManager": {"autorestart": False, "transport": fork.TRANSPORT},
    # A page asks again for what it missed, so nothing need pile up while it is away.
    "MappingKernelManager": {"buffer_offline_messages": False},
}


class PageClosed(Exception):  # noqa: N818 - a state, not a fault
    """The page went while its kernel was starting."""


class Readers:
    def __init__(self, kernels: Any, site: Site, settings: Settings) -> None:  # noqa: ANN401
        self.kernels = kernels  # Voila's manager, whose class is made at run time
        self.site, self.settings = site, settings
        self.visits: dict[str, Visit] = {}
        self._socket_closers: dict[str, Callable[[], None]] = {}
        self._start_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def owns(self, reader: str, kernel_id: str) -> bool:
        return kernel_id in self.visits and self.visits[kernel_id].reader == reader

    def seen(self, kernel_id: str) -> None:
        self.visits[kernel_id].expires = time.monotonic() + AWAY_SECONDS

    def used(self, kernel_id: str) -> None:
        if visit := self.visits.get(kernel_id):
            visit.used = time.monotonic()

    def attach_socket(self, kernel_id: str, close_socket: Callable[[], None]) -> bool:
        """A page has one socket: a new one closes the old. False, and it is closed, if the kernel has gone."""
        if kernel_id not in self.visits:
            close_socket()
            return False
        self._close_socket(kernel_id)
        self._socket_closers[kernel_id] = close_socket
        return True

    def _close_socket(self, kernel_id: str) -> None:
        if close_socket := self._socket_closers.pop(kernel_id, None):
            close_socket()

    def can_start(self, page: str, kernel_id: str) -> bool:
        is_new = kernel_id not in self.visits and kernel_id not in self.kernels
        return is_new and page in self.site.pages and self.site.pages[page].needs_python

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self.kernels and await self.kernels.get_kernel(kernel_id).is_alive()

    async def start(self, reader: str, page: str, kernel_id: str) -> Started:
        """Start a kernel, and make the page's widgets in it."""
        evicted = kernel_to_evict(self.visits, reader, self.settings.max_readers)
        ending = self.end(evicted) if evicted else None
        visit = self.visits[kernel_id] = Visit(reader)
        try:
            if ending:
                await ending
            # One start at a time for each reader, so that their reloads wait only for each other.
            async with self._start_locks.setdefault(reader, asyncio.Lock()):
                await self._launch(kernel_id, visit)
                visit.cells = asyncio.create_task(self._run(kernel_id, page))
                await asyncio.wait([visit.cells])
            if self.visits.get(kernel_id) is not visit:
                raise PageClosed
            visit.used, visit.expires = time.monotonic(), time.monotonic() + STARTING_SECONDS
            return visit.cells.result()
        except BaseException:
            if self.visits.get(kernel_id) is visit:
                await self.end(kernel_id)
            raise

    async def _launch(self, kernel_id: str, visit: Visit) -> None:
        if self.visits.get(kernel_id) is not visit:
            raise PageClosed
        folder = self.kernels.connection_dir
        environment = {**os.environ, PUBLISHED: kernel_id, "IPYTHONDIR": folder}
        await self.kernels.start_kernel(kernel_id=kernel_id, cwd=folder, env=environment)
        if self.visits.get(kernel_id) is not visit:  # a launch cannot be stopped halfway
            await self.kernels.shutdown_kernel(kernel_id, now=True)
            raise PageClosed

    async def _run(self, kernel_id: str, name: str) -> Started:
        manager, page = self.kernels.get_kernel(kernel_id), self.site.pages[name]
        if page.run:
            run = running.Run(page.notebook, manager)
            await run.execute_all(self.site.book.house, is_for_reader=True)
            return await asyncio.to_thread(self.site.started, name, run)
        # The book's own pages take one request, on the shell channel, so there is no handshake to wait for.
        client = manager.client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            panels = {slot.slot: slot.panel for slot in page.slots}
            return {"widgets": await running.call(client, inside.widgets_for, panels), "cells": {}}
        finally:
            client.shell_channel.stop()

    def end(self, kernel_id: str) -> asyncio.Future[None]:
        """The slot is free at once: a kernel holds nothing that the browser does not."""
        visit = self.visits.pop(kernel_id, None)
        self._close_socket(kernel_id)
        if not (visit and visit.cells):
            return asyncio.ensure_future(asyncio.sleep(0))
        visit.cells.cancel()
        return asyncio.create_task(self.kernels.shutdown_kernel(kernel_id, now=True))

    async def watch(self) -> None:
        """End kernels that have died, lost their page, or sat unused. Phones seldom say that they are leaving."""
        while True:
            await asyncio.sleep(1)
            for kernel_id in list(self.visits):
                try:
                    if await self._has_expired(kernel_id):
                        await self.end(kernel_id)
                except Exception:  # one kernel's trouble must not stop the watch
                    log.exception("Could not end a kernel")
            # Jupyter's objects refer to each other, and Python would let those of hundreds of visits pile up.
            gc.collect()

    async def _has_expired(self, kernel_id: str) -> bool:
        visit = self.visits.get(kernel_id)
        if not (visit and visit.ready):
            return False
        if self.kernels.kernel_model(kernel_id)["connections"]:
            self.seen(kernel_id)
        unused = time.monotonic() - visit.used
        if time.monotonic() > visit.expires or unused > 60 * self.settings.idle_minutes:
            return True
        return not await self.is_alive(kernel_id)

    async def close(self) -> None:
        await asyncio.gather(*map(self.end, list(self.visits)), return_exceptions=True)
