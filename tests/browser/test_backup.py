"""Everything in one browser, taken to another as one file."""

import json
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from rulekit import canisters, ships
from tests.browser.driving import serious_findings, visit, without_python
from tests.browser.playing import be_ready_to_tap, clock_shows, news, press, stored, upload

NAME = "<i>Tern</i>"
GAME = canisters.load((Path(__file__).parents[1] / "saves" / "game-1.json").read_bytes())
BEGUN, ENDED = canisters.save(GAME.at(0)), canisters.save(GAME.at(len(GAME.events)))
NO_ROOM = """() => {
    const set = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (key === "rulebook:game" && !window.hasRoom) throw new DOMException("", "QuotaExceededError");
        set.call(this, key, text);
    };
}"""


def ship_named(name):
    return ships.save(ships.Sheet.start(replace(ships.EXAMPLES["raider"], name=name)))


def holding(page, url, records):
    page.goto(url)
    page.evaluate(
        "(all) => all.forEach(([key, text]) => localStorage.setItem(`rulebook:${key}`, text))",
        list(map(list, records.items())),
    )
    return visit(page, url)


def backup_of(records):
    return json.dumps({"format": "rulebook-backup", "version": 1, "records": records}).encode()


def back_up(page, button="Back up everything"):
    with page.expect_download() as saved:
        press(page, button)
    return Path(saved.value.path()).read_bytes()


def restore(page, data, choice="Restore"):
    upload(page, "Restore a backup", data)
    press(page.get_by_role("dialog"), choice)


def your_ships(page):
    return page.locator('[data-part="ships"] strong')


def test_everything_moves_from_the_served_book_to_a_static_one(served, static, new_reader):
    rules = json.dumps({"version": 1, "rules": "last-box:no"})
    records = {"ship:a": ship_named(NAME), "game": BEGUN, "house:/": rules, "theme": "dark"}
    data = back_up(holding(new_reader(), f"{served.url}/ship", records))

    page = visit(new_reader(phone=True), f"{static.url}/ship{static.suffix}")
    upload(page, "Restore a backup", data)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"1 ship: {NAME}")
    expect(dialog.get_by_role("button")).to_have_text(["Cancel", "Restore"])
    assert stored(page) is None
    press(dialog, "Restore")
    expect(your_ships(page)).to_have_text([NAME])
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate("localStorage.getItem('rulebook:house:/club/')") == rules
    upload(page, "Restore a backup", data)
    expect(news(page)).to_have_text("Everything in that backup is here already.")
    clock_shows(visit(page, f"{static.url}/play{static.suffix}"), 1, 1)


def test_the_end_of_a_game_offers_a_backup_and_a_double_tap_makes_one(server, page):
    holding(page, f"{server.url}/play", {"game": BEGUN})
    clock_shows(page, 1, 1)
    offer = page.get_by_role("button", name="Download a backup")
    expect(offer).to_have_count(0)
    restore(page, backup_of({"game": ENDED}), "Replace")
    expect(page.locator(".backup-offer")).to_contain_text("seven days")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    be_ready_to_tap(page)
    with page.expect_download() as saved:
        offer.dblclick()
    assert json.loads(Path(saved.value.path()).read_bytes())["records"] == {"game": ENDED}
    be_ready_to_tap(page)
    assert len(downloads) == 1


def test_what_is_here_is_replaced_only_when_the_reader_says_so(server, page):
    holding(page, f"{server.url}/play", {"game": ENDED, "ship:a": ship_named("Mine")})
    other_game = visit(page.context.new_page(), f"{server.url}/play")
    hangar = visit(page.context.new_page(), f"{server.url}/ship")
    data = backup_of({"game": BEGUN, "ship:a": ship_named("Theirs")})

    upload(page, "Restore a backup", data)
    expect(page.get_by_role("dialog").locator('[data-backup="replaces"]')).to_contain_text(
        "Canisters, after 29 actions"
    )
    assert serious_findings(page, "dialog[open]") == []
    assert json.loads(back_up(page, "Back up first"))["records"]["game"] == ENDED
    press(page.get_by_role("dialog"), "Cancel")
    expect(your_ships(hangar)).to_have_text(["Mine"])

    restore(page, data, "Add what is missing")
    expect(your_ships(hangar)).to_have_text(["Theirs", "Mine"])
    assert stored(page) == ENDED

    restore(page, data, "Replace")
    for tab in (page, other_game):
        clock_shows(tab, 1, 1)
    expect(news(page)).to_have_text("The backup has been restored.")
    expect(your_ships(hangar)).to_have_count(2)


def test_a_full_browser_backs_up_its_unstored_game_and_restores_nothing(server, page):
    visit(page, f"{server.url}/play").evaluate(NO_ROOM)
    press(page, "Try an example game")
    press(page, "Next impulse")
    clock_shows(page, 1, 2)
    assert canisters.load(json.loads(back_up(page))["records"]["game"]).position == 1

    data = backup_of({"game": BEGUN, "ship:a": ship_named(NAME)})
    restore(page, data, "Replace")
    expect(news(page)).to_contain_text("Nothing was restored")
    assert page.evaluate("localStorage.getItem('rulebook:ship:a')") is None
    clock_shows(page, 1, 2)

    page.evaluate("window.hasRoom = true")
    restore(page, data, "Replace")
    clock_shows(page, 1, 1)
    expect(page.locator('[data-part="unstored"]')).to_be_hidden()


def test_restored_typing_takes_the_place_of_the_tabs_own(server, page):
    name = visit(page, f"{server.url}/play").get_by_label("Ship", exact=True).first
    name.fill("Earlier")
    data = back_up(page)
    name.fill("Later")
    restore(page, data, "Replace")
    expect(name).to_have_value("Earlier")


def test_it_needs_no_python_and_no_secure_page(served, page):
    without_python(page)
    page.goto(f"http://club.test:{served.port}/ship")
    upload(page, "Restore a backup", ship_named(NAME).encode())
    expect(news(page)).to_contain_text("Open it with “Open a saved ship”")
    restore(page, backup_of({"ship:a": ship_named(NAME)}))
    expect(your_ships(page)).to_have_text([NAME])
    assert json.loads(back_up(page))["records"] == {"ship:a": ship_named(NAME)}


def test_a_restored_game_is_shown_from_its_top(served, new_reader):
    page = visit(new_reader(phone=True), f"{served.url}/play")
    page.get_by_role("button", name="Back up everything").scroll_into_view_if_needed()
    restore(page, backup_of({"game": BEGUN}))
    clock_shows(page, 1, 1)
    expect(page.get_by_text(GAME.state.card(1).name).locator("visible=true").first).to_be_in_viewport()
