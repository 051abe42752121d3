"""How long a puzzle takes to judge, from Go to the verdict on the page, with the animation turned off."""

import statistics

from rulekit import puzzles
from tests.browser.driving import visit

GO = """async ([id, orders]) => {
    location.hash = id;
    const article = document.getElementById(id);
    await new Promise((resolve) => setTimeout(resolve, 500)); // the reader looks at it
    article.querySelector('[data-do="retry"]').click();
    for (const [name, value] of Object.entries(orders)) {
        const radio = article.querySelector(`[type=radio][name="${name}"][value="${value}"]`);
        const control = radio ?? Object.assign(article.querySelector(`[type=text][name="${name}"]`), { value });
        control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const judged = new Promise((resolve) => article.addEventListener("rulebook:judged", resolve, { once: true }));
    const began = performance.now();
    article.querySelector('[data-do="go"]').click();
    await judged;
    document.body.offsetHeight; // lays the page out
    return performance.now() - began;
}"""


def measure(url, browser, runs):
    """The first attempt of a visit, and the median, 95th percentile and slowest of the rest, in milliseconds."""
    lines = [[each.id, orders] for each in puzzles.catalog() for orders in (each.trap, each.solution)]
    firsts, times = [], []
    for _ in range(runs):
        with browser.new_context(reduced_motion="reduce") as context:
            page = visit(context.new_page(), f"{url}/puzzles")
            # The reader reads the position. The static edition uses that time to load the puzzle and find its par.
            page.wait_for_timeout(5000)
            first, *rest = (page.evaluate(GO, line) for line in lines)
            firsts.append(first)
            times += rest
            page.goto("about:blank")
    times.sort()
    return statistics.median(firsts), statistics.median(times), times[int(0.95 * (len(times) - 1))], times[-1]
