"""What may be done next, worked out from the rules by hand."""

import pytest

from rulekit import HouseRules, defenses, drones, engines, movement, options, weapons
from rulekit.canisters import Game, Setup, Ship, events, moves, results
from rulekit.canisters.moves import BayMoves, CrewMoves


def with_two_aboard(**ship):
    ships = [Ship("Kestrel", 1, 150, **ship), Ship("Marlin", 2, 150)]
    return Game.start(Setup(ships), [events.PickUp(1, 1), events.PickUp(1, 2)])


@pytest.mark.parametrize(
    ("crews", "played", "expected"),
    [
        (2, [], CrewMoves((2, 1), (), False, False)),
        (1, [], CrewMoves((1,), (), False, False)),
        (0, [], CrewMoves((), (), False, True)),
        (2, [events.Analyze(2, 2)], CrewMoves((), (), False, True)),
        (2, [events.Analyze(1, 1)], CrewMoves((2,), (), False, False)),
        (2, [events.Analyze(1, 2)], CrewMoves((), (1,), False, False)),
        (2, [events.Analyze(1, 1), events.Advance(32)], CrewMoves((), (), False, False)),
        (2, [events.Analyze(1, 2), events.Advance(32)], CrewMoves((), (), False, False)),
        (2, [events.Analyze(1, 2), events.Advance(32), events.Open(1, 10)], CrewMoves((), (), True, False)),
    ],
)
def test_crew_moves(crews, played, expected):
    game = with_two_aboard(deck_crews=crews)
    state = Game.start(game.setup, [*game.events, *played]).state
    assert moves.for_crews(state, state.canister(1)) == expected


@pytest.mark.parametrize(
    ("ship", "expected", "has_room"),
    [
        ({"shuttle_boxes": 3}, BayMoves(False, True, True, False), True),
        ({"shuttle_boxes": 3, "shuttles": 1}, BayMoves(True, False, False, True), False),
        ({"andromedan": True, "hangars": 1}, BayMoves(False, False, False, False), True),
    ],
)
def test_bay_moves(ship, expected, has_room):
    state = with_two_aboard(**ship).state
    assert moves.for_bay(state, state.card(1)) == expected
    assert (moves.no_room(state, state.card(1)) is None) == has_room


def test_natural_ecm_adds_to_the_shift_and_counts_only_by_house_rule():
    assert (defenses.net_ecm(10, 3, natural=9), defenses.die_shift(10, 3, natural=9)) == (16, 4)
    assert [defenses.natural_in_limit(9, HouseRules(ew_cap=cap)) for cap in (False, True)] == [0, 9]


def test_what_is_left():
    assert weapons.shots_left(4, fired=5) == 7
    assert [movement.most_now(20, moved) for moved in ([], [7, 7], [7, 7, 6], [0] * 32)] == [7, 6, 0, 0]
    assert engines.follow_plan(11, [1, 2]).running_energy == (22, 51)
    assert drones.first_short_turn(drones.rack_turns(2, "XIII", 1, 4), 1) == 2
    assert results.wave_fades_at() == 10
    assert [name for name, mount in options.MOUNTS.items() if not mount.swaps] == ["Hold"]
