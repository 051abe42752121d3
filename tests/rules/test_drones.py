from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, drones

PRINTED = {  # half spaces, endurance, warhead, hp
    "XI": (1, 3, 10, 5),
    "XII": (2, 6, 24, 8),
    "XIII": (4, 6, 48, 10),
    "XIII-M": (4, 6, 36, 10),
    "XIV": (6, 8, 72, 12),
    "XIV-Exo": (6, 6, 100, 8),
    "XV": (8, 8, 96, 14),
}


def test_the_types():
    assert {d.name: (2 * d.space, d.endurance, d.warhead, d.hp) for d in drones.TYPES} == PRINTED
    exo = drones.find("type xiv-exo")
    assert (exo.reach, exo.warhead_per_space, exo.hp_per_space) == (384, Fraction(100, 3), Fraction(8, 3))
    assert [(d.space, d.warhead, d.hp, d.reach) for d in drones.BASE_TYPES] == [
        (1, 12, 4, 96),
        (2, 24, 6, 96),
    ]
    with pytest.raises(RuleError, match="XIII-M"):
        drones.find("XVI")


@pytest.mark.parametrize("halves", range(1, 15))
def test_no_load_beats_the_best(halves):
    types = list(PRINTED.values())
    loads = [
        (
            sum(n * t[2] for n, t in zip(mix, types, strict=True)),
            sum(n * t[3] for n, t in zip(mix, types, strict=True)),
        )
        for mix in product(*(range(halves // t[0] + 1) for t in types))
        if sum(n * t[0] for n, t in zip(mix, types, strict=True)) <= halves
    ]
    hardest, toughest = (drones.best_load(Fraction(halves, 2), goal) for goal in ("warhead", "hp"))
    assert (hardest.warhead, hardest.hp) == max(loads)
    assert (toughest.hp, toughest.warhead) == max(load[::-1] for load in loads)
    assert 2 * hardest.space == halves


@given(st.sampled_from(list(PRINTED)), st.integers(1, 400), st.integers(-70, 70))
def test_impact_matches_moving_the_counters(name, distance, speed):
    gap, hit = distance, None
    for tick in range(PRINTED[name][1] * 32):
        impulse = tick % 32 + 1
        step = abs(speed) * impulse // 32 - abs(speed) * (impulse - 1) // 32
        gap += (step if speed > 0 else -step) - 2
        if gap <= 0:
            hit = tick + 1
            break
    assert drones.impulses_to_impact(name, distance, speed) == hit


def test_the_last_impulse_of_endurance_counts():
    assert (drones.impulses_to_impact("XI", 192), drones.impulses_to_impact("XI", 193)) == (96, None)


def test_a_rack_gains_a_space_a_turn_and_keeps_its_progress():
    turns = drones.rack_turns(4, "XIII", launches=1, turns=6)
    assert [(t.launched, t.ready, t.progress) for t in turns] == [
        (1, 1, 1),
        (1, 1, 0),
        (1, 0, 1),
        (0, 1, 0),
        (1, 0, 1),
        (0, 1, 0),
    ]
    assert [t.launched for t in drones.rack_turns(2, "XI", 4, 3)] == [4, 2, 2]
    assert [(t.ready, t.progress) for t in drones.rack_turns(4, "XV", 0, 2)] == [(1, 0), (1, 0)]
    with pytest.raises(RuleError, match="needs 4 spaces"):
        drones.rack_turns(3, "XV", 1, 1)


def test_deck_crews_and_channels():
    assert (drones.deck_crew_actions(2), drones.deck_crew_actions(2, minimum_crew=False)) == (8, 2)
    assert [
        drones.control_channels(6),
        drones.control_channels(6, 4),
        drones.control_channels(6, upgrades=1),
    ] == [18, 24, 21]


def test_lock_ons():
    assert [drones.lock_break_odds(tech) * 6 for tech in ("0X", "1X", "2X")] == [6, 5, 4]
    assert drones.lock_break_odds("0X", "plasma") * 6 == 4
    assert drones.lock_break_odds("0X", "plasma", HouseRules(plasma_lock_on="as-printed")) == 1


@pytest.mark.parametrize(("tech", "highest"), [("0X", 6), ("1X", 5), ("2X", 4)])
def test_a_salvo_matches_every_roll_of_the_dice(tech, highest):
    broken = [sum(die <= highest for die in dice) for dice in product(range(1, 7), repeat=3)]
    assert drones.salvo_odds(tech, 3) == [Fraction(broken.count(n), 216) for n in range(4)]


@given(
    st.sampled_from(["XI", "XII", "I"]),
    st.integers(1, 3),
    st.integers(0, 2),
    st.integers(0, 3),
    st.lists(st.integers(0, 9), min_size=6, max_size=6),
)
def test_a_salvos_odds_match_every_throw_played_out(name, salvo, attempts, shots, damage):
    hp, breaks_on = {"XI": (5, 4), "XII": (8, 4), "I": (4, 6)}[name]
    tried = min(attempts, salvo)
    ends = [0] * (salvo + 1)
    for dice in product(range(6), repeat=tried + shots):
        flying = [hp] * (salvo - sum(die < breaks_on for die in dice[:tried]))
        for die in dice[tried:]:
            if flying:
                flying[0] -= damage[die]
                flying = flying[flying[0] <= 0 :]
        ends[len(flying)] += 1
    assert drones.salvo_through(name, salvo, attempts, shots, damage) == [
        Fraction(n, sum(ends)) for n in ends
    ]


def test_a_salvo_needs_six_damage_figures():
    with pytest.raises(RuleError, match="each of the six rolls"):
        drones.salvo_through("XI", 2, 0, 1, [5, 4])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Type XII, Type XIV", "XII XIV"),
        ("type xii type xiv", "XII XIV"),
        ("XII XIV exo XIII M", "XII XIV-Exo XIII-M"),
        ("2 XI", "XI XI"),  # the X is no times sign
        ("2xiv", "XIV XIV"),
        ("2xXIV and Type-XV", "XIV XIV XV"),
        ("2 x Type XIII–M; 1 × XII.", "XIII-M XIII-M XII"),
        ("2 Type XIIs, 1 XI drone", "XII XII XI"),
        (" ", ""),
    ],
)
def test_a_load_as_people_type_it(text, names):
    assert drones.read_load(text) == names.split()


@pytest.mark.parametrize(
    "text", ["2", "XII 2", "Type", "XVI", "100 XI", "1.5 XII", "-1 XII", "two XII", "99 XI " * 9]
)
def test_a_load_that_cannot_be_read_is_refused(text):
    with pytest.raises(RuleError):
        drones.read_load(text)
