from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulekit import Hex, HouseRules, RuleError, book, canisters
from rulekit.canisters import Result, Time, dice


@pytest.mark.parametrize(("bpv", "count"), [(14, 0), (15, 1), (75, 3), (135, 5), (554.9, 18), (555, 19)])
def test_halves_round_up(bpv, count):
    assert canisters.count(bpv) == count


def test_placement():
    last = [str(canisters.place(19, [die])[-1]) for die in range(1, 7)]
    assert last == ["0502", "0803", "0806", "0508", "0206", "0203"]
    placed = canisters.place(37, [3, 1, 1, 1, 4, *[1] * 13, 3])
    assert [str(placed[n - 1]) for n in (1, 19, 23, 37)] == ["0505", "0806", "0733", "0806"]
    assert list(map(str, canisters.place(2))) == ["0505", "0713"]
    with pytest.raises(RuleError, match="need 2 direction rolls"):
        canisters.place(20, [1])


def test_the_options_limit_is_exact():
    assert canisters.options_budget(125, prime_teams=1).legal
    assert canisters.options_budget(124, prime_teams=1).left == Fraction(-1, 5)


def test_separation_is_more_than_50_from_every_loose_canister():
    assert not canisters.separated(Hex(5, 55), [Hex(5, 5)])
    assert canisters.separated(Hex(5, 56), [Hex(5, 5)])
    assert not canisters.separated(Hex(5, 56), [Hex(5, 5), Hex(5, 6)])
    assert not canisters.separated(Hex(5, 56), [])


def test_odds_against_every_throw():
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    for result in Result:
        assert result.odds == Fraction(totals.count(result), 36)
        pairs = sum(result in pair for pair in product(totals, repeat=2))
        assert canisters.chance_within(result, 2) == Fraction(pairs, 36**2)
        assert book.rule(result.id).short.startswith(f"Roll {int(result)}:")


def test_the_apps_dice_are_fair_and_repeat():
    faces = dice.roll(1, "test", 6000)
    assert faces[:10] == dice.roll(1, "test", 10) != dice.roll(2, "test", 10)
    assert all(900 < Counter(faces)[face] < 1100 for face in range(1, 7))


def test_timelines_cross_turn_ends():
    assert canisters.timeline(2, 1, 20).opened == Time(2, 20)
    assert canisters.timeline(1, 1, 32).stowed == Time(4, 32)
    assert canisters.lasts_through(3, 20) == Time(4, 20)


def test_the_base_game_tables():
    assert [canisters.wave_strength(radius) for radius in (0, 3, 9, 10)] == [10, 7, 1, 0]
    tenth = HouseRules(gravity_wave_decay="tenth")
    assert [10 * canisters.wave_strength(radius, tenth) for radius in (0, 2, 19, 20, 31, 32)] == [
        100,
        81,
        14,
        12,
        1,
        0,
    ]
    pulls = [
        len(canisters.pull_impulses(distance)) for distance in (0, 1, 2, 3, 5, 6, 10, 11, 20, 21, 30, 31)
    ]
    assert pulls == [0, 32, 32, 12, 12, 6, 6, 3, 3, 1, 1, 0]
    assert [canisters.critical_hit(roll) for roll in (3, 7, 9)] == ["batteries", None, "tractors"]


def test_the_second_player_takes_ties_and_half_points_count():
    assert canisters.winner(0, 0) == canisters.winner(4, 4) == 2
    assert canisters.winner(canisters.score(4, 1), 4) == 1
