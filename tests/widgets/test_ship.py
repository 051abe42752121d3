"""The ship sheet's forms, and what a ship gives the chapters."""

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, book, ships
from rulekit.ships import EXAMPLES, Sheet, events
from tests.widgets.reading import ask, words
from widgets import calculator
from widgets.calculators import registry
from widgets.core import answering
from widgets.pages.ship import drafts
from widgets.pages.ship.calculator_inputs import calculator_inputs
from widgets.ship import ship_sheet


def typed(html):
    """What a browser would send for this form, untouched."""
    form = BeautifulSoup(html, "html.parser")
    draft = {each["name"]: each["value"] for each in form.select("input[type=text], input[checked]")}
    return draft | {
        each["name"]: (each.select_one("[selected]") or each.option)["value"] for each in form("select")
    }


@pytest.mark.parametrize("design", EXAMPLES.values(), ids=list(EXAMPLES))
def test_editing_a_ship_and_changing_nothing_changes_nothing(design):
    form = ship_sheet().reply({"do": "form", "save": ships.save(Sheet.start(design))})["form"]
    assert drafts.design(typed(form)) == design


@pytest.mark.parametrize(
    "load", ["2 XIII, 1 XI", "2x XIII; xi", "2 × Type XIII and 1 type XI", "2 XIII 1 XI", "XIII,XIII+XI"]
)
def test_a_racks_load_as_people_type_it(load):
    assert drafts.design({"racks.0.spaces": "4½", "racks.0.load": load}).racks[0].load == (
        "XIII",
        "XIII",
        "XI",
    )


@given(
    st.sampled_from(list(drafts.of_design(EXAMPLES["corsair"]))),
    st.sampled_from(["", "-1", "9" * 50, "<b>", "1,1", "0.001"]),
)
def test_any_entry_gives_a_ship_or_a_reason(name, text):
    reply = ship_sheet().reply({"do": "build", "draft": drafts.of_design(EXAMPLES["corsair"]) | {name: text}})
    shown = reply.get("refusal") or "".join(reply["parts"].values())
    assert "<b>" not in shown


def test_nonsense_in_a_request_gets_an_answer_or_a_reason():
    panel, sheet = ship_sheet(), Sheet.start(EXAMPLES["corsair"])
    actions = "example form check build again play commit sheet text open rule show undo redo go"
    actions += " copy link model duplicate x"
    drafts = [{"heavy.0": "hold", "specific.9": "1", "speed": "-"}, {"mounts.7.system": "", "racks.0.x": "1"}]
    drafts += [{"allocation-1": each} for each in (drafts[0], 7)]
    for save in map(ships.save, (sheet, sheet.commit(sheet.allocate()))):
        for action in actions.split():
            for junk in None, 7, "é", [], {"type": []}, {"tab": "log", "page": -9, "guided": True}, *drafts:
                for names in (
                    ["save"],
                    ["draft"],
                    ["text"],
                    ["view"],
                    ["typed"],
                    ["event", "file", "position"],
                ):
                    reply = panel.reply({"do": action, "save": save, **dict.fromkeys(names, junk)})
                    assert reply.keys() & {"refusal", "parts", "check", "html", "text"}, (
                        action,
                        names,
                        junk,
                    )


@given(st.sampled_from(list(EXAMPLES.values())), st.randoms(use_true_random=False))
def test_every_calculator_answers_for_a_damaged_ship(design, dice):
    boxes = [(name, n + 1) for name, group in design.groups.items() for n in range(len(group.boxes))]
    lost = dice.sample(boxes, dice.randint(0, len(boxes)))
    for name, inputs in calculator_inputs(
        Sheet.start(design, events=[events.Damage(*each) for each in lost]).state
    ).items():
        if name == "doubling-needs":  # the needs are the reader's, and a wreck cannot meet the example's
            inputs["needs"] = "1"
        assert not isinstance(answering.verdict(registry.books()[name], inputs), RuleError), (name, inputs)


def test_an_edit_in_mid_game_holds_from_then_on_and_a_new_game_may_keep_it():
    sheet, panel = Sheet.start(EXAMPLES["corsair"]).play(events.Swap(2, 1)), ship_sheet()
    draft = typed(panel.reply({"do": "form", "save": ships.save(sheet)})["form"])
    request = {"do": "build", "save": ships.save(sheet), "draft": draft}
    assert ships.load(panel.reply(request)["save"]) == sheet
    save = panel.reply(request | {"draft": draft | {"warp": "12"}})["save"]
    assert [each.warp for each in ships.load(save).states] == [(11, 11), (11, 11), (12,)]
    assert ships.load(save).state.mounts == sheet.state.mounts
    games = [panel.reply({"do": "again", "save": save, "text": text})["save"] for text in ("edited", "")]
    assert [ships.load(each).warp for each in games] == [(12,), (11, 11)]


