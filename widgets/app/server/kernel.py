"""What runs in a reader's kernel as it starts."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import comm
import ipywidgets
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import JSON

from widgets.app.site import cells
from widgets.jupyter.panel import PanelWidget


def come_alive(sources: Mapping[int, str], folder: str) -> JSON:
    """Make the page's widgets, and give their ids by slot."""
    # The browser may ask for the widgets' state, but may not make widgets of its own.
    targets = comm.get_comm_manager().targets
    targets.clear()
    targets["jupyter.widget.control"] = ipywidgets.Widget.handle_control_comm_opened
    os.chdir(folder)
    sys.path.append(folder)
    shell: Any = InteractiveShell.instance()
    made = {}
    for number, shown in cells.run(shell, sources, Path(folder)).items():
        for slot, widget in cells.slots(number, shown).items():
            made[slot] = widget.model_id
            if isinstance(widget, PanelWidget):
                widget._slot = widget._slot or slot
    shell.display_pub.register_hook(_for_browser)
    return JSON(made)


def _for_browser(message: dict[str, Any]) -> dict[str, Any]:
    if "data" in message["content"]:
        message["content"]["data"] = cells.for_browser(message["content"]["data"])
    return message
