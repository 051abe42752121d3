"""Every page opened here fails its test on a script error, a crash in Python or a request that leaves this machine."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import chromium, export, rulebook, static_host

expect.set_options(timeout=30_000)

REPORT_CRASHES = """new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const crashed = added.some((node) => node.textContent?.includes("That is our fault."));
    if (crashed) reportError(new Error("Python crashed"));
}).observe(document, { childList: true, subtree: true })"""
NOTE_TAPS = "addEventListener('click', () => (window.lastTap = performance.now()), { capture: true })"


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def served():
    with rulebook() as running:
        yield running
        assert [word for word in ("Traceback", "ping_timeout") if word in running.output()] == []


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "my book"
    assert "engines.html" in export(folder)
    return folder


@pytest.fixture(scope="session")
def static(exported):
    with static_host(exported) as host:
        yield replace(host, path="/club", suffix=".html")


@pytest.fixture
def server(request):
    """The served book. A test marked `both_routes` runs on the static edition too."""
    return request.getfixturevalue(getattr(request, "param", "served"))


@pytest.fixture
def new_reader(browser):
    """Makes a page with storage and cookies of its own. Options go to Playwright's new_context."""
    contexts, faults = [], []

    def outside(request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in ("127.0.0.1", "club.test"):
            faults.append(f"outside request: {request.url}")

    def script_error(error):
        # anywidget says this whenever the machine stalls, and loader.js makes it harmless.
        if error.error.message != "[anywidget] Failed to initialize model.":
            faults.append(f"page error: {error.error}")

    def make(phone=False, **options):
        if phone:
            options |= {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
        context = browser.new_context(**options)
        context.add_init_script(REPORT_CRASHES)
        context.add_init_script(NOTE_TAPS)
        context.on("request", outside)
        context.on("weberror", script_error)
        contexts.append(context)
        return context.new_page()

    yield make
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # frees its kernel
        context.close()
    assert not faults


@pytest.fixture
def page(new_reader):
    return new_reader()
