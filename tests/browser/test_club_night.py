"""Four ships with their sheets play Canisters on one phone, with one clock and no paper."""

import json
import re
from collections import Counter
from dataclasses import replace

from playwright.sync_api import expect

from rulekit import canisters
from rulekit.canisters import Game, Result, Setup, Ship
from rulekit.canisters.events import Advance, Analyze, OnSheet, Open, PickUp
from rulekit.ships import EXAMPLES, Allocation, Design, Fitting, Weapon
from rulekit.ships.events import Allocate, Damage, Hit
from tests.browser.driving import serious_findings, type_in, visit
from tests.browser.playing import (
    be_ready_to_tap,
    clock_shows,
    news,
    press,
    resume,
    ship,
    stored,
    unfold,
    wait_until_idle,
)

RAIDER, CORSAIR, CRUISER, RIVAL = "Example raider", "Example corsair", "Example cruiser", "Example raider 2"
TAPS_IN_RELEASE_2 = 179


class Night:
    """Counts each touch of the screen, by what it is for. Going to a field is one, and choosing from a list is two."""

    def __init__(self, page):
        self.page, self.taps, self.typed = page, Counter(), []

    def touch(self, purpose, control):
        expect(control).to_be_visible()
        be_ready_to_tap(self.page)
        control.tap()
        self.taps[purpose] += 1
        wait_until_idle(self.page)

    def tap(self, purpose, *names, on=None):
        for name in names:
            place = on or self.page
            self.touch(purpose, place.get_by_role("button", name=name, exact=isinstance(name, str)).first)

    def unfold(self, purpose, title, on=None):
        self.touch(purpose, (on or self.page).locator("summary", has_text=title))

    def type(self, purpose, label, number):
        self.touch(purpose, self.page.get_by_role("textbox", name=label, exact=True))
        self.page.keyboard.type(str(number))
        self.typed.append((self.page.locator(".ship-sheet").get_attribute("aria-label"), label))

    def choose(self, purpose, label, option):
        self.page.get_by_role("combobox", name=label).select_option(option)
        self.taps[purpose] += 2

    def go_to(self, name):
        self.tap("changing ship", re.compile(f"^{name}( has .*)?$"), on=self.page.locator(".ship-bar"))

    def analyze(self, *names):
        for name in names:
            self.tap("canisters", re.compile("Pick up #"), "Analyze, 2 crews", on=ship(self.page, name))

    def roll(self, results):
        """Each ship's results, in the order that its canisters open."""
        while any(results.values()):
            name = self.page.locator(".dice-wanted h3").inner_text().split(" opens on ")[1]
            result = results[name].pop(0)
            self.tap("canisters", str(result.value))
            expect(self.page.locator(".opened .label")).to_have_text(re.compile(f" on {name}$"))
            expect(self.page.locator(f'.opened h3 [data-rule="{result.id}"]')).to_be_in_viewport(ratio=1)

    def lock_in(self, *names):
        self.tap("energy", *(f"Lock in {name}" for name in names))


