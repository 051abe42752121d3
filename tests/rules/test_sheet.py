"""The ship sheet, against a game worked out by hand, and under random play."""

import json
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from rulekit import HouseRules, RuleError, engines, ships
from rulekit.ships import EXAMPLES, Design, Fitting, Rack, Sheet, Weapon, events as e
from rulekit.ships.sheet import just_crossed_off, opening_allocation
from tests.rules.messages import figures_in, mentions
from tests.support import ROOT

RAIDER, CRUISER, CORSAIR = EXAMPLES.values()


def play(sheet, *events):
    for event in events:
        sheet = sheet.play(event)
    return sheet


def duel(design=RAIDER):
    sheet = Sheet.start(design)
    form = sheet.allocate(speed=24, ecm=6, reinforcement=3)
    assert (form.supply, form.spent) == (15 + 15 + 4 + 3 + 3, 1 + 1 + 2 + 24 + 6 + 3)
    sheet = play(
        sheet.commit(form),
        e.FirePhaser("Phaser-1", 6),
        e.FireHeavy(1, 4),
        e.FireHeavy(2),
        e.Launch(2, "XIII"),
    )
    sheet = sheet.end_turn()
    assert (sheet.state.capacitor, sheet.state.heavy, sheet.state.racks[1].progress) == (18 - 6, (2, 4), 1)

    form = sheet.allocate(speed=28, ecm=6, reinforcement=3, phasers=6, heavy=[4, 2], tractor=5)
    assert (form.spare, [each.rule for each in form.problems]) == (40 - 58, ["energy-allocation"])
    stored, doubled = sheet.remedies(form)
    assert mentions(stored.text, 18, "batteries")
    assert mentions(stored.price, "no box", 0)
    assert (doubled.allocation.doublings, figures_in(doubled.price)) == ((1, 1), [2])
    sheet = play(sheet, e.Allocate(doubled.allocation), e.Tractor(2))
    assert "strength 6⅔" in sheet.state.report[0]  # 5 × 4 ÷ 3
    sheet = sheet.play(e.Hit(1, 50))
    assert (sheet.state.form.supply, sheet.state.active[0], sheet.state.internals) == (70, 0, 50 - 6 - 36)
    sheet = play(
        sheet, e.Damage("battery", 1), e.Damage("Phaser-1", 1), e.Damage("warp-1", 1), e.OtherInternals(5)
    )
    sheet = sheet.end_turn()
    state = sheet.state
    assert (state.warp, state.battery, state.capacitor, state.internals) == ((13, 14), 12, 5 * 3, 0)
    assert (state.shields, len(state.racks[1].drones)) == ((0, 36, 36, 36, 36, 36), 5)

    form = sheet.suggested()  # 27 hexes on warp, and 1 on impulse
    assert (form.supply, form.spent, form.impulse_hex, form.warp_short) == (37, 4 + 28 + 6 + 3 + 5, True, 0)
    sheet = sheet.play(e.Allocate(sheet.remedies(form)[0].allocation)).end_turn()
    assert (sheet.turn, sheet.state.battery, len(sheet.forms)) == (4, 12 - 9, 3)
    return sheet


def test_a_three_turn_duel():
    text = ships.as_text(duel())
    assert "Turn 2\n  Speed: 28\n  Doubled: warp 1 once, warp 2 once" in text
    assert "Supply: 70\n    Warp engines: 60" in text


def test_a_version_1_ship_opens_whole():
    as_it_was = replace(RAIDER, boxes={}, bpv=None)
    assert ships.load((ROOT / "tests/saves/ship-1.json").read_bytes()) == duel(as_it_was)


@pytest.mark.parametrize(
    ("design", "entries", "rule", "words"),
    [
        (RAIDER, {"speed": 32, "doublings": [1]}, "energy-allocation", "top speed is 31"),
        (RAIDER, {"speed": 29, "hets": 1, "battery": 9}, "energy-allocation", "1 short of warp"),
        (RAIDER, {"ecm": 12, "eccm": 7}, "electronic-warfare", "limit of 18"),
        (RAIDER, {"phasers": 1}, "phasers", "is full"),
        (RAIDER, {"heavy": [1]}, "disruptors", "is full"),
        (RAIDER, {"doublings": [6]}, "engine-doubling", "5 times at most"),
        (RAIDER, {"battery": 19}, "batteries", "hold 18"),
        (RAIDER, {"recharge": 1}, "batteries", "room for 0"),
        (RAIDER, {"overburn": 4}, "batteries", "cannot overburn 4"),
        (RAIDER, {"cloak": True}, "cloak", "no cloaking"),
        (RAIDER, {"transporters": 5}, "transporters", "4 uses"),
        (CRUISER, {"doublings": [1]}, "engine-doubling", "does not have the ability"),
        (CRUISER, {"speed": 30, "heavy": [4] * 4, "battery": 9}, "energy-allocation", "1 short of warp"),
        (CRUISER, {"heavy": [2]}, "arming", "all in one turn"),
        (CRUISER, {"heavy": ["hold"]}, "arming", "nothing to hold"),
        (CORSAIR, {"tractor": 1}, "tractors", "no working tractor"),
    ],
)
def test_each_problem_is_named_with_its_rule(design, entries, rule, words):
    sheet = Sheet.start(design)
    form = sheet.allocate(**entries)
    assert [(each.rule, words in each.text) for each in form.problems] == [(rule, True)]
    with pytest.raises(RuleError, match=words):
        sheet.commit(form)


