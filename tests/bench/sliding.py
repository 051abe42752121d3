"""How long a change of slide takes, from a clicker's key to the next frame."""

import statistics
import time

from rulekit import book
from tests.browser.driving import panel
from tests.browser.presenting import PROJECTOR, is_at

PRESS = """async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    const began = performance.now();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return [performance.now() - began, document.querySelector(".deck [data-do=next]").ariaDisabled === "true"];
}"""


def measure(url, browser):
    """Over every slide and reveal of the book's lessons: the median, the slowest, and then a page's load, in ms."""
    times = []
    with browser.new_context(**PROJECTOR) as context:
        page = context.new_page()
        for lesson in book.lessons():
            page.goto("about:blank")
            page.goto(f"{url}/slides#lesson={lesson.id}&slide=1")
            is_at(page, 1)
            is_over = False
            while not is_over:
                taken, is_over = page.evaluate(PRESS)
                times.append(taken)
        loads = [_load(page, f"{url}/engines?present={name}", name) for name in ["batteries", "reactors"] * 3]
        page.goto("about:blank")
    return statistics.median(times), max(times), statistics.median(loads)


def _load(page, address, name):
    began = time.perf_counter()
    page.goto(address)
    panel(page, name).and_(page.locator("[data-state=live]")).wait_for()
    return 1000 * (time.perf_counter() - began)
