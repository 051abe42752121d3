import os
import re
import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, book, engines, practice
from rulekit.practice import Progress, Question
from rulekit.practice.progress import Record
from rulekit.practice.writing import WRITERS
from rulekit.seeded import Dice
from tests.rules.practice_oracles import HOUSES, KINDS, ORACLES, slips
from tests.support import ROOT


def test_a_sheet_reaches_every_rule_that_has_a_question():
    sheet = practice.questions(1, len(WRITERS), edition=practice.latest_edition())
    assert {question.rule for question in sheet} == set(WRITERS)
    assert set(KINDS) == set(ORACLES)


@pytest.mark.parametrize("kind", KINDS)
def test_answers_agree_with_a_second_opinion(kind):
    for seed, house in enumerate([HouseRules()] * 60 + HOUSES * 10):
        question = KINDS[kind](Dice(seed), house)
        numbers = [
            Fraction(n) if "." in n else int(n)
            for n in re.findall(r"(?<![\w-])\d+(?:\.\d+)?(?!\w)", question.prompt)
        ]
        expected = ORACLES[kind](question.prompt, *numbers)
        assert question.answer == (
            ("Yes" if expected else "No") if isinstance(expected, bool) else expected
        ), question
        assert question.check(str(question.answer)).correct
        assert question.check(question.shown_answer).correct

        wrong = [mistake.answer for mistake in question.mistakes]
        if not isinstance(expected, bool):
            made = [each for each in slips(kind, house, question.prompt, *numbers) if each[0] != expected]
            assert set(wrong) == {value for value, _ in made}, question
            for value, words in made:
                named = {other for _, other in made if other in question.check(str(value)).mistake.diagnosis}
                assert words in named
                assert named <= {other for same, other in made if same == value}, question
        assert not re.search(
            r"\ba (8|11|18)\b|\b1 (box|hex|turn|canister)e?s", question.prompt + question.working
        )
        assert len({question.answer, *wrong}) == len(wrong) + 1
        assert [question.check(str(each)).mistake for each in wrong] == list(question.mistakes)
        assert [choice for choice in question.choices if question.check(choice).correct] == [
            question.answer
        ] * bool(question.choices)


@pytest.mark.parametrize("kind", KINDS)
def test_no_answer_hangs_on_an_unstated_house_rule(kind):
    for seed in range(25):
        answers = {}
        for house in HOUSES:
            question = KINDS[kind](Dice(seed), house)
            assert answers.setdefault(question.prompt, question.answer) == question.answer


