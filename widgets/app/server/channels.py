"""The websocket between a page and its kernel. A page that abuses it loses that kernel, and no one else is slowed."""

import asyncio
import re
from collections import deque
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from widgets.app.server import limits
from widgets.app.server.handlers import own_kernel

FINISHED = re.compile(rb'"execution_state": ?"idle"')
CONNECTING = 30
"""What opening a socket costs, in messages."""
POLICY_VIOLATION = 1008


def _says_idle(message: str | bytes) -> bool:
    """A kernel says so after each request. Only the message's end is read, since a reply may be megabytes."""
    ending = message[-400:]
    return bool(FINISHED.search(ending if isinstance(ending, bytes) else ending.encode()))


class Connection(ZMQChannelsWebsocketConnection):
    async def prepare(self) -> None:
        """As Jupyter's, which never cancels its timer and so holds each visit for a minute.

        Jupyter's also lists the socket, for good if it then fails to open. `Readers.attach_socket` replaces that list.
        """
        self.session.key = self.kernel_manager.session.key
        answered = self.request_kernel_info()  # type: ignore[no-untyped-call]
        await asyncio.wait([answered], timeout=self.kernel_info_timeout)
        if self.kernel_info_channel:  # the kernel ended first, and the loop would keep this open
            self.kernel_info_channel.close()


class Channels(VoilaKernelWebsocketHandler):  # type: ignore[misc]  # Voila is untyped
    kernel_websocket_connection_class = Connection

    async def get(self, kernel_id: str) -> None:
        self.readers = own_kernel(self, kernel_id)
        self.visit = self.readers.visits[kernel_id]
        self.unanswered: deque[int] = deque()
        self.unread = 0
        if not self.visit.rate_limit.spend(CONNECTING):
            self.send_error(429)
            return
        self.readers.seen(kernel_id)
        await super().get(kernel_id)

    def get_websocket_protocol(self) -> object:
        """Jupyter's own pings keep a socket open. Tornado would read their milliseconds as seconds, and warn."""
        if protocol := super().get_websocket_protocol():
            protocol.params.ping_interval = None
        return protocol

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)  # or each answer waits 40 ms behind the "busy" message before it
        if self.readers.attach_socket(kernel_id, self._close_at_once):
            await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        self.unanswered.append(len(message))
        if not self.visit.rate_limit.spend(1 + len(message) / limits.BYTES_AS_A_MESSAGE):
            self._cut_off("Too many messages a second.")
        elif (
            len(self.unanswered) > limits.MOST_UNANSWERED or sum(self.unanswered) > limits.MOST_WAITING_BYTES
        ):
            self._cut_off("Too many messages without waiting for an answer.")
        else:
            self.readers.used(self.kernel_id)
            super().on_message(message)

    def write_message(self, message: str | bytes, binary: bool = False) -> None:
        if self.ws_connection is None or self.ws_connection.is_closing():
            return
        size = len(message)
        if self.unanswered and _says_idle(message):
            self.unanswered.popleft()
        if self.unread + size > limits.MOST_WAITING_BYTES:
            self._cut_off("Too many replies left unread.")
            return
        sending = super().write_message(message, binary)
        if sending:
            self.unread += size
            sending.add_done_callback(lambda sent: self._read(sent, size))

    def _read(self, sent: asyncio.Future[None], size: int) -> None:
        self.unread -= size
        if not sent.cancelled():
            sent.exception()  # a page that has gone is no fault, and asyncio logs one that is not looked at

    def _cut_off(self, reason: str) -> None:
        self._close_at_once(POLICY_VIOLATION, reason)
        IOLoop.current().add_callback(self.readers.end, self.kernel_id)

    def _close_at_once(self, code: int | None = None, reason: str | None = None) -> None:
        """Without waiting for the page to agree: Tornado would go on reading a flood for five seconds."""
        if connection := self.ws_connection:
            self.close(code, reason)
            connection.stream.close()

    def on_close(self) -> None:
        if self.ping_callback:
            self.ping_callback.stop()  # or it holds the visit until the next ping is due
        if hasattr(self.connection, "session_key") and self.connection.channels:
            super().on_close()

    def write_error(self, status_code: int, **_details: Any) -> None:  # noqa: ANN401 - Tornado's signature
        self.finish()


class Probe(WebSocketHandler):
    """Lets a page find out whether websockets get through at all."""

    def open(self, *_args: str, **_kwargs: str) -> None:
        self.close()
