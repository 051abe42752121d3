"""The addresses of the book's pages."""

import re
import unicodedata
from urllib.parse import quote, unquote

HOME = "index"
RESERVED = (HOME, "static", "api", "voila", "look-up")
NOTEBOOK_LINK = re.compile(r'href="(?:\./)?(?P<notebook>[^"/:?#]+)\.ipynb(?P<next>.)')


def slug(name: str) -> str:
    """`Our Club Rule` as `our-club-rule`. A letter keeps its marks, such as Hindi's vowel signs."""
    name = unicodedata.normalize("NFKC", name).lower()
    marks = "".join(each for each in name if unicodedata.category(each).startswith("M"))
    return "-".join(re.findall(rf"[^\W_](?:[^\W_]|[{marks}a])*", name))


def with_page_links(html: str, page: str, suffix: str) -> str:
    """That page's HTML, with each link to a notebook as a link to its page."""

    def relink(link: re.Match[str]) -> str:
        target = slug(unquote(link["notebook"]))
        if target == page and link["next"] == "#":
            address = ""
        elif target == HOME and not suffix:
            address = "./"
        else:
            address = quote(target) + suffix
        return f'href="{address}{link["next"]}'

    return NOTEBOOK_LINK.sub(relink, html)