def test_a_correction_from_the_start_keeps_the_turns_that_were_undone():
    sheet = Sheet.start(EXAMPLES["raider"], HouseRules.parse("last-box:no"))
    sheet = sheet.commit(sheet.allocate(speed=30)).end_turn().at(0)
    request, draft = {"do": "build", "save": ships.save(sheet)}, drafts.of_design(sheet.design)
    corrected = ships.load(ship_sheet().reply(request | {"draft": draft | {"warp": "16, 16"}})["save"])
    assert (corrected.events, corrected.house, corrected.at(2).warp) == (sheet.events, sheet.house, (16, 16))
    refused = ship_sheet().reply(request | {"draft": draft | {"warp": "5, 5"}})
    assert ("save" in refused, "Event 1 (allocate)" in refused["refusal"]) == (False, True)


def test_a_second_tap_on_a_box_just_destroyed_loses_nothing():
    sheet = Sheet.start(EXAMPLES["raider"])
    sheet = sheet.commit(sheet.allocate()).play(events.Internals(2))
    repair = {"do": "play", "event": {"type": "repair", "group": "battery", "box": 3}}
    slipped = sheet.play(events.Damage("battery", 3))
    assert ships.load(ship_sheet().reply(repair | {"save": ships.save(slipped)})["save"]).state == sheet.state
    later = slipped.play(events.Damage("warp-1", 1))
    mended = ships.load(ship_sheet().reply(repair | {"save": ships.save(later)})["save"]).state
    assert (mended.battery, mended.warp, mended.internals) == (18, (14, 15), 1)
    repaired = ships.load(ship_sheet().reply(repair | {"save": ships.save(slipped.end_turn())})["save"]).state
    assert (repaired.battery, repaired.battery_size) == (12, 18)


@pytest.mark.parametrize(("game", "reader"), [("last-box:no", "default"), ("default", "last-box:no")])
def test_a_rule_is_shown_as_the_game_plays_it(game, reader):
    save = ships.save(Sheet.start(EXAMPLES["raider"], HouseRules.parse(game)))
    request = {"do": "rule", "text": "engine-doubling", "save": save, "house": reader}
    shown = ship_sheet().reply(request)["html"]
    is_changed = game != "default"
    assert ("may never destroy" in shown, "This follows the game’s" in shown) == (is_changed, is_changed)
    assert "data-if" not in shown


def test_every_rule_can_be_shown_before_there_is_a_game():
    sheet = ship_sheet()
    for rule in book.rules():
        assert rule.title in words(sheet.reply({"do": "rule", "text": rule.id})["html"])
    assert "refusal" in sheet.reply({"do": "rule", "text": "warp-nine"})


def test_the_refit_bay_keeps_a_running_total():
    assert "105 more" in words(ask(calculator("refit-bay"), {"bpv": "60"})["status"])
    assert "15 more" in words(ask(calculator("refit-bay"), {"spent": "45/2"})["status"])


def test_the_refit_bay_knows_a_reactors_price():
    said = words(ask(calculator("refit-bay"), {"system": "A3R"})["status"])
    assert "costs 13.5" in said
    assert "leaves 16.5" in said  # 6 × 2.25, out of 30
    assert "6 BPV" in said


def option(**row):
    return {"allowance": "30", **{f"mounts.0.{name}": text for name, text in row.items()}}


@pytest.mark.parametrize(
    ("draft", "said"),
    [
        (option(system="Phaser", bpv=" "), "BPV of the Phaser"),
        (option(system="Phaser", bpv="0"), "0 of 30"),
        (option(system="A3R"), "13.5 of 30"),
        (option(system="A2B4R", tech="0X"), "8 of 30"),
        (option(system="Cargo", mount="Hold"), "0 of 40"),
        (option(system="Lab", mount="", bpv="2"), "repair cost of the Lab"),
    ],
)
def test_an_options_missing_figure_is_asked_for(draft, said):
    assert said in words(ship_sheet().reply({"do": "check", "draft": draft})["check"])


def test_a_base_stays_a_base_when_it_is_edited():
    base = ships.Design("Outpost", move_cost=0, top_speed=0)
    assert drafts.design(drafts.of_design(base)) == base


