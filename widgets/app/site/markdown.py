"""A notebook's Markdown as HTML."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from latex2mathml.converter import convert
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath


class _Renderer(IPythonRenderer):
    """Jupyter's Markdown, with LaTeX set as MathML so that a page needs no MathJax."""

    def inline_math(self, body: str) -> str:
        return _mathml(body, "inline")

    def block_math(self, body: str) -> str:
        return _mathml(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return _mathml(
            body if name.startswith("equation") else rf"\begin{{{name}}}{body}\end{{{name}}}", "block"
        )

    def _src_to_base64(self, src: str) -> str | None:
        embedded = super()._src_to_base64(unquote(src))
        if embedded is None and not urlsplit(src).scheme:
            raise ValueError(f"The image {src} is not in the notebook's folder.")
        return embedded


def _mathml(latex: str, display: str) -> str:
    try:
        return str(convert(latex, display=display))
    except Exception as error:  # it has a class for each mistake, and no base class
        raise ValueError(f"This LaTeX cannot be read: {latex}") from error


def html(source: str, folder: Path | None = None, attachments: Mapping[str, Any] | None = None) -> Markup:
    """Images from the folder, and a cell's attachments, are put in the page itself."""
    renderer = _Renderer(
        escape=False,
        embed_images=bool(folder),
        exclude_anchor_links=True,
        path=str(folder),
        attachments=dict(attachments or {}),
    )
    return Markup(MarkdownWithMath(renderer=renderer).render(source))
