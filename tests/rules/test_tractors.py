from fractions import Fraction
from itertools import count

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, tractors

kinds = st.sampled_from(["Trac", "Trac-H", "Trac-HH"])
houses = st.builds(HouseRules, tractor_rounding=st.sampled_from(["exact", "down", "nearest"]))


def test_strength():
    assert [tractors.strength(6, r) for r in range(5)] == [12, 6, 4, 3, Fraction(12, 5)]
    assert tractors.strength(5, 2, "trac h") == Fraction(20, 3)
    assert tractors.strength(5, 2, "Trac-HH") == 10
    assert tractors.energy_to_break(5, 2, "Trac-H") == 7
    assert tractors.energy_to_break(6, 0) == 12


@pytest.mark.parametrize(
    ("rounding", "half", "third"), [("exact", 2.5, Fraction(10, 3)), ("down", 2, 3), ("nearest", 3, 3)]
)
def test_rounding(rounding, half, third):
    house = HouseRules(tractor_rounding=rounding)
    assert (tractors.strength(5, 3, house=house), tractors.strength(5, 2, house=house)) == (half, third)


@given(kinds)
def test_range_five_is_illegal_not_weak(kind):
    with pytest.raises(RuleError, match="stop at 4"):
        tractors.strength(100, 5, kind)


@given(st.fractions(0, 40, max_denominator=6), st.integers(0, 4), kinds, houses)
def test_the_inverses_match_counting_up(target, distance, kind, house):
    def least(enough):
        return next(e for e in count() if enough(tractors.strength(e, distance, kind, house)))

    assert tractors.energy_for(target, distance, kind, house) == least(lambda s: s >= target)
    assert tractors.energy_to_hold(target, distance, kind, house) == least(lambda s: s > target)


def test_transporters():
    assert (tractors.transporter_uses(0, [3]), tractors.transporter_uses(2, [3, 4])) == (3, 11)
    assert (tractors.transporter_reaches(8), tractors.transporter_reaches(9)) == (True, False)


def test_repair():
    assert tractors.repair_points(3) == 6
    assert [tractors.repair_turns(2, cost) for cost in (1, 4, 5, 10)] == [1, 1, 2, 3]
    with pytest.raises(RuleError, match="never"):
        tractors.repair_turns(0, 4)


def test_matching_the_strength_breaks_the_link():
    assert [tractors.holds(6, 2, "Trac", against) for against in (3, 4, 5)] == [
        True,
        False,
        False,
    ]  # 6 × 2 ÷ 3
