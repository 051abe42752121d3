"""QR codes in the presenter view and on worksheets, read back from screenshots."""

import re

import pytest
from playwright.sync_api import expect

from rulekit import HouseRules, practice
from tests.browser.driving import (
    both_routes,
    on_paper,
    panel,
    printed,
    says,
    serious_findings,
    type_in,
    visit,
    wait_live,
    without_python,
)
from tests.browser.scanning import codes_in, scan

PROJECTOR = {"width": 1280, "height": 720}
NOTE_PRINTS = """window.prints = [];
window.print = () => prints.push(document.querySelectorAll(".printed .qr svg").length), null"""


def at_the_club(server):
    return server.url.replace("127.0.0.1", "club.test")


def copied(place, button="Copy link"):
    place.get_by_role("button", name=button).locator("visible=true").click()
    return place.get_by_label("Link to share").input_value()


@both_routes
def test_the_presenters_code_is_its_link_and_follows_the_inputs(server, new_reader):
    page = new_reader(viewport=PROJECTOR, color_scheme="dark")
    visit(page, f"{at_the_club(server)}/engines{server.suffix}?present=engine-doubling&house=last-box:no")
    doubling, bar = panel(page, "engine-doubling"), page.locator("#presenter")
    assert scan(bar) == copied(doubling)
    expect(bar.locator(".warning")).to_be_hidden()

    type_in(doubling, "Engine boxes", "15")
    assert bar.locator("svg").count() == 0
    address = scan(bar)
    assert address == copied(doubling)
    assert re.search("club.test.*boxes=15.*house=last-box:no", address)

    bar.get_by_role("button", name="Enlarge the QR code").click()
    dialog = page.get_by_role("dialog")
    assert scan(dialog) == address
    code, whole = dialog.get_by_role("img", name="QR code").bounding_box(), dialog.bounding_box()
    assert code["height"] > 650
    assert 0 <= whole["y"] <= whole["y"] + whole["height"] <= 720
    assert serious_findings(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(bar).to_be_visible()

    bar.get_by_role("button", name="Enlarge the QR code").click()
    page.keyboard.press("Space")  # on Close
    expect(page.locator("dialog")).to_have_count(0)
    expect(doubling.locator(".sentence")).to_be_hidden()


def test_a_puzzles_code_follows_the_puzzle_that_shows(server, new_reader):
    page = new_reader(viewport=PROJECTOR)
    visit(page, f"{at_the_club(server)}/puzzles#hold-the-ghost")
    page.locator(".puzzle.current").get_by_role("button", name="Present").click()
    bar = page.locator("#presenter")
    assert scan(bar).endswith("#hold-the-ghost")
    page.evaluate("new Promise((done) => { onhashchange = () => done(); location.hash = 'the-quiet-turn' })")
    phone = visit(new_reader(phone=True), scan(bar))
    expect(phone.locator(".presented #the-quiet-turn")).to_be_visible()


@both_routes
def test_a_code_for_this_computer_alone_says_what_to_do_and_is_not_printed(server, page):
    advice = "copy the exported folder to a web host" if server.suffix else "rulebook --host 0.0.0.0"
    visit(page, f"{server.url}/engines{server.suffix}?present=engine-doubling")
    expect(page.locator("#presenter .warning")).to_contain_text(
        re.compile(f"only on this computer.*{advice}")
    )

    maker = panel(visit(page, f"{server.url}/teach{server.suffix}#worksheet"), "worksheet")
    expect(maker.locator(".warning")).to_contain_text(re.compile(f"{advice}.*print without a code"))
    assert "Scan" not in "".join(printed(page, "Print the worksheet"))
    page.emulate_media(media="print")
    assert codes_in(page.screenshot(full_page=True)) == []


def test_a_book_that_serves_its_network_hands_out_that_address(server, page):
    """The setting is put in by hand, since no test listens beyond loopback."""
    page.add_init_script(f"""{{
        const parse = JSON.parse, setting = (name, value) => (name === "networkUrl" ? "{at_the_club(server)}/" : value);
        JSON.parse = (text, reviver) => parse(text, reviver ?? setting);
    }}""")
    visit(page, f"{server.url}/engines?present=engine-doubling")
    address = scan(page.locator("#presenter"))
    assert address.startswith(f"{at_the_club(server)}/engines?")
    assert address == copied(panel(page, "engine-doubling"))
    expect(page.get_by_text("only on this computer")).to_have_count(0)


def test_a_link_too_long_to_scan_says_so(server, page):
    many = "0505 " * 79
    link = f"canister-map.loose={many.replace(' ', ';')}&present=canister-map&canister-map.ship={'%20' * 300}0505"
    visit(page, f"{at_the_club(server)}/canisters?{link}")
    expect(page.locator("#presenter .warning")).to_contain_text("too long for a QR code")
    expect(page.get_by_role("button", name="Enlarge the QR code")).to_be_disabled()


@both_routes
@pytest.mark.parametrize("rules", [None, ["engine-doubling", "tractors"]])
def test_each_printed_version_has_a_code_for_its_own_questions(server, new_reader, rules):
    page, house = new_reader(color_scheme="dark"), HouseRules.parse("last-box:no")
    link = f"worksheet.count=6&worksheet.edition=3&worksheet.rules={','.join(rules or ())}&house={house}"
    maker = panel(visit(page, f"{at_the_club(server)}/teach{server.suffix}?{link}#worksheet"), "worksheet")
    assert scan(maker.locator(".for-pupils")) == copied(maker, "Copy a link for pupils")

    page.evaluate(NOTE_PRINTS)
    type_in(maker, "Versions for the class", "2")
    maker.get_by_role("button", name="Another sheet").click()
    says(maker, "This is worksheet 2.")
    maker.get_by_role("button", name="Print the worksheet").click()  # before any code has been asked for
    page.wait_for_function("prints.length")
    assert page.evaluate("prints") == [2]

    page.emulate_media(media="print")
    addresses = [scan(sheet) for sheet in maker.locator("#worksheet-sheets article").all()]
    assert ["Scan it" in side for side in on_paper(page)] == [True, True]
    chapters = None if rules else ["engines", "tractors", "drones"]
    for version, address in enumerate(addresses, 1):
        assert "house=last-box:no" in address
        first = practice.questions(2, 6, chapters, house, version, 3, rules)[0]
        expect(panel(visit(new_reader(phone=True), address), "quiz")).to_contain_text(first.prompt)


def test_a_sheet_can_be_printed_without_codes_while_python_is_away(server, page):
    without_python(page)
    page.goto(f"{at_the_club(server)}/teach#worksheet")
    page.evaluate(NOTE_PRINTS)
    page.get_by_role("button", name="Print the worksheet").click()
    expect(page.get_by_text("will print when their QR codes are ready")).to_be_visible()
    assert page.evaluate("prints") == []
    page.get_by_role("button", name="Print now, without them").click()
    assert page.evaluate("prints") == [0]


def test_the_form_names_its_rules_and_goes_back_to_chapters(server, new_reader):
    page = new_reader(phone=True)
    link = f"worksheet.rules=engine-doubling,tractors&worksheet.edition={practice.latest_edition()}"
    maker = panel(visit(page, f"{server.url}/teach?{link}#worksheet"), "worksheet")
    expect(maker.get_by_role("checkbox")).to_have_count(2)
    expect(
        maker.get_by_role("group", name="Only these rules").get_by_role("checkbox", checked=True)
    ).to_have_count(2)
    maker.get_by_role("button", name="Another sheet").click()
    says(maker, "This is worksheet 2.")
    expect(maker.get_by_role("textbox", name="Seed")).to_be_hidden()
    assert serious_findings(page, '[data-name="worksheet"]') == []

    page.goto(f"{server.url}/teach?worksheet.rules=tractors,warp-ten#worksheet")
    wait_live(page)
    says(maker, "warp-ten")
    maker.get_by_role("button", name="Choose chapters instead").click()
    expect(maker.get_by_role("checkbox", checked=True)).to_have_count(3)
    expect(maker.get_by_text("Only these rules")).to_be_hidden()
    expect(maker.locator("article > .fine").first).to_contain_text("Engines and power")
