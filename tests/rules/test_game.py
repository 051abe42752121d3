"""The companion's bookkeeping, against games worked out separately."""

from fractions import Fraction
from statistics import mean

import pytest

from rulekit import Hex, RuleError
from rulekit.canisters import Result, Time, standing
from rulekit.canisters.events import (
    Adjust,
    Advance,
    Analyze,
    Capture,
    CriticalHit,
    Destroy,
    DestroyBox,
    DestroyCanisterBox,
    Disengage,
    LandShuttle,
    LaunchShuttle,
    MoveShip,
    Open,
    PickUp,
    StopWork,
    Stow,
    Track,
    Wormhole,
)
from tests.rules.messages import mentions
from tests.rules.playing import game, now, opening


@pytest.mark.parametrize(
    ("events", "kestrel", "message"),
    [
        ([PickUp(1, 1)], {"size_class": 5}, "too small"),
        ([PickUp(1, 1)], {"shuttles": 4}, "no empty shuttle box"),
        ([LaunchShuttle(1), PickUp(1, 1), PickUp(1, 2)], {"shuttles": 4}, "no empty shuttle box"),
        ([DestroyBox(1), PickUp(1, 1)], {"shuttle_boxes": 1}, "no empty shuttle box"),
        ([*opening(1, 4), Stow(1), Advance(31), PickUp(1, 2)], {"shuttle_boxes": 1}, "no empty shuttle box"),
        ([PickUp(1, 1), PickUp(1, 2)], {"andromedan": True}, "only one"),
        (
            [PickUp(1, n) for n in range(1, 6)],
            {"andromedan": True, "hangars": 1, "bpv": 200},
            "no hangar space",
        ),
        ([PickUp(1, 1), PickUp(2, 1)], {}, "not loose"),
        ([PickUp(1, 1), Analyze(1, 3)], {"is_2x": True}, "At most 2"),
        ([PickUp(1, 1), PickUp(1, 2), Analyze(1, 2), Analyze(2, 1)], {}, "1 idle deck crew"),
        ([PickUp(1, 1), Stow(1)], {}, "must be opened"),
        ([PickUp(1, 1), Analyze(1, 2), Advance(31), Open(1, 7)], {}, "only after two"),
        ([PickUp(1, 1), Adjust(1, 0, 2)], {}, "1 in use"),
        ([PickUp(1, 1), Analyze(1, 2), Adjust(1, 4, 1)], {}, "too few crews"),
        (
            [PickUp(1, 1), Analyze(1, 2), Adjust(1, 4, 2, minimum_crew=False)],
            {"is_2x": True},
            "too few crews",
        ),
        ([Adjust(1, 2, 2)], {"andromedan": True}, "Room for canisters"),
        ([*opening(1, 4)[:3], Analyze(1, 1)], {}, "analyzed already"),
    ],
)
def test_a_refusal_names_its_rule(events, kestrel, message):
    before = game(*events[:-1], **kestrel)
    with pytest.raises(RuleError, match=message) as refusal:
        before.play(events[-1])
    assert refusal.value.rule == "canister-recovery"


@pytest.mark.parametrize(
    ("work", "opens"),
    [
        ([Analyze(1, 2)], Time(2, 1)),
        ([Analyze(1, 1)], Time(3, 1)),
        ([Analyze(1, 1), Advance(10), Analyze(1, 2)], Time(2, 11)),
        ([Analyze(1, 2), Advance(31), StopWork(1), Analyze(1, 2)], Time(2, 32)),
        ([Analyze(1, 1), Advance(40), StopWork(1), Analyze(1, 1)], Time(3, 9)),
    ],
)
def test_the_clock_stops_when_a_canister_opens(work, opens):
    played = game(PickUp(1, 1), *work)
    assert standing.due(played.state)[0].time == opens
    played = played.play(Advance(64))
    assert played.state.time == opens
    with pytest.raises(RuleError, match="Roll for canister 1"):
        played.play(Advance())


def test_a_2x_ship_opens_four_at_once_and_stowing_frees_a_box():
    work = [event for n in range(1, 5) for event in (PickUp(1, n), Analyze(n, 2))]
    assert len(game(*work, Advance(32), is_2x=True).state.ready) == 4
    assert game(*opening(1, 4), Stow(1), Advance(32), PickUp(1, 2), shuttle_boxes=1).state.score(1) == 2


