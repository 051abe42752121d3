"""A ship that brings its sheet to Canisters: one log, one clock and one pool of deck crews."""

import json
from dataclasses import replace

import pytest

from rulekit import Hex, RuleError
from rulekit.canisters import Game, Setup, Ship, Time, events as c, load, save, standing
from rulekit.ships import Design, Fitting, Rack, Weapon, costs, events as e
from tests.rules.flying import allowed, broken_rules, damaged, lock, play
from tests.rules.playing import game, opening
from tests.support import ROOT

KESTREL = Design(
    "As it was saved",
    warp=[40],
    shields=[40] * 6,
    batteries=[4],
    phasers={"Phaser-1": 2},
    heavy=[Weapon("Disruptor")],
    racks=[Rack(1, ["XII"])],
    tractors=["Trac"],
    transporters=[2],
    repair=1,
    race="Orion",
    boxes={"Shuttle": 4, "Hull": 9},
)
NEXT_TURN = c.Advance(32)
FIRE_CONTROL, SHIELD_GENERATOR, ENGINEER, SHROUD, WHITE_FLAG, CRITICAL, NIMBLE, NANOFACTORY = (
    2,
    3,
    4,
    6,
    7,
    8,
    10,
    11,
)


def joined(*events, house="default", shuttles=0, **entries):
    """Kestrel brings its sheet. Marlin and Heron have none."""
    return game(*events, bpv=220, house=house, shuttles=shuttles, design=replace(KESTREL, **entries))


def on(event):
    return c.OnSheet(1, event)


def sheet(played):
    return played.state.sheet(1)


def test_its_turn_ends_with_the_games_and_only_then():
    played = joined(on(lock()), on(e.Launch(1, "XII")), c.Advance(31))
    assert (sheet(played).turn, sheet(played).racks[0].drones) == (1, ())
    for each in played, joined():
        with pytest.raises(RuleError, match="ends with the game’s"):
            each.play(on(e.EndTurn()))
    played = played.play(c.Advance(64))  # it stops for the next allocation
    assert (played.state.time, sheet(played).turn, sheet(played).form) == (Time(2, 1), 2, None)
    assert sheet(played).racks[0].drones == ("XII",)
    assert broken_rules(played, c.Advance()) == ["energy-allocation"]
    assert broken_rules(played.play(on(lock())), c.Advance()) == []


@pytest.mark.parametrize(
    ("drive", "speed", "each_impulse"),
    [
        ("Warp", 0, [[]] * 32),
        ("Warp", 8, [[], [], [], ["Kestrel"]] * 8),
        ("Warp", 48, [["Kestrel"], ["Kestrel 2 hexes"]] * 16),
        ("TWARP", 11, [["Kestrel up to 4 of its 11"]] * 32),
        ("UWARP", 11, [["Kestrel up to 11 of its 11"]] * 32),
    ],
)
def test_each_impulse_says_who_moves(drive, speed, each_impulse):
    played = joined(on(lock(speed=speed)), *[c.Advance()] * 32, drive=drive, top_speed=50, warp=[60])
    assert [list(standing.movers(state)) for state in played.states] == [[], *each_impulse, []]


def swapping(cost, *events, **entries):
    fitted = {"mounts": [Fitting("Lab", "Variant OPT")], "spares": [Fitting("A3R", repair_cost=cost)]}
    return joined(on(e.Swap(1, 1)), *events, **fitted, **entries)


def actions_left(played):
    return sheet(played).mounts[0].actions_left


def test_the_same_crews_cannot_both_finish_a_swap_and_analyze_a_canister():
    """It has 2 crews and 6 free actions."""
    assert actions_left(swapping(8, NEXT_TURN)) == 0
    both = swapping(8, c.PickUp(1, 1), c.Analyze(1, 2), NEXT_TURN)
    assert (actions_left(both), len(both.state.ready)) == (2, 1)
    assert actions_left(play(both, c.Open(1, NIMBLE), NEXT_TURN)) == 0


def test_work_that_spans_two_turns_is_shared_between_them():
    played = swapping(30, c.Advance(16), c.PickUp(1, 1), c.Analyze(1, 2), NEXT_TURN)
    assert actions_left(played) == 30 - (8 - 1)
    assert actions_left(play(played, NEXT_TURN, c.Open(1, NIMBLE), NEXT_TURN)) == 30 - (2 * 8 - 2)


def test_work_that_was_stopped_still_took_its_crews():
    played = swapping(2, c.PickUp(1, 1), c.Analyze(1, 2), c.Advance(31), c.StopWork(1), minimum_crew=False)
    assert actions_left(played.play(c.Advance())) == 2


