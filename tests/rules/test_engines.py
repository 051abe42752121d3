from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, engines

houses = st.builds(HouseRules, last_box=st.booleans())


def by_pencil(boxes, times, house):
    """Cross boxes off one at a time. Gives energy and boxes left, or None if the engine cannot pay."""
    engine, energy = ["box"] * boxes, boxes
    for doubling in range(1, times + 1):
        energy += len(engine)
        for _ in range(doubling):
            if not engine:
                return None
            engine.pop()
    return (energy, len(engine)) if engine or house.last_box or not times else None


def every_plan(boxes, turns, house):
    if not turns:
        yield 0, boxes
        return
    for times in range(7):
        if turn := by_pencil(boxes, times, house):
            yield from ((turn[0] + energy, left) for energy, left in every_plan(turn[1], turns - 1, house))


def test_the_notes_example():
    assert [(b.energy, b.damage) for b in engines.ladder(11)] == [
        (11, 0),
        (22, 1),
        (32, 3),
        (40, 6),
        (45, 10),
    ]
    with pytest.raises(RuleError, match=r"4 times at most.*destroys 5 boxes; it has 1 left") as refusal:
        engines.double(11, 5)
    assert refusal.value.rule == "engine-doubling"


def test_the_last_box():
    spare = HouseRules(last_box=False)
    assert (engines.max_doublings(10), engines.max_doublings(10, house=spare)) == (4, 3)
    with pytest.raises(RuleError, match="spare the last box"):
        engines.double(10, 4, house=spare)


@given(st.integers(1, 120), st.integers(0, 17), houses)
def test_doubling_matches_pencil_and_paper(boxes, times, house):
    if expected := by_pencil(boxes, times, house):
        burn = engines.double(boxes, times, house)
        assert (burn.energy, burn.boxes_left) == expected
    else:
        with pytest.raises(RuleError):
            engines.double(boxes, times, house)


def test_greed_loses():
    best = engines.best_plan(boxes=11, turns=3)
    assert (best.total_energy, best.doublings) == (75, (1, 2, 3))
    assert (engines.steady_plan(11, 3).energy, engines.steady_plan(11, 3, times=1).energy) == (47, 60)
    assert engines.best_plan(11, 3, keep=6).total_energy == 68
    assert engines.steady_plan(11, 2, keep=5).doublings == (3, 0)


@given(st.integers(1, 18), st.integers(1, 4), st.data(), houses)
def test_no_plan_beats_the_best(boxes, turns, data, house):
    keep = data.draw(st.integers(0, boxes))
    plan = engines.best_plan(boxes, turns, keep, house)
    best = max(each for each in every_plan(boxes, turns, house) if each[1] >= keep)
    assert (plan.energy, plan.burns[-1].boxes_left) == best


@given(st.lists(st.integers(1, 20), min_size=1, max_size=3), st.integers(0, 200), houses)
def test_no_mix_beats_the_cheapest(sizes, need, house):
    each_engine = [[t for n in range(7) if (t := by_pencil(size, n, house))] for size in sizes]
    mixes = [
        (sum(left for _, left in mix), sum(energy for energy, _ in mix)) for mix in product(*each_engine)
    ]
    if enough := [mix for mix in mixes if mix[1] >= need]:
        plan = engines.cheapest(sizes, need, house)
        assert (sum(sizes) - plan.damage, plan.energy) == max(enough)
    else:
        with pytest.raises(RuleError, match="out of reach"):
            engines.cheapest(sizes, need, house)


def test_two_engines_are_not_one():
    mix = engines.cheapest([15, 15], 70)
    assert (mix.energy, mix.damage, sorted(mix.doublings)) == (74, 4, [1, 2])


def test_the_planners_limits():
    assert len(engines.best_plan(120, 30).burns) == 30
    assert engines.cheapest([120] * 12, 1440).damage == 0
    for call in (
        lambda: engines.best_plan(121, 3),
        lambda: engines.best_plan(11, 31),
        lambda: engines.best_plan(11, 0),
        lambda: engines.best_plan(11, 3, keep=12),
        lambda: engines.cheapest([10] * 13, 5),
        lambda: engines.cheapest([], 5),
        lambda: engines.double(0, 0),
    ):
        with pytest.raises(RuleError):
            call()


def test_reactors():
    printed = {
        "A3R": (3, 6, 3, 0, 0, 0),
        "A2WR": (2, 5, 0, 2, 0, 0),
        "ATWR": (1, 4, 0, 0, 1, 0),
        "AXR": (2, 5, 1, 0, 1, 0),
        "A2B4R": (3, 8, 2, 0, 0, 4),
    }
    assert {
        n: (r.space, r.bpv, r.normal, r.warp, r.transwarp, r.battery) for n, r in engines.REACTORS.items()
    } == printed
    mix = engines.reactor_mix({"a3r": 2, "A2B4R": 1, "AXR": 3, "A2WR": 1})
    assert (mix.normal, mix.warp, mix.transwarp, mix.energy) == (11, 2, 3, 16)
    assert (mix.space, mix.bpv, mix.battery) == (17, 40, 4)
    assert (mix.energy_per_space, mix.energy_per_bpv) == (Fraction(16, 17), Fraction(2, 5))
    assert engines.unavailable_reactors() == ()
    assert engines.unavailable_reactors(HouseRules(shattered_universe=True)) == ("ATWR", "AXR")


def test_batteries():
    bank = engines.battery_bank([9, 4, 6], overburn=2)
    assert (bank.stored, bank.energy, bank.capacity_left) == (19, 21, 9)
    assert engines.battery_bank([4], 1).energy == 5
    assert engines.battery_bank([4]).energy == 4
    for capacities, overburn in ([3], 0), ([10], 0), ([4], 2):
        with pytest.raises(RuleError):
            engines.battery_bank(capacities, overburn)


def test_a_plan_may_burn_the_last_box():
    assert (engines.best_plan(10, 1).energy, engines.steady_plan(10, 1).energy) == (40, 40)
    assert [engines.expendable(10), engines.expendable(10, HouseRules(last_box=False))] == [10, 9]
    with pytest.raises(RuleError, match="On turn 1"):
        engines.follow_plan(10, [5])


def test_each_bargain_beats_the_last():
    offers = [(plan.damage, plan.energy) for plan in engines.bargains([3, 3])]
    assert offers == [(0, 6), (1, 9), (2, 12), (4, 14), (6, 16)]
