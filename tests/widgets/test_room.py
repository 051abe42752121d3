"""A guess as a room reads it, and the spread of a room's guesses."""

import html
import json
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from rulekit import RuleError
from rulekit.practice import Mistake, Question
from widgets.pages.room import spread
from widgets.pages.room.guess import read_guess

MISTAKES = tuple(Mistake(value, f"Slip {value}.") for value in (1, 2, 3, 4))
NUMBER = Question("", Fraction(20, 3), "", MISTAKES)
CHANCE = Question("", Fraction(7, 12), "", is_chance=True)
CHOICE = Question("", "Yes", "", (Mistake("No", "It can."),), ("Yes", "No"))


@pytest.mark.parametrize(
    ("question", "text", "value", "echo"),
    [
        (NUMBER, "6 2/3", Fraction(20, 3), "6⅔"),
        (NUMBER, "6.67", Fraction(20, 3), "6.67"),
        (NUMBER, "<b>12</b> you fools", 12, "12"),
        (NUMBER, "twelve", 12, "12"),
        (replace(NUMBER, answer=1200), "1,200", 1200, "1,200"),
        (NUMBER, "4,321", 4321, "4,321"),
        (CHANCE, "58%", Fraction(7, 12), "58%"),
        (CHANCE, "21/36", Fraction(7, 12), "7/12 (58.3%)"),
        (CHOICE, "n", "No", "No"),
    ],
)
def test_a_guess_is_kept_as_a_value_and_its_echo_does_not_rest_on_the_answer(question, text, value, echo):
    guess = read_guess(question, text)
    assert (guess.value, guess.echo) == (value, echo)
    assert read_guess(replace(question, answer="No" if question.choices else 99), text).echo == echo


@pytest.mark.parametrize(
    ("question", "text", "words"),
    [
        (NUMBER, "lots", "one number"),
        (NUMBER, "", "one number"),
        (CHOICE, "7", "Yes or No"),
        (NUMBER, "-10000000", "too many digits"),
        (NUMBER, "1/" + "7" * 30, "too many digits"),
    ],
)
def test_what_is_no_guess_is_asked_again(question, text, words):
    with pytest.raises(RuleError, match=words):
        read_guess(question, text)


def charted(question, counts, is_marked):
    """Each bar's label and count, as Plotly is given them."""
    drawn = spread.for_projector(question, Counter(counts), is_marked)
    figure = json.loads(re.search("data-figure='(.*?)'", drawn)[1])
    [trace] = figure["data"]
    assert (trace["type"], trace["text"]) == ("bar", [str(each) for each in trace["x"]])
    return list(zip(figure["layout"]["yaxis"]["ticktext"], trace["x"], strict=True))


def explained(question, counts, is_marked):
    drawn = html.unescape(spread.for_projector(question, Counter(counts), is_marked))
    assert "The answer is" not in drawn
    return re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", drawn)


def test_the_commonest_guesses_stand_in_numeric_order_and_the_right_one_gains_a_bar_at_the_reveal():
    counts = {100: 5, 9: 4, -2: 3, 30: 3, Fraction(1, 2): 2, 11: 2, Fraction(20, 3): 1, 12: 1, 13: 1}
    counts |= {200: 2, 300: 2, 400: 2}
    before = [
        ("-2", 3),
        ("0.5", 2),
        ("9", 4),
        ("11", 2),
        ("30", 3),
        ("100", 5),
        ("200", 2),
        ("300", 2),
        ("400", 2),
    ]
    assert charted(NUMBER, counts, False) == [*before, ("Other", 3)]
    assert charted(NUMBER, counts, True) == [*before[:2], ("✓ 6⅔", 1), *before[2:], ("Other", 2)]


def test_a_class_of_ten_sees_every_guess():
    assert charted(NUMBER, dict.fromkeys(range(10), 1), False) == [(str(n), 1) for n in range(10)]


def test_choices_keep_their_order_and_all_have_bars():
    assert charted(CHOICE, {"No": 2}, False) == [("Yes", 0), ("No", 2)]


def test_long_numbers_and_chances_have_short_labels():
    assert charted(NUMBER, {Fraction("3.14159265"): 1}, False) == [("about 3.14", 1)]
    assert charted(CHANCE, {Fraction(7, 12): 1, 3: 1}, False) == [("58.3%", 1), ("300%", 1)]


@pytest.mark.parametrize("drawing", [spread.for_projector, spread.for_phones])
def test_before_the_reveal_the_spread_is_the_same_whichever_answer_is_right(drawing):
    counts = Counter(range(10, 20))
    assert len({drawing(replace(NUMBER, answer=answer), counts, False) for answer in (10, 19, 50)}) == 1


def test_the_three_commonest_mistakes_are_explained():
    counts = {1: 1, 2: 4, 3: 2, 4: 3, 50: 9, Fraction(20, 3): 8}
    assert explained(NUMBER, counts, False) == [("2", "Slip 2."), ("4", "Slip 4."), ("3", "Slip 3.")]


def test_one_of_two_choices_is_not_faulted_until_the_reveal():
    assert explained(CHOICE, {"No": 2}, False) == []
    assert explained(CHOICE, {"No": 2}, True) == [("No", "It can.")]
