"""A reader's kernel sends only what the page shows.

ipywidgets would send every widget to the browser as it is made, and IPython all that a callback prints.
"""

import json
import re
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

import ipywidgets
from ipywidgets.widgets.widget_link import Link

MODEL_ID = re.compile("[0-9a-f]{32}")
_withheld: dict[int, ipywidgets.Widget] = {}
_capturing: set[ipywidgets.Output] = set()
"""Each Output whose `with` block is running."""


def send_only_what_is_shown(made: list[ipywidgets.Widget], shown: list[str]) -> None:
    """Closes each widget that is no part of one that is shown. A widget opens when a callback shows it."""
    opened = {widget.model_id: widget for widget in made if widget.comm}
    links = [model for model, widget in opened.items() if isinstance(widget, Link)]
    reachable = _reachable(opened, shown + links)
    for model, widget in opened.items():
        if model not in reachable:
            ipywidgets.Widget.close(widget)
            _withhold(widget)
    ipywidgets.Widget.on_widget_constructed(_withhold_new)
    _release_when_used()
    _print_to_host()


def _reachable(widgets: dict[str, ipywidgets.Widget], shown: Iterable[str]) -> set[str]:
    """The ids of the widgets that are shown, and of each that they name in their state."""
    found, waiting = set(), list(shown)
    while waiting:
        model = waiting.pop()
        if model in widgets and model not in found:
            found.add(model)
            waiting += MODEL_ID.findall(json.dumps(widgets[model].get_state(), default=lambda _: None))
    return found


def _withhold(widget: ipywidgets.Widget) -> None:
    widget._repr_mimebundle_ = partial(_display, widget)
    _withheld[id(widget)] = widget


def _withhold_new(widget: ipywidgets.Widget) -> None:
    """Its constructor is about to call `open`, so that one call is made to do nothing."""
    if not isinstance(widget, Link):  # a link works in the browser, though it is never shown
        widget.open = partial(delattr, widget, "open")
        _withhold(widget)


def _released(widget: ipywidgets.Widget) -> ipywidgets.Widget:
    if _withheld.pop(id(widget), None) is not None:
        del widget._repr_mimebundle_
        widget.open()
    return widget


def _display(widget: ipywidgets.Widget, **options: Any) -> object:  # noqa: ANN401 - IPython's signature
    return _released(widget)._repr_mimebundle_(**options)


def _release_when_used() -> None:
    """The other two ways to show a widget: in a box, which asks for its id, and by writing in an Output."""
    model_id = ipywidgets.Widget.model_id.fget
    enter, leave = ipywidgets.Output.__enter__, ipywidgets.Output.__exit__

    def start_capturing(output: ipywidgets.Output) -> object:
        _capturing.add(output)
        return enter(_released(output))

    def stop_capturing(output: ipywidgets.Output, *error: object) -> object:
        is_handled = leave(output, *error)
        if not output.msg_id:  # its blocks may be nested
            _capturing.discard(output)
        return is_handled

    ipywidgets.Widget.model_id = property(lambda widget: model_id(_released(widget)))
    ipywidgets.Output.__enter__ = start_capturing
    ipywidgets.Output.__exit__ = stop_capturing


def _print_to_host() -> None:
    """A page has nowhere to show what a callback prints outside an Output."""
    stdout: Any = sys.stdout
    write_to_page = stdout.write

    def write(text: str) -> int:
        if _capturing:
            write_to_page(text)
        else:
            print(text, end="", file=sys.__stderr__, flush=True)
        return len(text)

    stdout.write = write
