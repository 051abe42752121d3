"""The companion's page, for ships that bring their sheets."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rulekit import Hex, RuleError, canisters, ships
from rulekit.canisters import Game, Setup, Ship, dice
from rulekit.canisters.events import Advance, Analyze, MoveShip, OnSheet, Open, PickUp
from rulekit.ships import EXAMPLES, Allocation, Sheet, events as e
from tests.widgets.reading import words
from widgets.pages.play.draft import Draft
from widgets.pages.play.panel import Companion
from widgets.pages.ship.panel import ShipSheet

RAIDER, CRUISER, CORSAIR = EXAMPLES.values()
FLEET = [Ship("Kestrel", 1, 60, design=RAIDER), Ship("Heron", 1, 60, design=CORSAIR)]
FLEET += [Ship("Marlin", 2, 60, design=CRUISER), Ship("Pike", 2, 60)]
START = Game.start(Setup(FLEET, seed=5))
UNDER_WAY = Game.start(
    START.setup, [OnSheet(n, e.Allocate(Allocation(speed=speed))) for n, speed in [(1, 16), (2, 8), (3, 20)]]
)


def answer(game, do="show", **request):
    return Companion().answer({"do": do, "save": canisters.save(game), **request})


def part(reply, name):
    return BeautifulSoup(reply["parts"][name], "html.parser")


def test_a_ship_joins_whole_and_the_form_asks_for_nothing_that_its_sheet_has():
    save = ships.save(Sheet.start(replace(CORSAIR, deck_crews=5), events=[e.Damage("Shuttle")]))
    draft = Draft().form
    for request in {"save": save, "player": 2}, {"text": "corsair", "player": 1}:
        reply = Companion().answer({"do": "join", "draft": draft, **request})
        draft = reply["draft"]
    asked = {
        each["name"].split(".")[-1]
        for each in BeautifulSoup(reply["form"], "html.parser").select(".entry [name]")
    }
    assert asked == {"name", "bpv", "options", "prime_teams", "shuttles", "hex"}
    cards = canisters.load(Companion().answer({"do": "start", "draft": draft})["save"]).state.cards
    assert [(c.name, c.controller, c.ship.bpv, c.ship.size_class, c.boxes, c.deck_crews) for c in cards] == [
        ("Example corsair 2", 1, 90, 4, 2, 2),
        ("Example corsair", 2, 90, 4, 2, 5),
    ]


def test_a_damaged_sheet_in_the_set_up_form_is_named():
    draft = Draft().with_sheet(RAIDER, 1).with_sheet(CRUISER, 2).form
    draft["ships.1.design"] = draft["ships.1.design"][:50]
    reply = Companion().answer({"do": "form", "draft": draft})
    assert "“Example cruiser”" in words(reply["check"])
    assert "damaged" in words(reply["check"])


def test_each_ship_locks_in_its_own_form_and_leads_on_to_the_next():
    typed = {"allocation-1-ship-1": {"speed": "9"}, "allocation-1-ship-3": {"speed": "21"}}
    reply = answer(START, "commit", sheet=3, typed=typed, view={"sheet": 1})
    state = canisters.load(reply["save"]).state
    assert (state.sheet(3).form.allocation.speed, state.sheet(1).form) == (21, None)
    assert reply["facts"]["allocations"] == ["allocation-1-ship-1", "allocation-1-ship-2"]
    assert "Spent 13" in words(reply["parts"]["totals"])  # 9 hexes, and 4 to keep running
    assert '"sheet":2' in part(reply, "clock").select_one("[data-do=commit]")["data-then"]


def test_a_form_that_is_undone_opens_with_what_that_ship_locked_in():
    game = UNDER_WAY.at(0)
    speeds = [
        part(answer(game, view={"sheet": n}), "tab").select_one("[name=speed]")["value"] for n in (1, 2, 3)
    ]
    assert speeds == ["16", "8", "20"]


def test_each_impulse_says_who_moves():
    """Speed 16 moves on even impulses and speed 8 on every fourth. A third of 20 is 7, rounded up."""
    said = [words(answer(UNDER_WAY.play(Advance(n)))["parts"]["totals"]) for n in (1, 2, 3)]
    jump = "Marlin up to 7 of its 20"
    assert said == [f"Moves: Kestrel · {jump}", f"Moves: {jump}", f"Moves: Kestrel · Heron · {jump}"]


def test_only_a_ship_with_a_sheet_is_asked_first():
    def asked(game, **event):
        return words(answer(game, "play", event=event).get("cautions", ""))

    assert "Heron has no working tractor" in asked(UNDER_WAY, type="pick-up", ship=2, canister=1)
    assert not asked(UNDER_WAY, type="pick-up", ship=4, canister=1)
    assert "not locked in for Kestrel, Heron and Marlin" in asked(START, type="advance")
    assert "Kestrel: Each Phaser-1 fires once" in asked(
        UNDER_WAY, type="fire-phaser", kind="Phaser-1", shots=7, sheet=1
    )


@pytest.mark.parametrize("tab", ["action", "damage"])
def test_a_sheet_is_the_same_in_a_game_as_by_itself(tab):
    alone = Sheet.start(RAIDER).play(e.Allocate(Allocation(speed=16)))
    by_itself = ShipSheet().answer({"do": "show", "save": ships.save(alone), "view": {"tab": tab}})
    in_game = answer(UNDER_WAY, view={"sheet": 1, "sheet_tab": tab})
    assert words(in_game["parts"]["tab"]) == words(by_itself["parts"]["tab"]) + " Edit the ship"
    controls = part(in_game, "tab").select("[data-event]")
    assert controls and all('"sheet":1' in each["data-event"] for each in controls)


def test_a_slip_is_taken_back_without_a_caution_and_only_on_its_own_ship():
    game = UNDER_WAY.play(OnSheet(3, e.Damage("battery", 1))).play(OnSheet(1, e.Damage("battery", 1)))
    event = {"type": "repair", "group": "battery", "box": 1}
    mine, other = (answer(game, "play", event=event | {"sheet": n}) for n in (1, 3))
    assert canisters.load(mine["save"]).state == game.undo().state
    assert ("cautions" in mine, "cautions" in other) == (False, True)


@pytest.mark.parametrize("sheet", [4, 9, "1", None])
def test_an_action_on_a_sheet_that_is_not_there_is_refused(sheet):
    with pytest.raises(RuleError):
        answer(UNDER_WAY, "play", event={"type": "transport", "sheet": sheet})
    assert answer(UNDER_WAY, view={"sheet": sheet})["facts"]["sheet"] is None


READY = UNDER_WAY.play(PickUp(1, 3)).play(Analyze(3, 2)).play(Advance(32))


def test_an_opened_canister_has_a_card_with_the_apps_dice_and_no_toast():
    reply = answer(READY, "roll")
    card, faces = part(reply, "now").select_one(".opened"), dice.roll(5, "canister 3", 2)
    assert tuple(len(die("circle")) for die in card("svg")) == faces
    assert (card.select_one(".thrown strong").text, reply["quiet"]) == (str(sum(faces)), True)


def test_the_card_has_the_players_total_and_a_second_roll_and_goes_with_the_next_action():
    struck = READY.play(Open(3, 8)).play(canisters.events.CriticalHit(9))
    card = part(answer(struck), "now").select_one(".opened")
    assert ([each.text for each in card.select(".thrown strong")], card("svg")) == (["8", "9"], [])
    assert "Critical Hit" in card.text and "tractors" in card.text
    assert not part(answer(struck.play(Advance())), "now").select(".opened")


def test_a_result_shows_on_the_sheet():
    shown = answer(READY.play(Open(3, 3)), view={"sheet": 1, "sheet_tab": "damage"})
    assert "Shield Generator" in words(shown["parts"]["tab"])
    assert [each.text for each in part(shown, "tab").select(".facing strong")] == ["41"] * 6


def test_a_counter_points_the_way_that_it_heads():
    def turned(game):
        return part(answer(game, view={"tab": "map", "ship": 1}), "tab").select(".close-up .heading")[0][
            "transform"
        ]

    away = UNDER_WAY.play(MoveShip(1, Hex(20, 15)))
    assert [turned(each) for each in (UNDER_WAY, away.play(MoveShip(1, Hex(20, 18))))] == [
        "rotate(120)",
        "rotate(180)",
    ]


def test_the_example_with_sheets_begins():
    reply = Companion().answer({"do": "example", "text": "sheets"})
    assert len(reply["facts"]["allocations"]) == 4


def test_a_sheet_is_corrected_in_mid_game_with_the_ships_own_form():
    game = UNDER_WAY.play(OnSheet(2, e.Damage("warp-1")))
    draft = answer(game, "form", sheet=2)["draft"]
    assert canisters.load(answer(game, "build", sheet=2, draft=draft)["save"]) == game
    edited = canisters.load(
        answer(game, "build", sheet=2, draft=draft | {"Trac": "1", "box_Shuttle": "4"})["save"]
    )
    assert (edited.cautions(PickUp(2, 1)), edited.state.card(2).boxes) == ((), 4)
    assert (edited.state.sheet(2).warp, edited.setup) == ((10, 11), game.setup)
    with pytest.raises(RuleError, match="name and size class"):
        answer(game, "build", sheet=2, draft=draft | {"name": "Kite", "size_class": "3"})