def test_picking_up_is_cautioned_without_a_working_tractor():
    assert broken_rules(joined(), c.PickUp(1, 1)) == broken_rules(joined(tractors=[]), c.PickUp(2, 1)) == []
    in_a_hold = joined(on(e.Damage("mount", 1)), tractors=[], mounts=[Fitting("Trac", "Hold")])
    assert broken_rules(in_a_hold.undo(), c.PickUp(1, 1)) == []
    for played in joined(tractors=[]), joined(on(e.Damage("tractor"))), in_a_hold:
        assert broken_rules(played, c.PickUp(1, 1)) == ["canister-recovery"]
        assert played.play(c.PickUp(1, 1)).state.canister(1).carrier == 1


@pytest.mark.parametrize(("mounts", "multiple"), [([], 3), ([Fitting("Quadruple control", "SO")], 4)])
def test_a_fire_control_upgrade_raises_the_rating_and_the_channels(mounts, multiple):
    played = joined(*opening(1, FIRE_CONTROL), *opening(2, FIRE_CONTROL), mounts=mounts)
    assert (sheet(played).sensor_rating, sheet(played).channels) == (6 + 2, (6 + 2) * multiple)
    assert f"That is {multiple} more control channels." in played.state.report[1]
    assert sheet(played.play(on(e.Adjust(4, 2)))).sensor_rating == 4 + 2


def test_a_shield_generator_adds_five_boxes_to_each_shield():
    played = joined(c.Advance(), c.PickUp(1, 1), c.Analyze(1, 2), NEXT_TURN, on(lock()), on(e.Hit(1, 40)))
    played = play(played, c.Advance(), c.Open(1, SHIELD_GENERATOR))
    assert sheet(played).active == sheet(played).shields == (5, *[45] * 5)
    edited = played.play(on(e.Refit(replace(sheet(played).fitted, warp=[39]))))
    assert sheet(edited).active == sheet(edited).shields == (5, *[45] * 5)


@pytest.mark.parametrize(("boxes", "minimum"), [(0, 5), (20, 15), (40, 23), (300, 153)])
def test_a_shield_generators_boxes_count_toward_minimum_shields(boxes, minimum):
    played = joined(*opening(1, SHIELD_GENERATOR), on(lock(shields="minimum")), shields=[boxes] * 6)
    assert sheet(played).active == (minimum,) * 6


@pytest.mark.parametrize(
    ("roll", "event", "rule"),
    [
        *[(WHITE_FLAG, each, "white-flag") for each in (e.FireHeavy(1), e.Launch(1, "XII"), e.Hit(1, 5))],
        (WHITE_FLAG, e.FirePhaser("Phaser-1"), "white-flag"),
        (SHROUD, e.FirePhaser("Phaser-1"), "subspace-shroud"),
    ],
)
def test_a_timed_result_cautions_for_32_impulses(roll, event, rule):
    last = joined(*opening(1, roll), NEXT_TURN, on(lock()))
    assert broken_rules(last, on(event)) == [rule]
    assert last.cautions(on(event))[0].text.startswith("Kestrel: ")
    assert broken_rules(last.play(c.Advance()), on(event)) == []


@pytest.mark.parametrize(("house", "rules"), [("default", []), ("ew-cap:yes", ["electronic-warfare"])])
def test_the_shrouds_ecm_counts_toward_18_only_by_a_house_rule(house, rules):
    played = joined(*opening(1, SHROUD), house=house)
    assert [broken_rules(played, on(lock(ecm=points))) for points in (18 - 9, 18 - 8)] == [[], rules]


@pytest.mark.parametrize(
    ("system", "events"),
    [
        ("active fire control", [lock(), e.FirePhaser("Phaser-1")]),
        ("batteries", [lock(battery=1)]),
        ("batteries", [lock(), e.Reserve("other", 1)]),
        ("transporters", [lock(transporters=1), e.Transport()]),
        ("tractors", [lock(tractor=1), e.Tractor(1)]),
        ("maneuvering", [lock(hets=1)]),
        ("warp control", [lock(speed=9)]),
    ],
)
def test_a_critical_hit_cautions_until_it_is_repaired(system, events):
    *before, action = map(on, events)
    roll = 2 + joined().state.figures.critical_hits.index(system)
    played = joined(*opening(1, CRITICAL), c.CriticalHit(roll), *before)
    assert broken_rules(played, action) == ["critical-hit"]
    assert broken_rules(played.play(c.Repair(1, system)), action) == []


