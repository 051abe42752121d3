"""What a teacher does with a lesson."""

import json

from playwright.sync_api import expect

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}

# The zoom, or 0 if any of the slide is off the screen or needs a scroll.
FIT = """() => {
    const screen = document.querySelector(".deck .screen"), box = screen.getBoundingClientRect();
    const parts = [...screen.querySelectorAll("p, li, h2, figure, td, .boxes i, button")]
        .filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect());
    const isInside = (part) => part.bottom <= box.bottom + 1 && part.right <= box.right + 1;
    const fits = parts.length && parts.every(isInside) && box.bottom <= innerHeight;
    return fits ? Number(screen.firstElementChild.style.zoom) : 0;
}"""


def slide(page):
    return page.locator(".deck .slide")


def is_at(page, number):
    expect(page.get_by_label("Place in the lesson")).to_have_value(str(number), timeout=90_000)
    expect(slide(page)).to_be_visible()


def press(page, name):
    """After a pause, or it would be taken for the second half of a double tap."""
    page.wait_for_function("performance.now() - (window.lastTap ?? -1000) > 450")
    page.get_by_role("button", name=name, exact=True).click()


def lesson_text(*slides, title="Ours", **more):
    return json.dumps({"format": "rulebook-lesson", "version": 1, "title": title, "slides": slides, **more})


def store(page, url, text, name="ours"):
    page.goto(url)
    page.evaluate("([key, text]) => (localStorage[key] = text)", [f"rulebook:lesson:{name}", text])


def stored(page):
    """Each of the reader's lessons, oldest first."""
    found = page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('rulebook:lesson:')).sort()"
    )
    return [json.loads(text) for _, text in found]
