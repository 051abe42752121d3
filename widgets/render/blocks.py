"""A block as HTML."""

from markupsafe import Markup, escape

from rulekit.drawn import Drawn
from widgets.core import blocks, hexmap
from widgets.render import hexmap as maps
from widgets.render.markup import by_macro


def html(block: blocks.Block) -> Markup:
    match block:
        case hexmap.Overview():
            return maps.overview(block)
        case hexmap.CloseUp():
            return maps.close_up(block)
        case blocks.Other(Drawn() as result):
            # Not by its _repr_html_, since Pyodide has no entry points. Imported late, as it loads most of rulekit.
            from widgets.render import results

            return Markup(results.html(result))
        case blocks.Other(shown):
            as_html = getattr(shown, "_repr_html_", lambda: None)()
            return Markup(as_html) if as_html else escape(shown)
    return by_macro(block)