def test_a_destroyed_box_kills_its_crews_and_keeps_its_canister():
    state = game(PickUp(1, 1), Analyze(1, 1), DestroyCanisterBox(1), Advance(64)).state
    card = state.card(1)
    assert (card.deck_crews, card.boxes, state.empty_boxes(card), state.score(1), state.ready) == (
        1,
        3,
        3,
        1,
        [],
    )


def test_what_stacks():
    assert game(*opening(1, 3), *opening(2, 3), *opening(3, 10), *opening(4, 10)).state.card(1).lasting == (
        3,
        3,
        10,
    )
    card = game(andromedan=True).state.card(1)
    assert mentions(standing.effect(card, Result.SHIELD_GENERATOR, 2), 2, "PA")


@pytest.mark.parametrize("roll", [6, 7, 12])
def test_a_timer_lasts_through_the_same_impulse_of_the_next_turn(roll):
    played = game(Advance(51), *opening(1, roll), Advance(32))
    assert played.state.time == Time(4, 20) == played.state.card(1).timers[0].through
    assert not played.play(Advance()).state.card(1).timers
    again = game(*opening(1, roll), *opening(2, roll)).state.card(1)
    assert [timer.through for timer in again.timers] == [Time(4, 1)]


def test_the_second_rolls():
    assert game(MoveShip(1, Hex(21, 13)), *opening(1, 5), Wormhole(7, 4)).state.card(1).hex == Hex(21, 20)
    assert game(*opening(1, 8), CriticalHit(9)).state.card(1).critical_hits == ("tractors",)
    assert "(D24.2)" in game(*opening(1, 8), Advance(), andromedan=True).state.card(1).critical_hits[0]


def test_the_wave_spares_its_source_and_weakens():
    played = game(MoveShip(2, Hex(42, 4)), *opening(1, 9))
    assert mentions(played.state.report[-1], "Heron", 10)
    assert "Kestrel" not in played.state.report[-1]
    assert standing.due(played.state)[0].time == Time(2, 4)
    assert mentions(now(played.play(Advance(3))), "radius 3", "strength 7", "Marlin")
    skipped = played.play(Advance(10)).state
    assert mentions(skipped.report[0], "Marlin", 7, "impulse 4")
    assert not skipped.waves


def test_the_love_boat_pulls_by_range_for_32_impulses():
    played, pulls = game(MoveShip(2, Hex(42, 9)), *opening(1, 12)), []
    for _ in range(40):
        played = played.play(Advance())
        pulls += [played.state.time.impulse] * ("Marlin" in now(played))
        assert "Heron" not in now(played)
    assert pulls == [5, 11, 16, 22, 27, 32]


def test_the_nanofactory_pays_for_each_later_turn_if_the_ship_survives():
    played = game(*opening(1, 11))
    assert (played.state.score(1), now(played)) == (1, "")
    played = played.play(Advance(64)).play(Advance(32))
    assert "5 internals on Kestrel" in now(played)
    assert played.play(Disengage(1)).play(Advance(64)).state.score(1) == Fraction(5, 2)
    assert played.play(Capture(1)).state.score(2) == Fraction(5, 2)
    assert played.play(Destroy(1)).state.score(1) == 0


@pytest.mark.parametrize(("house", "loose"), [("default", [3, 4]), ("lost-canisters:drift", [2, 3, 4])])
def test_canisters_on_a_destroyed_ship(house, loose):
    state = game(*opening(1, 4), PickUp(1, 2), Destroy(1), house=house).state
    assert [each.number for each in state.unopened] == loose


def test_it_ends_with_the_turn_of_the_last_opening():
    played = game(*opening(1, 4), Advance(31), bpv=10)
    assert not played.state.over
    played = played.play(Advance(5))
    assert played.state.time == Time(2, 32)
    assert mentions(standing.verdict(played.state), "First player wins", 1, 0)
    with pytest.raises(RuleError, match="The game is over"):
        played.play(Destroy(1))


def test_it_ends_when_a_side_is_gone_and_both_may_go_at_once():
    played = game(PickUp(1, 1), Destroy(2))
    assert (played.state.over, played.state.winner) == (True, 1)
    assert mentions(standing.verdict(played.play(Destroy(1)).state), "Second player wins", 0, 0, "tie")