def test_nimble_and_the_engineer_last_for_the_game():
    played = joined(*opening(1, NIMBLE), *opening(2, ENGINEER), NEXT_TURN, NEXT_TURN, on(e.Damage("Hull")))
    assert (sheet(played).effects.nimble, sheet(played).effects.engineer) == (True, True)
    assert "Legendary Engineer" in played.cautions(on(e.Repair("Hull", 9)))[0].text


def test_each_nanofactory_leaves_five_internals_to_cross_off_as_each_turn_ends():
    played = joined(*opening(1, NANOFACTORY))
    assert sheet(played).internals == 0
    played = play(played, *opening(2, NANOFACTORY))
    assert (sheet(played).internals, broken_rules(played, on(lock()))) == (5, ["energy-allocation"])
    assert sheet(play(played, *[on(e.Damage("Hull"))] * 5, NEXT_TURN)).internals == 2 * 5


def test_no_result_outlasts_the_scenario():
    rolls = FIRE_CONTROL, SHIELD_GENERATOR, ENGINEER, NIMBLE
    played = joined(*(event for n, roll in enumerate(rolls, 1) for event in opening(n, roll)), c.Destroy(2))
    assert played.state.over
    assert load(save(played)).setup.ships[0].design == KESTREL
    assert sheet(played).fitted == replace(KESTREL, name="Kestrel")


def boxes(played):
    return played.state.card(1).boxes, len(sheet(played).working("Shuttle"))


def test_a_shuttle_box_that_is_crossed_off_on_the_sheet_leaves_the_card():
    """An empty one goes first, then a shuttle's, and a canister's last."""
    played = joined(c.PickUp(1, 1), c.Analyze(1, 2), shuttles=1, boxes={"Shuttle": 3}, minimum_crew=False)
    seen = []
    for _ in range(3):
        played = played.play(on(e.Damage("Shuttle")))
        seen.append((*boxes(played), played.state.card(1).shuttles, sheet(played).crews))
    assert seen == [(2, 2, 1, 2), (1, 1, 0, 2), (0, 0, 0, 0)]
    assert played.state.canister(1).box_destroyed
    assert boxes(play(played, on(e.StartRepair("Shuttle", 1, 2)), NEXT_TURN)) == (1, 1)


@pytest.mark.parametrize("loss", [c.DestroyBox(1), c.DestroyBox(1, shuttle=True), c.DestroyCanisterBox(1)])
def test_a_shuttle_box_that_is_lost_on_the_card_is_crossed_off_and_is_not_the_hold(loss):
    played = joined(
        on(lock()), on(e.Internals(3)), c.PickUp(1, 1), shuttles=1, mounts=[Fitting("Shuttle", "Hold")]
    )
    hit = played.play(loss)
    assert (boxes(played), boxes(hit), sheet(hit).internals) == ((5, 5), (4, 4), 2)
    assert sheet(hit).lost == {("Shuttle", 4)}


def test_the_card_counts_the_shuttle_boxes_that_the_sheet_has():
    assert boxes(joined(spares=[Fitting("Shuttle")])) == (4, 4)
    assert boxes(game(design=replace(KESTREL, boxes={}), shuttle_boxes=3)) == (3, 3)
    assert boxes(joined(on(e.Refit(replace(KESTREL, name="Kestrel", boxes={"Shuttle": 6}))))) == (6, 6)
    with pytest.raises(RuleError, match="on its sheet"):
        joined(c.Adjust(1, 5, 2))


def test_the_card_and_the_sheet_have_the_same_crews():
    played = joined(mounts=[Fitting("Works", "Hold")])
    for event, crews in (c.Adjust(1, 4, 3), 3), (on(e.Adjust(6, 5)), 5 + 2), (on(e.Damage("mount", 1)), 2):
        after = played.play(event)
        assert after.state.card(1).deck_crews == sheet(after).crews == crews
    assert sheet(played.play(c.Adjust(1, 4, 4, minimum_crew=False))).deck_crew_actions == 4
    with pytest.raises(RuleError, match="come with its Works"):
        played.play(c.Adjust(1, 4, 1))


def test_work_stops_when_the_sheet_loses_its_crews():
    work = c.PickUp(1, 1), c.PickUp(1, 2), c.Analyze(1, 2), c.Analyze(2, 2)
    played = joined(*work, on(e.Damage("mount", 1)), minimum_crew=False, mounts=[Fitting("Works", "Hold")])
    assert [len(played.state.canister(n).work) for n in (1, 2)] == [2, 0]
    assert "work stops on canister 2" in played.state.report[-1]


