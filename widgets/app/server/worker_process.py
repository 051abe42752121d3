"""The server's worker process. It has to import this module, so this imports none of the server."""

import contextlib
import importlib
import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

from widgets.app.kernels import fork

Result = TypeVar("Result")


class WorkerProcess:
    """One job at a time. A thread of the server would slow other readers, and cannot be stopped."""

    process: BaseProcess
    pipe: Connection

    def __init__(self) -> None:
        self.is_running = False

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver" if fork.available() else "spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_work, args=[its_end], daemon=True)  # type: ignore[attr-defined]
        with its_end:
            self.process.start()
        self.pipe.recv()  # its imports do not count against a job's time
        self.is_running = True

    def stop(self) -> None:
        self.is_running = False
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def run(self, job: Callable[[], Result], seconds: float) -> Result | None:
        """None if it took too long, or the process ended. The job and its result travel as pickles."""
        with contextlib.suppress(EOFError, OSError):
            if not self.is_running:
                self.start()
            self.pipe.send(job)
            if self.pipe.poll(seconds):
                result: Result = self.pipe.recv()
                return result
        self.stop()
        return None


def _work(pipe: Connection) -> None:
    importlib.import_module("widgets.app.kernels.warm")  # a fork has it already
    with contextlib.suppress(EOFError, ConnectionError):  # the server has ended
        pipe.send("ready")
        while True:
            job = pipe.recv()
            pipe.send(job())
