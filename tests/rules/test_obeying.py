"""An action that breaks a rule is named before it is made, stands if the player insists, and is marked in the log."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rulekit import RuleError, ships
from rulekit.ships import EXAMPLES, Fitting, Phaser, Rack, Sheet, Weapon, events as e
from rulekit.ships.sheet import just_crossed_off
from tests.rules.flying import broken_rules, damaged, lock, play, start, turns


def test_eight_phasers_fire_eight_shots_in_a_turn_though_they_store_24():
    sheet, volley = start(phasers={"Phaser-1": 8}).play(lock()), e.FirePhaser("Phaser-1", 8)
    assert (broken_rules(sheet, volley), broken_rules(sheet, replace(volley, shots=9))) == ([], ["phasers"])
    sheet = sheet.play(volley)
    assert broken_rules(sheet, e.FirePhaser("Phaser-1")) == ["phasers"]
    assert play(sheet, volley, volley).state.capacitor == 0
    assert broken_rules(play(sheet, e.EndTurn(), lock()), volley) == []


def test_a_destroyed_phaser_is_one_that_has_fired_and_takes_its_share():
    sheet = play(start(phasers={"Phaser-1": 3}), lock(), e.FirePhaser("Phaser-1"), e.Damage("Phaser-1"))
    assert (sheet.state.phasers_ready("Phaser-1"), sheet.state.capacitor) == (2, 2 * 3)


def test_a_disruptor_fires_once_a_turn_though_it_stores_three_shots():
    sheet = play(start(heavy=[Weapon("Disruptor")] * 2), lock(), e.FireHeavy(1))
    assert [broken_rules(sheet, e.FireHeavy(n)) for n in (1, 2)] == [["disruptors"], []]
    assert broken_rules(play(sheet, e.EndTurn(), lock()), e.FireHeavy(1)) == []


@pytest.mark.parametrize("shot", [e.FirePhaser("Phaser-1"), e.FireHeavy(1), e.Launch(1, "XII")])
def test_a_cloaked_ship_must_uncloak_to_fire(shot):
    sheet = start(cloak=9, phasers={"Phaser-1": 1}, heavy=[Weapon("Disruptor")], racks=[Rack(1, ["XII"])])
    sheet = sheet.play(lock(cloak=True))
    assert (sheet.state.form.uses["Cloak"], broken_rules(sheet, shot)) == (9, ["cloak"])
    sheet = sheet.play(e.Cloak(on=False))
    assert broken_rules(sheet, shot) == broken_rules(sheet, e.Cloak(on=True)) == []


def test_a_cloak_must_be_there_and_be_paid_for_each_turn():
    with pytest.raises(RuleError, match="no cloaking device"):
        play(start(), lock(), e.Cloak(on=True))
    sheet = play(start(cloak=9), lock(cloak=True), e.EndTurn(), lock())
    assert (sheet.state.cloaked, broken_rules(sheet, e.Cloak(on=True))) == (False, ["cloak"])


def test_burned_boxes_do_not_come_back_for_nothing():
    sheet = start(warp=[11], can_double=True).play(lock(doublings=[2]))
    assert sheet.warp == (11 - 1 - 2,)
    assert broken_rules(sheet, e.Repair("warp-1", 11)) == ["repair"]
    assert sheet.play(e.Repair("warp-1", 11)).warp == (9,)
    assert broken_rules(sheet, e.StartRepair("warp-1", 11, 10)) == ["repair"]
    assert play(sheet, e.StartRepair("warp-1", 11, 10), e.EndTurn(), *turns(5)).warp == (8,)
    assert broken_rules(sheet.play(e.Hit(1, 3)), e.RepairShield(1, 3)) == ["repair"]


def test_each_repair_box_makes_two_points_a_turn_toward_one_box_at_a_time():
    sheet = play(start(warp=[11], can_double=True, repair=2), lock(doublings=[2]))
    sheet, boxes = play(sheet, e.StartRepair("warp-1", 11, 6), e.EndTurn()), []
    for _ in range(6):
        boxes += sheet.warp
        sheet = play(sheet, *turns(1))
    assert (boxes, sheet.state.repairing) == ([8 + min(3, 4 * turn // 6) for turn in range(1, 7)], None)


@pytest.mark.parametrize(
    ("fitting", "cost"),
    [(Fitting("Engine doubling", "SO"), 10), (Fitting("Lab", "AO"), 6), (Fitting("Lab", "Hold"), 4)],
)
def test_the_stated_repair_costs(fitting, cost):
    sheet = start(repair=1, mounts=[replace(fitting, repair_cost=3)]).play(e.Damage("mount", 1))
    with pytest.raises(RuleError, match=f"costs {cost} points"):
        sheet.play(e.StartRepair("mount", 1, 1))
    sheet = play(sheet, e.StartRepair("mount", 1), *turns(cost // 2 - 1))
    assert [each.state.works("mount", 1) for each in (sheet, play(sheet, *turns(1)))] == [False, True]


def test_any_other_repair_cost_is_asked_for_once_and_goes_with_the_ship():
    sheet = play(start(warp=[15, 15], repair=1), e.Damage("warp-1"), e.Damage("warp-2"))
    with pytest.raises(RuleError, match="Enter the repair cost"):
        sheet.play(e.StartRepair("warp-1", 15))
    sheet = play(sheet, e.StartRepair("warp-1", 15, 2), *turns(1), e.StartRepair("warp-2", 15), *turns(1))
    assert sheet.warp == (15, 15)
    again = play(Sheet.start(sheet.as_new()[0]), e.Damage("warp-1"), e.StartRepair("warp-1", 15))
    assert again.state.repairing.cost == 2


def test_a_change_of_repair_loses_its_points_and_a_corrected_cost_keeps_them():
    sheet = play(start(impulse=1, repair=1), e.Damage("warp-1"), e.Damage("impulse"))
    sheet = play(sheet, e.StartRepair("warp-1", 30, 9), *turns(1))
    for event, rules, points in (
        (e.StartRepair("impulse", 1, 5), ["repair"], 0),
        (e.StartRepair("warp-1", 30, 8), [], 2),
    ):
        assert (broken_rules(sheet, event), sheet.play(event).state.repairing.points) == (rules, points)


def test_a_shield_is_repaired_a_box_at_a_time():
    sheet = play(start(repair=2), lock(), e.Hit(3, 5), e.StartRepair("shield", 3, 2), e.EndTurn())
    assert sheet.state.shields == (20, 20, 20 - 5 + 4 // 2, 20, 20, 20)


def test_putting_right_a_mistaken_tap_is_not_a_repair():
    sheet = play(start(heavy=[Weapon("Photon")], boxes={"Hull": 2}), lock(heavy=[4]), e.Hit(1, 20 + 2))
    sheet = play(sheet, e.Damage("heavy", 1), e.Damage("Hull"))
    mended = sheet.without(just_crossed_off(sheet.events)["heavy", 1])
    assert (mended.state.heavy, mended.state.lost, mended.state.internals) == ((4,), {("Hull", 2)}, 1)
    assert "Warning" not in ships.as_text(mended)


def test_reinforcing_a_shield_that_is_down_or_off():
    sheet = play(start(), lock(), e.Hit(2, 20), e.EndTurn())
    assert broken_rules(sheet, lock(specific=[3, 0], reinforcement=3)) == []
    for form in lock(specific=[0, 3]), lock(shields="off", reinforcement=1):
        assert broken_rules(sheet, form) == ["shield-reinforcement"]
    off = start(batteries=[4]).play(lock(shields="off"))
    assert broken_rules(off, e.Reserve("reinforcement", 1)) == ["shield-reinforcement"]


def test_seeking_weapons_count_against_the_channels_until_they_hit_or_are_lost():
    sheet = start(sensor=1, racks=[Rack(6, ["XII"] * 6)], heavy=[Weapon("Plasma-F")] * 2)
    sheet = play(sheet, lock(heavy=[5, 5]), e.Launch(1, "XII"), e.Launch(1, "XII"), e.FireHeavy(1))
    assert [each.name for each in sheet.state.seekers] == ["Type XII", "Type XII", "Plasma-F"]
    for launch in e.Launch(1, "XII"), e.FireHeavy(2):
        assert broken_rules(sheet, launch) == ["seeking-control"]  # triple a rating of 1
        for gone in e.SeekerGone("Plasma-F", 1), e.SeekerGone("Type XII", 1, hit=True):
            assert broken_rules(sheet.play(gone), launch) == []
    bolt = e.FireHeavy(2, bolt=True)
    assert (broken_rules(sheet, bolt), len(sheet.play(bolt).state.seekers)) == ([], 3)
    with pytest.raises(RuleError, match="No such seeking weapon"):
        sheet.play(e.SeekerGone("Type XII", 2))


@pytest.mark.parametrize(
    ("name", "endurance", "warhead", "hit_points"),
    [("XI", 3, 10, 5), ("XIV-Exo", 6, 100, 8), ("XV", 8, 96, 14)],
)
def test_a_drone_is_listed_until_it_runs_out(name, endurance, warhead, hit_points):
    sheet = play(start(racks=[Rack(4, [name])]), lock(), e.Launch(1, name))
    (flying,) = sheet.state.seekers
    assert (flying.drone.warhead, flying.drone.hp, flying.last_turn) == (warhead, hit_points, 1 + endurance)
    assert f"hits for {warhead}." in sheet.play(e.SeekerGone(flying.name, 1, hit=True)).state.report[0]
    sheet = play(sheet, e.EndTurn(), *turns(endurance - 1))
    assert (sheet.state.seekers, play(sheet, *turns(1)).state.seekers) == ((flying,), ())


def test_every_internal_is_crossed_off_on_the_sheet():
    boxes = {"hull": 2, "BRDG": 1, "flagship": 1, "Scty": 1, "Shtl": 1, "SpecScan": 1, "Wine cellar": 1}
    names = ["Hull", "Hull", "Bridge", "FLAGS", "Security", "Shuttle", "Special sensor", "Wine cellar"]
    sheet = play(start(boxes=boxes), lock(), e.Hit(1, 20 + 8), e.EndTurn())
    assert broken_rules(sheet, lock()) == ["energy-allocation"]
    sheet = play(sheet, *map(e.Damage, names))
    assert (sheet.state.internals, len(sheet.state.lost), broken_rules(sheet, lock())) == (0, 8, [])
    with pytest.raises(RuleError, match="No box of Hull"):
        sheet.play(e.Damage("Hull"))


@pytest.mark.parametrize(
    "entries",
    [
        {"boxes": {"Impulse": 1}},
        {"boxes": {"Bridge": 1, "BRDG": 1}},
        {"boxes": {"Gatling": 1}, "other_phasers": [Phaser("gatling", 1, 1)]},
        {"other_phasers": [Phaser("Hull", 1, 1)]},
    ],
)
def test_no_two_kinds_of_box_share_a_name(entries):
    with pytest.raises(RuleError, match=r"name|twice"):
        start(**entries)


def test_a_counter_stops_at_nothing_and_outlasts_an_edit():
    sheet = start(counters={"Marines": 10}).play(e.Count("Marines", -3))
    with pytest.raises(RuleError, match="stands at 7"):
        sheet.play(e.Count("Marines", -8))
    edited = sheet.play(e.Refit(replace(sheet.design, counters={"Marines": 10, "Mines": 2})))
    assert edited.state.counters == {"Marines": 7, "Mines": 2}


def test_a_phaser_with_its_own_name_cost_and_rate():
    sheet = start(other_phasers=[Phaser("Gatling", 2, "1/4", 4), Phaser("Free", 1, 0)]).play(lock())
    assert sheet.state.capacitor == 3 * 2 * 4 * Fraction(1, 4)
    assert [broken_rules(sheet, e.FirePhaser("Gatling", n)) for n in (8, 9)] == [[], ["phasers"]]
    assert play(sheet, e.FirePhaser("Gatling", 8), e.FirePhaser("Free")).state.capacitor == 6 - 2


def test_an_anti_drone_costs_nothing_and_fires_as_often_as_it_may():
    sheet = play(start(heavy=[Weapon("Other", "ADD", arm=0, shots=3)]), lock(), *[e.FireHeavy(1)] * 2)
    assert (sheet.state.form.uses["Heavy weapons"], broken_rules(sheet, e.FireHeavy(1))) == (0, [])
    assert broken_rules(sheet.play(e.FireHeavy(1)), e.FireHeavy(1)) == ["arming"]


def test_a_weapon_that_stores_takes_any_amount_over_several_turns():
    sheet = start(heavy=[Weapon("Other", "ESG", stores=5)], starts_empty=["capacitors"])
    sheet = play(sheet, lock(heavy=["3/2"]), e.EndTurn(), *turns(1), lock(heavy=[2]), e.EndTurn())
    assert [each.rule for each in sheet.allocate(heavy=[2]).problems] == ["arming"]
    sheet = sheet.play(lock())
    assert [sheet.play(e.FireHeavy(1, energy)).state.heavy for energy in ("1/2", None)] == [(3,), (0,)]
    with pytest.raises(RuleError, match="cannot fire that shot"):
        sheet.play(e.FireHeavy(1, 4))


def test_the_examples_are_entered_in_full():
    assert [ships.equipment.cautions(each) + each.cautions for each in EXAMPLES.values()] == [[]] * 3


AWKWARD = '"}, {"type": \\ 🛸'


def flown():
    """With each kind of part that a player can name, and an event for it."""
    sheet = start(
        repair=1,
        cloak=2,
        heavy=[Weapon("Other", AWKWARD, stores="5/2", shots=2)],
        other_phasers=[Phaser("Gatling", 1, "1/3", 4)],
        boxes={AWKWARD: 2},
        counters={"type": 3},
        repair_costs={"Shield": 2},
        bpv="241/2",
        mounts=[Fitting("Plasma", "OPT", kind="Plasma-F"), Fitting("Hold", "AO", kind="Lab")],
        spares=[Fitting("Drone rack", load=["XI"], figure=1 / 3)],
    )
    sheet = play(sheet, lock(heavy=[0, 5]), e.Cloak(on=True), e.FireHeavy(2), e.SeekerGone("Plasma-F", 1))
    sheet = play(sheet, e.Damage(AWKWARD), e.StartRepair(AWKWARD, 2, 5), e.Count("type", -1), e.EndTurn())
    sheet = sheet.play(e.Swap(1, 1))
    return sheet.play(e.Refit(replace(sheet.state.fitted, warp=[29])))


def test_any_name_comes_back_from_a_save():
    sheet = flown()
    again = ships.load(ships.save(sheet).encode())
    assert (again, again.states) == (sheet, sheet.states)


@pytest.mark.parametrize("text", ["\ud800", "a\x00b"])
def test_text_that_could_not_be_saved_is_refused(text):
    for entries in (
        lambda: {"boxes": {text: 1}},
        lambda: {"counters": {text: 1}},
        lambda: {"repair_costs": {text: 1}},
        lambda: {"other_phasers": [Phaser(text, 1, 1)]},
        lambda: {"mounts": [Fitting("Lab", "AO", kind=text)]},
    ):
        with pytest.raises(RuleError, match=r"cannot be shown|must be text"):
            start(**entries())
    for event in e.Count(text, 1), e.SeekerGone(text, 1), e.StartRepair(text, 1, 1), e.FirePhaser(text):
        with pytest.raises(RuleError):
            start().play(lock()).play(event)


def test_a_damaged_save_plays_on_or_is_refused_in_words():
    def is_new(path):
        parts = {"heavy", "other_phasers", "boxes", "counters", "repair_costs", "mounts", "spares"}
        if path[0] == "design":
            return len(path) > 1 and path[1] in parts | {"bpv", "options_work"}
        return path[0] == "events" and len(path) > 2 and path[2] not in ("design", "allocation", "type")

    opened = refused = 0
    for text in damaged(ships.save(flown()), is_new):
        try:
            sheet = ships.load(text)
        except RuleError as refusal:
            refused += "This saved ship is damaged." in str(refusal)
            continue
        opened += bool(ships.save(sheet).encode() and ships.as_text(sheet))
        ships.origins.find(sheet.states[0], sheet.state.fitted)
    assert refused > opened > 50
