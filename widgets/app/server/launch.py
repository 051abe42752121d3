"""`rulebook`: take a port, start the server and say where it is."""

import errno
import socket
import threading
import webbrowser
from dataclasses import replace

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from widgets.app.kernels import fork
from widgets.app.server import limits
from widgets.app.settings import DEFAULT_PORT, Settings, SetupError


def say(text: str) -> None:
    print(text, flush=True)


def take_port(settings: Settings) -> list[socket.socket]:
    """Nearby ports come before a random one, so that a second copy also keeps its address."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if settings.port is None else [settings.port]
    for port in ports:
        try:
            sockets = bind_sockets(port, settings.host)
        except OSError as error:
            if error.errno == errno.EADDRINUSE and port != ports[-1]:
                continue
            raise SetupError(f"cannot listen on {settings.host}, port {port}: {error.strerror}.") from error
        break
    if port != ports[0]:
        say(f"Port {DEFAULT_PORT} is taken, so the book is on port {sockets[0].getsockname()[1]}.")
        say("What a browser saved at the usual port will not show at this one.")
    return sockets


def addresses(settings: Settings, port: int) -> list[str]:
    """The address to open here, then those to hand out."""
    hosts = [settings.host]
    if settings.host in ("0.0.0.0", "::", ""):
        hosts = ["::1" if settings.host == "::" else "127.0.0.1", *public_ips()]
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}{settings.base_url}" for host in hosts]


def serve(settings: Settings) -> None:
    sockets = take_port(settings)
    say("Starting the 2X Rulebook…")
    if (room := limits.room_for(settings.max_readers)) < settings.max_readers:
        say(
            f"This machine's limit on open files leaves room for {room} live pages, not {settings.max_readers}."
        )
        settings = replace(settings, max_readers=room)
    fork.warm_up()

    from widgets import assets
    from widgets.app.server.app import Rulebook
    from widgets.app.site import folder, problems
    from widgets.app.site.site import Site

    site = Site(folder.read(settings.book), settings.base_url, settings.public_url)
    for line in problems.lines(site):
        say(line)

    if not assets.vendored("plotly.js"):
        say("This copy was built without npm, so its charts use the full plotly.js and load more slowly.")
    address, *to_hand_out = addresses(settings, sockets[0].getsockname()[1])

    def ready() -> None:
        say(f"The book is at {address}  (Ctrl-C stops it)")
        for each in to_hand_out:
            say(f"Others on your network can open {each}")
        if settings.open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server = Rulebook(site, settings, sockets, ready)
    server.initialize([])
    server.start()
    say("Stopped.")
