"""The scripts, styles and icons that every page loads."""

import hashlib
from pathlib import Path

from rulekit.book.index import Index
from widgets import assets
from widgets.app.site import searching
from widgets.linking import linked

STATIC = Path(__file__).parent / "static"


def build(search_index: Index, has_club_pages: bool) -> dict[str, tuple[str, bytes]]:
    """By name, each file's address and content. The address changes with the content, so browsers may cache it."""
    sources = {
        "book.css": assets.styles() + assets.joined(sorted(STATIC.glob("*.css"))),
        "book.js": linked(STATIC / "main.js"),
        "plotly.js": assets.plotly(),
        "search.js": searching.script(search_index),
        "icon.svg": (STATIC / "icon.svg").read_text("utf-8"),
    }
    if has_club_pages:  # only a club's charts can need it
        sources["plotly-full.js"] = assets.full_plotly()
    contents = {name: text.encode() for name, text in sources.items()}
    contents |= {path.name: path.read_bytes() for path in sorted(STATIC.glob("*.png"))}
    return {name: (_address(name, content), content) for name, content in contents.items()}


def _address(name: str, content: bytes) -> str:
    return f"static/{hashlib.sha256(content).hexdigest()[:10]}-{name}"
