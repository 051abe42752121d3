"""One kernel for each open page: started on request, and ended when its page has gone."""

import asyncio
import logging
import os
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from widgets.app import fork
from widgets.app.pages import Page
from widgets.app.settings import Settings
from widgets.panel import PRERENDERED

STARTING_SECONDS = 120
"""How long a slow phone may take to connect for the first time."""
AWAY_SECONDS = 20
"""How long a dropped connection has to come back. After that the page gets a new kernel."""

log = logging.getLogger(__name__)


class OwnPython(KernelSpecManager):
    """Kernels run the server's Python, whichever others are installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        provisioner = "rulebook-fork" if fork.available() else "local-provisioner"
        return KernelSpec(
            argv=[*command, "--HistoryManager.enabled=False"],
            language="python",
            metadata={"kernel_provisioner": {"provisioner_name": provisioner}},
        )


KERNEL_CONFIG = {
    "VoilaConfiguration": {"kernel_spec_manager_class": OwnPython},
    # Sockets in a private folder cannot race for a port. Windows has none, and macOS limits their paths.
    "KernelManager": {"autorestart": False, "transport": "ipc" if sys.platform == "linux" else "tcp"},
}


class Full(Exception):  # noqa: N818 - a state, not a fault
    """As many pages are open as the host allows."""


@dataclass
class Visit:
    reader: str
    ready: bool = False
    expires: float = field(default_factory=lambda: time.monotonic() + STARTING_SECONDS)


class Readers:
    def __init__(self, kernels: Any, pages: Mapping[str, Page], settings: Settings) -> None:  # noqa: ANN401
        self.kernels = kernels  # Voila's manager, whose class is made at run time
        self.pages, self.settings = pages, settings
        self.visits: dict[str, Visit] = {}

    def owns(self, reader: str, kernel_id: str) -> bool:
        visit = self.visits.get(kernel_id)
        return bool(visit and visit.ready and visit.reader == reader)

    def seen(self, kernel_id: str) -> None:
        self.visits[kernel_id].expires = time.monotonic() + AWAY_SECONDS

    def can_start(self, page: str, kernel_id: str) -> bool:
        is_new = kernel_id not in self.visits and kernel_id not in self.kernels
        return is_new and page in self.pages and bool(self.pages[page].live_cells)

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self.kernels and await self.kernels.get_kernel(kernel_id).is_alive()

    async def start(self, reader: str, page: str, kernel_id: str) -> dict[str, str]:
        """Start a kernel and run the page's cells in it. Gives the ids of their widgets, by cell."""
        if len(self.visits) >= self.settings.max_readers:
            raise Full
        visit = self.visits[kernel_id] = Visit(reader)
        try:
            folder = self.kernels.connection_dir
            environment = {**os.environ, PRERENDERED: "1", "IPYTHONDIR": folder}
            await self.kernels.start_kernel(kernel_id=kernel_id, cwd=folder, env=environment)
            widgets = await self._run(kernel_id, self.pages[page])
        except BaseException:
            await self.end(kernel_id)
            raise
        visit.ready = True
        return widgets

    async def _run(self, kernel_id: str, page: Page) -> dict[str, str]:
        """One request for all the cells, answered on the shell channel, so there is no handshake to wait for."""
        client = self.kernels.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            reply = await client.execute(
                f"from widgets.app.cells import come_alive\nmade = come_alive({page.live_cells!r})",
                user_expressions={"made": "made"},
                store_history=False,
                reply=True,
                timeout=STARTING_SECONDS,
            )
        finally:
            client.shell_channel.stop()
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"A cell failed: {reply['content']['ename']}: {reply['content']['evalue']}")
        widgets: dict[str, str] = reply["content"]["user_expressions"]["made"]["data"]["application/json"]
        return widgets

    async def end(self, kernel_id: str) -> None:
        """At once: a kernel holds nothing that the browser does not."""
        if self.visits.pop(kernel_id, None) and kernel_id in self.kernels:
            await self.kernels.shutdown_kernel(kernel_id, now=True)

    async def watch(self) -> None:
        """End kernels that have died, lost their page, or sat unused. Phones seldom say that they are leaving."""
        while True:
            await asyncio.sleep(1)
            for kernel_id in list(self.visits):
                try:
                    if await self._is_spent(kernel_id):
                        await self.end(kernel_id)
                except Exception:  # one kernel's trouble must not stop the watch
                    log.exception("Could not end a kernel")

    async def _is_spent(self, kernel_id: str) -> bool:
        visit = self.visits.get(kernel_id)
        if not (visit and visit.ready):
            return False
        if self.kernels.kernel_model(kernel_id)["connections"]:
            self.seen(kernel_id)
        unused = time.time() - self.kernels.get_kernel(kernel_id).last_activity.timestamp()
        if time.monotonic() > visit.expires or unused > 60 * self.settings.idle_minutes:
            return True
        return not await self.is_alive(kernel_id)

    async def close(self) -> None:
        await asyncio.gather(*map(self.end, list(self.visits)), return_exceptions=True)
