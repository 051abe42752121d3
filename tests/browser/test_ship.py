"""A ship, entered once and flown on a phone."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from rulekit import ships
from tests.browser.driving import both_routes, on_paper, panel, says, serious_findings, type_in, visit
from tests.browser.playing import blank_form, news, press, unfold, upload
from tests.flaky import Line

NAME = "<i>Tern</i>"


def fill(page, **entries):
    for label, text in entries.items():
        type_in(page, label, text)


def totals(page, text):
    expect(page.locator(".sums")).to_have_text(text)


def stored(page):
    expect(page.locator('[data-state=live][data-taps="0"]')).to_be_attached(timeout=90_000)
    return page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.startsWith('rulebook:ship:')).map(([, text]) => text)"
    )


def raider(page, url):
    press(visit(page, f"{url}/ship"), "Example raider")
    totals(page, "Supply 40Spent 4Spare 36")
    return page


@both_routes
def test_a_duel_with_no_paper(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/ship")
    blank_form(page)
    fill(page, **{"Name": NAME, "Boxes in each warp engine": "15 15", "Impulse boxes": "4"})
    unfold(page, "Reactors and drive")
    fill(page, **{"A3R boxes": "2"})
    page.reload()
    fill(page, **{"Shield boxes: one number for all, or six": "36", "Capacity of each battery": "6,6,6"})
    unfold(page, re.compile("^Weapons"))
    unfold(page, re.compile("^Systems"))
    fill(page, **{"Phaser-1s": "6", "Trac-H boxes": "1"})
    page.get_by_label("Engines can double").check()
    press(page, "Add heavy weapons")
    expect(page.get_by_role("combobox", name="Weapon")).to_be_focused()
    press(page, "Add drone racks")
    fill(page, **{"Spaces in a rack": "4", "How many racks": "2", "Drones in each rack": "3 XIII"})
    expect(page.locator(".checking")).to_contain_text("That load takes 6 spaces, and the rack has 4")
    fill(page, **{"Drones in each rack": "2 XIII"})
    assert serious_findings(page) == []
    press(page, "Save the ship")

    fill(page, Speed="24", ECM="6", **{"General reinforcement": "3"})
    page.get_by_role("link", name="General reinforcement").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text("6 energy buys 12 points")
    expect(page.get_by_role("link", name="Go to its chapter")).to_have_attribute(
        "href", f"defenses{server.suffix}#shield-reinforcement"
    )
    press(page.get_by_role("dialog"), "Close")
    expect(page.get_by_role("link", name="General reinforcement")).to_be_focused()
    totals(page, "Supply 40Spent 37Spare 3")
    expect(page.locator(".clock h2")).to_contain_text(NAME)
    for button in (
        "Lock in",
        "Fire 6 Phaser-1",
        "Fire Disruptor 1: overload",
        "Launch a Type XIII from rack 2",
        "End turn",
    ):
        press(page, button)
    expect(page.locator(".clock h2")).to_contain_text("Turn 2")
    press(page, "Fill: Phaser capacitor")
    press(page, "Fill: Disruptor 1")
    unfold(page, "Other systems")
    fill(page, Speed="30", Tractor="5")
    page.reload()
    totals(page, "Supply 40Spent 58Short 18")
    expect(page.get_by_role("textbox", name="Speed")).to_be_in_viewport()
    assert serious_findings(page) == []
    page.get_by_role("button", name="Double warp engine 1 once and warp engine 2 once").tap()
    totals(page, "Supply 70Spent 58Spare 12")
    press(page, "Lock in")
    press(page, "Tractor at range 2")
    expect(news(page)).to_contain_text("Breaking free takes 7 energy")
    press(page, "Damage")
    fill(page, Damage="50")
    press(page, "Hit shield 1, which has 36 up")
    expect(news(page)).to_contain_text("reinforcement takes 6 and the shield takes 36. That lets 8 through")
    assert serious_findings(page) == []
    for button in (
        "Destroy Batteries, 3 left",
        "Destroy Warp engine 1, 14 left",
        "Skip all the rest",
        "End turn",
    ):
        press(page, button)
    expect(page.locator(".refusal")).to_contain_text("2 short of warp energy")
    fill(page, Speed="19")
    totals(page, "Supply 37Spent 37Spare 0")
    press(page, "Lock in")
    press(page, "End turn")
    (sheet,) = map(ships.load, stored(page))
    assert (
        sheet.turn,
        sheet.warp,
        sheet.state.battery,
        page.evaluate("document.documentElement.scrollWidth"),
    ) == (4, (13, 14), 12, 390)
    press(page, "Plain text")
    expect(page.locator("dialog textarea")).to_have_value(ships.as_text(sheet))


def test_the_guided_turn_and_its_print_out(server, new_reader):
    page = new_reader(phone=True)

    def at(step):
        expect(page.locator(".guide")).to_contain_text(f"Step {step} of 9")

    visit(page, f"{server.url}/ship?guide=1")
    for step, label, text in (1, "Speed", "28"), (2, "ECM", "12"):
        at(step)
        type_in(page, label, text)
    at(3)
    expect(page.locator(".remedy", has_text="Double")).to_be_in_viewport(ratio=0.9)
    page.locator(".remedy", has_text="Double").click()
    at(4)
    press(page, "Lock in")
    at(5)
    press(page, "Fire Phaser-1")
    at(6)
    press(page, "Damage")
    fill(page, Damage="40")
    expect(page.get_by_role("button", name="Hit shield 1")).to_be_in_viewport()
    for step, button in enumerate(["Hit shield 1, which has 36 up", "Skip all the rest", "End turn"], 7):
        press(page, button)
        at(step)
    page.reload()
    assert len(stored(page)) == 1
    page.evaluate("window.print = () => {}, null")
    press(page, "Print")
    expect(page.locator(".print-out")).to_be_attached()
    assert "SUPPLY, in all 55" in "".join(on_paper(page))


def test_a_chapter_offers_the_ship_and_the_sheet_leads_to_the_planner(server, page, new_reader):
    unfold(raider(page, server.url), "Get more energy")
    page.get_by_role("link", name="Plan several turns with this ship").click()
    planner = panel(page, "doubling-needs")
    type_in(planner, "Energy needed on each turn", "58, 70, 66")
    says(planner, "is 4 boxes")

    doubling = panel(visit(page, f"{server.url}/engines"), "engine-doubling")
    says(doubling, "32 energy")
    doubling.get_by_role("button", name="Use my ship").dblclick()
    says(doubling, "44 energy")
    unfold(page, "When you know what each turn needs")
    press(planner, "Use my ship")
    says(planner, "is 4 boxes")
    page.wait_for_url("**doubling-needs.impulse=4**")
    says(panel(visit(new_reader(), page.url), "engine-doubling"), "44 energy")
    press(doubling, "Use the rule’s example")
    page.wait_for_url(lambda url: "engine-doubling" not in url)
    page.reload()
    says(doubling, "32 energy")


def test_an_edit_in_play_holds_from_then_on_and_a_new_game_may_drop_it(server, page):
    press(raider(page, server.url), "Lock in")
    press(page, "Damage")
    fill(page, Damage="5")
    press(page, "Take the damage inside the shields")
    press(page, "End turn")
    expect(page.locator(".alert")).to_contain_text("Cross off 5 boxes")
    press(page, "Edit the ship")
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_be_in_viewport()
    fill(page, Name="Kite", **{"Shield boxes: one number for all, or six": "41"})
    press(page, "Save the ship")
    with page.expect_download() as saved:
        press(page, "Download ship")
    assert saved.value.suggested_filename.startswith("Kite-")
    press(page, "All ships")
    expect(page.get_by_role("button", name="Kite Turn 2")).to_be_in_viewport()
    press(page, re.compile("Kite Turn 2"))
    press(page, "Damage")
    expect(page.get_by_role("button", name="Hit shield 1, which has 41 up")).to_be_visible()
    press(page, "New game")
    page.get_by_label("Keep the edits").uncheck()
    press(page, "Start again")
    press(page, "Lock in")
    press(page, "Damage")
    expect(page.get_by_role("button", name="Hit shield 1, which has 36 up")).to_be_visible()
    press(page, "Undo")
    press(page, "Edit the ship")
    unfold(page, "Reactors and drive")
    fill(page, **{"Boxes in each warp engine": "1", "Impulse boxes": "0", "A3R boxes": "0"})
    press(page, "Save the ship")
    expect(page.get_by_text("The turns that you undid do not fit")).to_be_in_viewport()


def test_nothing_is_lost_to_a_cut_line_another_tab_or_a_bad_file(server, page):
    with Line(server.port) as line:
        press(raider(page, line.url), "Lock in")
        other = visit(page.context.new_page(), f"{line.url}/ship")
        expect(other.get_by_role("button", name="End turn")).to_be_visible()
        page.bring_to_front()
        line.cut("down")
        for button in "Fire Phaser-1", "Fire Phaser-1", "Launch a Type XIII from rack 2", "End turn":
            press(page, button)
        line.cut()
        expect(other.locator(".clock h2")).to_contain_text("Turn 2", timeout=60_000)
        other.close()
        (kept,) = stored(page)
        assert [each["type"] for each in json.loads(kept)["events"]] == [
            "allocate",
            *["fire-phaser"] * 2,
            "launch",
            "end-turn",
        ]

        with page.expect_download() as saved:
            press(page, "Download ship")
        assert Path(saved.value.path()).read_text("utf-8") == kept
        press(page, "All ships")
        newer = json.dumps(json.loads(kept) | {"version": 99})
        upload(page, "Open a saved ship", newer.encode())
        expect(news(page)).to_contain_text("newer edition")
        upload(page, "Open a saved ship", kept.encode("utf-16"))
        expect(page.locator(".clock h2")).to_be_visible()
        assert stored(page) == [kept, kept]

        page.evaluate(
            "(text) => localStorage['rulebook:ship:' + JSON.parse(localStorage['rulebook:chosen-ship']).id] = text",
            newer,
        )
        page.reload()
        expect(page.locator('[data-screen="damaged"]')).to_contain_text("newer edition")
        assert sorted(stored(page)) == sorted([kept, newer])
        press(page, "Delete ship")
        press(page, "Delete it")
        expect(page.locator('[data-part="ships"] button')).to_have_count(1)


def test_quick_taps_cross_off_boxes_and_no_news_covers_the_engines(server, new_reader):
    page = raider(new_reader(phone=True), server.url)
    for button in "Lock in", "Damage":
        press(page, button)
    fill(page, Damage="46")
    press(page, "Hit shield 1, which has 36 up")
    expect(page.locator(".owed")).to_contain_text("10 boxes")
    box = page.get_by_role("button", name="Destroy Batteries").bounding_box()
    for left in 9, 8, 7:
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] - 3)
        page.wait_for_function("(text) => document.querySelector('.owed').innerText.includes(text)", arg=left)
    page.get_by_role("button", name="Skip all the rest").press("Enter")
    expect(page.get_by_role("button", name="Damage", exact=True)).to_be_focused()


def test_undone_turns_are_dropped_only_if_the_player_agrees(server, page):
    raider(page, server.url)
    for button in "Lock in", "End turn", "Lock in", "End turn", "Lock in", *["Undo"] * 4:
        press(page, button)
    press(page, "Edit the ship")
    fill(page, Name="Kite")
    for answer, events in ("Keep them", 5), ("Drop them", 2):
        press(page, "Save the ship")
        expect(page.get_by_role("dialog")).to_contain_text("Drop the 4 actions that you undid?")
        press(page, answer)
        assert len(ships.load(stored(page)[0]).events) == events
    expect(page.locator(".clock h2")).to_contain_text("Kite")


def test_two_tabs_keep_their_own_new_ships_and_agree_on_a_deleted_one(server, page):
    other = page.context.new_page()
    for tab, name in (page, "Tern"), (other, "Kite"):
        fill(blank_form(visit(tab, f"{server.url}/ship")), Name=name)
    page.reload()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_have_value("Tern")
    press(page, "Save the ship")
    (kept,) = stored(page)
    press(other, "Cancel")
    press(other, re.compile("Tern Turn 1"))
    expect(other.locator(".clock h2")).to_contain_text("Tern")

    other.evaluate("localStorage.clear()")  # which is no reason to lose a ship
    page.wait_for_function("Object.keys(localStorage).some((key) => key.startsWith('rulebook:ship:'))")
    assert stored(page) == [kept]
    press(other, "Delete ship")
    press(other, "Delete it")
    expect(news(page)).to_contain_text("deleted in another tab")
    expect(page.locator('[data-part="ships"] button')).to_have_count(0)
    page.reload()
    assert stored(page) == []


def test_an_edit_keeps_the_allocation_but_gives_no_weapon_anothers_energy(server, page):
    unfold(raider(page, server.url), "Other systems")
    fill(page, Speed="10", **{"Disruptor 1": "2"})
    press(page, "Edit the ship")
    other = visit(page.context.new_page(), f"{server.url}/ship")
    press(other, "Edit the ship")
    name = other.get_by_role("textbox", name="Name", exact=True)
    fill(page, Name="Kite")
    expect(name).to_have_value("Kite")
    press(page, "Cancel")
    expect(name).to_have_value("Example raider")

    press(page, "Edit the ship")
    unfold(page, re.compile("^Weapons"))
    page.get_by_role("combobox", name="Weapon").select_option("Fusion")
    press(page, "Save the ship")
    totals(page, "Supply 40Spent 14Spare 26")