@pytest.mark.parametrize(("undone", "drops"), [(3, None), (4, 4), (17, 17)])
def test_an_action_that_drops_many_undone_events_says_so(undone, drops):
    sheet = Sheet.start(EXAMPLES["raider"], events=[events.Damage("warp-1", n) for n in range(1, 16)])
    sheet = sheet.commit(sheet.allocate()).play(events.Internals(1)).play(events.Internals(1))
    save = ships.save(sheet.at(18 - undone))
    for request in (
        {"do": "build", "draft": drafts.of_design(sheet.design) | {"shields": "41"}},
        {"do": "commit"},
        {"do": "play", "event": {"type": "damage", "group": "impulse", "box": 1}},
        {"do": "play", "event": {"type": "repair", "group": "warp-1", "box": 1}},
    ):
        reply = ship_sheet().reply(request | {"save": save})
        assert ("save" in reply, reply.get("drops")) == (True, drops), request
    assert "drops" not in ship_sheet().reply({"do": "undo", "save": save})


def test_nothing_is_saved_that_is_too_large_to_open(monkeypatch):
    sheet = Sheet.start(EXAMPLES["raider"]).play(events.Damage("impulse", 1))
    save, draft = ships.save(sheet), drafts.of_design(sheet.design) | {"name": "Kite"}
    monkeypatch.setattr("rulekit.saving.LARGEST_SAVE", len(save) + 100)
    reply = ship_sheet().reply({"do": "build", "save": save, "draft": draft})
    assert ("save" in reply, "too large to open again" in reply["refusal"]) == (False, True)
    assert ships.load(ship_sheet().reply({"do": "undo", "save": save})["save"]) == sheet.undo()


def test_a_game_says_when_the_books_costs_have_been_corrected_since(monkeypatch):
    request = {"do": "show", "save": ships.save(Sheet.start(EXAMPLES["raider"]))}
    assert "began with" not in ship_sheet().reply(request)["parts"]["clock"]
    monkeypatch.setitem(ships.costs.FLAT, "fire_control", 2)
    parts = ship_sheet().reply(request)["parts"]
    assert "base-game costs" in parts["clock"]
    assert "Fire control, for 1 energy" in parts["tab"]


@pytest.mark.parametrize(
    ("field", "text", "attribute", "boxes"),
    [
        ("batteries", "3 x 6", "batteries", (6, 6, 6)),
        ("batteries", "2×6 and 1 × 4", "batteries", (6, 6, 4)),
        ("warp", "2X15 8", "warp", (15, 15, 8)),
        ("shields", "36, 2 * 30, 3x24", "shields", (36, 30, 30, 24, 24, 24)),
        ("numbered", "2 x 3", "transporters", (3, 3)),
    ],
)
def test_a_list_may_say_how_many_of_each(field, text, attribute, boxes):
    assert getattr(drafts.design({field: text}), attribute) == boxes


def test_a_calculator_reads_such_a_list_too():
    assert ask(calculator("batteries"), {"capacities": "3 x 6"})["inputs"]["capacities"] == "6,6,6"


@pytest.mark.parametrize(
    "text", ["3 x", "x 6", "2 x 3 x 6", "0 x 6", "1.5 x 6", "999999999 x 6", "99x6 " * 70]
)
def test_a_count_that_makes_no_sense_is_refused(text):
    with pytest.raises(RuleError, match="Battery capacities"):
        drafts.design({"batteries": text})


def test_the_calculator_reads_a_load_as_the_form_does():
    reply = ask(calculator("drone-load"), {"mine": "Type XII, Type XIV"})
    assert reply["inputs"]["mine"] == "XII,XIV"


@pytest.mark.parametrize(
    ("load", "warning"),
    [("", "rack 1"), ("2 IV", "Type IV is a base-game drone"), ("2 XIII", None)],
)
def test_the_running_check_names_a_doubtful_load(load, warning):
    draft = {"warp": "15", "racks.0.spaces": "4", "racks.0.load": load}
    check = BeautifulSoup(ship_sheet().reply({"do": "check", "draft": draft})["check"], "html.parser")
    assert [warning in each.text for each in check.select(".callout")] == ([True] if warning else [])


def test_the_calculator_names_a_base_game_drone_in_a_load():
    assert "Type IV is a base-game drone" in words(
        "".join(ask(calculator("drone-load"), {"mine": "IV"})["blocks"])
    )


def test_a_ship_with_base_game_drones_opens_and_offers_what_the_calculator_takes():
    sheet = Sheet.start(drafts.design({"racks.0.spaces": "4", "racks.0.load": "IV, XII"}))
    assert calculator_inputs(ships.load(ships.save(sheet)).state)["drone-racks"] == {
        "spaces": "4",
        "drone": "XII",
    }