@pytest.mark.parametrize(
    ("size", "full", "least"), [(1, 11, 6), (2, 6.5, 3.5), (3, 4, 3), (4, 2.5, 2), (5, 2, 1.5)]
)
def test_upkeep_by_size_class_and_a_ships_own_costs(size, full, least):
    sheet = Sheet.start(Design("A", size))
    assert (sheet.allocate().spent, sheet.allocate(shields="minimum").spent) == (full, least)
    assert Sheet.start(Design("A", size, costs={"fire control": 3})).allocate().spent == full + 2


@pytest.mark.parametrize(
    ("typed", "for_30_hexes"),
    [
        *[(each, 10) for each in ("0.33", ".333", "0.3333", "0,33", 1 / 3, "1/3")],
        *[(each, 20) for each in ("0.66", 0.67, "0.6667", 2 / 3)],
        *[(1.33, 40), ("0.83", 25), (5 / 6, 25), ("0.17", 5), ("1.67", 50)],
        *[
            ("0", 0),
            ("0.3", 9),
            ("0.30", 9),
            ("0.34", Fraction(51, 5)),
            ("0.75", Fraction(45, 2)),
            (1 / 7, Fraction(30, 7)),
        ],
    ],
)
def test_a_movement_cost_as_people_write_it(typed, for_30_hexes):
    assert (
        Sheet.start(Design("A", move_cost=typed, warp=[60])).allocate(speed=30).uses["Movement"]
        == for_30_hexes
    )


def test_the_reactor_switch():
    design = Design("A", move_cost="2/3", warp=[10], reactors={"A2WR": 1, "ATWR": 1})
    assert [
        Sheet.start(design, HouseRules(reactor_warp=on)).allocate(speed=18).warp_short for on in (False, True)
    ] == [2, 0]


def test_minimum_shields_reset_and_reinforcement_goes_first():
    sheet = Sheet.start(Design("A", warp=[9], shields=[60] * 6))
    sheet = sheet.commit(sheet.allocate(shields="minimum", reinforcement=1, specific=[2])).play(
        e.Hit(1, 2 + 4 + 3)
    )
    assert sheet.state.active[:2] == (27, 30)
    later = sheet.end_turn()
    assert (later.commit(later.suggested()).state.active[0], later.state.shield_damage[0]) == (30, 3)


def test_a_photon_is_held_a_fusion_suicides_and_overburning_adds_one():
    sheet = Sheet.start(Design("A", warp=[30], batteries=[9, 4], heavy=[Weapon("Photon"), Weapon("Fusion")]))
    sheet = play(
        sheet.commit(sheet.allocate(heavy=[6, 7])), e.FireHeavy(2), e.Reserve("reinforcement", 0, overburn=1)
    )
    assert (sheet.state.general, sheet.state.battery, sheet.state.lost) == (
        10,
        9,
        {("heavy", 2), ("battery", 2)},
    )
    form = sheet.end_turn().suggested()
    assert (form.allocation.heavy, form.uses["Heavy weapons"], form.warp_needed) == (("hold", 0), 2, 0)


def test_mounts_share_one_allowance_and_a_swap_takes_its_actions():
    with pytest.raises(RuleError, match=r"135.* 105 more"):
        Sheet.start(Design("A", allowance=30, mounts=[Fitting("Phaser", "OPT", bpv=30)] * 2))
    with pytest.raises(RuleError, match="An AO takes no weapons"):
        Sheet.start(RAIDER).play(e.Refit(Design("A", mounts=[Fitting("Phaser", "AO")])))
    with pytest.raises(RuleError, match="A Hold cannot be changed"):
        Sheet.start(CORSAIR).play(e.Swap(3, 1))
    sheet, left = Sheet.start(CORSAIR).play(e.Swap(2, 1)), []
    for _ in range(2):
        sheet = sheet.commit(sheet.allocate()).end_turn()
        left.append(sheet.state.mounts[1].actions_left)
    assert (left, sheet.state.report[-1]) == ([12 - (2 + 6), 0], "The SpecSen is ready.")


