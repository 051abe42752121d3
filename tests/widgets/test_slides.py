import base64
import json
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

from rulekit import HouseRules, RuleError, book, lessons, puzzles
from rulekit.book import Lesson, Slide
from rulekit.house import DEFAULT
from rulekit.lessons import saves
from tests.support import ROOT
from widgets import assets, teaching
from widgets.app import club_lessons
from widgets.app.settings import SetupError
from widgets.calculators import registry
from widgets.pages.slides import guesses
from widgets.pages.slides.panel import SentSlides, Slides
from widgets.pages.slides.slide import for_projector, shown

SAVED = (ROOT / "tests/saves/lesson-1.json").read_text("utf-8")
every_lesson = pytest.mark.parametrize("lesson", book.lessons(), ids=lambda each: each.id)


def words_of(html):
    return " ".join(BeautifulSoup(html, "html.parser").get_text(" ").split())


def drawn(*slides, title="Ours", panel=None, **more):
    text = lessons.written(Lesson("", title, (), (title,), (), slides))
    return (panel or Slides((), puzzles.catalog())).answer({"lesson": text, **more})


def test_a_saved_lesson_gives_the_answers_that_it_gave():
    slides = [shown(slide, DEFAULT) for slide in lessons.read(SAVED).steps]
    assert [each.trouble for each in slides] == [""] * 8
    # 6 shields; 1 + 2 + 3 boxes; 3 to move and 24 ÷ 3 to break free; 8 energy at 2 points each.
    assert [each.question and each.question.answer for each in slides[:5]] == [6, None, 6, 11, 16]
    assert 'href="our-rule.ipynb?gentle-doubling.boxes=11&amp;present=gentle-doubling' in slides[7].posed


@every_lesson
def test_a_lesson_opens_on_a_picture_and_every_question_has_one(lesson):
    assert (lesson.steps[0].kind, bool(lesson.steps[0].picture)) == ("words", True)
    for slide in lesson.steps:
        its = for_projector(slide, DEFAULT)
        assert its.trouble == ""
        assert not its.revealed or BeautifulSoup(its.posed, "html.parser").select("svg, .boxes"), its.title


@every_lesson
def test_a_lesson_fills_its_time(lesson):
    assert sum(slide.minutes for slide in lesson.steps) == (20 if lesson.id == "first-look" else 45)


@every_lesson
def test_no_slide_shows_an_answer_before_its_reveal(lesson):
    seen = ""
    for slide in lesson.steps:
        its = for_projector(slide, DEFAULT)
        seen += f" {words_of(re.sub('<small>.*?</small>', '', its.posed))}"  # a row of turns numbers each
        if slide.kind == "calculator" and its.question and not its.question.choices:
            assert not re.search(rf"\b{its.figures[slide.guess - 1]}\b", seen), (its.title, its.answer)
        seen += f" {words_of(its.revealed)}"


def test_two_doublings_do_not_tell_how_far_the_engine_can_go():
    its = for_projector(Slide("calculator", "engine-doubling", {"boxes": "11", "times": "2"}), DEFAULT)
    revealed = BeautifulSoup(its.revealed, "html.parser")
    assert "32 energy" in words_of(its.revealed)
    assert [box.text for box in revealed.select(".boxes i")] == [""] * 8 + ["2", "2", "1"]
    assert not re.search(r"\b(40|45)\b", its.revealed)


@pytest.mark.parametrize("name", [each for each in registry.books() if each != "worksheet"])
def test_any_calculator_makes_a_slide_with_nothing_to_press_and_no_chart(name):
    its = shown(Slide("calculator", name), DEFAULT)
    assert its.answer in words_of(its.revealed.replace("<strong>", "").replace("</strong>", "")).replace(
        " .", "."
    )
    assert its.answer not in words_of(its.posed)
    assert (
        BeautifulSoup(its.posed + its.revealed, "html.parser").select(
            ".plot, input, [data-tap], [data-offer]"
        )
        == []
    )


@pytest.mark.parametrize(
    ("sentence", "asked"),
    [
        (
            "It gives **32 energy** and **3 damage**.",
            [("It gives ____ energy", 32), ("It gives … and ____ damage", 3)],
        ),
        (
            "It has **strength 6⅔ (about 6.67)**. Pay **1,200**.",
            [("It has strength ____", Fraction(20, 3)), ("Pay ____", 1200)],
        ),
        ("The chance is **7/12 (58.3%)**.", [("The chance is ____", Fraction(7, 12))]),
        ("On **turn 2, impulse 20**.", [("On turn ____, impulse …", 2), ("On turn …, impulse ____", 20)]),
        ("So the **second player wins**, 5 to 4.", [("So the ____", "Second player wins")]),
        ("Double once: **74 energy** for **4 boxes**.", [("____ energy for …", 74), ("____ boxes", 4)]),
        ("About **58.3%**, in **0806**, on **impulses 5, 11**, about **33.3**, or **2 × XIV**.", []),
    ],
)
def test_a_room_guesses_only_an_exact_number_or_a_choice(sentence, asked):
    assert [(each.question.prompt, each.question.answer) for each in guesses.figures(sentence)] == asked


def test_a_calculators_wrong_answers_are_explained_as_practice_explains_them():
    question = shown(Slide("calculator", "engine-doubling", {"boxes": "12", "times": "3"}), DEFAULT).question
    assert question.answer == 12 + 12 + 11 + 9
    assert "You doubled the running total" in question.check(str(12 * 2**3)).feedback
    damage = shown(Slide("calculator", "engine-doubling", {"boxes": "12", "times": "3"}, guess=2), DEFAULT)
    assert (damage.question.answer, damage.question.mistakes) == (6, ())


