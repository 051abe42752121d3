import json
import re

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, RuleError, puzzles
from rulekit.house import DEFAULT
from rulekit.puzzles import reading
from tests.widgets.reading import words
from widgets.pages.briefing.habits import HABITS
from widgets.pages.chapter import text
from widgets.pages.puzzles.board import scene_of
from widgets.pages.puzzles.panel import Puzzles, SentPuzzles
from widgets.puzzles import all_puzzles, puzzle

PANEL = Puzzles(puzzles.catalog())


def go(name, **orders):
    written = json.dumps(puzzles.find(name).written)
    return {"puzzle": name, "written": written, "orders": {key: str(each) for key, each in orders.items()}}


def test_the_three_verdicts():
    ghost = puzzles.find("hold-the-ghost")
    failed, solved, par = (PANEL.answer(go(ghost.id, close=a, grip=b)) for a, b in [(0, 9), (0, 10), (3, 3)])
    assert [each["result"] for each in (failed, solved, par)] == ["failed", "solved", "par"]
    assert 'href="tractors.ipynb#tractors"' in failed["verdict"]
    assert re.findall(r"\d+", words(solved["verdict"])) == ["10", "6"]  # the score, and par
    assert [ghost.idea in each["verdict"] for each in (failed, solved, par)] == [False, False, True]


def test_the_readers_house_rules_change_nothing():
    """Rounded to the nearest, a strength of 9⅓ would be a tie."""
    request = go("hold-the-ghost", close=1, grip=7)
    assert PANEL.answer(request | {"house": "tractor-rounding:nearest"})["result"] == "solved"
    html = PANEL.html(HouseRules(tractor_rounding="nearest"))
    assert "keeps its fractions" in html


@pytest.mark.parametrize("each", puzzles.catalog(), ids=lambda each: each.id)
def test_the_board_shows_the_true_range_and_the_browser_judges_as_the_server_does(each):
    for orders in each.solution, each.trap:
        request = go(each.id, **orders)
        assert SentPuzzles().answer(request) == PANEL.answer(request)
    for moment in [*each.attempt(each.solution).moments, *each.attempt(each.trap).moments]:
        you, enemy, *_ = scene_of(each, moment).pieces
        assert you.hex.distance(enemy.hex) == moment.enemy.column - moment.you.column
    you, enemy, *_ = scene_of(each, each.opening).pieces
    assert you.hex.distance(enemy.hex) == each.written["range"]


def test_a_server_judges_only_the_puzzles_that_it_knows():
    with pytest.raises(RuleError, match="no puzzle “mine”"):
        PANEL.answer(go("two-walls") | {"puzzle": "mine"})


def test_a_clubs_words_stay_text():
    trick = '<img src=x onerror="alert(1)">'
    written = puzzles.find("run-for-it").written | dict.fromkeys(reading.LONGEST, trick)
    written["orders"] = written["orders"] | {"first": {"label": trick, "options": {trick: 1, "Twice": 2}}}
    own = Puzzles([reading.parsed("own", written), puzzles.find("two-walls")])
    reply = own.answer({"puzzle": "own", "orders": {"first": "1", "second": "1"}})
    for html in own.framed(), own.lookup_html(DEFAULT), reply["verdict"]:
        page = BeautifulSoup(html, "html.parser")
        assert (page.img, trick in page.text) == (None, True)


def test_the_widget_tells_a_notebook_of_each_attempt():
    widget, scores = puzzle("out-of-nowhere"), []
    assert (widget.attempt, widget._is_watched) == (None, False)
    widget.observe(lambda change: scores.append(change["new"].score), "attempt")
    for speed in 24, 27, "fast", 25:
        widget.reply(go("out-of-nowhere", speed=speed))
    assert (scores, widget._is_watched) == ([None, 27, 25], True)
    many = all_puzzles()
    many.reply(go("two-walls"))
    assert many.puzzle.id == "two-walls"


def test_the_briefing_has_ten_habits_each_with_its_figure_and_a_puzzle_on_its_rule():
    assert {each.rule: each.figure for each in HABITS} == {
        "overloads": 12,
        "arming": 8,
        "transwarp": 11,
        "het-em": 3,
        "shield-reinforcement": 6 * 2,
        "minimum-shields": 60 // 2,
        "electronic-warfare": 3,  # the square root of 12, rounded down
        "tractors": 3 * 4,
        "drones": 8,
        "engine-doubling": 45,
    }
    assert [each.habit for each in HABITS if each.rule not in puzzles.find(each.puzzle).rules] == []
    assert len({each.puzzle for each in HABITS}) == 10


def test_each_rule_links_to_the_puzzles_that_turn_on_it():
    for each in puzzles.catalog():
        for rule in each.rules:
            for shown in text.closing(rule, True), text.notes(rule), text.table([rule]):
                assert f'href="puzzles.ipynb#{each.id}"' in shown.markup
