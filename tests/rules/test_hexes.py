import pytest
from hypothesis import given, strategies as st

from rulekit import Hex, RuleError

hexes = st.builds(Hex, st.integers(-150, 150), st.integers(-150, 150))


def neighbors(where):
    """Read off the printed sheet, from A clockwise: even columns sit lower."""
    column, row = where.column, where.row
    high = row - column % 2
    places = [(0, row - 1), (1, high), (1, high + 1), (0, row + 1), (-1, high + 1), (-1, high)]
    return [Hex(column + across, down) for across, down in places]


@given(hexes, st.integers(1, 6), st.integers(0, 12))
def test_a_straight_line_is_one_neighbor_after_another(start, die, length):
    walked = start
    for _ in range(length):
        walked = neighbors(walked)[die - 1]
    assert start.step(die, length) == start.step("abcdef"[die - 1], length) == walked


@pytest.mark.parametrize("start", [Hex(5, 5), Hex(0, -1)])
def test_range_is_the_fewest_steps(start):
    seen = edge = {start}
    for steps in range(9):
        assert {start.distance(each) for each in edge} == {each.distance(start) for each in edge} == {steps}
        edge = {beyond for each in edge for beyond in neighbors(each)} - seen
        seen = seen | edge


@given(hexes)
def test_a_label_reads_back(where):
    assert Hex.parse(str(where)) == where


@pytest.mark.parametrize("text", ["0505", "505", "05 05", " 5,5 ", "05, 05", "505.0"])
def test_the_ways_to_type_a_hex(text):
    assert str(Hex.parse(text)) == "0505"


@pytest.mark.parametrize("text", ["", "55", "05050", "05o5", "4,202", "4 202", "1000,1", None, 505])
def test_what_is_not_a_hex(text):
    with pytest.raises(RuleError, match="is not a hex"):
        Hex.parse(text)
