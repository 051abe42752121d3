"""The static edition, from a host that compresses as GitHub Pages does.

The tab's memory is that of the browser's largest renderer process.
"""

import contextlib
import re
import signal
import statistics
import threading
import time

import psutil

from tests.bench import measures
from tests.support import static_host

FIRST, FURTHER = "/club/engines.html?engine-doubling.times=3", "/club/tractors.html?tractors.energy=3"


def renderers():
    """Those of the browser that this process started. A page and its worker run in them."""
    found = []
    for process in psutil.Process().children(recursive=True):
        with contextlib.suppress(psutil.Error):
            found += [process] * ("--type=renderer" in " ".join(process.cmdline()))
    return found


@contextlib.contextmanager
def slowed_fourfold():
    """Chromium's own throttle passes over workers, so the processes are stopped for 15 ms in every 20."""
    done = threading.Event()

    def throttle():
        processes, listed = [], 0
        while not done.is_set():
            if time.monotonic() - listed > 0.5:
                processes, listed = renderers(), time.monotonic()
            for sent, seconds in (signal.SIGSTOP, 0.015), (signal.SIGCONT, 0.005):
                for process in processes:
                    with contextlib.suppress(psutil.Error):
                        process.send_signal(sent)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(browser, host):
    sent_before = len(host.output())
    with measures.empty_cache(browser) as page:
        first = measures.load(page, host.url + FIRST)
        pause = page.evaluate("probe.pause")
        before_saving = host.output()[sent_before:].partition("offline.js")[0]
        page.wait_for_function("document.documentElement.dataset.kept")
        repaints = measures.repaints(page) | {"jump": measures.jumps(page)}
        memory = max(process.memory_full_info().pss for process in renderers()) / 1e6
        further = measures.load(page, host.url + FURTHER)["live"]
    kb = sum(map(int, re.findall(r"^sent (\d+)", before_saving, re.MULTILINE))) / 1e3
    return first | repaints | {"pause": pause, "kb": kb, "memory": memory, "further": further}


def measure(browser, folder, runs):
    with static_host(folder) as host:
        visit(browser, host)  # the host compresses each file once
        visits = [visit(browser, host) for _ in range(runs)]
    with static_host(folder, "20") as host:
        with measures.empty_cache(browser) as page:
            measures.load(page, host.url + FIRST)
        with measures.empty_cache(browser) as page, slowed_fourfold():
            slow = measures.load(page, host.url + FIRST, 180_000)["live"]
    keys = "text", "answer", "live", "further", "step", "repaint", "jump", "kb", "pause", "memory"
    return {key: statistics.median(each[key] for each in visits) for key in keys} | {"slow": slow}
