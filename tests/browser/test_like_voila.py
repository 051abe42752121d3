"""Stock Voila is the oracle: each notebook in tests/ordinary shows the same in it and in the book."""

import contextlib
import time
from pathlib import Path

import pytest
from playwright.sync_api import TimeoutError as BrowserTimeout, expect

from tests.support import BIN, ROOT, export, rulebook, serving, static_host, wait_until

FOLDER = ROOT / "tests/ordinary"
NOTEBOOKS = {path.stem: path.read_text("utf-8") for path in sorted(FOLDER.glob("*.ipynb"))}
SEEN = (Path(__file__).parent / "seen.js").read_text("utf-8")
TALL = {"width": 1280, "height": 2400}
"""The book draws a chart only as it nears the screen."""
KINDS = {
    "images": ("matplotlib", "Image(", "attachment:"),
    "formulas": ("$", "sympy"),
    "charts": ("plotly",),
    "controls": ("Slider", "interact", "Button"),
}
"""What a notebook's source has, if Voila must show such a thing. Two empty pages would also be alike."""


@pytest.fixture(scope="module")
def voila():
    with serving(BIN / "voila", FOLDER, "--no-browser", "--port={port}", "--Voila.ip=127.0.0.1") as server:
        yield server


@pytest.fixture(scope="module")
def book():
    with rulebook("--book", FOLDER) as server:
        yield server
        assert ", cell " not in server.output()


@pytest.fixture(scope="module")
def static_book(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ordinary")
    export(folder, "--book", FOLDER)
    with static_host(folder) as host:
        yield host


@pytest.fixture
def oracle(browser):
    """Not from `new_reader`, since Voila asks another host for its icons. That name does not resolve here."""
    with browser.new_context(viewport=TALL) as context:
        yield context.new_page()


def settled(root, is_ready):
    """What shows once it is ready, and has then stayed the same for half a second."""
    last, since = None, 0

    def look():
        nonlocal last, since
        if (now := root.evaluate(SEEN)) != last:
            last, since = now, time.monotonic()
        return is_ready(now) and time.monotonic() - since > 0.5

    wait_until(look, 60, "Voila to show it")
    return last


def agree(page, expected):
    """`expected` is asked each time, since Voila may still be answering the last control."""
    main = page.locator("main")
    with contextlib.suppress(AssertionError):
        wait_until(lambda: main.evaluate(SEEN) == expected(), 30)
    assert main.evaluate(SEEN) == expected()


def open_in_voila(page, url):
    """Voila can miss the end of a cell that fills an Output, and then waits for ever. See `Run.process_message`."""
    for _ in range(8):
        with contextlib.suppress(BrowserTimeout):
            return page.goto(url, timeout=20_000)
    raise AssertionError(f"Voila never finished {url}")


def use_the_controls(page):
    for handle in page.locator(".noUi-handle").all()[:1]:
        handle.press("ArrowRight")
    for menu in page.locator(".widget-dropdown select").all():
        menu.select_option(index=1)
    for each in page.locator(".widget-button, .widget-checkbox input, .jupyter-widget-Collapse-header").all():
        each.click()


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_page_shows_what_voila_shows(name, voila, book, static_book, oracle, new_reader):
    kinds = [kind for kind, signs in KINDS.items() if any(sign in NOTEBOOKS[name] for sign in signs)]
    page, cells = new_reader(viewport=TALL), oracle.locator("#rendered_cells")
    fetched = []
    page.on("response", lambda response: fetched.append(response.url))
    open_in_voila(oracle, f"{voila.url}/voila/render/{name}.ipynb")
    page.goto(f"{book.url}/{name}")
    oracle.wait_for_function("window.jupyterapp")
    expect(cells).not_to_contain_text("Loading widget")
    before = settled(cells, lambda seen: seen["text"] and all(seen[kind] for kind in kinds))
    agree(page, lambda: before)
    assert page.evaluate("Boolean(document.querySelector('#MJX-CHTML-styles'))") == ("formulas" in kinds)
    expect(page.locator("body")).to_have_css("overflow", "visible")  # Voila's styles would pin it
    if not {"formulas", "controls"} & set(kinds):
        assert [each for each in fetched if "voila" in each] == []

    if "ipywidgets" not in NOTEBOOKS[name]:
        page.goto(f"{static_book.url}/club/{name}.html")
        agree(page, lambda: before)
    elif "controls" in kinds:
        use_the_controls(oracle)
        use_the_controls(page)
        settled(cells, lambda seen: {**seen, "controls": []} != {**before, "controls": []})
        agree(page, lambda: cells.evaluate(SEEN))
    oracle.goto("about:blank")
