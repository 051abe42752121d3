"""Voila, serving the book's pages and nothing else.

Our routes replace Voila's, which hold a page until its kernel has run, list the folder, and leak a kernel at each
reload. Its kernel manager, websocket and front end stay.
"""

import asyncio
import gc
import logging
import re
import signal
import socket
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import zmq
from jupyter_events import EventLogger
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import GZipContentEncoding
from traitlets.config import Config
from voila.app import Voila

from widgets.app.export import packing
from widgets.app.server import channels, handlers, limits
from widgets.app.server.prerenderer import Prerenderer
from widgets.app.server.readers import KERNEL_CONFIG, Readers
from widgets.app.server.rooms import api, phone_page
from widgets.app.server.rooms.directory import Directory
from widgets.app.server.rooms.slides import Slides
from widgets.app.settings import Settings, SetupError
from widgets.app.site import frontend
from widgets.app.site.addresses import HOME
from widgets.app.site.site import Site
from widgets.core.messages import LARGEST_MESSAGE

KERNEL = r"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
SOCKETS_A_PAGE = 12
SWEEP_MILLISECONDS = 5000


class Rulebook(Voila):  # type: ignore[misc]  # Voila is untyped
    def __init__(
        self, site: Site, chosen: Settings, sockets: list[socket.socket], ready: Callable[[], None]
    ) -> None:
        config = Config(KERNEL_CONFIG)
        config.VoilaConfiguration.extension_allowlist = frontend.EXTENSIONS
        super().__init__(config=config, log_level=logging.WARNING)
        self.site, self.chosen, self.sockets, self.ready = site, chosen, sockets, ready
        self.base_url = chosen.base_url
        self.event_logger = EventLogger()  # or each kernel makes its own, which `logging` keeps for ever
        self.config_file_paths: list[str] = []  # a voila.json meant for other work must not change the book

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # ZeroMQ has a limit of its own, which about 130 pages would reach.
        self.kernel_manager.context.set(zmq.MAX_SOCKETS, 1000 + SOCKETS_A_PAGE * self.chosen.max_readers)
        site = self.site
        site.front_end = frontend.page_config(self)
        self.readers = Readers(self.kernel_manager, site, self.chosen)
        self.rooms = Directory(limits.open_files(self.chosen.max_readers), lambda: len(self.readers.visits))
        files: dict[str, bytes | Path] = {
            **dict(site.files.values()),
            **site.linked_files,
            **frontend.own_files(),
            **frontend.extension_files(self),
        }
        prerenderer = Prerenderer(site)
        return settings | {
            "readers": self.readers,
            # Made once, so that text never waits for a kernel.
            "pages": {name: site.html(name) for name in [HOME, *site.contents]},
            "packed": cache(lambda: asyncio.ensure_future(asyncio.to_thread(self._pack))),
            "prerenderer": prerenderer,
            "rooms": self.rooms,
            "slides": Slides(prerenderer),
            "site": site,
            "missing": site.html(""),
            "files": {address: handlers.File(address, source) for address, source in files.items()},
            "linked_files": {
                name: to for page in site.pages.values() for name, to in page.links.addresses.items()
            },
            "websocket_max_message_size": LARGEST_MESSAGE,
            "log_function": lambda _handler: None,
        }

    def _pack(self) -> None:
        files = {
            address: handlers.File(address, content) for address, content in self.site.pack.files.items()
        }
        for file in files.values():
            _ = file.gzipped  # compressed here, off the server's own thread
        for line in self.site.pack.report():
            print(line, flush=True)
        self.app.settings["files"].update(files)

    async def _pack_early(self) -> None:
        """A club is told which of its code is published, without waiting for a reader to ask for it."""
        if self.site.pack.club_calculators and not packing.missing():
            try:
                await self.app.settings["packed"]()
            except SetupError as error:
                print(error, flush=True)

    def init_handlers(self) -> list[tuple[str, type]]:
        routes = {
            r"/(static/py(?:thon|odide)-.+)": handlers.Python,
            r"/(static/.+)": handlers.Static,
            rf"/api/kernels/{KERNEL}": handlers.Kernel,
            rf"/api/kernels/{KERNEL}/channels": channels.Channels,
            r"/api/probe": channels.Probe,
            rf"/voila/api/shutdown/{KERNEL}": handlers.Shutdown,
            r"/api/rooms/(open|resume|show|tally|close)": api.Teacher,
            r"/api/rooms/(view|guess)": api.Phone,
            r"/(?i:room)/([^/.]*)/?": phone_page.PhonePage,
        }
        if "room" not in self.site.contents:  # a club's own page keeps its address
            routes[r"/(?i:room)()"] = phone_page.PhonePage
        routes[r"(/.*|)"] = handlers.Page
        # jupyter-server-proxy escapes the prefix a second time, as in a hub user's name with a + or an accent.
        base = self.base_url.rstrip("/")
        prefix = f"(?:{re.escape(base)}|{re.escape(quote(base, safe='/@+'))})"
        return [(prefix + route, handler) for route, handler in routes.items()]

    def listen(self) -> None:
        self.app.add_transform(GZipContentEncoding)
        HTTPServer(self.app, max_body_size=2**16).add_sockets(self.sockets)
        self.ioloop = IOLoop.current()
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._handle_signal_stop)
        self.ioloop.add_callback(self.readers.watch)
        PeriodicCallback(self.rooms.sweep, SWEEP_MILLISECONDS).start()
        self.ioloop.add_callback(self.ready)
        self.ioloop.add_callback(self._pack_early)
        gc.collect()
        gc.freeze()  # so that the readers' watch has only what came later to collect
        self.ioloop.start()
        self.ioloop.run_sync(self.readers.close)
        self.stop()

    def _handle_signal_stop(self, _signal: int, _frame: object) -> None:
        self.ioloop.asyncio_loop.call_soon_threadsafe(self.ioloop.stop)  # type: ignore[attr-defined]
