import json
import re

from playwright.sync_api import expect

from tests.browser.driving import both_routes, serious_findings, visit
from tests.browser.playing import clock_shows, download, example, news, press, ship, stored, upload
from tests.browser.test_jupyter import run_all_cells
from tests.support import BIN, rulebook, serving

NAME = "<i>Kestrel</i>"


def test_a_game_on_a_phone_outlives_a_reload_a_kernel_and_a_server(new_reader):
    page = new_reader(phone=True)
    with rulebook() as server:
        visit(page, f"http://club.test:{server.port}/play")
        ship(page, "Ship 1").get_by_label("Ship", exact=True).fill(NAME)
        ship(page, "Ship 1").get_by_label("BPV").fill("30")
        ship(page, "Ship 1").get_by_label("Options").fill("7")
        page.reload()
        ship(page, "Ship 2").get_by_label("BPV").fill("30")
        expect(page.locator(".draft .refusal")).to_contain_text("20% of its 30 BPV is 6")
        expect(page.get_by_role("button", name="Start the game")).to_have_count(0)
        ship(page, "Ship 1").get_by_label("Options").fill("6")
        expect(page.locator(".draft .status")).to_contain_text("66 BPV with options makes 2 canisters")
        press(page, "Start the game")

        press(ship(page, NAME), "4201")
        page.get_by_label(f"Move {NAME} to").fill("505")
        page.keyboard.press("Enter")
        page.locator('[data-hex="0605"]').tap()
        expect(news(page)).to_have_text(f"{NAME} moves from 0505 to 0605.")
        assert serious_findings(page) == []
        press(page, "Ships")
        press(ship(page, NAME), "Pick up #1 (1 away)")
        press(ship(page, NAME), "Analyze, 2 crews")
        press(ship(page, "Ship 2"), re.compile("Pick up #2"))
        press(ship(page, "Ship 2"), "1 crew")
        press(page, "Skip to due")
        clock_shows(page, 2, 1)
        assert serious_findings(page) == []
        press(page, "11")
        expect(ship(page, NAME)).to_contain_text("Salvage Nanofactory")

        for kernel in server.kernels():
            kernel.kill()
        with page.expect_navigation():
            press(page, "Next impulse")
        clock_shows(page, 2, 2)

    assert download(page) == stored(page)
    with rulebook(port=server.port):
        page.reload()
        press(page, "Next turn")
        expect(page.locator(".alert")).to_contain_text(f"Score 5 internals on {NAME}")
        press(page, "5")
        page.get_by_role("group", name="for the distance").get_by_label("7").check()
        page.get_by_role("group", name="for the direction").get_by_label("1").check()
        press(page, "Displace it")
        expect(news(page)).to_contain_text("from 4030 to 4023")
        press(page, "Skip to due")
        press(page, "End the game")
        expect(page.locator(".play .status:visible")).to_contain_text("First player wins, 1.5 to 1.")
        press(page, "Log")
        page.get_by_role("listitem").filter(has_text="The game begins").get_by_role("button").click()
        clock_shows(page, 1, 1)
        assert page.evaluate("document.documentElement.scrollWidth") == 390


@both_routes
def test_nothing_overwrites_a_game_without_asking(server, page):
    example(page, server.url)
    other = visit(page.context.new_page(), f"{server.url}/play")
    press(other, "Next turn")
    clock_shows(page, 2, 1)
    page.get_by_role("button", name="Next impulse").focus()
    for _ in range(3):
        page.keyboard.press("Enter")
    clock_shows(other, 2, 4)
    other.close()
    page.bring_to_front()
    kept = download(page)

    newer = json.dumps(json.loads(kept) | {"version": 99})
    for data, cause in [(newer, "newer edition"), (kept[:99], "cut short"), (" " * 2_100_001, "too large")]:
        upload(page, "Open a saved game", data.encode())
        expect(news(page)).to_contain_text(cause)
    press(page, "New game")
    press(page, "Try an example game")
    press(page, "Keep it")
    assert stored(page) == kept

    page.evaluate("(text) => localStorage.setItem('rulebook:game', text)", newer)
    press(page, "Back to your game")
    page.reload()
    expect(page.locator('[data-screen="damaged"]')).to_contain_text("newer edition")
    upload(page, "Open a saved game", kept.encode())
    expect(page.get_by_role("dialog")).to_be_visible()
    assert stored(page) == newer
    press(page, "Replace it")
    clock_shows(page, 2, 4)


