"""Imported once by the process that kernels are forked from, so that no kernel repeats this work.

Nothing here may start a thread or roll dice. Python reseeds `random` in every fork.
"""

import contextlib
import gc
import importlib
import signal
import sys

from widgets.app.settings import skip_slow_imports

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C during start-up is the server's to report


LATE_IMPORTS = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "psutil",
    "tornado.platform.asyncio",
    "widgets.app.kernels.inside",
    "widgets.app.command",
    "widgets.app.kernels.fork",
    "widgets.play",
    "widgets.puzzles",
    "widgets.reference",
    "widgets.ship",
    "widgets.teaching",
)
"""What a kernel would otherwise import for itself as it starts."""


def _warm() -> None:
    skip_slow_imports()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # hides it: readers need no debugger
    for module in LATE_IMPORTS:
        with contextlib.suppress(ImportError):  # another IPython may arrange itself differently
            importlib.import_module(module)

    from rulekit.puzzles import files
    from widgets.calculators import registry
    from widgets.pages.calculator.panel import CalculatorPanel
    from widgets.render.markup import templates

    files.books()
    for name in templates.list_templates(["j2"]):
        templates.get_template(name)
    for definition in registry.books().values():
        CalculatorPanel(definition).answer({})


_warm()
gc.freeze()  # or each kernel's first collection would copy every shared page
