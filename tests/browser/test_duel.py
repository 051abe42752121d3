"""The duel is stepped through, linked to, printed and taken over."""

import re

from playwright.sync_api import expect

from rulekit import ships
from tests.browser.driving import both_routes, chart_shows, on_paper, panel, serious_findings, type_in, visit
from tests.browser.playing import press
from tests.browser.test_hangar import damaged, shows
from tests.browser.test_jupyter import run_all_cells
from tests.browser.test_ship import stored
from tests.support import BIN, serving


def open_at(page, server, step):
    return visit(page, f"{server.url}/duel{server.suffix}?duel.step={step}")


def caption_says(page, text):
    expect(page.locator('[data-part="caption"][aria-live]')).to_contain_text(text)


def button(page, name):
    return panel(page, "duel").get_by_role("button", name=name, exact=True)


def reply(page):
    return panel(page, "duel").get_by_role("status")


def test_on_a_phone_every_step_fits_the_screen_and_next_holds_still(server, new_reader):
    page = open_at(new_reader(phone=True), server, 1)
    onward, requests = button(page, "Next"), []
    page.on("request", lambda request: requests.append(request.url))
    place = onward.bounding_box()
    for _ in range(28):
        for choice in page.locator("[data-choice]").all():
            choice.tap()
            expect(reply(page)).to_be_in_viewport(ratio=1)
        for part in ".stage", ".telling":
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        assert onward.bounding_box() == place
        page.touchscreen.tap(place["x"] + 30, place["y"] + 20)
    caption_says(page, "The cruiser is free")
    assert [url for url in requests if "plotly" not in url] == []


@both_routes
def test_by_keyboard_with_a_scrub_a_reload_and_back(server, page):
    open_at(page, server, "nonsense").keyboard.press("ArrowRight")
    caption_says(page, "You are the raider. What would you do?")
    button(page, "Double both engines").press("Enter")
    expect(reply(page)).to_contain_text("adds 30 energy")
    assert serious_findings(page) == []
    page.keyboard.press("ArrowRight")
    expect(button(page, "Next")).to_be_focused()
    expect(reply(page)).to_be_empty()
    chart_shows(panel(page, "duel"), 3, [60, "", "", "", "", ""])

    slider = page.get_by_role("slider", name="Step")
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", "Step 28 of 28: The cruiser is free")
    page.get_by_role("button", name="Switch between light and dark").click()
    assert serious_findings(page) == []
    slider.fill("2")
    page.reload()
    expect(button(page, "Double both engines")).to_have_attribute("aria-pressed", "true")
    reply(page).get_by_role("link", name="Doubling").click()
    expect(page).to_have_url(re.compile(f"/engines{server.suffix}#engine-doubling$"))
    page.go_back()
    caption_says(page, "17 hexes off")

    button(page, "Copy a link to this step").click()
    friend = visit(page.context.new_page(), page.get_by_label("Link to share").input_value())
    caption_says(friend, "17 hexes off")
    expect(reply(friend)).to_be_empty()


@both_routes
def test_taking_over_adds_one_ship_and_keeps_the_readers_own(server, page):
    open_at(page, server, 22).evaluate("(save) => localStorage.setItem('rulebook:ship:1', save)", damaged())
    cruiser = page.get_by_role("link", name="Take over the cruiser")
    cruiser.dblclick()
    shows(page, 3, "Duel cruiser")
    (taken,) = set(stored(page)) - {damaged()}
    assert (ships.load(taken).warp, ships.load(taken).state.battery) == ((20 - 3, 20 - 2), 0)
    for again in (
        page.reload,
        lambda: (page.go_back(), page.go_forward()),
        lambda: (page.go_back(), cruiser.click()),
    ):
        again()
        shows(page, 3, "Duel cruiser")
        assert sorted(stored(page)) == sorted([damaged(), taken])

    type_in(page, "Speed", "0")
    press(page, "Lock in")
    expect(page.get_by_role("button", name="End turn")).to_be_visible()
    played = stored(page)
    page.go_back()
    cruiser.click()
    shows(page, 3, "Duel cruiser")
    assert sorted(stored(page)) == sorted([*played, taken])


def test_it_steps_and_is_taken_over_offline(static, page):
    open_at(page, static, 1)
    expect(page.locator("[data-offline-state]").last).to_contain_text("works with no signal", timeout=90_000)
    page.context.set_offline(True)
    button(open_at(page, static, 12), "Next").click()
    caption_says(page, "plays dead")
    page.get_by_role("link", name="Take over the raider").click()
    shows(page, 2, "Duel raider")


def test_from_disk_it_steps_and_prints_whole(exported, page):
    page.goto((exported / "duel.html").as_uri() + "?duel.step=16")
    caption_says(page, "Caught!")
    button(page, "Next").click()
    caption_says(page, "Ten points short")
    expect(page.get_by_role("link", name="Take over the raider")).to_have_count(0)
    paper = " ".join(" ".join(on_paper(page)).split())
    for text in "Turn 1: The long shot", "Energy forms, turn 3", "Overburn them too", "The cruiser is free":
        assert paper.count(text) == 1


def test_in_jupyterlab(page, tmp_path):
    command = BIN / "rulebook", "lab", tmp_path, "--no-browser", "--port", "{port}"
    with serving(*command, path="/api", env={"JUPYTER_TOKEN": "test"}) as lab:
        page.set_viewport_size({"width": 1280, "height": 4000})
        # Newer versions ask before they follow any link in a notebook that is not yet trusted.
        page.add_locator_handler(page.get_by_role("button", name="Run Once"), lambda asked: asked.click())
        page.goto(f"{lab.url}/lab/tree/duel.ipynb?token=test")
        run_all_cells(page)
        page.get_by_role("slider", name="Step").fill("12")
        button(page, "Next").press("ArrowRight")
        caption_says(page, "plays dead")
        page.get_by_role("link", name="Take over the raider").click()
        expect(page.locator(".jp-Notebook:visible")).to_contain_text("ship_sheet()")
        run_all_cells(page)
        shows(page, 2, "Duel raider")

        page.get_by_role("tab", name="duel.ipynb").click()
        page.get_by_role("link", name="Take over the cruiser").click()
        shows(page, 2, "Duel cruiser")
        assert len(stored(page)) == 2
