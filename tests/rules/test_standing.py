"""What the companion tells the players, and when."""

from rulekit import Hex
from rulekit.canisters import Time, standing
from rulekit.canisters.events import Advance, Destroy, MoveShip, PickUp, Stow, Track
from tests.rules.playing import game, now, opening


def due(played):
    return [(notice.time, notice.text) for notice in standing.due(played.state)]


def test_the_second_player_can_win():
    played = game(PickUp(2, 1), PickUp(2, 2), PickUp(1, 3))
    assert standing.verdict(played.state) == "Second player would win, 2 to 1."
    assert standing.verdict(game(PickUp(2, 1), PickUp(1, 2)).state).startswith(
        "Second player would win, 1 to 1"
    )


def test_why_a_game_ended():
    assert standing.ending(game(PickUp(1, 1)).state) == "4 canisters still to open: 3 loose, 1 aboard."
    played = game(Destroy(1), Destroy(3))
    assert standing.ending(played.state) == "First player has no ship left in play."
    assert standing.ending(played.play(Destroy(2)).state) == "Neither side has a ship left in play."


def test_what_a_destroyed_ship_takes_with_it():
    played = game(*opening(1, 4), PickUp(1, 2), Destroy(1), house="lost-canisters:drift")
    assert played.state.report[1:] == (
        "That takes 1 canister out of play.",
        "It leaves 1 unopened canister adrift in its hex.",
    )


def test_a_first_result_counts_once():
    assert game(*opening(1, 3)).state.report[1] == "+5 boxes on each shield."


def test_what_is_due():
    assert due(game(*opening(1, 7), Stow(1))) == [
        (Time(3, 1), "Canister 1 is stowed on Kestrel."),
        (Time(3, 2), "White Flag has worn off Kestrel."),
    ]


def test_nothing_is_due_after_the_last_turn():
    assert due(game(*opening(1, 7), bpv=10)) == [(Time(2, 32), "The last impulse of the game.")]


def test_the_love_boat_pulls_from_the_impulse_after_it_opens_through_its_last():
    played = game(MoveShip(2, Hex(42, 2)), *opening(1, 12))  # range 1 is pulled on every impulse
    assert now(played) == ""
    assert due(played)[0] == (Time(2, 2), "Kestrel pulls Marlin.")
    assert due(played.play(Advance(31)))[0] == (Time(3, 1), "Kestrel pulls Marlin.")
    assert [text for _, text in due(played.play(Advance(32)))] == ["The Love Boat has worn off Kestrel."]


def test_the_disputed_pull_is_flagged_on_its_two_impulses():
    played = game(*opening(1, 12))
    assert [1 + n for n in range(1, 32) if "Sources differ" in now(played.play(Advance(n)))] == [16, 32]


def test_a_wave_strikes_once_and_fades_once():
    played, log = game(MoveShip(2, Hex(42, 4)), *opening(1, 9)), []
    for _ in range(12):
        played = played.play(Advance())
        log += [(played.state.time.impulse, line) for line in played.state.report]
    assert log == [
        (4, "The gravity wave strikes Marlin at strength 7 on impulse 4."),
        (11, "A gravity wave has faded."),
    ]


def test_a_wave_is_named_for_its_hex_or_else_its_ship():
    assert "from 4201" in now(game(*opening(1, 9)))
    assert "from Kestrel" in now(game(Track(on=False), *opening(1, 9)))
