"""What players do at the companion."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.driving import visit

DOUBLE_TAP = 0.42
"""A second tap in the same place counts only after this many seconds."""


def be_ready_to_tap(page):
    """Waits until a tap would be separate from the last one, whose time the `new_reader` fixture notes."""
    page.wait_for_function(f"!(performance.now() - window.lastTap < {DOUBLE_TAP * 1000})")


def press(place, name):
    button = place.get_by_role("button", name=name, exact=isinstance(name, str)).first
    button.wait_for()
    be_ready_to_tap(getattr(place, "page", place))
    button.click()


def unfold(place, title):
    place.locator("details:not([open]) > summary", has_text=title).first.click()


def blank_form(page):
    press(page, "Enter my own ship")
    press(page, "A blank form")
    return page


def ship(page, name):
    return page.get_by_role("group", name=name, exact=True)


def clock_shows(page, turn, impulse):
    expect(page.locator(".clock h2")).to_have_text(f"Turn {turn} · Impulse {impulse}", timeout=60_000)


def news(page):
    return page.locator('[data-part="news"]')


def stored(page):
    return page.evaluate("localStorage.getItem('rulebook:game')")


def example(page, url):
    press(visit(page, f"{url}/play"), "Try an example game")
    clock_shows(page, 1, 1)
    return page


def resume(page, url, save):
    page.goto(f"{url}/reference")
    page.evaluate("(text) => localStorage.setItem('rulebook:game', text)", save)
    visit(page, f"{url}/play")
    expect(page.locator(".clock h2")).to_be_visible()


def wait_until_idle(page):
    expect(page.locator('[data-state=live][data-taps="0"]').first).to_be_attached(timeout=90_000)


def download(page):
    with page.expect_download() as saved:
        press(page, "Download game")
    return Path(saved.value.path()).read_text("utf-8")


def upload(page, button, data):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": "file", "mimeType": "text/plain", "buffer": data})
