import math
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, checks, numerals


@pytest.mark.parametrize(
    ("text", "number"),
    [
        (" 7 ", 7),
        ("6,5", 6.5),
        (".5", 0.5),
        ("7.", 7),
        ("1,200", 1200),
        ("0,125", 0.125),
        ("−3", -3),
        ("+3", 3),
    ]
    + [("6½", 6.5), ("20/3", Fraction(20, 3)), ("6 2/3", Fraction(20, 3)), ("\N{FULLWIDTH DIGIT SEVEN}", 7)]
    + [(bad, None) for bad in ("", "abc", "1/0", "1e9", "nan", "1 2", "--1", "9" * 41, "2²")],
)
def test_reading_numbers(text, number):
    assert numerals.read(text) == number


@given(st.fractions(-9999, 9999, max_denominator=99))
def test_what_is_shown_reads_back_exactly(number):
    assert numerals.read(numerals.show(number)) == number


def test_wording():
    assert [numerals.about(n) for n in (100, Fraction(45, 2), Fraction(20, 3))] == [
        "100",
        "22.5",
        "6⅔ (about 6.67)",
    ]
    chances = (0, Fraction(1, 10**6), Fraction(7, 12), 1 - Fraction(1, 10**6), 1)
    assert list(map(numerals.odds, chances)) == ["0%", "under 0.1%", "7/12 (58.3%)", "over 99.9%", "100%"]
    assert [numerals.count(1, "box"), numerals.count(2, "box"), numerals.count(0, "turn")] == [
        "1 box",
        "2 boxes",
        "0 turns",
    ]
    assert [numerals.listed(each) for each in ("", "a", "ab", "abc")] == [
        "none",
        "a",
        "a and b",
        "a, b and c",
    ]


@pytest.mark.parametrize("bad", [-1, 1001, 2.5, float("nan"), float("inf"), True, "3", None, [1]])
def test_a_whole_number_is_checked(bad):
    with pytest.raises(RuleError, match=r"^Boxes"):
        checks.whole(bad, "Boxes", "repair")


def test_house_rules_as_text():
    house = HouseRules(last_box=False, first_player_start="0201-C")
    assert str(house) == "last-box:no,first-player-start:0201-C"
    assert HouseRules.parse(str(house)) == house
    assert HouseRules.parse("default") == HouseRules()
    for bad in ("last-box:maybe", "nonsense:yes", "last-box", 7):
        with pytest.raises(RuleError):
            HouseRules.parse(bad)
    for bad in ({"last_box": "no"}, {"last_box": 0}, {"odd_shields": "sideways"}):
        with pytest.raises(RuleError):
            HouseRules(**bad)


@given(st.integers(-999, 999), st.fractions(-1, 1, max_denominator=10**7))
def test_a_near_figure_rounds_as_the_exact_one_does(halves, off):
    exact = Fraction(halves, 2) + off / 50
    near = Fraction(numerals.near(exact))
    assert abs(near - exact) <= Fraction(1, 200)
    for rounding in (numerals.round_half_up, math.floor, math.ceil):
        assert rounding(near) == rounding(exact)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("128/3", "42⅔"),
        ("1/3", "⅓"),
        ("206/15", "13 11/15"),
        ("-1/15", "-1/15"),
        ("45/2", "22.5"),
        ("45/8", "5.625"),
    ],
)
def test_a_mixed_number(value, text):
    assert numerals.show(Fraction(value)) == text