def test_an_andromedan_keeps_its_hangars_and_gains_no_shield_boxes():
    played = game(*opening(1, SHIELD_GENERATOR), design=replace(KESTREL, race="Andromedan"), hangars=1)
    played = played.play(on(e.Damage("Shuttle")))
    assert (boxes(played), sheet(played).shields) == ((4, 3), (40,) * 6)
    assert boxes(played.play(c.Adjust(1, 2, 2))) == (2, 3)


def test_a_captured_ship_flies_on_and_one_that_has_left_stops():
    captured = joined(c.Capture(1), NEXT_TURN, on(lock(speed=31)), c.Advance())
    assert (sheet(captured).turn, list(standing.movers(captured.state))) == (2, ["Kestrel"])
    for fate in c.Destroy(1), c.Disengage(1):
        gone = captured.play(fate)
        assert (allowed(gone, on(e.Damage("Hull"))), list(standing.movers(gone.state))) == (False, [])
        later = gone.play(c.Advance(64))
        assert (later.state.time, sheet(later).turn) == (Time(4, 2), 2)
        assert broken_rules(joined(fate), c.Advance()) == []


def test_a_ship_without_a_sheet_takes_no_sheet_event():
    with pytest.raises(RuleError, match="Marlin has no sheet"):
        joined(c.OnSheet(2, lock()))


@pytest.mark.parametrize("direction", "ABCDEF")
@pytest.mark.parametrize("start", [Hex(10, 10), Hex(11, 10)])
def test_a_ship_heads_the_way_that_it_went(start, direction):
    played = game(c.MoveShip(1, start), c.MoveShip(1, start.step(direction, 3)))
    assert played.state.card(1).heading == direction
    assert played.play(c.MoveShip(1, played.state.card(1).hex)).state.card(1).heading == direction


def test_ships_start_on_the_scenarios_headings_and_a_tie_keeps_the_old_one():
    assert [card.heading for card in game().state.cards] == ["C", "F", "C"]
    between = Hex(42, 1).step("D").step("E")
    turned = [game(c.Face(1, was), c.MoveShip(1, between)).state.card(1).heading for was in "de"]
    assert turned == ["D", "E"]


def club_night():
    fired = on(lock(speed=9, battery="1/3")), on(e.Launch(1, "XII")), on(e.Damage("Shuttle")), c.Face(1, "B")
    played = swapping(9, *fired, *opening(1, SHIELD_GENERATOR), bpv=120)
    return played.play(on(e.Refit(replace(sheet(played).fitted, warp=[39]))))


def test_one_undo_and_one_save_hold_the_game_and_the_sheet():
    played = club_night()
    before_opening = played.undo().undo()
    assert (sheet(before_opening).shields, sheet(before_opening).warp) == ((40,) * 6, (40,))
    again = load(save(before_opening).encode())
    assert (again, again.redo().redo().state) == (before_opening, played.state)


def test_a_corrected_base_cost_reaches_only_new_games(monkeypatch):
    text = save(club_night())
    monkeypatch.setitem(costs.FLAT, "fire_control", 3)
    old = load(text)
    assert save(old) == text
    spent = [sheet(each.play(on(lock()))).form.spent for each in (old, joined())]
    assert spent == [1 + 1 + 2, 1 + 3 + 2]


def test_a_ship_that_breaks_a_rule_cannot_join():
    with pytest.raises(RuleError, match=r"Kestrel: .*An AO takes no weapons"):
        joined(mounts=[Fitting("Photon", "AO")])


def test_a_damaged_game_opens_or_is_refused_in_words():
    def is_new(path):
        is_an_event = path[0] == "events" and len(path) <= 4 and path[1:2] < (5,)
        return is_an_event or path[-1] in ("design", "base_costs", "mount", "Shuttle")

    opened = refused = 0
    for text in damaged(save(club_night()), is_new):
        try:
            opened += bool(save(load(text)).encode())
        except RuleError as refusal:
            refused += "This saved game is damaged." in str(refusal)
    assert refused > opened > 10


def test_a_game_without_sheets_has_nothing_of_them_in_its_save_or_its_clock():
    then = json.loads((ROOT / "tests/releases/2/game-a.json").read_bytes())
    now = json.loads(save(load(json.dumps(then))))
    assert (now["events"], now["setup"]["ships"]) == (then["events"], then["setup"]["ships"])
    assert "base_costs" not in now["setup"]
    played = Game.start(Setup([Ship("A", 1, 60), Ship("B", 2, 60)]), [c.Advance(64)])
    assert (played.state.time, played.state.report) == (Time(3, 1), ())
