"""`rulebook`: take a port, start the server and say where it is."""

import errno
import re
import socket
import threading
import webbrowser
from dataclasses import replace

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from widgets.app.kernels import fork
from widgets.app.server import limits
from widgets.app.server.terminal import say, say_code
from widgets.app.settings import DEFAULT_PORT, Settings, SetupError

EVERY_NETWORK = ("0.0.0.0", "::", "")
NO_NETWORK = "There is no network address to hand out. Join a network, then start again with --host 0.0.0.0."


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
    """The address to open here, then those to hand out, with the likeliest first."""
    hosts = [settings.host]
    if settings.host == "::":
        hosts = ["::1"]  # it takes only IPv6, and the machine's addresses are known only in IPv4
    elif settings.host in EVERY_NETWORK:
        hosts = ["127.0.0.1", *sorted(public_ips(), key=_unlikeliness)]
    hosts = [f"[{host}]" if ":" in host else host for host in hosts]
    return [f"http://{host}:{port}{settings.base_url}" for host in hosts]


def _unlikeliness(host: str) -> tuple[bool, bool, bool]:
    """A router seldom gives an address that ends in .1, as Docker's and a virtual machine's own networks do."""
    return host.startswith("169.254."), host.endswith(".1"), not host.startswith("192.168.")


def network_url(settings: Settings, port: int) -> str:
    """For links made on this machine, where the browser's own address is of no use to anyone else."""
    to_hand_out = addresses(settings, port)[1:]
    return to_hand_out[0] if to_hand_out else ""


def announce(settings: Settings, port: int) -> None:
    address, *to_hand_out = addresses(settings, port)
    say(f"The book is at {address}  (Ctrl-C stops it)")
    for each in to_hand_out:
        say(f"Others on your network can open {each}")
    if settings.host in EVERY_NETWORK and not to_hand_out:
        say(NO_NETWORK)
    elif not re.fullmatch(r"localhost|127\.[\d.]+|::1", settings.host):
        say_code(settings.public_url or network_url(settings, port) or address)


def serve(settings: Settings) -> None:
    sockets = take_port(settings)
    say("Starting the 2X Rulebook…")
    room = limits.pages_that_fit(settings.max_readers)
    if room < settings.max_readers:
        say(
            f"This machine's limit on open files leaves room for {room} live pages, not {settings.max_readers}."
        )
        settings = replace(settings, max_readers=room)
    fork.warm_up()

    from widgets import assets
    from widgets.app.server.app import Rulebook
    from widgets.app.site import folder, problems
    from widgets.app.site.site import Site

    port = sockets[0].getsockname()[1]
    book = folder.read(settings.book)
    site = Site(book, settings.base_url, settings.public_url, network_url=network_url(settings, port))
    for line in problems.lines(site):
        say(line)

    if not assets.vendored("plotly.js"):
        say("This copy was built without npm, so its charts use the full plotly.js and load more slowly.")

    def ready() -> None:
        announce(settings, port)
        if settings.open_browser:
            threading.Thread(target=webbrowser.open, args=[addresses(settings, port)[0]], daemon=True).start()

    server = Rulebook(site, settings, sockets, ready)
    server.initialize([])
    server.start()
    say("Stopped.")