def test_a_dropped_system_is_a_spare_and_its_price_is_not_refunded():
    fitted, spare = Fitting("Phaser", "OPT", "2X", 10), Fitting("Lab", tech="1X", bpv=5)  # 22.5 and 7.5
    sheet = Sheet.start(Design("A", allowance=30, mounts=[fitted], spares=[spare])).play(e.Swap(1, 1))
    now = sheet.state.fitted
    assert (now.allowance_spent, [each.system for each in now.spares]) == (30, ["Phaser"])
    with pytest.raises(RuleError, match=r"cost 52\.5, which is 22\.5 more"):
        sheet.play(e.Refit(replace(now, spares=[*now.spares, Fitting("Photon", bpv=10)])))
    assert sheet.play(e.Swap(1, 1)).state.fitted == sheet.design


def test_cargo_in_a_hold_brings_10_option_allowance():
    bought = Fitting("Phaser", "OPT", "2X", 16)  # 36
    design = Design("A", allowance=30, mounts=[bought, Fitting("Cargo", "Hold")])
    assert "Option Allowance: 36 of 40 spent" in ships.as_text(Sheet.start(design))
    assert replace(design, mounts=[Fitting("Hold", "AO", kind="Cargo")]).whole_allowance == 40
    for other in Fitting("Lab", "Hold"), Fitting("Cargo", "AO"):
        with pytest.raises(RuleError, match=r" 6 more.* 30"):
            Sheet.start(replace(design, mounts=[bought, other]))


def test_a_mixed_rack_reloads_one_space_a_turn():
    sheet = Sheet.start(Design("A", warp=[9], racks=[Rack(3, ["XIII", "XI", "XI"])]))
    sheet = play(sheet.commit(sheet.allocate()), e.Launch(1, "XI"), e.Launch(1, "XI"), e.Launch(1, "XIII"))
    ready = []
    for _ in range(3):
        sheet = sheet.end_turn()
        ready.append(sheet.state.racks[0].drones)
        sheet = sheet.commit(sheet.allocate())
    assert ready == [(), ("XIII",), ("XIII", "XI", "XI")]


def test_a_shield_generator_adds_boxes_from_then_on():
    sheet = Sheet.start(RAIDER)
    sheet = play(sheet.commit(sheet.allocate()), e.Hit(1, 40), e.OtherInternals(4), e.Hit(2, 6))
    later = sheet.play(e.Refit(replace(RAIDER, shields=[36 + 5] * 6)))
    assert later.state.shields == later.state.active == (5, 35, 41, 41, 41, 41)
    assert later.states[:-1] == sheet.states


def test_the_text_says_what_a_refit_changed():
    design = Design("Kestrel", warp=[15], impulse=4, heavy=[Weapon("Photon")])
    changed = replace(design, name="Kite", impulse=0, repair=2, heavy=[Weapon("Photon", hold=3)])
    _, name, repair, cost, impulse = Sheet.start(design).play(e.Refit(changed)).state.report
    assert mentions(name, "Kite", "Kestrel")
    assert mentions(repair, "Repair", 2, "none")
    assert mentions(cost, "Photon 1", 3, "hold")
    assert mentions(impulse, "Impulse", "none", 4)


def test_a_refit_keeps_each_box_with_what_it_held():
    design = replace(RAIDER, heavy=[Weapon("Photon"), Weapon("Disruptor"), Weapon("Plasma-S")])
    sheet = Sheet.start(design)
    sheet = sheet.commit(sheet.allocate(doublings=[2], heavy=[4, 0, 8], battery=2))
    sheet = play(sheet, e.Launch(2, "XIII"), e.Damage("heavy", 2))
    changes = {"warp": [12, 15], "batteries": [7, 6, 6, 4], "racks": design.racks[1:]}
    sheet = sheet.play(e.Refit(replace(design, heavy=[*design.heavy[1:], Weapon("Hellbore")], **changes)))
    state = sheet.state
    assert (state.warp, state.battery, state.battery_size) == ((12 - 1 - 2, 15), 18 - 2, 23)
    assert (state.heavy, state.working("heavy")) == ((0, 8, 0), [2, 3])
    assert [each.drones for each in state.racks] == [("XIII", "XII", "XI", "XI")]
    assert sheet.end_turn().suggested().allocation.heavy == (0, "hold", 0)


