"""Working a puzzle."""

import json

from playwright.sync_api import expect

from rulekit import puzzles


def current(page):
    return page.locator(".puzzle.current")


def button(page, name):
    return current(page).get_by_role("button", name=name, exact=True)


def give(page, orders):
    for name, value in orders.items():
        if (radio := current(page).locator(f'[type=radio][name="{name}"][value="{value}"]')).count():
            radio.check()
        else:
            current(page).locator(f'[type=text][name="{name}"]').fill(str(value))


def verdict(page):
    return current(page).locator(".verdict")


def go(page, orders):
    """Keys are never taken for a double tap, so this need not pause."""
    give(page, orders)
    button(page, "Go").press("Enter")
    page.wait_for_function(
        "['playing', 'done'].includes(document.querySelector('.puzzle.current').dataset.phase)"
    )
    current(page).locator('[data-do="skip"]').evaluate("(skip) => skip.checkVisibility() && skip.click()")
    return verdict(page)


def solve(page, name):
    expect(current(page)).to_have_attribute("data-puzzle", name)
    expect(go(page, puzzles.find(name).solution).get_by_text("★ Solved at par.")).to_be_visible()


def record(page):
    return json.loads(page.evaluate("localStorage['rulebook:puzzles'] ?? '{}'")).get("puzzles", {})
