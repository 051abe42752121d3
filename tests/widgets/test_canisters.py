"""What the Canisters calculators and the companion say, against figures worked out separately."""

import pytest

from rulekit import canisters
from tests.rules.playing import game, opening
from tests.widgets.reading import ask, words
from widgets import calculator
from widgets.pages.journal.forms import with_rows
from widgets.play import companion

CASES = [
    ("canister-setup", {}, "4302, off"),
    ("canister-setup", {"start": "4201-E"}, "4102, on"),
    ("canister-count", {}, "19 canisters"),
    ("canister-placement", {}, "0502, 0803, 0806, 0508, 0206, 0203"),
    ("canister-placement", {"count": 2, "hexes": "10 10", "rolls": "4"}, "goes in 1013"),
    ("commanders-options", {"bpv": 124, "options": 0}, "25 of 24.8 points: 0.2 too many"),
    ("canister-map", {"ship": "5630", "loose": "0505"}, "range 51, so the ship has disengaged"),
    ("canister-recovery", {"crews": 1}, "turn 3, impulse 20"),
    ("canister-room", {"is_2x": "yes"}, "open 4 of them"),
    ("canister-results", {"openings": 2}, "11/36"),
    ("canister-roll", {"first": 6, "second": 6}, "12: The Love Boat"),
    ("canister-gamble", {}, "gift is 1/4"),
    ("wormhole", {}, "to 2120"),
    ("white-flag", {}, "through turn 4, impulse 20"),
    ("subspace-explosion", {}, "strength 7.3"),
    ("love-boat", {}, "5, 11, 16, 22, 27 and 32"),
    ("canister-victory", {}, "first player wins, 4.5 to 4"),
]


@pytest.mark.parametrize(("name", "inputs", "phrase"), CASES)
def test_answer(name, inputs, phrase):
    assert phrase in words(ask(calculator(name), inputs)["status"])


def send(panel, **request):
    return panel.reply(request)


def test_the_form_counts_and_places_with_typed_dice_and_house_rules():
    ships = [
        {"player": "1", "bpv": "250", "options": "30"},
        {"player": "2", "bpv": "245", "prime_teams": "1", "options": "5"},
    ]
    said = words(
        send(
            companion(),
            do="check",
            draft=with_rows({"rolls": "3"}, "ships", ships),
            house="first-player-start:0201-C",
        )["check"]
    )
    assert "555 BPV" in said
    assert "19 canisters" in said
    assert "19 0806 roll 3" in said
    assert "Ship 1 First player 250 30 of 50 0201" in said


def test_nonsense_in_a_request_gets_an_answer_or_a_reason():
    panel = companion()
    save = send(panel, do="example")["save"]
    views = [
        {"tab": tab, "page": -9, "ship": 99, "canister": -1, "at": "999,-999"} for tab in ("map", "log", "x")
    ]
    drafts = [
        {"ships.0.player": "1", "ships.0.bpv": [], "ships.x": "", "hexes": ""},
        with_rows({}, "ships", [{"player": "1"}] * 101),
    ]
    for action in (
        "check",
        "form",
        "fleet",
        "sheet",
        "start",
        "open",
        "show",
        "play",
        "roll",
        "undo",
        "redo",
        "go",
        [],
    ):
        for junk in (None, 7, "é", [], {"type": []}, *views, *drafts):
            for names in (["save"], ["draft"], ["view", "event", "file", "position", "ticks"]):
                reply = send(panel, **{"do": action, "save": save, **dict.fromkeys(names, junk)})
                assert reply.keys() & {"refusal", "parts", "check", "form", "html"}, (action, names, junk)


def test_the_sheet_states_the_house_rules_with_their_subjects():
    draft = with_rows({}, "ships", [{"player": "1", "bpv": "250"}, {"player": "2", "bpv": "245"}])
    house = "first-player-start:0201-C,gravity-wave-decay:tenth,ew-cap:yes"
    own, ours = (
        words(send(companion(), do="sheet", draft=draft, house=each)["html"]) for each in ("default", house)
    )
    assert "4201" in own
    assert "4201" not in ours
    for phrase in "0201, heading C", "a tenth", "limit of 18":
        assert (phrase in own, phrase in ours) == (False, True), phrase
    assert "out of play" in ours


def test_a_rolled_result_is_worded_by_the_house_rules():
    def said(house):
        return words(ask(calculator("canister-roll"), {"first": 3, "second": 3}, house)["status"])

    assert "limit of 18" in said("ew-cap:yes")
    assert "counts toward" not in said("default")


def test_a_roll_that_drops_many_undone_events_says_so():
    played = game(*opening(1, 4), *opening(2, 4))
    replies = [send(companion(), do="roll", save=canisters.save(played.at(position))) for position in (3, 7)]
    assert [each.get("drops") for each in replies] == [5, None]
