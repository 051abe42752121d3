"""Every file of the static edition."""

import hashlib
import json
from pathlib import Path
from urllib.parse import quote

from widgets.app.export import licensing, packing
from widgets.app.site import frontend, problems
from widgets.app.site.addresses import HOME
from widgets.app.site.folder import Book
from widgets.app.site.site import LOOK_UP, Site
from widgets.app.site.templating import templates

HERE = Path(__file__).parent
VERSION = "version-of-this-export"
"""Stands in each page until all are made, since the version is a digest of them."""


def files(book: Book, public_url: str = "") -> dict[str, bytes]:
    """In the order to write them, with the service worker last."""
    look_up = Site(book, public_url=public_url, edition="look-up", suffix=".html", version=VERSION)
    sites, made = [look_up], dict(look_up.files.values())
    for line in problems.lines(look_up):
        print(line)
    has_latex = any(part.has_latex for page in look_up.pages.values() for part in page.parts)
    if has_latex:
        made |= frontend.for_formulas()
    if cause := packing.missing():
        print(
            f"{cause}\nSo this is the look-up edition, with worked examples in place of controls.", flush=True
        )
    else:
        print("Packing the book's Python for the browser…", flush=True)
        live = look_up.as_edition("static", ".html")
        sites = [live, look_up.as_edition("look-up", LOOK_UP)]
        made |= live.pack.files
        for line in live.pack.report():
            print(line)
    for name in HOME, *book.notebooks:
        print(f"{name}.html", flush=True)
        made |= {name + site.suffix: site.html(name).encode() for site in sites}
    # Not those of a widget that is hidden, which only a kernel could open.
    shown = b"".join(page for name, page in made.items() if name.endswith(".html"))
    linked = {name: file for name, file in look_up.linked_files.items() if quote(name).encode() in shown}
    licenses = licensing.text(sites[0], has_front_end=has_latex)
    made |= linked | {"manifest.json": _manifest(look_up), "licenses.txt": licenses.encode()}

    worker = (HERE / "offline.js").read_text("utf-8")
    version = hashlib.sha256(worker.encode() + b"".join(made.values())).hexdigest()[:12]
    for name, content in made.items():
        if name.endswith(".html") and name not in linked:
            made[name] = content.replace(VERSION.encode(), version.encode())
    head = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(list(map(quote, made)))};\n"
    # A host may answer 404 even for this page's own address, so it is not among those that a browser saves.
    return {"404.html": _not_found(look_up)} | made | {"offline.js": (head + worker).encode()}


def _not_found(site: Site) -> bytes:
    is_a_site = site.public_url and "?" not in site.public_url  # a Binder launch link is not
    home = site.public_url.rstrip("/") + "/" if is_a_site else ""
    return templates.get_template("404.html.j2").render(title=site.book.title, home=home).encode()


def _manifest(site: Site) -> bytes:
    icons = [
        {
            "src": site.files[f"icon-{size}.png"][0],
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    look = {"display": "standalone", "theme_color": "#101d2b", "background_color": "#101d2b"}
    return json.dumps(
        {"name": site.book.title, "start_url": "./", "scope": "./", "icons": icons, **look}
    ).encode()
