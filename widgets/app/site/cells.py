"""Runs a notebook's code cells through IPython: once for the page's HTML, and again in each reader's kernel."""

import contextlib
import io
import os
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import ipywidgets
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from traitlets.config import Config

from widgets.app.site import outputs
from widgets.app.site.outputs import Bundle
from widgets.jupyter.panel import TextWidget

Output = Any
"""A widget, or a Bundle."""

# What a kernel would choose, where these would otherwise open a window.
os.environ.setdefault("PLOTLY_RENDERER", "plotly_mimetype")
os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")


class CellError(Exception):
    """Its text starts with the cell's number."""


class _Shell(InteractiveShell):
    def init_sys_modules(self) -> None:
        """The server's own __main__ stays."""

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` asks for none."""


@contextlib.contextmanager
def new_shell() -> Iterator[InteractiveShell]:
    config = Config({"HistoryManager": {"enabled": False}})
    with tempfile.TemporaryDirectory() as folder:
        try:
            yield _Shell.instance(config=config, ipython_dir=folder)
        finally:
            _Shell.clear_instance()


class _Recorder(DisplayPublisher):
    """Takes what a cell shows, in order. A browser would fill an Output widget, and as yet there is none."""

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.shown: list[Output] = []
        self.inside: list[ipywidgets.Output] = []
        self.named: dict[str, dict[str, Any]] = {}
        self.printed: dict[str, str] = {}
        self.error: BaseException | None = None

    def add(self, output: Output) -> None:
        if not self.inside:
            self.shown.append(output)
            return
        if isinstance(output, ipywidgets.Widget):
            output = output._repr_mimebundle_()
        data = for_browser(output[0] if isinstance(output, tuple) else output)
        self.inside[-1].outputs += ({"output_type": "display_data", "data": data, "metadata": {}},)

    def publish(self, data: Bundle, *_args: Any, **options: Any) -> None:  # noqa: ANN401 - IPython's signature
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update") and name in self.named:
            self.named[name].clear()
            self.named[name].update(data)
        else:
            self.named[name or ""] = dict(data)
            self.add(self.named[name or ""])

    def print(self, text: str) -> int:
        if self.inside:
            earlier = list(self.inside[-1].outputs)
            begun = earlier.pop()["text"] if earlier and earlier[-1]["output_type"] == "stream" else ""
            self.inside[-1].outputs = (
                *earlier,
                {"output_type": "stream", "name": "stdout", "text": begun + text},
            )
        elif self.shown and self.shown[-1] is self.printed:
            self.printed["text/plain"] += text
        else:
            self.printed = {"text/plain": text}
            self.add(self.printed)
        return len(text)

    def fail(self, *_args: object, **_options: object) -> None:
        """In place of showing a traceback. `interact` shows its function's, and goes on as if all were well."""
        self.error = sys.exception()

    def clear_output(self, wait: bool = False) -> None:
        if self.inside:
            self.inside[-1].outputs = ()
        else:
            self.shown.clear()


def for_browser(bundle: Bundle) -> Bundle:
    """For an Output widget on one of our pages, which has neither MathJax nor Plotly's own extension."""
    is_special = outputs.PLOTLY in bundle or {"text/latex", "text/markdown"} & bundle.keys()
    return {"text/html": str(outputs.html(bundle))} if is_special else bundle


@contextlib.contextmanager
def _swapped(owner: object, name: str, value: object) -> Iterator[None]:
    before = getattr(owner, name)
    setattr(owner, name, value)
    try:
        yield
    finally:
        setattr(owner, name, before)


@contextlib.contextmanager
def _recording(shell: Any) -> Iterator[_Recorder]:  # noqa: ANN401 - IPython's parts are mostly untyped
    recorder, printed = _Recorder(), io.StringIO()
    formatter = shell.display_formatter.ipython_display_formatter
    with (
        _swapped(shell, "display_pub", recorder),
        _swapped(shell.display_trap, "hook", lambda value: value is None or display(value)),
        _swapped(formatter, "type_printers", {**formatter.type_printers, ipywidgets.Widget: recorder.add}),
        _swapped(ipywidgets.Output, "__enter__", lambda output: recorder.inside.append(output)),
        _swapped(ipywidgets.Output, "__exit__", lambda *_: recorder.inside.pop() is None),
        _swapped(printed, "write", recorder.print),
        _swapped(shell, "showtraceback", recorder.fail),
        _swapped(sys, "stdin", io.StringIO()),
        contextlib.redirect_stdout(printed),
    ):
        yield recorder


def run(shell: InteractiveShell, sources: Mapping[int, str], folder: Path) -> dict[int, list[Output]]:
    """What each cell shows. As in Jupyter, a notebook can read and import what is in its folder."""
    shown: dict[int, list[Output]] = {}
    with (
        contextlib.chdir(folder),
        _swapped(sys, "path", [*sys.path, str(folder)]),
        _recording(shell) as recorder,
    ):
        for number, source in sources.items():
            recorder.shown = shown[number] = []
            is_quiet = _ends_quietly(shell, source)
            with _swapped(shell, "ast_node_interactivity", "none" if is_quiet else "last_expr"):
                result = shell.run_cell(source)
            if error := result.error_before_exec or result.error_in_exec or recorder.error:
                raise CellError(f"cell {number}: {type(error).__name__}: {error}") from error
    return shown


def _ends_quietly(shell: InteractiveShell, source: str) -> bool:
    """A semicolon hides a cell's value. A cell that cannot be read will be named when it is run."""
    with contextlib.suppress(Exception):
        return bool(DisplayHook.semicolon_at_end_of_expression(shell.transform_cell(source)))
    return False


def slots(number: int, shown: list[Output]) -> dict[str, Output]:
    """A cell's widgets, by names that are the same each time that it is run."""
    made = [
        each for each in shown if isinstance(each, ipywidgets.Widget) and not isinstance(each, TextWidget)
    ]
    return {f"{number}-{n}": widget for n, widget in enumerate(made)}
