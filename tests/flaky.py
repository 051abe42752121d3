"""A bad line between a browser and a server, both on loopback."""

import asyncio
import contextlib
import threading
import time

from tests.support import free_port


class Line:
    """A TCP proxy. Its `state` is one of:

    - "up"
    - "down": connections are closed as they are made
    - "deaf": nothing gets back from the server, although the connections stay open
    - "no websockets": HTTP passes, and an upgrade is refused
    - "ended": everything is answered 424, as by a Binder that has been shut down
    """

    def __init__(self, server_port, round_trip=0.0):
        self.server_port, self.round_trip = server_port, round_trip
        self.port, self.state, self.sockets_opened = free_port(), "up", 0
        self.url = f"http://127.0.0.1:{self.port}"
        self._writers = set()

    def __enter__(self):
        started = threading.Event()

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            listener = await asyncio.start_server(self._join, "127.0.0.1", self.port)
            started.set()
            await self._stop.wait()
            listener.close()

        self._thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
        self._thread.start()
        started.wait()
        return self

    def __exit__(self, *_):
        self.cut("down")
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def cut(self, then="up"):
        """Drop every connection, with whatever it was carrying."""

        async def drop():
            self.state = then
            for writer in list(self._writers):
                writer.transport.abort()

        asyncio.run_coroutine_threadsafe(drop(), self._loop).result()

    async def _join(self, from_browser, to_browser):
        writers = {to_browser}
        with contextlib.suppress(OSError, asyncio.CancelledError):
            if self.state != "down":
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server_port)
                writers.add(to_server)
                self._writers |= writers
                ways = [
                    self._carry(from_browser, to_server, lambda data: self._admit(data, to_browser)),
                    self._carry(from_server, to_browser, self._hearing()),
                ]
                _, unfinished = await asyncio.wait(
                    map(asyncio.create_task, ways), return_when="FIRST_COMPLETED"
                )
                for way in unfinished:
                    way.cancel()
        self._writers -= writers
        for writer in writers:
            writer.close()

    def _admit(self, data, to_browser):
        is_upgrade = b"upgrade: websocket" in data.lower()
        refusal = 424 if self.state == "ended" else 403 if self.state == "no websockets" and is_upgrade else 0
        if refusal:
            to_browser.write(b"HTTP/1.1 %d No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % refusal)
        self.sockets_opened += is_upgrade and b"/channels" in data
        return not refusal

    def _hearing(self):
        """A connection that has lost some bytes never hears again."""
        lost = []

        def hears(data):
            if self.state == "deaf":
                lost.append(data)
            return not lost

        return hears

    async def _carry(self, reader, writer, passes):
        in_flight = asyncio.Queue()

        async def take():
            with contextlib.suppress(OSError):
                while data := await reader.read(2**16):
                    if passes(data):
                        in_flight.put_nowait((time.monotonic() + self.round_trip / 2, data))
            in_flight.put_nowait((0, b""))

        taking = asyncio.create_task(take())
        try:
            while (due_and_data := await in_flight.get())[1]:
                await asyncio.sleep(due_and_data[0] - time.monotonic())
                if not writer.is_closing():
                    writer.write(due_and_data[1])
        finally:
            taking.cancel()