LEFT, RIGHT, PLAIN = Weapon("Disruptor", "Left"), Weapon("Disruptor", "Right"), Weapon("Disruptor")


@pytest.mark.parametrize(
    ("before", "after", "holds"),
    [
        ([PLAIN, PLAIN], [LEFT, PLAIN], (None, 6)),
        ([PLAIN, PLAIN], [PLAIN, RIGHT], (None, 6)),
        ([PLAIN, PLAIN], [LEFT, RIGHT], (None, 6)),
        ([LEFT, RIGHT], [RIGHT, LEFT], (6, None)),
        ([LEFT, RIGHT], [RIGHT], (6,)),
        ([PLAIN, PLAIN], [LEFT], (None,)),
        ([PLAIN, PLAIN], [Weapon("Disruptor", arm=3), PLAIN], (None, 6)),
        ([PLAIN, PLAIN], [Weapon("Photon"), LEFT, PLAIN], (0, None, 6)),
    ],
)
def test_a_renamed_weapon_is_the_same_weapon(before, after, holds):
    """The first is destroyed, which is None here."""
    design = Design("A", heavy=before)
    state = play(Sheet.start(design), e.Damage("heavy", 1), e.Refit(replace(design, heavy=after))).state
    assert tuple(each if state.works("heavy", n) else None for n, each in enumerate(state.heavy, 1)) == holds


def test_a_corrected_battery_or_price_keeps_its_damage_and_its_swap():
    state = play(
        Sheet.start(RAIDER), e.Damage("battery", 1), e.Refit(replace(RAIDER, batteries=[7, 6, 6]))
    ).state
    assert (state.working("battery"), state.battery) == ([2, 3], 12)
    sheet = Sheet.start(CORSAIR).play(e.Swap(2, 1))
    plasma, sensor, hold = (now := sheet.state.fitted).mounts
    state = sheet.play(e.Refit(replace(now, mounts=[hold, replace(sensor, bpv=9), plasma]))).state
    assert [each.actions_left for each in state.mounts] == [0, 12, 0]


def test_the_edited_ship_has_the_edits_and_none_of_the_losses():
    sheet = play(Sheet.start(CORSAIR), e.Adjust(2, 0, minimum_crew=False), e.Swap(2, 1))
    for edit in {"shields": [41] * 6}, {"name": "Kite"}:
        sheet = sheet.play(e.Refit(replace(sheet.state.fitted, **edit)))
    assert sheet.edited == replace(CORSAIR, name="Kite", shields=[41] * 6)
    assert sheet.undo().edited == replace(CORSAIR, shields=[41] * 6)


def test_the_text_has_a_swap_under_its_own_turn_and_the_ship_as_it_is_fitted():
    sheet = Sheet.start(CORSAIR)
    text = ships.as_text(sheet.commit(sheet.allocate(speed=31, doublings=[1])).end_turn().play(e.Swap(2, 1)))
    assert "\nTurn 2\n  - Variant OPT 2 drops its Lab," in text
    assert ("Variant OPT: 2X SpecSen" in text, "Spare systems: 0X Lab" in text) == (True, True)
    assert "Movement: 20⅔" in text  # 31 × ⅔


def test_internals_skip_the_shields_and_outlast_the_turn():
    sheet = Sheet.start(RAIDER)
    state = play(sheet.commit(sheet.allocate(reinforcement=5)), e.Internals(5), e.EndTurn()).state
    assert (state.shields, state.internals) == ((36,) * 6, 5)
    assert mentions(state.report[-1], 5, "cross off")


def test_a_ship_has_three_het_bonuses_for_the_whole_game():
    sheet = Sheet.start(RAIDER)
    for _ in range(3):
        sheet = sheet.commit(sheet.allocate(hets=1)).play(e.HetBonus()).end_turn()
    with pytest.raises(RuleError, match="used all"):
        sheet.commit(sheet.allocate(hets=1)).play(e.HetBonus())


def test_an_overburned_box_buys_the_whole_points_that_it_can():
    sheet = Sheet.start(RAIDER)
    sheet = sheet.commit(sheet.allocate(battery="1/3"))
    assert sheet.play(e.Reserve("ecm", overburn=1)).state.ecm == 6  # 5⅔ + 1
    with pytest.raises(RuleError, match="whole number of points"):
        sheet.play(e.Reserve("ecm", "3/2"))


