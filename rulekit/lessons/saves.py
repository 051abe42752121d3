"""A lesson as a file or a link. docs/formats.md gives the format."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from rulekit import saving
from rulekit.book import Lesson, Slide
from rulekit.errors import RuleError, quoted
from rulekit.files import decode
from rulekit.house import HouseRules
from rulekit.numerals import listed

FORMAT = saving.Format("rulebook-lesson", 1, "lesson", dict)
LARGEST = 1_000_000
"""In bytes. The longest lesson that the editor can make fits."""
MOST_SLIDES = 60
LARGEST_COUNT = 120
MOST_INPUTS = 20
LONGEST = {"title": 80, "aims": 400, "prompt": 200, "text": 500, "answer": 200, "note": 1000}
LONGEST_OTHER = 400
"""All are in characters."""

ON_EVERY_SLIDE = {"prompt", "note", "minutes"}
KINDS = {
    "rule": ({"id"}, {"house"}),
    "calculator": ({"id"}, {"inputs", "house", "guess", "title", "page"}),
    "puzzle": ({"id"}, set[str]()),
    "question": ({"ticket"}, {"house"}),
    "words": (set[str](), {"title", "text", "answer", "picture", "page"}),
}
"""The fields that each kind of slide needs, and those that it may have."""


def read(data: bytes | str, lesson_id: str = "") -> Lesson:
    """It may name a calculator, puzzle or rule that this book lacks. Only that slide then cannot be shown."""
    saved = FORMAT.read(decode(data, "lesson", LARGEST)[0])
    with saving.within("This lesson is damaged:"):
        saving.check_keys(saved, {"format", "version", "title", "slides"}, {"aims"})
        written = saving.list_in(saved, "slides")
    if len(written) > MOST_SLIDES:
        raise RuleError(f"This lesson has {len(written):,} slides. The limit is {MOST_SLIDES}.")
    slides = []
    for number, each in enumerate(written, 1):
        with saving.within(f"Slide {number} of this lesson cannot be read:"):
            slides.append(read_slide(each))
    with saving.within("This lesson cannot be read:"):
        title, aims = _text("title", saved["title"]), _text("aims", saved.get("aims", ""))
    return Lesson(lesson_id, title, chapters=(), aims=tuple(aims.splitlines()), rules=(), steps=tuple(slides))


def read_slide(data: object) -> Slide:
    kind = data.get("kind") if isinstance(data, dict) else None
    if not isinstance(data, dict) or not isinstance(kind, str) or kind not in KINDS:
        raise RuleError(f"its “kind” must be {listed(KINDS, 'or')}.")
    needed, optional = KINDS[kind]
    saving.check_keys(data, needed, {"kind", *optional, *ON_EVERY_SLIDE})
    given: dict[str, Any] = {}
    for name, value in data.items():
        if name in ("inputs", "ticket"):
            given[name] = _texts(name, value)
        elif name in ("minutes", "guess"):
            given[name] = _count(name, value)
        else:
            given[name] = _text(name, value)
    slide = Slide(**given)
    HouseRules.parse(slide.house or "default")
    if re.search(r"[\s/\\:?#.%]", slide.page):
        raise RuleError(f"its “page” must be the name of a page of the book, not {quoted(slide.page)}.")
    return slide


def written(lesson: Lesson) -> str:
    saved = {
        "format": FORMAT.name,
        "version": FORMAT.version,
        "title": lesson.title,
        "aims": "\n".join(lesson.aims),
        "slides": list(map(written_slide, lesson.steps)),
    }
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def written_slide(slide: Slide) -> dict[str, object]:
    """Without the fields that have their defaults."""
    blank, needed = Slide(""), KINDS[slide.kind][0]
    values = {each.name: getattr(slide, each.name) for each in fields(slide)}
    return {name: value for name, value in values.items() if name in needed or value != getattr(blank, name)}


def to_code(lesson: Lesson) -> str:
    """For a link."""
    return saving.to_code(written(lesson))


def from_code(code: str) -> Lesson:
    return read(saving.from_code(code, "lesson", LARGEST))


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise RuleError(f"its {quoted(name)} must be text in quotes.")
    longest = LONGEST.get(name, LONGEST_OTHER)
    if len(value) > longest:
        raise RuleError(f"its {quoted(name)} has {len(value):,} characters. The limit is {longest:,}.")
    # A field's length limit can cut an emoji in two, and half of one cannot be sent.
    return value.encode(errors="replace").decode()


def _texts(name: str, value: object) -> Mapping[str, str]:
    if not isinstance(value, dict) or len(value) > MOST_INPUTS:
        raise RuleError(f"its {quoted(name)} must be an object in braces, with at most {MOST_INPUTS} names.")
    return {
        _text("name", key): _text(f"{name}.{key}", str(each) if type(each) in (int, float) else each)
        for key, each in value.items()
    }


def _count(name: str, value: object) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST_COUNT:
        raise RuleError(f"its {quoted(name)} must be a whole number from 0 to {LARGEST_COUNT}.")
    return value
