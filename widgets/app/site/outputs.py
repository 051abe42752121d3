"""A notebook's Markdown and outputs as HTML."""

import base64
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from latex2mathml.converter import convert
from markupsafe import Markup
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from widgets.core import charts
from widgets.render import blocks

Bundle = Mapping[str, Any]
"""One output, in each form that it has, by MIME type."""
PLOTLY = "application/vnd.plotly.v1+json"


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


def markdown(source: str, folder: Path | None = None, attachments: Bundle | None = None) -> Markup:
    """Images from the folder, and a cell's attachments, are put in the page itself."""
    renderer = _Renderer(
        escape=False,
        embed_images=bool(folder),
        exclude_anchor_links=True,
        path=str(folder),
        attachments=dict(attachments or {}),
    )
    return Markup(MarkdownWithMath(renderer=renderer).render(source))


def html(bundle: Bundle) -> Markup:
    """The richest form that a page can show. A notebook is trusted, so its HTML goes in as it is."""
    if PLOTLY in bundle:
        return blocks.html(charts.plot(bundle[PLOTLY]))
    if "text/html" in bundle:
        return Markup('<div class="output scroll" tabindex="0">{}</div>').format(Markup(bundle["text/html"]))
    if text := bundle.get("text/markdown") or bundle.get("text/latex"):
        return markdown(text)
    for kind in "image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp":
        if image := bundle.get(kind):
            data = image.encode() if kind == "image/svg+xml" else image
            encoded = base64.b64encode(data).decode() if isinstance(data, bytes) else data
            return Markup('<img src="data:{};base64,{}" alt="A picture from this notebook">').format(
                kind, encoded
            )
    if "application/javascript" in bundle:
        return Markup(f"<script>{bundle['application/javascript']}</script>")
    text = (
        json.dumps(bundle["application/json"], indent=2)
        if "application/json" in bundle
        else bundle.get("text/plain", "")
    )
    return Markup('<pre class="output" tabindex="0">{}</pre>').format(strip_ansi(text))