def test_a_puzzles_trap_is_its_wrong_answer():
    question = shown(Slide("puzzle", "run-for-it"), DEFAULT).question
    assert (question.answer, [each.answer for each in question.mistakes]) == (1 + 1, [1 + 2])


def test_a_slides_own_house_rules_outrank_the_presenters():
    slide, down = Slide("calculator", "tractors", {"energy": "8"}), HouseRules.parse("tractor-rounding:down")
    assert for_projector(slide, down).question.answer == 10
    assert for_projector(replace(slide, house="default"), down).question.answer == Fraction(8 * 4, 3)
    rule = Slide("rule", "minimum-shields")
    assert (
        for_projector(rule, DEFAULT).posed
        != for_projector(replace(rule, house="odd-shields:down"), DEFAULT).posed
    )


def test_a_rules_refusal_is_an_answer_to_reveal():
    its = for_projector(Slide("calculator", "engine-doubling", {"times": "5"}), DEFAULT)
    assert (its.trouble, its.question) == ("", None)
    assert "4 times at most" in words_of(its.revealed)
    assert "at most" not in its.posed


@pytest.mark.parametrize("panel", [None, SentSlides()], ids=["kernel", "browser"])
@pytest.mark.parametrize(
    "slide",
    [
        Slide("rule", "warp-gates"),
        Slide("calculator", "warp-gates"),
        Slide("puzzle", "warp-gates"),
        Slide("calculator", "cloak", {"warp-gates": "1"}),
        Slide("question", ticket={"rule": "warp-gates", "seed": "1"}),
        Slide("words", picture="warp-gates"),
    ],
)
def test_a_slide_that_this_book_lacks_says_so_and_spoils_no_other(slide, panel):
    bad, good = drawn(slide, Slide("rule", "cloak"), panel=panel)["slides"]
    assert "warp-gates" in bad["trouble"]
    assert (good["trouble"], good["title"]) == ("", book.rule("cloak").title)


def test_a_teachers_words_stay_text():
    text = "<img src=x onerror=alert(1)> **{{7*7}}**"
    slides = [
        Slide("words", title=text, text=text, answer=text, prompt=text, note=text),
        *(replace(each, prompt=text, note=text) for each in lessons.read(SAVED).steps),
    ]
    reply = drawn(*slides, title=text, prints=True)
    pages = [reply["plan"], reply["handout"], *(each["posed"] for each in reply["slides"])]
    assert [text in words_of(each) for each in pages] == [True] * len(pages)
    assert "<img" not in "".join([*pages, *(each["revealed"] for each in reply["slides"])])


def test_pupils_get_neither_the_notes_nor_the_answers():
    reply = drawn(Slide("calculator", "engine-doubling", note="Expect 44."), prints=True)
    assert [each in words_of(reply["plan"]) for each in ("Expect 44.", "32 energy")] == [True, True]
    assert [each in reply["handout"] for each in ("Expect 44.", "32 energy")] == [False, False]
    codes = [reply["code"], reply["pupils_code"], reply["slides"][0]["code"]]
    assert [lessons.from_code(each).steps[0].note for each in codes] == ["Expect 44.", "", ""]


def test_a_lesson_of_ones_own_has_a_worksheet_on_its_rules():
    reply = drawn(Slide("rule", "cloak"), Slide("puzzle", "two-walls"), Slide("calculator", "cloak"))
    assert "worksheet.rules=cloak,minimum-shields,shield-reinforcement&" in reply["worksheet"]
    assert drawn(Slide("words"))["worksheet"] == ""


def test_a_file_is_checked_before_it_is_kept():
    assert lessons.read(
        Slides().answer({"file": base64.b64encode(SAVED.encode("utf-16")).decode()})["lesson"]
    ) == lessons.read(SAVED)
    with pytest.raises(RuleError, match="plain text"):
        Slides().answer({"file": base64.b64encode(b"\x89PNG\0\0\0").decode()})


def test_the_script_keeps_to_the_formats_limits():
    script = (assets.PAGES / "slides/lesson_store.js").read_text("utf-8")
    assert f"MOST_SLIDES = {lessons.MOST_SLIDES};" in script
    assert f"LONGEST_INPUT = {saves.LONGEST_OTHER};" in script
    assert f"MOST_INPUTS = {saves.MOST_INPUTS};" in script


def test_a_clubs_lesson_is_on_its_teach_page_as_it_was_at_the_start(tmp_path):
    (tmp_path / "tuesday.json").write_text(SAVED, "utf-8")
    with club_lessons.in_force(tmp_path):
        (tmp_path / "tuesday.json").write_text("{")
        html = BeautifulSoup(teaching.clubs_lessons().html, "html.parser")
        assert html.h3.text == "Tuesday’s <lesson>"
        assert html.select_one("a.primary")["href"] == "slides.ipynb#lesson=tuesday&slide=1"
        assert "Tuesday’s &lt;lesson&gt;" in teaching.slides().frame
    assert teaching.clubs_lessons().html == ""


def test_a_clubs_lesson_with_a_slide_that_cannot_be_shown_stops_the_start(tmp_path):
    lesson = json.loads(SAVED)
    lesson["slides"][3]["id"] = "slip-the-lead"
    (tmp_path / "tuesday.json").write_text(json.dumps(lesson))
    with (
        pytest.raises(SetupError, match=r"tuesday.json: Slide 4 .*slip-the-lead"),
        club_lessons.in_force(tmp_path),
    ):
        pass


def test_a_question_states_the_house_rule_that_its_answer_turns_on():
    last_box = book.switch("last-box").readings[1].condition
    slides = [
        Slide("calculator", "engine-doubling", {"boxes": n, "times": "4"}, house="last-box:no")
        for n in ("10", "20")
    ]
    assert [last_box in words_of(for_projector(each, DEFAULT).posed) for each in slides] == [True, False]
