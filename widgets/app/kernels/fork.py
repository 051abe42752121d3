"""Kernels forked from one warm process. They start in a fraction of the time, and share most of their memory.

Voila's own answer, a preheated pool, would need a kernel for every page.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.process import BaseProcess
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

TRANSPORT = "ipc" if sys.platform == "linux" else "tcp"
"""Sockets in a private folder cannot race for a port. Windows has none, and macOS limits their paths."""


def available() -> bool:
    """Windows cannot fork, and macOS's system libraries are not safe to. RULEBOOK_FORK=0 also says no."""
    return sys.platform == "linux" and os.environ.get("RULEBOOK_FORK") != "0"


class OwnPython(KernelSpecManager):
    """Kernels run the server's Python, whichever others are installed."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
        provisioner = "rulebook-fork" if available() else "local-provisioner"
        return KernelSpec(
            argv=[*command, "--HistoryManager.enabled=False", "--IPKernelApp.capture_fd_output=False"],
            language="python",
            metadata={"kernel_provisioner": {"provisioner_name": provisioner}},
        )


def warm_up() -> None:
    """Start the warm process, which gets ready while the server does."""
    if available():
        from multiprocessing import forkserver

        forkserver.set_forkserver_preload(["widgets.app.kernels.warm"])
        os.environ["PYTHONSAFEPATH"] = "1"  # or a widgets.py in the current folder would shadow ours
        forkserver.ensure_running()


def _become_kernel(arguments: list[str], environment: dict[str, str], folder: str) -> None:
    os.setsid()  # out of reach of the terminal's Ctrl-C: the server ends its kernels itself
    os.environ.update(environment)
    os.chdir(folder)
    threading.Thread(target=_end_with_server, daemon=True).start()

    from ipykernel.kernelapp import IPKernelApp

    # Parent 1 turns off the start-up banner, and ipykernel's own watch on a parent that is not the server.
    IPKernelApp.launch_instance([*arguments, "--IPKernelApp.parent_handle=1"])


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


class _Child:
    """A forked process, with the parts of Popen that LocalProvisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, process: BaseProcess) -> None:
        self.process = process

    def poll(self) -> int | None:
        return self.process.exitcode

    wait = poll  # only called once it has ended

    def send_signal(self, number: int) -> None:
        if self.process.pid and self.poll() is None:
            os.kill(self.process.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:  # noqa: ANN401
        arguments = (cmd[cmd.index("-f") :], kwargs["env"], kwargs["cwd"])
        process = multiprocessing.get_context("forkserver").Process(target=_become_kernel, args=arguments)
        await asyncio.to_thread(process.start)  # it waits while the warm process is still importing
        self.process, self.pid = _Child(process), process.pid  # type: ignore[assignment]  # not a real Popen
        return self.connection_info
