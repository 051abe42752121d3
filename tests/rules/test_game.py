"""The companion's bookkeeping, against games worked out separately."""

from fractions import Fraction

import pytest

from rulekit import Hex, HouseRules, RuleError
from rulekit.canisters import Game, Result, Setup, Ship, Time, standing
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
    LaunchShuttle,
    MoveShip,
    Open,
    PickUp,
    StopWork,
    Stow,
    Wormhole,
)


def game(*events, bpv=100, house="default", **kestrel):
    ships = [Ship("Kestrel", 1, bpv, **kestrel), Ship("Marlin", 2, 10), Ship("Heron", 1, 10)]
    return Game.start(Setup(ships, house=HouseRules.parse(house)), events)


def opening(canister, roll):
    return PickUp(1, canister), Analyze(canister, 2), Advance(32), Open(canister, roll)


def now(played):
    return " ".join(notice.text for notice in standing.this_impulse(played.state))


@pytest.mark.parametrize(
    ("events", "kestrel", "message"),
    [
        ([PickUp(1, 1)], {"size_class": 5}, "too small"),
        ([PickUp(1, 1)], {"shuttles": 4}, "no empty shuttle box"),
        ([LaunchShuttle(1), PickUp(1, 1), PickUp(1, 2)], {"shuttles": 4}, "no empty shuttle box"),
        ([DestroyBox(1), PickUp(1, 1)], {"shuttle_boxes": 1}, "no empty shuttle box"),
        ([*opening(1, 4), Stow(1), Advance(31), PickUp(1, 2)], {"shuttle_boxes": 1}, "no empty shuttle box"),
        ([PickUp(1, 1), PickUp(1, 2)], {"andromedan": True}, "only one canister at a time"),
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
        ([PickUp(1, 1), Adjust(1, 0, 2)], {}, "less than the 1 in use"),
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
    assert standing.effect(card, Result.SHIELD_GENERATOR, 2) == "+2 PA panels in each bank."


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
    assert played.state.report[-1] == "It strikes Heron at strength 10."
    assert standing.due(played.state)[0].time == Time(2, 4)
    assert now(played.play(Advance(3))).endswith("radius 3, strength 7. It strikes Marlin.")
    skipped = played.play(Advance(10)).state
    assert "Marlin at strength 7 on impulse 4" in skipped.report[0]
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
    assert (played.state.time, standing.verdict(played.state)) == (Time(2, 32), "First player wins, 1 to 0.")
    with pytest.raises(RuleError, match="The game is over"):
        played.play(Destroy(1))


def test_it_ends_when_a_side_is_gone_and_both_may_go_at_once():
    played = game(PickUp(1, 1), Destroy(2))
    assert (played.state.over, played.state.winner) == (True, 1)
    assert standing.verdict(played.play(Destroy(1)).state).startswith("Second player wins, 0 to 0: a tie")


def test_the_50_hex_warning():
    assert not standing.separated(game(MoveShip(2, Hex(5, 72))).state)
    assert [(card.name, far) for card, far in standing.separated(game(MoveShip(2, Hex(5, 73))).state)] == [
        ("Marlin", 51)
    ]


def test_undo_never_rerolls():
    ready = game(*opening(1, 7)[:3])
    rolled = ready.roll()
    assert rolled.undo().play(MoveShip(1, Hex(1, 1))).roll().events[-1] == rolled.events[-1]


@pytest.mark.parametrize(
    ("kestrel", "message"),
    [({"prime_teams": 1}, "20% of its 100 BPV is 20"), ({"hex": Hex(40, 3)}, "within 2 hexes of 4201")],
)
def test_an_illegal_setup(kestrel, message):
    with pytest.raises(RuleError, match=message):
        game(**kestrel)
