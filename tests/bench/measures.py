"""One page in a real browser, and the memory of the server behind it."""

import contextlib
import statistics
import time
from pathlib import Path

import psutil

PROBE = Path(__file__).with_name("probe.js")
SCREEN = {"width": 1280, "height": 1300}


def memory(server):
    """PSS in MB of the server and everything under it, so that shared pages count once."""
    total = 0
    for process in server.family():
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


def wait_until_quiet(server):
    def used():
        total = 0
        for process in server.family():
            with contextlib.suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total

    for _ in range(100):
        before = used()
        time.sleep(0.4)
        if abs(used() - before) < 0.03:
            return


@contextlib.contextmanager
def empty_cache(browser):
    context = browser.new_context(viewport=SCREEN)
    context.add_init_script(path=PROBE)
    try:
        page = context.new_page()
        yield page
        page.goto("about:blank")
    finally:
        context.close()


def load(page, url, patience=60_000):
    """Milliseconds to text and to a live calculator, kB moved, and what was fetched.

    The kB are HTTP bytes as sent, and websocket messages.
    """
    page.goto(url, wait_until="commit", timeout=patience)
    page.wait_for_function("window.probe?.live && probe.text", polling=100, timeout=patience)
    page.wait_for_timeout(400)
    return page.evaluate("""() => {
        const fetched = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
        const http = fetched.reduce((sum, each) => sum + each.transferSize, 0) / 1e3;
        const files = fetched.map(({ name }) => name)
            .filter((name) => name.startsWith(origin) && /\\.(js|css)/.test(name));
        const websocket = probe.websocket / 1e3;
        const { text, answer = 0, live } = probe;
        return { text, answer, live, websocket, kb: http + websocket, files };
    }""")


def first_visits(browser, server, path, runs):
    """Medians over visits with an empty cache."""
    visits = []
    for _ in range(runs):
        wait_until_quiet(server)
        with empty_cache(browser) as page:
            visits.append(load(page, server.url + path))
    medians = {
        key: statistics.median(visit[key] for visit in visits)
        for key in ("text", "answer", "live", "websocket", "kb")
    }
    return medians | {"files": visits[-1]["files"]}


def key_times(page, keys):
    """From each key press on the first slider to the frame that shows a changed chart."""
    page.locator("[role=slider], input[type=range]").first.focus()
    page.evaluate("probe.repaints.length = 0")
    for step, key in enumerate(keys):
        page.keyboard.press(key)
        page.wait_for_timeout(250)  # polling would slow the step that it waits for
        page.wait_for_function(f"probe.repaints.length > {step}", polling=100)
    return page.evaluate("probe.repaints")


def repaints(page):
    """The median and the 95th percentile for single steps."""
    times = key_times(page, (["ArrowRight"] * 4 + ["ArrowLeft"] * 4) * 10)
    return {
        "step": statistics.median(times),
        "repaint": statistics.quantiles(times, n=20, method="inclusive")[-1],
    }


def jumps(page):
    """The median for a move of several steps, which the book cannot have asked for in advance."""
    times = key_times(page, (["PageUp"] * 5 + ["PageDown"] * 5) * 4)
    return statistics.median(
        each for n, each in enumerate(times) if n % 5 > 1
    )  # it keeps the last two on turning back
