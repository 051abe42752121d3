"""What the companion tells the players, and when."""

from rulekit import Hex
from rulekit.canisters import Time, standing
from rulekit.canisters.events import Advance, Destroy, MoveShip, PickUp, Stow, Track
from tests.rules.messages import figures_in, mentions
from tests.rules.playing import game, now, opening


def due(played):
    return [(notice.time, notice.rule) for notice in standing.due(played.state)]


def test_the_second_player_can_win():
    played = game(PickUp(2, 1), PickUp(2, 2), PickUp(1, 3))
    assert mentions(standing.verdict(played.state), "Second player", 2, 1)
    assert mentions(standing.verdict(game(PickUp(2, 1), PickUp(1, 2)).state), "Second player", 1, 1, "tie")


def test_why_a_game_ended():
    assert mentions(standing.ending(game(PickUp(1, 1)).state), 4, "3 loose", "1 aboard")
    played = game(Destroy(1), Destroy(3))
    assert mentions(standing.ending(played.state), "First player")
    assert mentions(standing.ending(played.play(Destroy(2)).state), "Neither")


def test_what_a_destroyed_ship_takes_with_it():
    played = game(*opening(1, 4), PickUp(1, 2), Destroy(1), house="lost-canisters:drift")
    _, lost, left = played.state.report
    assert mentions(lost, 1, "out of play")
    assert mentions(left, 1, "adrift")


def test_a_first_result_counts_once():
    assert figures_in(game(*opening(1, 3)).state.report[1]) == [5]


def test_what_is_due():
    assert due(game(*opening(1, 7), Stow(1))) == [
        (Time(3, 1), "canister-recovery"),
        (Time(3, 2), "white-flag"),
    ]


def test_nothing_is_due_after_the_last_turn():
    assert due(game(*opening(1, 7), bpv=10)) == [(Time(2, 32), "canister-length")]


def test_the_love_boat_pulls_from_the_impulse_after_it_opens_through_its_last():
    played = game(MoveShip(2, Hex(42, 2)), *opening(1, 12))  # range 1 is pulled on every impulse
    assert now(played) == ""
    for then, time in (played, Time(2, 2)), (played.play(Advance(31)), Time(3, 1)):
        pull = standing.due(then.state)[0]
        assert pull.time == time
        assert mentions(pull.text, "pulls", "Marlin")
    assert due(played.play(Advance(32))) == [(Time(3, 2), "love-boat")]  # it wears off


def test_the_disputed_pull_is_flagged_on_its_two_impulses():
    played = game(*opening(1, 12))
    assert [1 + n for n in range(1, 32) if "Sources differ" in now(played.play(Advance(n)))] == [16, 32]


def test_a_wave_strikes_once_and_fades_once():
    played, log = game(MoveShip(2, Hex(42, 4)), *opening(1, 9)), []
    for _ in range(12):
        played = played.play(Advance())
        log += [(played.state.time.impulse, line) for line in played.state.report]
    (struck_on, struck), (faded_on, faded) = log
    assert (struck_on, faded_on) == (4, 11)
    assert mentions(struck, "Marlin", 7)
    assert mentions(faded, "faded")


def test_a_wave_is_named_for_its_hex_or_else_its_ship():
    assert "from 4201" in now(game(*opening(1, 9)))
    assert "from Kestrel" in now(game(Track(on=False), *opening(1, 9)))