def test_four_ships_play_three_turns(server, new_reader):
    page = visit(new_reader(phone=True), f"{server.url}/play")
    night, sheet = Night(page), page.locator(".ship-sheet")
    for fleet, names in zip(
        page.locator(".fleet").all(), [(RAIDER, CORSAIR), (CRUISER, RAIDER)], strict=True
    ):
        night.unfold("setting up", "Add a ship with its sheet", on=fleet)
        night.tap("setting up", *(f"Add {name}" for name in names), on=fleet)
    night.tap("setting up", "Start the game")

    # Turn 1. Each Lock in leads on to the next ship's form, and the last to the game.
    night.go_to(RAIDER)
    for name, speed in (RAIDER, 20), (CORSAIR, 9), (CRUISER, 16), (RIVAL, 12):
        expect(sheet).to_have_attribute("aria-label", name)
        night.type("energy", "Speed", speed)
        if name == CORSAIR:
            night.touch("energy", page.get_by_label("Cloak, for 12 energy"))
            night.unfold("the swap", "Swap a mount’s system")
            night.choose("the swap", "Drop", "Variant OPT: Lab")
            night.tap("the swap", "Start the swap")
        night.tap("energy", "Lock in")
    expect(ship(page, CORSAIR)).to_contain_text("Speed 9 · cloaked")
    night.tap("the clock", "Next impulse")
    expect(page.locator(".movers")).to_have_text(re.compile(f"^Moves: {RAIDER} · {CRUISER}[^·]*$"))
    night.analyze(RAIDER, RAIDER, CRUISER, RIVAL)

    night.go_to(RAIDER)
    night.tap("combat", "Launch a Type XII from rack 1", "Launch a Type XIII from rack 2")
    expect(sheet).to_contain_text("2 of 18 channels in use")
    night.go_to(CORSAIR)
    night.tap("combat", "Uncloak", "Fire 4 Phaser-2")
    night.go_to(CRUISER)
    night.tap("combat", "Damage")
    night.type("combat", "Damage", 50)
    night.tap("combat", "Hit shield 1, which has 48 up")
    expect(page.locator(".owed")).to_contain_text("Cross off 2 boxes")
    assert serious_findings(page) == []
    night.tap("combat", "Destroy Hull, 16 left", "Destroy Lab, 6 left")
    expect(page.locator(".owed")).to_have_count(0)
    night.type("the repair", "Repair cost of Lab", 3)
    night.tap("the repair", "Repair Lab")
    expect(sheet).to_contain_text("Under repair: 0 of 3 points")

    # Turn 2. Each form starts from the last, so no speed is typed again.
    night.tap("the clock", "Next turn")
    clock_shows(page, 2, 1)
    night.go_to("Game")
    night.lock_in(RAIDER, CORSAIR, CRUISER, RIVAL)
    night.tap("the clock", "Skip to due")
    night.roll(
        {
            RAIDER: [Result.FIRE_CONTROL_UPGRADE, Result.SHIELD_GENERATOR],
            CRUISER: [Result.SALVAGE_NANOFACTORY],
            RIVAL: [Result.WHITE_FLAG],
        }
    )
    night.analyze(RAIDER, CRUISER, CRUISER)
    night.go_to(RAIDER)
    expect(sheet).to_contain_text("2 of 21 channels in use")
    night.tap("combat", "Hit: a Type XIII of turn 1", "Lost: a Type XII of turn 1")
    night.go_to(RIVAL)
    expect(sheet.locator(".changes")).to_contain_text("White Flag")

    # Turn 3. The nanofactory has eaten five boxes.
    night.tap("the clock", "Next turn")
    night.go_to(CRUISER)
    expect(page.locator(".owed")).to_contain_text("Cross off 5 boxes")
    night.tap("the nanofactory", *(f"Destroy Hull, {left} left" for left in range(15, 10, -1)))
    night.go_to("Game")
    night.lock_in(RAIDER, CORSAIR, CRUISER, RIVAL)
    night.tap("the clock", "Skip to due")
    night.roll({RAIDER: [Result.SUBSPACE_SHROUD], CRUISER: [Result.WARP_BUBBLE, Result.ENGINEERING_NANITES]})
    night.tap("the clock", "Next turn")
    clock_shows(page, 4, 1)

    game = canisters.load(stored(page))
    raider, corsair, cruiser, _ = sheets = [card.sheet for card in game.state.cards]
    assert [(each.turn, each.last.speed) for each in sheets] == [(4, 20), (4, 9), (4, 16), (4, 12)]
    assert (raider.shields, raider.sensor_rating, raider.seekers) == ((41,) * 6, 7, ())
    assert (corsair.mounts[1].fitting.system, corsair.mounts[1].actions_left) == ("SpecSen", 0)
    assert (len(cruiser.working("Lab")), len(cruiser.working("Hull")), cruiser.internals) == (6, 10, 5)
    assert (cruiser.effects.nimble, cruiser.effects.engineer) == (True, True)
    assert sum(isinstance(each, Open) for each in game.events) == 7
    assert sum(isinstance(each, Advance) for each in game.events) == night.taps["the clock"]
    assert len(set(night.typed)) == len(night.typed)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    print(f"{night.taps.total()} taps: {dict(night.taps)}. {len(night.typed)} numbers typed.")
    assert night.taps.total() < TAPS_IN_RELEASE_2 / 2


def game_of(designs, *events):
    """The first ship is the first player's."""
    fleet = [
        Ship(name, 2 if n else 1, 120, design=design) for n, (name, design) in enumerate(designs.items())
    ]
    return canisters.save(Game.start(Setup(fleet, rolls=[1] * 20), events))


