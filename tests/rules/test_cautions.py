"""Warnings that go in the log while the action stands."""

import json

import pytest

from rulekit import Hex, RuleError
from rulekit.canisters import Game, Setup, Ship, load, save
from rulekit.canisters.events import Advance, CriticalHit, MoveShip, PickUp, Repair, Track
from tests.rules.messages import mentions
from tests.rules.playing import game, opening

TRACTORS = 9
"""The roll on (D8.2)."""


def warnings(played):
    return [line for line in played.state.report if line.startswith("Warning")]


def test_every_pick_up_with_failed_tractors_warns_until_they_are_repaired():
    played = game(*opening(1, 8), CriticalHit(TRACTORS))
    for canister in (2, 3):
        played = played.play(PickUp(1, canister))
        assert "critical hit on tractors" in warnings(played)[0]
        assert played.state.canister(canister).stage == "aboard"
    assert warnings(load(save(played))) == warnings(played)
    assert not warnings(played.play(PickUp(2, 4)))
    assert not warnings(played.undo().play(Repair(1, "tractors")).play(PickUp(1, 3)))


@pytest.mark.parametrize(
    ("start", "end", "said"),
    [(5, 4, "ends"), (5, 3, "crosses"), (6, 5, ""), (9, 8, ""), (3, 2, ""), (3, 5, "crosses")],
)
def test_a_ship_that_meets_the_ring_between_impulses(start, end, said):
    """The wave starts in 4201 and has run three impulses, so its ring is in 4204, at strength 10 − 3."""
    played = game(MoveShip(2, Hex(42, start)), *opening(1, 9), Advance(3), MoveShip(2, Hex(42, end)))
    assert [mentions(each, "Marlin", said, 4201, 7) for each in warnings(played)] == ([True] if said else [])


def test_running_the_clock_past_the_love_boat_s_pulls():
    played = game(MoveShip(2, Hex(42, 2)), *opening(1, 12))  # range 1 is pulled on every impulse
    assert not warnings(played.play(Advance()))
    passed = played.play(Advance(16))
    assert mentions(warnings(passed)[0], "Kestrel", "2 to 16", "Marlin", "range 1", "impulse 2")
    assert "on impulses 18 to 32" in warnings(passed.play(Advance(16)))[0]
    assert not warnings(played.play(Advance(32)).play(Advance(32)))
    assert warnings(played.play(Track(False)).play(Advance(16)))


def test_options_past_a_fifth_need_the_players_to_accept_them():
    ships = [Ship("Nest", 1, 100, 30), Ship("Pike", 2, 50)]
    with pytest.raises(RuleError, match=r"20%.* 100 .* 20\b"):
        Setup(ships)
    played = load(save(Game.start(Setup(ships, extra_options=True))))
    assert len(played.state.canisters) == 6  # 180 ÷ 30
    assert "Nest spends 30" in played.state.report[1]
    assert [json.loads(save(each))["setup"]["extra_options"] for each in (played, game())] == [True, False]
