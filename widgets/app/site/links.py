"""What a page links to. Its images, its attachments and the files that it names are published, and nothing else."""

import hashlib
import mimetypes
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup, Comment

from widgets.app.site.addresses import HOME

LARGEST_MB = 50
Attachments = Mapping[str, Mapping[str, str]]


@dataclass
class Links:
    folder: Path
    published: Container[str] | None = None
    """For a reader's run, the files of the run at start-up. Any other goes in the page, and leaves with it."""
    files: dict[str, bytes] = field(default_factory=dict)
    addresses: dict[Path, str] = field(default_factory=dict)
    """Of the folder's files, by their own names, which are all that a live widget knows."""
    page_links: list[tuple[int, str]] = field(default_factory=list)
    """Each cell's links that lead to no such file, and so must lead to a page."""

    def rewritten(self, cell: int, html: BeautifulSoup, attached: Attachments | None = None) -> BeautifulSoup:
        """With each link to where its file is published, and with no comments."""
        for comment in html.find_all(string=lambda text: isinstance(text, Comment)):
            comment.extract()
        for tag in html.find_all():
            for name in {"href", "src", "poster", "data"} & tag.attrs.keys():
                tag[name] = self._address(cell, str(tag[name]), attached or {})
        for anchor in html.select("a[href]"):
            anchor["href"] = _as_notebook_link(str(anchor["href"]))
        return html

    def _address(self, cell: int, link: str, attached: Attachments) -> str:
        url = urlsplit(link)
        name = Path(unquote(url.path))
        if url.scheme == "attachment" and attached.get(str(name)):
            kind, encoded = next(iter(attached[str(name)].items()))
            return self._publish(name.stem + (mimetypes.guess_extension(kind) or ""), b64decode(encoded))
        kind, _, encoded = link.removeprefix("data:").partition(";base64,")
        suffix = mimetypes.guess_extension(kind)
        if encoded and suffix:
            return self._publish(f"file{suffix}", b64decode(unquote(encoded)))
        if url.netloc or url.scheme in ("data", "mailto", "tel", "javascript"):
            return link
        path = (self.folder / name).resolve()
        is_private = path.suffix.lower() == ".ipynb" or any(part.startswith(".") for part in name.parts)
        is_ours = self.folder in path.parents and os.path.isfile(path)  # noqa: PTH113 - this one never raises
        if is_private or not is_ours or path.stat().st_size > LARGEST_MB * 2**20:
            self.page_links.append((cell, link))
            return link
        self.addresses[name] = self._publish(path.name, path.read_bytes())
        return self.addresses[name] + (f"#{url.fragment}" if url.fragment else "")

    def _publish(self, name: str, content: bytes) -> str:
        address = f"static/{hashlib.sha256(content).hexdigest()[:10]}/{name}"
        if self.published is not None and address not in self.published:
            return f"data:{mimetypes.guess_type(name)[0]};base64,{b64encode(content).decode()}"
        self.files[address] = content
        return quote(address)


def _as_notebook_link(link: str) -> str:
    """`/engines#tractors` as `engines.ipynb#tractors`, which each edition turns into its own address."""
    url = urlsplit(link)
    page = re.fullmatch(r"\.?/?([^/.]*)(\.html|\.ipynb)?", url.path)
    if url.scheme or url.netloc or not (url.path and page):
        return link
    return url._replace(path=f"{page[1] or HOME}.ipynb").geturl()
