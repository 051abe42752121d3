"""BPVs as charts print them, the preview of a fleet list, and the ships' labels."""

import re

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError
from tests.widgets.reading import ask, words
from widgets import calculator
from widgets.core import hexmap
from widgets.pages.journal.forms import with_rows
from widgets.pages.play import setting_up
from widgets.pages.play.draft import Draft


def typed(first, **more):
    return Draft.read(with_rows(more, "ships", [{"player": "1", **first}, {"player": "2", "bpv": "200"}]))


def listed(draft, upload, ticks=None):
    reply = setting_up.listed(draft, upload, HouseRules(), ticks)
    return Draft.read(reply["draft"]), reply["preview"]


def test_the_form_takes_the_second_of_two_bpvs():
    said = words(setting_up.check(typed({"bpv": "125/100"}), HouseRules()))
    for phrase in "300 BPV", "10 canisters", "economic/combat":
        assert phrase in said


@pytest.mark.parametrize(
    ("name", "inputs", "phrase"),
    [
        ("commanders-options", {"bpv": "125/100", "options": 0}, "25 of 20 points"),
        ("commanders-options", {"bpv": "124 1/2", "options": 0}, "25 of 24.9 points"),
        ("commanders-options", {"bpv": "124.99", "options": 0}, "0.002 too many"),
        ("canister-count", {"first": "125/100"}, "14 canisters"),  # 405 ÷ 30 = 13.5
        ("canister-count", {"first": "249.9"}, "554.9 ÷ 30 = about 18.497"),
        ("canister-count", {"first_options": "30/50"}, "one number"),
        ("drones", {}, "is about 33.3"),  # 100/3
    ],
)
def test_figures_as_the_calculators_read_and_round_them(name, inputs, phrase):
    assert phrase in words(" ".join(map(str, ask(calculator(name), inputs).values())))


def test_options_past_a_fifth_warn_until_they_are_accepted():
    ship = {"bpv": "100", "options": "30"}
    waiting, accepted = typed(ship), typed(ship, extra_options="yes")
    for draft in (waiting, accepted):
        said = words(setting_up.check(draft, HouseRules()))
        assert "20% of its 100 BPV is 20" in said
        assert ("Start the game" in said) == (draft is accepted)
    assert len(accepted.setup(HouseRules()).placed) == 11
    with pytest.raises(RuleError, match="exception"):
        waiting.setup(HouseRules())


def test_the_preview_tells_all_and_keeps_text_as_text():
    upload = "Ship,Side,Qty,BPV,<b>Refit\n<i>Tern,<u>Gold,2,110/90,6\nPike,Teal,1,180,\nTotal,,,360,"
    draft, preview = listed(typed({"bpv": "9"}, seed="7", extra_options="yes"), upload.encode())
    assert [ship.bpv for ship in draft.fleet()] == [90, 90, 180]
    assert (draft.first, draft.second, draft.seed, draft.extra_options) == ("<u>Gold", "Teal", "7", "")
    for phrase in (
        "3 ships",
        "360 BPV",
        "12 canisters",
        "replace the 2 ships",
        "First player, <u>Gold: 180",
        "Second player, Teal: 180",
        "<i>Tern Row 2, <u>Gold 2 90",
        "economic/combat",
        "“<b>Refit”",
        "Row 4, “Total, 360”",
        "rows 2 and 3",
    ):
        assert phrase in words(preview)
    assert not [tag for tag in ("<i>", "<u>", "<b>") if tag in preview]


def test_a_doubtful_row_starts_unticked_and_any_row_can_be_ticked_in_or_out():
    upload = "Ship,Player,BPV\nAuk,1,100\nTern,1,60\nPike,2,150\nSumme,,310"
    for ticks, ticked, bpvs in [
        (None, "234", [100, 60, 150]),
        ({"3": False, "5": True}, "245", [100, 150, 310]),
    ]:
        draft, preview = listed(Draft(), upload, ticks)
        assert re.findall(r'name="(\d)" checked', preview) == list(ticked)
        assert [ship.bpv for ship in draft.fleet()] == bpvs
        assert "rows 2 to 4" in words(preview)


@pytest.mark.parametrize("ticks", [{"x": True}, {"2": None}, {"99": True}])
def test_ticks_that_the_preview_did_not_offer_are_refused(ticks):
    with pytest.raises(RuleError):
        listed(Draft(), "Ship,Player,BPV\nAuk,1,100", ticks)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1.200", "thousands"),
        ("1.250/1.200", "thousands"),
        ("1,200", "1,400"),
        ("1 200", "1,400"),
        ("1.20", "201.2"),
    ],
)
def test_a_bpv_reads_alike_in_the_form_the_list_and_the_chapter(text, phrase):
    try:
        preview = listed(Draft(), f'Ship,Player,BPV\nAuk,1,"{text}"\nPike,2,200')[1]
    except RuleError as refusal:
        preview = str(refusal)
    inputs = {"first": text, "second": "200", "first_options": "0", "second_options": "0"}
    chapter = " ".join(map(str, ask(calculator("canister-count"), inputs).values()))
    for said in (setting_up.check(typed({"bpv": text}), HouseRules()), preview, chapter):
        assert phrase in words(said)


@pytest.mark.parametrize("text", ["312", "3,1,2", "3 1 2", "31; 2", "3, 1 and 2", "3+1+2"])
def test_rolls_read_alike_in_the_form_and_the_chapter(text):
    assert Draft(rolls=text).typed_rolls == [3, 1, 2]
    reply = ask(calculator("canister-placement"), {"count": "21", "rolls": text})
    assert "1007 with a roll of 2" in words(" ".join(map(str, reply.values())))


def test_labels_drop_a_navy_s_prefix_and_keep_a_ship_s_number():
    assert hexmap.labels(["USS Lantern", "USS Wick", "F5 #1", "F5 #2"]) == ["La", "Wi", "F1", "F2"]


@given(st.lists(st.text("USsaß 1#.é", max_size=8), max_size=100))
def test_no_two_labels_are_alike(names):
    assert len({label.casefold() for label in hexmap.labels(names)}) == len(names)
