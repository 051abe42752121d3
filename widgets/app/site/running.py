"""Runs a club's notebook in a kernel, through Voila's executor: once at start-up, and again for each reader."""

import logging
import os
import pickle
import tempfile
from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar

import nbformat
import zmq
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient.exceptions import CellExecutionError
from nbconvert.preprocessors import CoalesceStreamsPreprocessor
from voila.execute import VoilaExecutor

from rulekit import HouseRules
from widgets.app.kernels import fork, inside
from widgets.app.kernels.stock import Preview, model_of
from widgets.app.settings import SetupError
from widgets.app.site.notebook import Notebook, is_shown
from widgets.jupyter.panel import PUBLISHED

CELL_SECONDS = 60
QUIET = logging.Logger("run", logging.CRITICAL)
"""What it would log is said once, with its cell."""
Result = TypeVar("Result")


async def call(client: Any, function: Callable[..., Result], *arguments: object) -> Result:  # noqa: ANN401
    """Calls a function of `inside.py` in a kernel, and leaves no name among the notebook's."""
    pickled = pickle.dumps((function, arguments))
    asked = f"__import__({inside.__name__!r}, fromlist='*').dispatch({pickled!r})"
    reply = await client.execute("", True, user_expressions={"": asked}, reply=True, timeout=CELL_SECONDS)
    answer = reply["content"]["user_expressions"][""]
    if answer["status"] != "ok":
        raise RuntimeError(f"{answer['ename']}: {answer['evalue']}")
    result: Result = pickle.loads(bytes.fromhex(answer["data"]["application/json"][0]))
    return result


class Run(VoilaExecutor):  # type: ignore[misc]  # Voila is untyped
    """One run of a notebook. It leaves the outputs of `cells`, and what each shown widget holds, by its id."""

    def __init__(self, notebook: Notebook, manager: AsyncKernelManager) -> None:
        super().__init__(nbformat.v4.new_notebook(), manager, timeout=CELL_SECONDS, record_timing=False)
        self.nb.cells = deepcopy(notebook.code)  # so that it knows them by our numbers
        self.notebook, self.cells, self.log = notebook, self.nb.cells, QUIET
        self.errors: dict[int, str] = {}
        self.previews: dict[str, list[Preview]] = {}

    def process_message(self, message: dict[str, Any], cell: object, number: int) -> object:
        # nbclient answers an Output on the socket where it waits for the cell's end. That can swallow ZeroMQ's
        # signal and stall the run, as it does in stock Voila. Looking at the socket raises the signal again.
        self.kc.shell_channel.socket.get(zmq.EVENTS)
        if message["msg_type"] == "error":
            self.errors.setdefault(number, "{ename}: {evalue}".format(**message["content"]))
        return super().process_message(message, cell, number)

    def shown(self, number: int) -> list[Any]:
        cell, _ = CoalesceStreamsPreprocessor().preprocess_cell(self.cells[number], {}, number)
        return list(cell.outputs) if is_shown(cell) else []

    async def execute_all(self, house: HouseRules, is_for_reader: bool) -> "Run":
        client = await self.async_start_new_kernel_client()
        number = 0
        try:
            await call(client, inside.prepare, str(self.notebook.path.parent), is_for_reader)
            for number, cell in self.cells.items():
                await self.async_execute_cell(cell, number)
            for number in self.cells:
                for model in filter(None, map(model_of, self.shown(number))):
                    self.previews[model] = await call(client, inside.previews_of, model, house, is_for_reader)
            await call(client, inside.send_only, list(self.previews))
        except CellExecutionError as error:
            raise SetupError(self.notebook.about(number, f"{error.ename}: {error.evalue}")) from error
        except TimeoutError as error:
            cause = f"it was stopped after {CELL_SECONDS} seconds, which is the limit for a cell."
            raise SetupError(self.notebook.about(number, cause)) from error
        except RuntimeError as error:  # the kernel died, or a calculator failed
            raise SetupError(self.notebook.about(number, str(error))) from error
        finally:
            client.stop_channels()
        return self


def at_start_up(notebook: Notebook, house: HouseRules) -> Run:
    fork.warm_up()
    with tempfile.TemporaryDirectory() as folder:
        manager = AsyncKernelManager(
            kernel_spec_manager=fork.OwnPython(), transport=fork.TRANSPORT, connection_file=f"{folder}/k.json"
        )
        run_sync(manager.start_kernel)(cwd=folder, env={**os.environ, PUBLISHED: "1", "IPYTHONDIR": folder})
        try:
            return run_sync(Run(notebook, manager).execute_all)(house, is_for_reader=False)
        finally:  # outside the event loop, which Ctrl-C leaves at once
            run_sync(manager.shutdown_kernel)(now=True)
