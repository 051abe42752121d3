"""The tractor chart can be read at every value that its sliders offer."""

import pytest

from rulekit import HouseRules
from tests.widgets.reading import ask, words
from widgets import calculator
from widgets.calculators.tractor_chart import strength_by_range

LINE_OF_TEXT = 0.09
"""Of the axis on a phone: 16 px of 185."""


@pytest.mark.parametrize(("kind", "multiplier"), [("Trac", 2), ("Trac-H", 4), ("Trac-HH", 6)])
def test_the_bars_fill_the_chart_and_nothing_leaves_it_or_is_struck_through(kind, multiplier):
    for energy in range(1, 31):
        tops = set()
        for held in range(41):
            chart = strength_by_range(energy, held % 5, kind, held, HouseRules())
            layout, (bars,) = chart.figure["layout"], chart.figure["data"]
            tops.add(top := layout["yaxis"]["range"][1])
            assert bars["y"] == pytest.approx([energy * multiplier / n for n in range(1, 6)], abs=0.01)
            assert 0.44 * top < max(bars["y"]) < (1 - LINE_OF_TEXT) * top
            *figures, his = layout["annotations"]
            for figure in figures:
                foot = figure["y"] - (LINE_OF_TEXT * top if figure["yanchor"] == "top" else 0)
                assert 0 <= foot < top - LINE_OF_TEXT * top
                assert not foot < held < foot + LINE_OF_TEXT * top
            assert his["y"] + (2 * LINE_OF_TEXT * top if his["yanchor"] == "bottom" else 0) <= top
            assert ("↑" in his["text"]) == (held > top)
        assert len(tops) == 1


@pytest.mark.parametrize(
    ("energy", "phrases"),
    [  # Against 6, a Trac-H at range 2 needs more than 6 × 3 ÷ 4.
        (5, ["stays held", "takes 5 energy", "out to range 2"]),
        (2, ["gets away", "takes 5 energy", "only at range 0"]),
        (1, ["at no range"]),
    ],
)
def test_it_says_what_holding_him_takes_and_how_far_out_he_is_held(energy, phrases):
    said = words(" ".join(map(str, ask(calculator("tractors"), {"energy": energy}).values())))
    assert [phrase for phrase in phrases if phrase not in said] == []