@both_routes
def test_a_fleet_list_and_its_sheet_where_the_browser_cannot_store(server, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    visit(page, f"{server.url}/play")
    expect(page.get_by_text("This browser cannot store your work, so")).to_be_visible()
    page.get_by_text("Paste or upload a fleet list").click()
    page.get_by_label("Rows from a spreadsheet").fill("Ship;Player;BPV\nA;1;x")
    press(page, "Use this list")
    expect(news(page)).to_contain_text("Row 2, column “BPV”")
    rows = "Ship\tPlayer\tBPV\nHéron\t1\t277,5\nAuk\t1\t60\nMarlin\t2\t277,5\nSumme\t\t615"
    upload(page, "Upload a list", rows.encode("utf-16"))
    expect(page.get_by_role("dialog")).to_contain_text("3 ships and 615 BPV")
    page.get_by_role("checkbox", name="Summe Row 5 It adds up").check()
    expect(page.get_by_role("dialog")).to_contain_text("4 ships and 1,230 BPV")
    for name in ("Summe", "Auk"):
        page.get_by_role("checkbox", name=name).uncheck()
    expect(page.get_by_role("dialog")).to_contain_text("2 ships and 555 BPV")
    press(page, "Use these ships")
    expect(page.locator(".draft .status")).to_contain_text("19 canisters")
    press(page, "Start the game")
    press(page, "Next turn")
    clock_shows(page, 2, 1)
    assert json.loads(download(page))["events"] == [{"type": "advance", "impulses": 32}]

    press(page, "Score")
    page.evaluate("window.print = () => {}, null")
    press(page, "Print the set-up sheet")
    expect(page.locator(".print-out")).to_be_attached()
    page.emulate_media(media="print")
    expect(page.locator(".print-out")).to_contain_text("Héron", use_inner_text=True)
    expect(page.locator(".play")).to_be_hidden()
    page.on("dialog", lambda leaving: leaving.accept())
    page.emulate_media(media="screen")
    page.evaluate(
        "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))"
    )  # which wants a reload
    expect(page.locator("#connection")).to_contain_text("Download it, then reload", use_inner_text=True)


def test_a_damaged_draft_is_named_and_the_form_still_works(server, page):
    visit(page, f"{server.url}/play")
    auk = {"player": "1", "name": "Auk", "bpv": "30"}
    for damage in [{"ships": None}, {"ships": [None, auk] * 101}, {"ships": [auk | {"hex": []}], "rolls": 7}]:
        draft = json.dumps({"version": 1, "first": "Gold", **damage})
        page.evaluate("(text) => sessionStorage.setItem('rulebook:draft', text)", draft)
        page.reload()
        expect(news(page)).to_contain_text("Part of the stored set-up could not be read")
        expect(page.locator('[name="first"]')).to_have_value("Gold")
    expect(ship(page, "Ship 1").get_by_label("BPV")).to_have_value("30")
    press(page.get_by_role("group", name="Second player near"), "Add a ship")
    ship(page, "Ship 2").get_by_label("BPV").fill("30")
    press(page, "Start the game")
    clock_shows(page, 1, 1)


def test_it_plays_in_jupyterlab(page, tmp_path):
    command = BIN / "rulebook", "lab", tmp_path, "--no-browser", "--port", "{port}"
    with serving(*command, path="/api", env={"JUPYTER_TOKEN": "test"}) as lab:
        page.set_viewport_size({"width": 1280, "height": 2000})
        page.goto(f"{lab.url}/lab/tree/play.ipynb?token=test")
        run_all_cells(page)
        press(page, "Try an example game")
        press(page, "Next turn")
        clock_shows(page, 2, 1)
        press(ship(page, "Heron"), "4201")
        page.get_by_label("Move Heron to").press_sequentially("05 05\n")
        expect(news(page)).to_have_text("Heron moves from 4201 to 0505.")


def test_editing_fleets_and_the_less_usual_actions(server, page):
    visit(page, f"{server.url}/play")
    press(page, "Add a ship")
    for name, bpv in [("Ship 1", "99"), ("Ship 2", "30"), ("Ship 3", "60")]:
        ship(page, name).get_by_label("BPV").fill(bpv)
    ship(page, "Ship 1").get_by_text("Size, shuttles").click()
    press(ship(page, "Ship 1"), "Remove this ship")
    expect(page.locator(".draft .status")).to_contain_text("90 BPV")
    press(page, "Start the game")

    card = ship(page, "Ship 2")
    press(card, "More")
    card.get_by_label("Deck crews").fill("5")
    press(card, "Set")
    expect(card).to_contain_text("5 crews idle")
    card.get_by_label("Move Ship 2 to").fill("6107")
    press(card, "Move")
    expect(page.locator(".alert")).to_contain_text("Ship 2 is 51 hexes from the nearest canister")

    press(page, "Map")
    press(page, "Canister 3")
    expect(page.get_by_label("Move canister 3 to")).to_be_visible()
    page.locator('[data-part="tab"] .overview g.second').click(force=True)
    page.locator('[data-hex="4029"]').click()
    expect(news(page)).to_have_text("Canister 3 moves from 1007 to 4029.")
    expect(page.locator(".alert")).to_have_count(0)
    press(page, "Undo")
    press(page, "Confirm")
    expect(page.locator(".play .status:visible")).to_contain_text("First player has no ship left in play")