@pytest.mark.parametrize(
    ("answer", "chance", "right", "wrong", "unreadable"),
    [
        (
            Fraction(20, 3),
            False,
            "20/3|6 2/3|6.67|6,67|6,667|6.7|6.66|6⅔|about 6.67|40 / 6|5*4/3 = 20/3",
            "7|6|6.5|6.68|6.668|-20/3",
            "|dunno|6 or 7|1/0",
        ),
        (
            32,
            False,
            "32|32 energy| 32. |32.0|Range 32|32 boxes.",
            "44|31.9|3.2",
            "thirty-something|not 32|3 2",
        ),
        (
            22,
            False,
            "twenty two|Twenty-two energy|there are twenty  two boxes|twenty two points",
            "twenty|two|twenty three|minus twenty two|two hundred and two|twenty two and a half",
            "twnety two|two twenty|two two|twenty 2|two dozen|twenty second|more than twenty two|22 thousand|22 or so",
        ),
        (
            Fraction(7, 2),
            False,
            "3 and a half|three and a half points|three and one half|3 and 1/2|3 & ½|three point five|seven halves",
            "three|a half|half|three and a third",
            "3 half|three turns and a half|3 and a bit more than half|half of 7",
        ),
        (
            Fraction(2, 3),
            False,
            "two thirds|two-thirds|2 thirds|two over three",
            "two|a third",
            "two third|thirds",
        ),
        (Fraction(20, 3), False, "six and two thirds|twenty thirds|six point six seven", "six", "sixish"),
        (
            Fraction(5, 36),
            True,
            "five thirty-sixths|five in thirty six|fourteen per cent",
            "five sixths",
            "fifth",
        ),
        (3, False, "three|turn three|the 3rd turn", "one third", "the third turn|thre"),
        (7, False, "seven|Seven energy", "none", "?"),
        (Fraction(45, 2), False, "22.5|22,5|22½|22 1/2|45/2", "22|23|22.4", "22..5"),
        (
            Fraction(7, 12),
            True,
            "7/12|21/36|58%|58.3 %|58|0.58|.583|7 in 12|21 out of 36|58 percent",
            "0.6|60%|7|21/31",
            "likely",
        ),
        (Fraction(1, 8), True, "13%|12%|0.13|0.12", "14%|0.1", "rare"),
        (Fraction(1, 54), True, "2|2%|1.9", "3", "rare"),
        (
            5,
            False,
            "on turn 5|5 left over|I have 5|5 to spare|5 for each engine|5, under our rules|5, right?|5 are gone",
            "on turn 6|6 left over",
            "over 5|just under 5|5 and over|double 5|twenty for|on turn 5 or 6",
        ),
        (
            Fraction(1, 36),
            True,
            "1 chance in 36|one chance in thirty-six|a 1-in-36 chance|1 time out of 36|1 roll in every 36"
            "|3%|2.8%|2.7%|0.03|0.027777777777777776",
            "2%|2|0.02|2 chances in 36|2.6%",
            "1 chance of 36 or 18",
        ),
        (
            Fraction(5, 6),
            True,
            "0.8333333333333334|83.33333333333334%|0.8333333333333333",
            "0.8333334",
            "big",
        ),
        (Fraction(20, 3), False, "6.666666666666667|6.666666666666666|6.6666666666666705", "6.66668", "big"),
        (Fraction(2, 3), False, "0.7|0.66", "0.6", "big"),
        (Fraction(1, 216), True, "0.5%|0.46%", "0%|0.00", "tiny"),
        (1, True, "1|100%|6/6", "1%|99%", "sure"),
    ],
)
def test_answers_are_read_as_people_type_them(answer, chance, right, wrong, unreadable):
    question = Question("", answer, "", is_chance=chance)
    for texts, expected in (right, (True, True)), (wrong, (False, True)), (unreadable, (False, False)):
        for text in texts.split("|"):
            assert (question.check(text).correct, question.check(text).readable) == expected, text


def spelled(number):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    names = dict(enumerate([*small.split(), "sixteen", "seventeen", "eighteen", "nineteen", "twenty"]))
    names |= {30: "thirty", 40: "forty", 50: "fifty", 60: "sixty", 70: "seventy", 80: "eighty", 90: "ninety"}
    if number >= 100:
        return f"{names[number // 100]} hundred" + (f" and {spelled(number % 100)}" if number % 100 else "")
    return names.get(number) or f"{names[number // 10 * 10]}-{names[number % 10]}"


def test_every_number_to_999_is_read_in_words():
    for number in range(1000):
        for words in spelled(number), spelled(number).replace(" and", "").replace("-", " "):
            assert Question("", number, "").check(words).correct, words
            assert Question("", number + Fraction(1, 2), "").check(f"{words} and a half").correct, words


@pytest.mark.parametrize(
    "unit",
    [
        "energy",
        "boxes",
        "points",
        "hexes",
        "turns",
        "impulses",
        "damage",
        "drones",
        "uses",
        "canisters",
        "pulses",
        "ECM",
        "BPV",
        "left",
        "more",
    ],
)
def test_a_unit_is_not_taken_for_a_misspelled_number(unit):
    assert Question("", 8, "").check(f"8 {unit}").correct


def test_no_word_that_a_question_uses_is_taken_for_a_misspelled_number():
    prompts = " ".join(each.prompt for each in practice.questions(1, 200, edition=practice.latest_edition()))
    used = set(re.findall(r"\b[a-z]+\b", prompts))
    unreadable = {word for word in used if not Question("", 8, "").check(f"{word}: 8").correct}
    assert unreadable <= {"one", "two", "three", "once", "none", "third", "not", "or", "than", "least"}


