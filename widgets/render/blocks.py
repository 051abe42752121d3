"""A block as HTML."""

import re

from markupsafe import Markup, escape

from widgets.core import blocks, hexmap
from widgets.render import hexmap as maps
from widgets.render.markup import render


def html(block: blocks.Block) -> Markup:
    match block:
        case hexmap.Overview():
            return maps.overview(block)
        case hexmap.CloseUp():
            return maps.close_up(block)
        case blocks.Other(shown):
            as_html = shown._repr_html_() if hasattr(shown, "_repr_html_") else None
            return Markup(as_html) if as_html else escape(shown)
    # A DiceGrid from core/pictures.py is drawn by the macro dice_grid in pictures.html.j2.
    template = type(block).__module__.rpartition(".")[2]
    macro = re.sub("(?<!^)(?=[A-Z])", "_", type(block).__name__).lower()
    return render(f"{template}.{macro}", **vars(block))
