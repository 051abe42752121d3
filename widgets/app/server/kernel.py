"""What runs in a reader's kernel as it starts."""

import os
import sys
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

import comm
import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import JSON

from widgets.app.server import unshown
from widgets.app.site import cells
from widgets.jupyter.panel import PanelWidget

APOLOGY = "This page went wrong here. Whoever hosts the book can see why."


def come_alive(sources: Mapping[int, str], folder: str, slots: Container[str]) -> JSON:
    """Make the page's widgets, and give the ids of those that it has slots for."""
    # The browser may ask for the widgets' state, but may not make widgets of its own.
    targets = comm.get_comm_manager().targets
    targets.clear()
    targets["jupyter.widget.control"] = ipywidgets.Widget.handle_control_comm_opened
    os.chdir(folder)
    sys.path.append(folder)
    shell: Any = InteractiveShell.instance()
    _keep_tracebacks_from_readers(shell)
    made: list[ipywidgets.Widget] = []
    ipywidgets.Widget.on_widget_constructed(made.append)
    shown: dict[str, ipywidgets.Widget] = {}
    for number, outputs in cells.run(shell, sources, Path(folder)).items():
        shown |= {slot: widget for slot, widget in cells.slots(number, outputs).items() if slot in slots}
    ipywidgets.Widget.on_widget_constructed(None)
    unshown.withhold(made, shown.values())
    for slot, widget in shown.items():
        if isinstance(widget, PanelWidget):
            widget._slot = widget._slot or slot
    shell.display_pub.register_hook(_for_browser)
    return JSON({slot: widget.model_id for slot, widget in shown.items()})


def _keep_tracebacks_from_readers(shell: Any) -> None:  # noqa: ANN401 - IPython's parts are mostly untyped
    """They quote a club's code and the host's paths, as warnings do. Both go to the host's terminal."""
    sys.stderr = sys.__stderr__
    send = shell._showtraceback

    def apologize(_kind: type, _error: BaseException, lines: list[str]) -> None:
        print(*lines, sep="\n", file=sys.stderr, flush=True)
        send(RuntimeError, RuntimeError(APOLOGY), [APOLOGY])

    shell._showtraceback = apologize


def _for_browser(message: dict[str, Any]) -> dict[str, Any]:
    if "data" in message["content"]:
        message["content"]["data"] = cells.for_browser(message["content"]["data"])
    return message
