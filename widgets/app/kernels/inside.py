"""The functions that the server calls in a kernel, before and after a notebook's cells, which Voila runs.

A club's code never runs in the server, so the server has to ask the kernel what each widget holds.
"""

import logging
import os
import pickle
import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import comm
import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import JSON

from rulekit import HouseRules
from widgets.app.kernels import privacy, stock
from widgets.app.site import calculators
from widgets.core import charts
from widgets.jupyter.panel import PanelWidget
from widgets.pages.panel import Panel
from widgets.render import blocks

PLOTLY = "application/vnd.plotly.v1+json"
APOLOGY = "This page went wrong here. Whoever hosts the book can see why."
_made: list[ipywidgets.Widget] = []


def dispatch(call: bytes) -> JSON:
    function, arguments = pickle.loads(call)
    return JSON([pickle.dumps(function(*arguments)).hex()])


def widgets_for(by_slot: Mapping[str, Panel]) -> dict[str, str]:
    """All that a page of the book's own needs of a kernel. Gives each widget's id, by its slot."""
    _restrict_reader()
    return {slot: PanelWidget(panel).model_id for slot, panel in by_slot.items()}


def prepare(folder: str, is_for_reader: bool) -> None:
    os.chdir(folder)
    sys.path.append(folder)  # last, so that a club's widgets.py does not hide ours
    os.environ.setdefault("PLOTLY_RENDERER", "plotly_mimetype")
    sys.stderr = sys.__stderr__  # warnings quote a club's code and the host's paths
    shell: Any = InteractiveShell.instance()
    shell.display_pub.register_hook(_with_chart)
    ipywidgets.Widget.on_widget_constructed(_made.append)
    if is_for_reader:
        _restrict_reader()


def send_only(shown: list[str]) -> None:
    privacy.send_only_what_is_shown(_made, shown)


def previews_of(model: str, house: HouseRules, is_for_reader: bool) -> list[stock.Preview]:
    found = stock.previews(model, {widget.model_id: widget for widget in _made if widget.comm})
    is_start_up = not is_for_reader
    return [replace(each, content=calculators.picklable(each.content, house, is_start_up)) for each in found]


def _restrict_reader() -> None:
    """A reader may ask for the widgets' state, but may not make widgets. Tracebacks go to the host's terminal."""
    targets = comm.get_comm_manager().targets
    targets.clear()
    targets["jupyter.widget.control"] = ipywidgets.Widget.handle_control_comm_opened
    # ipykernel looks a comm up on another thread before it is open, and would warn the host at many visits.
    logging.getLogger("Comm").setLevel(logging.ERROR)
    sys.stderr = sys.__stderr__
    shell: Any = InteractiveShell.instance()
    send = shell._showtraceback

    def apologize(_kind: type, _error: BaseException, lines: list[str]) -> None:
        print(*lines, sep="\n", file=sys.stderr, flush=True)
        send(RuntimeError, RuntimeError(APOLOGY), [APOLOGY])

    shell._showtraceback = apologize


def _with_chart(message: dict[str, Any]) -> dict[str, Any]:
    """Our pages draw charts with their own plotly.js, and lack Plotly's extension, which is 5 MB."""
    if figure := message["content"].get("data", {}).get(PLOTLY):
        message["content"]["data"] = {"text/html": blocks.html(charts.plot(figure, is_restyled=False))}
    return message