def least_damage(boxes, needs, last_box):
    """Every plan, from the notes' own words."""
    if not needs:
        return 0

    def ways(size):
        energy, times = size, 0
        yield energy, size
        while size - (times := times + 1) >= (not last_box):
            energy, size = energy + size, size - times
            yield energy, size

    found = []
    for turn in product(*map(ways, boxes)):
        left = [size for _, size in turn]
        if (
            sum(energy for energy, _ in turn) >= needs[0]
            and (rest := least_damage(left, needs[1:], last_box)) is not None
        ):
            found.append(sum(boxes) - sum(left) + rest)
    return min(found, default=None)


@settings(max_examples=200)
@given(
    st.lists(st.integers(1, 14), min_size=1, max_size=3),
    st.lists(st.floats(0.8, 2.6), min_size=1, max_size=3),
    st.booleans(),
)
def test_the_planner_agrees_with_brute_force(boxes, shares, last_box):
    needs, house = [int(share * sum(boxes)) for share in shares], HouseRules(last_box=last_box)
    if (expected := least_damage(boxes, needs, last_box)) is None:
        with pytest.raises(RuleError, match="No plan gets"):
            engines.cheapest_plan(boxes, needs, house)
        return
    plan = engines.cheapest_plan(boxes, needs, house)
    assert plan.damage == expected
    for need, turn in zip(needs, plan.turns, strict=True):
        assert (turn.energy >= need, [burn.boxes for burn in turn.burns]) == (True, boxes)
        boxes = [burn.boxes_left for burn in turn.burns]


def places(value, path=()):
    yield path
    for key, each in (
        value.items() if isinstance(value, dict) else enumerate(value[:2]) if isinstance(value, list) else ()
    ):
        yield from places(each, (*path, key))


@pytest.mark.parametrize("junk", [None, True, -1, 1e400, 0.1234567, "x", "1/0", [], [[]], {}, {"x": 1}])
def test_a_damaged_save_opens_or_is_refused_in_words(junk):
    sheet = duel().play(e.Refit(replace(RAIDER, warp=[12])))
    text = ships.save(
        replace(sheet, design=replace(RAIDER, race="Orion", allowance=40, mounts=CORSAIR.mounts))
    )
    saved = json.loads(text)
    paths = [*places(saved)][1:] + [
        ("events", n, *path) for n, each in enumerate(saved["events"]) for path in places(each)
    ]
    refusals = []
    for *parents, last in paths:
        at = damaged = json.loads(text)
        for key in parents:
            at = at[key]
        at[last] = junk
        try:
            ships.as_text(ships.load(json.dumps(damaged)))
        except RuleError as refusal:
            refusals.append(str(refusal))
    assert len(refusals) > len(paths) / 2


def test_a_correction_reaches_through_a_refit_and_keeps_the_place_in_the_log():
    design = Design("Kestrel", warp=[15], impulse=4)
    sheet = Sheet.start(design).play(e.Refit(replace(design, name="Kite", impulse=2))).undo()
    corrected = sheet.corrected(replace(design, warp=[16], impulse=5))
    assert (corrected.position, corrected.warp, corrected.state.impulse) == (0, (16,), 5)
    state = corrected.redo().state
    assert (state.design.name, state.warp, state.impulse) == ("Kite", (16,), 2)


def test_the_log_names_what_is_burned_what_is_left_and_what_comes_back_empty():
    sheet = Sheet.start(RAIDER)
    sheet = sheet.commit(sheet.allocate(doublings=[2, 1], overburn=1))
    assert mentions(sheet.state.report[1], 3, "engine 1", 1, "engine 2", 1, "Batteries")
    *_, left = sheet.play(e.Refit(replace(RAIDER, warp=[12, 15]))).state.report
    assert mentions(left, "engine 1", 9, 12)
    repairs = [sheet.play(e.Repair(*box)).state for box in sorted(sheet.state.lost)]
    assert ["empty" in " ".join(each.report) for each in repairs] == [True] + [False] * 4
    assert [repairs[0].charge("battery", n) for n in (1, 2, 3)] == [0, 6, 6]


def test_a_box_that_was_crossed_off_by_mistake_comes_back_with_what_it_held():
    start = Sheet.start(EXAMPLES["raider"])
    slipped = play(start, e.Damage("battery", 1), e.Damage("impulse", 1))
    mended = slipped.without(just_crossed_off(slipped.events)["battery", 1])
    assert (mended.events, mended.state.battery) == ((e.Damage("impulse", 1),), 18)
    assert just_crossed_off(slipped.commit(slipped.allocate()).events) == {}


def test_a_turn_that_is_undone_opens_with_what_was_locked_in():
    start = Sheet.start(EXAMPLES["raider"])
    locked = start.commit(start.allocate(speed=17))
    openings = [(start.state, None), (locked.state, None), (start.state, locked.events[0])]
    assert [opening_allocation(*each).speed for each in openings] == [0, 17, 17]
