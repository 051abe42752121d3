import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from hypothesis import given, strategies as st

from rulekit import RuleError, book, lessons
from rulekit.book import Lesson, Slide
from rulekit.lessons import files, saves
from tests.support import ROOT

SAVED = (ROOT / "tests/saves/lesson-1.json").read_text("utf-8")


def saved(**changes):
    return json.dumps(json.loads(SAVED) | changes)


def test_a_version_1_file_opens_whole():
    lesson = lessons.read(SAVED)
    assert (lesson.title, lesson.aims) == ("Tuesday’s <lesson>", ("Double an engine.", "Break a tractor."))
    assert lesson.steps[2] == Slide(
        "calculator",
        "engine-doubling",
        {"boxes": "15", "times": "3"},
        house="default",
        guess=2,
        prompt="How much damage?",
    )
    as_text = json.loads(SAVED.replace('"edition":3', '"edition":"3"').replace('"at":1', '"at":"1"'))
    assert json.loads(lessons.written(lesson)) == as_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_however_an_editor_saved_it(encoding):
    assert lessons.read(SAVED.replace("\n", "\r\n").encode(encoding)) == lessons.read(SAVED)


@pytest.mark.parametrize("lesson", book.lessons(), ids=lambda each: each.id)
def test_the_books_lessons_are_the_same_data_as_a_teachers(lesson):
    copy = lessons.read(lessons.written(lesson))
    assert (copy.title, copy.aims, copy.steps) == (lesson.title, tuple(lesson.aims), lesson.steps)


words = st.text(st.characters(codec="utf-8"), max_size=60)


@given(
    words,
    st.lists(
        st.builds(Slide, st.just("words"), title=words, text=words, prompt=words, note=words), max_size=5
    ),
)
def test_any_words_come_through_a_link_unchanged(title, slides):
    lesson = Lesson("", title, (), (), (), tuple(slides))
    assert lessons.from_code(lessons.to_code(lesson)) == lesson


def test_the_longest_lesson_that_can_be_typed_can_be_read():
    longest = {name: "\x01" * lessons.LONGEST[name] for name in ("title", "text", "answer", "prompt", "note")}
    lesson = replace(lessons.read(SAVED), steps=(Slide("words", **longest),) * lessons.MOST_SLIDES)
    assert lessons.read(lessons.written(lesson).encode()) == lesson


def test_half_an_emoji_does_not_spoil_a_lesson():
    assert lessons.from_code(lessons.to_code(lessons.read(saved(title="Hi \ud83d")))).title == "Hi ?"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (SAVED[:200], "damaged or cut short"),
        (saved(format="ship-sheet"), "not a saved lesson"),
        (saved(version=2), "newer edition"),
        (saved(slides={}), "“slides” must be a list"),
        (saved(slides=[{"kind": "words"}] * 61), "61 slides. The limit is 60"),
        (saved(title=7), "“title” must be text"),
        (saved(color="red"), "“color” is not part of the format"),
        (saved(slides=[{"kind": "words"}, 7]), "Slide 2 .* “kind” must be rule, calculator"),
        (saved(slides=[{"kind": "rule"}]), "Slide 1 .* “id” is missing"),
        (saved(slides=[{"kind": "rule", "id": "cloak", "text": "x"}]), "“text” is not part"),
        (saved(slides=[{"kind": "words", "prompt": "x" * 201}]), "201 characters. The limit is 200"),
        (saved(slides=[{"kind": "words", "minutes": -1}]), "“minutes” must be a whole number"),
        (saved(slides=[{"kind": "words", "page": "//example.org/x"}]), "name of a page"),
        (saved(slides=[{"kind": "words", "page": "javascript:alert(1)"}]), "name of a page"),
        (saved(slides=[{"kind": "rule", "id": "cloak", "house": "gravity:up"}]), "Slide 1 .*gravity"),
        (
            saved(slides=[{"kind": "calculator", "id": "cloak", "inputs": {"distance": [2]}}]),
            "inputs.distance",
        ),
        (saved(aims=" " * 1_000_000), "too large for a lesson. The limit is 1,000 KB"),
    ],
    ids=lambda each: each[:30],
)
def test_a_lesson_that_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(RuleError, match=cause):
        lessons.read(text.encode())


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([*saves.KINDS, "cloak", ""]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(list(vars(Slide("")))), inner, max_size=4)
    ),
)


@given(json_values)
def test_any_slide_is_read_or_refused(slide):
    try:
        lesson = lessons.read(saved(slides=[slide]))
    except RuleError as refusal:
        assert "Slide 1" in str(refusal)
    else:
        assert lessons.read(lessons.written(lesson)) == lesson


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (lessons.to_code(lessons.read(SAVED))[:-9], "cut short"),
        ("née", "cut short"),
        (urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode(), "too large"),
    ],
    ids=["cut", "no code", "huge"],
)
def test_a_bad_link_is_refused(code, cause):
    with pytest.raises(RuleError, match=cause):
        lessons.from_code(code)


def test_a_clubs_lessons_are_found_where_people_put_them(tmp_path):
    (tmp_path / "Lessons").mkdir()
    (tmp_path / "Lessons/10 Late.JSON").write_text(SAVED, "utf-16")
    (tmp_path / "Lessons/2 Early.json").write_text(SAVED, "utf-8")
    (tmp_path / "tuesday-2026-03-04-1930 (1).json").write_text(SAVED, "utf-16")
    (tmp_path / "scores.json").write_text("[1, 2]")
    (tmp_path / "_draft.json").write_text(SAVED, "utf-8")
    assert [each.id for each in files.in_folder(tmp_path).values()] == ["early", "late", "tuesday"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [("first-look.json", SAVED, "share the id first-look"), ("ours.json", saved(version=3), "newer edition")],
    ids=["id", "newer"],
)
def test_a_clubs_bad_lesson_is_refused_by_name_and_left_alone(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, "utf-8")
    with pytest.raises(RuleError, match=f"{name}: .*{cause}"):
        files.in_folder(tmp_path)
    assert (tmp_path / name).read_text("utf-8") == text