def test_the_50_hex_warning():
    assert not standing.separated(game(MoveShip(2, Hex(5, 72))).state)
    assert [(card.name, far) for card, far in standing.separated(game(MoveShip(2, Hex(5, 73))).state)] == [
        ("Marlin", 51)
    ]


def test_undo_never_rerolls():
    ready = game(*opening(1, 7)[:3])
    rolled = ready.roll()
    assert rolled.undo().play(MoveShip(1, Hex(1, 1))).roll().events[-1] == rolled.events[-1]


def test_the_apps_dice_are_two_dice_and_say_whose_they_were():
    rolls = {"Open": [], "Wormhole": [], "CriticalHit": []}
    for seed in range(300):
        for steps in opening(1, 7)[:3], opening(1, 5), opening(1, 8):
            rolled = game(*steps, seed=seed).roll()
            event = rolled.events[-1]
            rolls[type(event).__name__].append(event.distance if isinstance(event, Wormhole) else event.roll)
            assert "the app rolled" in rolled.state.report[0]
    for totals in rolls.values():
        assert set(totals) == set(range(2, 13))
        assert abs(mean(totals) - 7) < 0.5  # over three standard errors
    for steps in opening(1, 7), (*opening(1, 5), Wormhole(7, 1)), (*opening(1, 8), CriticalHit(7)):
        assert "you rolled" in game(*steps).state.report[0]


def test_shuttles_and_boxes_are_counted():
    def bay(*events):
        state = game(*events, shuttles=2).state
        return state.card(1).boxes, state.card(1).shuttles, state.empty_boxes(state.card(1))

    assert bay(LandShuttle(1)) == (4, 3, 1)
    assert bay(DestroyBox(1, shuttle=True)) == (3, 1, 2)
    assert bay(Adjust(1, 2, 0)) == (2, 2, 0)


def test_who_is_at_work():
    def idle(*events, **kestrel):
        state = game(*events, **kestrel).state
        return state.idle(state.card(1))

    assert idle(PickUp(1, 1), Analyze(1, 2), is_2x=True) == (2, 4)
    assert idle(PickUp(1, 1), Analyze(1, 2), Analyze(1, 1)) == (1, 0)
    assert idle(*opening(1, 4), Stow(1)) == (1, 0)
    assert idle(Adjust(1, 4, 3), is_2x=True) == (3, 6)


def test_stowing_from_a_destroyed_box_does_not_bring_the_box_back():
    state = game(*opening(1, 4), DestroyCanisterBox(1), Stow(1), Advance(32)).state
    assert (state.canister(1).stage, state.empty_boxes(state.card(1))) == ("stowed", 3)
    assert not state.canister(1).box_destroyed


@pytest.mark.parametrize(("is_2x", "reach"), [(False, 3), (True, 4)])
def test_a_pick_up_from_too_far_is_noted(is_2x, reach):
    def noted(distance, *events):
        played = game(MoveShip(1, Hex(5, 5 + distance)), *events, PickUp(1, 1), is_2x=is_2x)
        return "out of tractor reach" in played.state.report[-1]

    assert [noted(reach), noted(reach + 1), noted(reach + 1, Track(on=False))] == [False, True, False]


def test_a_roll_goes_with_its_own_ship_only():
    waiting = game(PickUp(1, 2), *opening(1, 5))
    assert waiting.play(Destroy(1)).state.awaiting_roll is None
    assert waiting.play(PickUp(3, 3)).play(Destroy(3)).state.awaiting_roll == 1


def test_the_nanofactory_strikes_as_a_turn_begins_and_at_no_other_time():
    played, turns = game(*opening(1, 11)), []
    for _ in range(65):
        played = played.play(Advance())
        turns.append(played.state.card(1).nanofactory_turns)
    assert turns == [0] * 31 + [1] * 32 + [2] * 2
    assert standing.nanofactory_damage(played.state.card(1)) == 10


def test_the_limits_of_a_game():
    with pytest.raises(RuleError, match="64"):
        game(Advance(65))
    full = game(*[Track(on=True)] * 9_999).play(Track(on=False))
    with pytest.raises(RuleError, match="at most 10,000 events"):
        full.play(Track(on=True))
