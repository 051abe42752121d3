"""ipywidgets sends every widget to the browser as it is made. In a reader's kernel, one goes only once it is shown."""

import json
import re
from collections.abc import Iterable
from functools import partial
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget_link import Link

MODEL_ID = re.compile("[0-9a-f]{32}")
_withheld: dict[int, ipywidgets.Widget] = {}


def _reached(made: Iterable[ipywidgets.Widget], shown: Iterable[str]) -> dict[str, ipywidgets.Widget]:
    """By id, the open widgets among those shown, and each that they name in their state."""
    others = {widget.model_id: widget for widget in made if widget.comm}
    found, waiting = {}, list(shown)
    while waiting:
        if widget := others.pop(waiting.pop(), None):
            found[widget.model_id] = widget
            waiting += MODEL_ID.findall(json.dumps(widget.get_state(), default=lambda _: None))
    return found


def withhold(made: list[ipywidgets.Widget], shown: list[str]) -> None:
    """Close each widget that is no part of one that is shown. It opens again if a callback shows it later."""
    kept = _reached(made, shown + [each.model_id for each in made if each.comm and isinstance(each, Link)])
    for widget in [each for each in made if each.comm and each.model_id not in kept]:
        ipywidgets.Widget.close(widget)
        widget._repr_mimebundle_ = partial(_display, widget)
        _withheld[id(widget)] = widget

    # The other two ways to show a widget: in a box, which asks for its id, and by writing in an Output.
    model_id, enter = ipywidgets.Widget.model_id.fget, ipywidgets.Output.__enter__
    ipywidgets.Widget.model_id = property(lambda widget: model_id(_released(widget)))
    ipywidgets.Output.__enter__ = lambda output: enter(_released(output))


def _released(widget: ipywidgets.Widget) -> ipywidgets.Widget:
    if _withheld.pop(id(widget), None) is not None:
        del widget._repr_mimebundle_
        widget.open()
    return widget


def _display(widget: ipywidgets.Widget, **options: Any) -> object:  # noqa: ANN401 - IPython's signature
    return _released(widget)._repr_mimebundle_(**options)
