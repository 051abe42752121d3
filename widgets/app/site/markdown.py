"""A notebook's Markdown as HTML, by nbconvert. Its LaTeX is left for MathJax."""

import re

from bs4 import BeautifulSoup, Tag
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from widgets.app.site import comments

TEMPLATE_IDS = ("text", "rail", "menu", "theme", "presenter", "connection")
FORMULA = re.compile(r"(?s)(\$\$?)[^$]+\1(?!\d)|\\begin\{(.+?)\}.+?\\end\{\2\}")
"""As nbconvert leaves them. A dollar sign before a digit starts a price, and ends no formula."""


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


def without_formulas(html: str) -> str:
    """For places that MathJax does not reach. Each formula becomes an ellipsis."""
    soup = BeautifulSoup(html, "html.parser")
    for text in list(soup.strings):
        if not text.find_parent(["pre", "code"]):
            text.replace_with(FORMULA.sub("…", text))
    return str(soup)


def has_latex(soup: Tag) -> bool:
    return bool(re.search(r"(?s)\$.+\$|\\[(\[$]|\\begin\{", prose(soup)))
