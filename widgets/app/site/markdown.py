"""A notebook's Markdown as HTML, by nbconvert. Its LaTeX is left for MathJax."""

import re

from bs4 import BeautifulSoup, Tag
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from widgets.app.site import comments

TEMPLATE_IDS = ("text", "rail", "menu", "theme", "presenter", "connection")


class _Renderer(IPythonRenderer):
    image = HTMLRenderer.image  # nbconvert's own would put an attachment in the page itself


def html(source: str) -> BeautifulSoup:
    """Each heading has the anchor that Jupyter gives it."""
    renderer = _Renderer(escape=False, exclude_anchor_links=True)
    soup = BeautifulSoup(MarkdownWithMath(renderer).render(comments.out_of_markdown(source)), "html.parser")
    for heading in soup.select(":is(h1, h2, h3, h4, h5, h6):not([id])"):
        if heading.text not in TEMPLATE_IDS:
            heading["id"] = heading.text.replace(" ", "-")
    return soup


def prose(soup: Tag) -> str:
    """The text in which MathJax looks for formulas."""
    return "".join(text for text in soup.strings if not text.find_parent(["pre", "code"]))


def has_latex(soup: Tag) -> bool:
    return bool(re.search(r"(?s)\$.+\$|\\[(\[$]|\\begin\{", prose(soup)))