def test_each_fault_is_named_as_it_happens(server, new_reader):
    corsair = EXAMPLES["corsair"]
    doubler = Fitting("Engine doubling", "SO", "0X", 4, 5)
    designs = {
        "Kestrel": replace(EXAMPLES["raider"], sensor=1),
        "Heron": replace(corsair, can_double=False, mounts=[*corsair.mounts, doubler]),
        "Pike": corsair,
        "Tern": EXAMPLES["raider"],
    }
    armed = Allocate(Allocation(cloak=True, heavy=[5]))
    first_turn = [
        *(OnSheet(number, Allocate(Allocation())) for number in (1, 2, 3, 4)),
        OnSheet(1, Hit(1, 37)),
        OnSheet(1, Damage("warp-1")),
        PickUp(4, 1),
        Analyze(1, 2),
        Advance(32),
        Open(1, 7),
        *(OnSheet(number, event) for number, event in [(2, armed), (4, Allocate(Allocation()))]),
    ]
    page = new_reader(phone=True)
    resume(page, server.url, game_of(designs, *first_turn))
    sheet, dialog, marks = page.locator(".ship-sheet"), page.get_by_role("dialog"), []

    def go_to(name, *buttons):
        press(page.locator(".ship-bar"), re.compile(f"^{name}"))
        wait_until_idle(page)
        for button in buttons:
            press(page, button)
            wait_until_idle(page)

    def insist(button, caution, on=page):
        before = stored(page)
        press(on, button)
        expect(dialog).to_contain_text(caution)
        assert stored(page) == before
        press(dialog, "Do it anyway")
        wait_until_idle(page)
        assert json.loads(stored(page))["position"] == json.loads(before)["position"] + 1
        marks.append(caution)

    go_to("Kestrel")
    unfold(page, re.compile("^Shields"))
    type_in(page, "Reinforce shield 1", "3")
    expect(page.locator(".messages")).to_contain_text("down cannot take specific reinforcement")
    insist("Lock in", "Shield 1 is down")

    expect(sheet).to_have_attribute("aria-label", "Pike")
    unfold(page, "Swap a mount’s system")
    page.get_by_label("Plasma-F 1").select_option("5")
    press(page, "Start the swap")
    expect(news(page)).to_contain_text("OPT 1 drops its Plasma")
    expect(page.get_by_label("Plasma-F 1")).to_have_count(0)
    go_to("Pike", "Lock in")
    go_to("Pike")
    expect(sheet).to_contain_text("Plasma-F 1 is a spare, and is in no mount.")
    expect(page.get_by_role("button", name="Plasma-F")).to_have_count(0)

    go_to("Kestrel", "Fire 6 Phaser-1", *["Launch a Type XII from rack 1"] * 3)
    insist("Fire Phaser-1", "A larger capacitor only stores more")
    insist("Launch a Type XII from rack 2", "3 seeking weapons in flight, and 3 channels")
    expect(sheet).to_contain_text("4 of 3 channels in use")
    press(page, "Damage")
    insist("Restore Warp engine 1", "The ship has no working Repair box")

    go_to("Heron")
    expect(page.get_by_role("button", name="Fire Plasma-F 1")).to_be_visible()
    insist("Fire Phaser-2", "must uncloak before it fires")
    go_to("Heron", "Damage", "Destroy OPT 1 (Plasma-F)", "Destroy SO 4 (Engine doubling)", "Action")
    expect(sheet).to_contain_text("Plasma-F 1 is in OPT 1, which is destroyed.")
    expect(page.get_by_role("button", name="Plasma-F")).to_have_count(0)

    go_to("Tern")
    insist("Fire Phaser-1", "The White Flag has disrupted the ship’s fire control")
    go_to("Game")
    insist(re.compile("Pick up #"), "Heron has no working tractor", on=ship(page, "Heron"))

    go_to("Heron", "Next turn")
    expect(sheet).to_contain_text("The engine doubling is in SO 4, which is destroyed.")
    expect(page.locator('[name^="doublings"]')).to_have_count(0)
    press(page, "Log")
    for caution in marks:
        expect(page.locator(".log mark", has_text=caution)).to_have_count(1)


def test_a_ship_is_corrected_in_the_middle_of_a_game(server, new_reader):
    armed = Design("Made-up", warp=[15, 15], shields=[30] * 6, heavy=[Weapon("Photon")])
    page = new_reader(phone=True)
    resume(page, server.url, game_of({"Kestrel": armed, "Heron": armed}))
    bar, form = page.locator(".ship-bar"), page.locator(".design")
    for name in "Heron", "Kestrel":
        press(bar, re.compile(f"^{name}"))
        expect(page.locator(".ship-sheet")).to_have_attribute("aria-label", name)
        page.get_by_label("Photon 1").select_option("8")
    before = stored(page)

    press(page, "Edit the ship")
    expect(form).to_be_focused()
    type_in(form, "Boxes in each warp engine", "20, 20")
    page.go_back()
    expect(page.locator(".ship-sheet")).to_be_visible()
    press(page, "Edit the ship")
    expect(form).to_be_visible()
    page.reload()
    expect(form.get_by_label("Boxes in each warp engine")).to_have_value("20, 20")
    assert serious_findings(page) == []
    type_in(form, "Name", "Osprey")
    press(form, "Save the ship")
    expect(form.locator(".refusal")).to_contain_text("A ship keeps the name that it was set up with.")
    assert stored(page) == before

    type_in(form, "Name", "Kestrel")
    unfold(form, "Weapons")
    press(form, "Add heavy weapons")
    form.get_by_role("combobox", name="Weapon").nth(1).select_option("Hellbore")
    press(form, "Remove")
    expect(form.locator(".entry option:checked")).to_have_text(["Hellbore"])
    press(form, "Save the ship")
    expect(page.get_by_label("Hellbore 1")).to_have_value("")
    expect(page.locator(".ship-sheet")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Energy", exact=True)).to_be_focused()
    sheets = [card.sheet for card in canisters.load(stored(page)).state.cards]
    assert [(each.warp, each.design.heavy[0].kind) for each in sheets] == [
        ((20, 20), "Hellbore"),
        ((15, 15), "Photon"),
    ]

    press(bar, re.compile("^Heron"))
    expect(page.get_by_label("Photon 1")).to_have_value("8")
    press(page, "Edit the ship")
    expect(form.get_by_label("Boxes in each warp engine")).to_have_value("15, 15")
    press(form, "Cancel")
    press(page, "Undo")
    wait_until_idle(page)
    assert canisters.load(stored(page)).state.sheet(1).warp == (15, 15)
