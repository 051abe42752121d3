"""Imported once by the process that kernels are forked from, so that no kernel repeats this work.

Nothing here may start a thread or roll dice. Python reseeds `random` in every fork.
"""

import gc
import signal

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C during start-up is the server's to report


def _warm() -> None:
    import ipykernel.kernelapp  # noqa: F401

    import widgets.app.cells
    import widgets.app.command
    import widgets.app.fork  # noqa: F401
    from widgets.frame import DEFINITIONS
    from widgets.markup import templates

    for name in templates.list_templates():
        templates.get_template(name)
    for definition in DEFINITIONS.values():
        definition.result({})


_warm()
gc.freeze()  # or each kernel's first collection would copy every shared page
