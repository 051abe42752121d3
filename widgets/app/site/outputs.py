"""A notebook's outputs as HTML."""

import base64
import json
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from widgets.app.site import comments
from widgets.core import charts
from widgets.render import blocks

Bundle = Mapping[str, Any]
"""One output, in each form that it has, by MIME type."""
PLOTLY = "application/vnd.plotly.v1+json"


def html(bundle: Bundle) -> Markup:
    """The richest form that a page can show. A notebook is trusted, so its HTML goes in as it is."""
    if PLOTLY in bundle:
        return blocks.html(charts.plot(bundle[PLOTLY]))
    if "text/html" in bundle:
        shown = Markup(comments.out_of_html(bundle["text/html"]))
        return Markup('<div class="output scroll" tabindex="0">{}</div>').format(shown)
    # nbconvert takes longer to import than the rest of a kernel's start, and few kernels need it.
    from nbconvert.filters.ansi import strip_ansi

    from widgets.app.site import markdown

    if text := bundle.get("text/markdown") or bundle.get("text/latex"):
        return markdown.html(comments.out_of_markdown(text))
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
