"""The book with no mouse or touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import panel, says, visit
from tests.browser.tabbing import tab_through


def tab_to(page, control, key="Tab"):
    control.wait_for()
    for _ in range(120):
        if control.evaluate("(each) => each === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reached {control}")


def activate(page, name, key="Tab", role="button"):
    tab_to(page, page.get_by_role(role, name=name).first, key)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("name", ["weapons?step=1", "engines?present=engine-doubling"])
def test_tab_reaches_every_control_and_shows_where_it_is(server, page, name):
    visit(page, f"{server.url}/{name}")
    assert tab_through(page) == []


def test_from_a_question_to_its_answer(server, page):
    visit(page, server.url).keyboard.press("/")
    page.keyboard.type("break a tractor")
    expect(page.locator(".results a").first).to_contain_text("ractor")
    page.keyboard.press("Enter")
    beam = panel(page, "tractors")
    expect(beam).to_have_attribute("data-state", "live")
    tab_to(page, beam.get_by_role("radio", name="Trac-H", exact=True))
    page.keyboard.press("ArrowRight")
    says(beam, "strength 10")  # 5 x 6 / 3
    activate(page, "Present")
    expect(page.get_by_role("button", name="Reveal the answer")).to_be_focused()
    page.keyboard.press("Enter")
    says(beam, "strength 10")
    page.keyboard.press("Escape")
    expect(beam.get_by_role("button", name="Present")).to_be_focused()


def test_a_chapters_questions(server, page):
    quiz = panel(visit(page, f"{server.url}/control"), "quiz")
    activate(page, "Start", "Shift+Tab")
    for onward in *["Next question"] * 3, "See my score":
        activate(page, "Show me")
        expect(quiz.get_by_role("button", name=onward)).to_be_focused()
        page.keyboard.press("Enter")
    expect(quiz.locator(".asked")).to_be_focused()
    expect(quiz).to_contain_text("0 of 4")


def test_the_next_step_follows_its_rule(server, page):
    visit(page, f"{server.url}/weapons?step=1#overloads")
    page.locator("[data-add-rule=overloads]").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("note").locator(":focus")).to_be_visible()


def test_a_sheet_in_a_game(server, page):
    page.set_viewport_size({"width": 390, "height": 720})
    visit(page, f"{server.url}/play")
    for step in "Try one with ship sheets", "Kestrel":
        activate(page, step)
    expect(page.locator(".allocation")).to_be_visible()
    assert tab_through(page) + tab_through(page, "Shift+Tab") == []
    activate(page, "Lock in")
    expect(page.get_by_role("button", name="Heron")).to_have_attribute("aria-pressed", "true")
    activate(page, "Kestrel")
    for tab in "Action", "Damage":
        activate(page, tab)
        expect(page.get_by_role("button", name=tab, exact=True)).to_have_attribute("aria-pressed", "true")
        assert tab_through(page) + tab_through(page, "Shift+Tab") == [], tab


@pytest.mark.parametrize("width", [390, 1280])
def test_a_game_of_canisters(server, page, width):
    page.set_viewport_size({"width": width, "height": 720})
    visit(page, f"{server.url}/play")
    activate(page, "Try an example game")
    expect(page.get_by_role("button", name="Next impulse")).to_be_focused()
    for step in "Pick up #", "Analyze, 2 crews":
        activate(page, step)
    activate(page, "Skip to due", "Shift+Tab")
    activate(page, "10")
    expect(page.locator(".opened")).to_contain_text("nimble")
    expect(page.locator(".opened")).to_be_focused()
    for tab in "Ships", "Map", "Score", "Log":
        activate(page, tab)
        expect(page.get_by_role("button", name=tab).first).to_have_attribute("aria-pressed", "true")
        expect(page.locator('[data-taps="0"]')).to_be_attached()
        assert tab_through(page) + tab_through(page, "Shift+Tab") == [], tab
