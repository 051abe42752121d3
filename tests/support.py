"""Servers on loopback and a Chromium to visit them, for tests and benchmarks."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
SHELL = "chromium-headless-shell"
"""The whole browser draws a toolbar for each new reader, even unseen, which takes two seconds of a core."""
BROWSERS = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    # club.test is this machine under a name that is not a secure context. No other name resolves.
    "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_browser():
    """A path, or None for Playwright's own Chromium."""
    if chosen := os.environ.get("RULEBOOK_BROWSER"):
        return shutil.which(chosen) or sys.exit(f"RULEBOOK_BROWSER names {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def ensure_program(name, package):
    """The path of a system program. As root on Debian it is installed if missing."""
    if not shutil.which(name) and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"No {name} found: installing Debian's {package}.", flush=True)
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", package], check=True)
    return shutil.which(name)


def ensure_browser():
    if not find_browser() and not ensure_program(SHELL, SHELL):
        print("No Chrome or Chromium on PATH or in RULEBOOK_BROWSER: using Playwright's.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=60, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def fetch(url, method="GET", headers=None, data=None):
    """The status and body, whatever the status."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(
            urllib.request.Request(url, data, headers or {}, method=method), timeout=120
        ) as reply:
            return reply.status, reply.read().decode()
    except urllib.error.HTTPError as error:
        return error.code, error.read().decode()


@dataclass
class Server:
    process: psutil.Popen
    port: int
    log: Path
    path: str = ""
    suffix: str = ""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    def output(self):
        return self.log.read_text("utf-8")

    def family(self):
        return [self.process, *self.process.children(recursive=True)]

    def kernels(self):
        """The book's kernels: the processes under the server that lead a session of their own."""
        found = []
        for child in self.family()[1:]:
            with contextlib.suppress(psutil.Error, ProcessLookupError):
                if os.getsid(child.pid) == child.pid and child.status() != psutil.STATUS_ZOMBIE:
                    found.append(child)
        return found

    def stop(self):
        with contextlib.suppress(psutil.NoSuchProcess):
            family = self.family()
            self.process.terminate()
            with contextlib.suppress(AssertionError):
                wait_until(lambda: not any(map(is_running, family)), 4)
            for straggler in filter(is_running, family):
                with contextlib.suppress(psutil.NoSuchProcess):
                    straggler.kill()
            self.process.wait()


def is_running(process):
    """An orphan that has ended may wait seconds to be reaped."""
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


@contextlib.contextmanager
def serving(*command, port=None, path="/", cwd=None, env=None):
    """Run a server, with {port} filled in, away from the user's own Jupyter settings."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        private = {f"JUPYTER_{kind}_DIR": f"{folder}/{kind}" for kind in ("CONFIG", "DATA", "RUNTIME")}
        with log.open("w") as output:
            process = psutil.Popen(
                [str(word).replace("{port}", str(port)) for word in command],
                cwd=cwd or folder,
                env={
                    **os.environ,
                    **private,
                    "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
                    **(env or {}),
                },
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        server = Server(process, port, log)

        def is_up():
            assert process.poll() is None, f"the server stopped:\n{server.output()}"
            with contextlib.suppress(OSError):
                return fetch(server.url + path)
            return False

        try:
            wait_until(is_up, 120, command[0])
            yield server
        finally:
            server.stop()


def rulebook(*arguments, **options):
    return serving(BIN / "rulebook", "--no-browser", "--port", "{port}", *arguments, **options)


def static_host(folder, *mbits, path="/club/"):
    """Serves an export under a path, as GitHub Pages does."""
    return serving(sys.executable, ROOT / "tests/pages_host.py", folder, path, "{port}", *mbits, path=path)


def export(folder, *arguments, **options):
    return subprocess.check_output([BIN / "rulebook", "export", folder, *arguments], text=True, **options)


if __name__ == "__main__":
    ensure_browser()
