"""A further chapter of the static edition where no shared worker outlives the page, in three browsers."""

import contextlib
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import Error
from selenium.common import WebDriverException

from tests.bench.measures import SCREEN
from tests.bench.static import FIRST, FURTHER
from tests.engines import drivers
from tests.support import FLAGS, find_browser, static_host, wait_until

PROBE = Path(__file__).with_name("further.js")
READING = 3
"""Seconds on each page before the next."""
COLUMNS = {
    "first": "first visit, ms",
    "live": "further chapter, ms",
    "asked": "its worker starts at, ms",
    "ready": "its Python is ready at, ms",
}


@contextlib.contextmanager
def in_chromium(browser, profile):
    """With a profile on disk. Playwright's own contexts keep their storage and their cache in memory."""
    with browser.browser_type.launch_persistent_context(
        profile, executable_path=find_browser(), args=FLAGS, viewport=SCREEN
    ) as context:
        yield context.new_page().evaluate


@contextlib.contextmanager
def in_selenium(engine, downloads):
    with drivers.started(engine, downloads) as driver:
        driver.set_window_size(**SCREEN)
        yield lambda expression: driver.execute_script(f"return {expression}")


def until(evaluate, expression):
    def attempt():
        time.sleep(0.2)  # asking often would slow what is timed
        with contextlib.suppress(Error, WebDriverException):  # the page may be between documents
            return evaluate(expression)

    return wait_until(attempt, 90, expression)


def read(evaluate, url):
    """The page's times, in milliseconds."""
    evaluate(f"void setTimeout(() => location.assign({url!r}), 50)")
    times = until(
        evaluate, f"location.href.startsWith({url.partition('?')[0]!r}) && window.times?.live && times"
    )
    until(evaluate, "document.documentElement.dataset.kept")
    time.sleep(READING)
    return times


def visit(launch, host):
    """A new browser opens one chapter, and then another."""
    with tempfile.TemporaryDirectory() as folder, launch(folder) as evaluate:
        time.sleep(READING)  # the browser's own start is not the book's
        first, further = read(evaluate, host.url + FIRST), read(evaluate, host.url + FURTHER)
    return further | {"first": first["live"]}


def add_probe(folder):
    script = f"<script>{PROBE.read_text('utf-8')}</script>"
    for page in Path(folder).glob("*.html"):
        page.write_text(page.read_text("utf-8").replace("<title>", f"{script}<title>", 1), "utf-8")


def rows(browser, folder, runs):
    """A heading, and then each browser's medians."""
    add_probe(folder)
    launchers = {
        "Chromium": partial(in_chromium, browser),
        "Firefox": partial(in_selenium, "firefox"),
        "WebKit": partial(in_selenium, "webkit"),
    }
    yield ["no shared worker", *COLUMNS.values(), "further ÷ first", "from a snapshot"]
    with static_host(folder) as host:
        visit(launchers["Chromium"], host)  # the host compresses each file once
        for name, launch in launchers.items():
            visits = [visit(launch, host) for _ in range(runs)]
            times = {key: statistics.median(each[key] for each in visits) for key in COLUMNS}
            restored = sum(each["restored"] for each in visits)
            ratio = times["live"] / times["first"]
            yield [
                name,
                *(f"{each:,.0f}" for each in times.values()),
                f"{ratio:.2f}",
                f"{restored} of {runs}",
            ]