def test_only_a_chance_is_read_as_a_percentage():
    assert not Question("", Fraction(1, 2), "").check("50").correct
    assert not practice.question("repair", 1).is_chance


def test_the_defaults_that_a_worksheet_link_leans_on():
    assert practice.questions(7) == practice.questions(7, count=10, version=1)


def test_choices_are_read_loosely():
    question = Question("", "Yes", "", choices=("Yes", "No"))
    assert [question.check(text).correct for text in ("y", "YES!", "n")] == [True, True, False]
    assert not question.check("maybe").readable
    assert Question("", "0806", "", choices=("0806", "0807")).check("806").correct


@given(st.integers(0, 10**9), st.text())
def test_any_text_is_marked(seed, text):
    assert practice.questions(seed, 1)[0].check(text).feedback


def test_a_seed_gives_the_same_sheet_in_a_new_process():
    code = "from rulekit import practice; print(ascii(practice.questions(7, 80)))"
    for hashing in "1", "2":
        output = subprocess.check_output(
            [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": hashing}, text=True
        )
        assert output.strip() == ascii(practice.questions(7, 80))


def test_versions_ask_the_same_rules_with_other_numbers():
    first, second = (practice.questions(3, 8, ["Engines", "drones"], version=n) for n in (1, 2))
    assert [q.rule for q in first] == [q.rule for q in second]
    assert len({q.prompt for q in first + second}) > 12
    assert len({q.prompt for q in practice.questions(3, 30, ["engines"])}) == 30
    assert {book.rule(q.rule).chapter for q in first[:2]} == {"engines", "drones"}
    for bad in {"chapters": []}, {"chapters": ["cloak"]}, {"count": 0}, {"count": 201}:
        with pytest.raises(RuleError):
            practice.questions(1, **bad)


def test_a_topic_keeps_to_its_own_rules():
    asked = {question.rule for question in practice.questions(1, 12, ["learning-path"])}
    assert asked == {rule for step in book.learning_path() for rule in (step.rule, step.also) if rule}
    assert {q.rule for q in practice.questions(1, 8, ["first-canisters"])} == set(
        book.lesson("first-canisters").rules
    )


def test_a_missed_rule_comes_back_before_unseen_ones():
    progress, asked = Progress(seed=5), []
    for _ in range(12):
        asked.append(progress.next_rule(["weapons"]))
        progress = progress.after(asked[-1], correct=len(asked) > 1)
    assert asked[3] == asked[0]
    assert len(set(asked)) == 11
    assert (progress.known("weapons"), progress.known("engines")) == (11, 0)
    assert Progress.loads(progress.dumps()) == progress


def test_an_unseen_rule_comes_before_one_that_is_resting():
    assert Progress().after("flagship", True).next_rule(["control"]) == "security"
    assert Progress().after("flagship", False).next_rule(["control"]) == "security"


def test_right_answers_rest_a_rule_for_longer_each_time():
    progress = Progress().after("cloak", False).after("cloak", True)
    assert progress.rules["cloak"] == Record(right=1, wrong=1, streak=1, due=2 + 12)
    assert progress.after("cloak", True).rules["cloak"] == Record(right=2, wrong=1, streak=2, due=3 + 24)


def test_a_version_1_record_opens():
    progress = Progress.loads((ROOT / "tests/saves/practice-1.json").read_text())
    assert (progress.seed, progress.asked, progress.known("defenses"), progress.rules["tractors"].wrong) == (
        42,
        3,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version":2}', "newer"),
        *(
            (bad, "damaged")
            for bad in (
                "",
                "[]",
                '{"version":1}',
                "[" * 9999,
                7,
                '{"version":1,"seed":"x","asked":0,"rules":{}}',
                '{"version":1,"seed":1,"asked":-1,"rules":{}}',
            )
        ),
    ],
    ids=range(8),
)
def test_a_bad_record_names_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        Progress.loads(text)


def test_following_a_plan():
    assert engines.follow_plan(11, [1, 2, 3]).energy == 75
    assert engines.follow_plan(10, [4, 0]).energy == 40
    with pytest.raises(RuleError, match="On turn 2 the engine has 1 box"):
        engines.follow_plan(11, [4, 2])
