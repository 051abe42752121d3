"""The server's routes: pages, files, and each reader's own kernel."""

import gzip
import mimetypes
import re
import secrets
from functools import cached_property
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import parse_qsl, quote

from tornado.httputil import HTTPServerRequest
from tornado.netutil import is_valid_ip
from tornado.web import HTTPError, RequestHandler

from widgets.app.export import packing
from widgets.app.server.reader_slots import NoFreeSlot
from widgets.app.server.readers import PageClosed, Readers
from widgets.app.settings import SetupError
from widgets.app.site.addresses import HOME, slug

COOKIE = "rulebook-reader"
TYPES = mimetypes.MimeTypes()
"""Python's own table. Windows would take its types from the registry, which often has them wrong."""


class File:
    """Compressed once. Tornado compresses the pages, but would do several megabytes again for each reader."""

    def __init__(self, name: str, source: bytes | Path) -> None:
        self.source = source
        self.type = TYPES.guess_type(name)[0] or "application/octet-stream"
        self.is_compressed = not re.search("text/|script|json|wasm|xml|ttf|octet", self.type)
        if self.type.startswith("text/") or name.endswith(".js"):
            self.type += "; charset=utf-8"

    @property
    def plain(self) -> bytes:
        return self.source.read_bytes() if isinstance(self.source, Path) else self.source

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.plain, 6, mtime=0)


def client_address(request: HTTPServerRequest) -> str:
    """The address that a request is counted against. Only a proxy on this machine may name another's.

    Tornado's `xheaders` would believe any client. It also prefers X-Real-IP, which most proxies pass on as the
    client sent it, whereas they add the address that they saw to the end of X-Forwarded-For.
    """
    peer = str(request.remote_ip)
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")[-1].strip()
    if ip_address(peer).is_loopback and is_valid_ip(forwarded):
        return forwarded
    return peer


class Base(RequestHandler):
    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-cache")

    def give_cookie(self) -> None:
        if not self.get_cookie(COOKIE):
            root = self.settings["base_url"]
            self.set_cookie(COOKIE, secrets.token_hex(16), path=root, httponly=True, samesite="Lax")


class Static(Base):
    def get(self, address: str) -> None:
        if not (file := self.settings["files"].get(address)):
            raise HTTPError(404)
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        self.set_header("Content-Type", file.type)
        if not file.is_compressed and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(file.gzipped)
        else:
            self.finish(file.plain)


class Python(Static):
    """Pyodide and the book's own Python, for a reader who cannot have a kernel. The first waits for packing."""

    async def prepare(self) -> None:
        if not packing.missing():
            await self.settings["packed"]()


class Page(Base):
    async def get(self, path: str) -> None:
        pages, root = self.settings["pages"], self.settings["base_url"]
        name = slug(re.sub(r"^voila/render/|\.(ipynb|html)$", "", path.strip("/").lower())) or HOME
        proper = "" if name == HOME else name
        if address := self.settings["linked_files"].get(Path(path.lstrip("/"))):
            self.redirect(root + address)
        elif name not in pages:
            self.set_status(404)
            self.finish(self.settings["missing"])
        elif path != f"/{proper}":
            self.redirect(root + quote(proper) + (f"?{self.request.query}" if self.request.query else ""))
        else:
            self.give_cookie()
            link = dict(parse_qsl(self.request.query, keep_blank_values=True))
            self.finish(await self.settings["prerenderer"].page(name, link) or pages[name])

    head = get


def own_kernel(handler: RequestHandler, kernel_id: str, ready: bool = True) -> Readers:
    """Another reader's kernel looks just like one that does not exist."""
    readers: Readers = handler.settings["readers"]
    owned = readers.owns(handler.get_cookie(COOKIE) or "", kernel_id)
    if not owned or (ready and not readers.visits[kernel_id].ready):
        raise HTTPError(404)
    return readers


class Kernel(Base):
    starting = ""

    async def put(self, kernel_id: str) -> None:
        """Start a kernel for a page. The browser names it, so Voila's front end can load in the meantime.

        Another site cannot send this: a PUT needs our consent, and the cookie stays home.
        """
        readers: Readers = self.settings["readers"]
        page, reader = self.get_argument("page"), self.get_cookie(COOKIE)
        if not reader:
            raise HTTPError(403)
        if not readers.can_start(page, kernel_id):
            raise HTTPError(409)
        self.starting = kernel_id
        try:
            if self.settings["rooms"].phones_leave_no_room_for_a_page():
                raise NoFreeSlot
            self.write(dict(await readers.start(reader, page, kernel_id)))
        except NoFreeSlot:
            self.set_status(429)
            self.set_header("Retry-After", "10")
        except PageClosed:
            self.set_status(409)
        except SetupError as error:
            print(f"For a reader: {error}", flush=True)
            self.set_status(422)
        self.starting = ""

    def on_connection_close(self) -> None:
        if self.starting:
            self.settings["readers"].end(self.starting)

    def post(self, kernel_id: str) -> None:
        """The page says whether it is in view."""
        visit = own_kernel(self, kernel_id, ready=False).visits[kernel_id]
        visit.hidden = self.get_argument("hidden") == "true"
        self.set_status(204)

    async def get(self, kernel_id: str) -> None:
        readers = own_kernel(self, kernel_id)
        if not await readers.is_alive(kernel_id) or kernel_id not in readers.visits:
            raise HTTPError(404)
        self.finish(readers.kernels.kernel_model(kernel_id))


class Shutdown(Base):
    """A page calls this as it closes. Voila's own handler wants a cookie that it never sets."""

    async def post(self, kernel_id: str) -> None:
        await own_kernel(self, kernel_id, ready=False).end(kernel_id)
        self.set_status(204)
