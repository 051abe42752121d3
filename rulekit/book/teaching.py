"""The learning path and the ready lessons."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rulekit.book.loading import TEXT, chapters, load, look_up


@dataclass(frozen=True)
class PathStep:
    """A picture to touch, which is the calculator of `rule`, and then a `puzzle`."""

    rule: str
    task: str
    inputs: Mapping[str, object] = field(default_factory=dict)
    answer: str = ""
    puzzle: str = ""
    also: str = ""
    """Another rule, which only its puzzle teaches."""
    words: tuple[str, ...] = ()
    """The beginnings of the words that it explains."""


@dataclass(frozen=True)
class Slide:
    """One step of a lesson, with the fields of a lesson's file."""

    kind: str
    id: str = ""
    """Of its rule, calculator or puzzle."""
    inputs: Mapping[str, str] = field(default_factory=dict)
    ticket: Mapping[str, str] = field(default_factory=dict)
    """Names a practice question."""
    house: str = ""
    """As a link spells them. If empty, the presenter's are in force."""
    guess: int = 1
    """Which figure of a calculator's answer the room guesses, counting from 1. With 0 no one is asked."""
    title: str = ""
    text: str = ""
    answer: str = ""
    picture: str = ""
    page: str = ""
    prompt: str = ""
    """For the room."""
    note: str = ""
    """For the teacher."""
    minutes: int = 0


@dataclass(frozen=True)
class Lesson:
    """A lesson, whose `steps` are its slides.

    `worksheet` names topics, where its chapters would be too wide.
    """

    id: str
    title: str
    chapters: tuple[str, ...]
    aims: tuple[str, ...]
    rules: tuple[str, ...]
    steps: tuple[Slide, ...]
    worksheet: tuple[str, ...] = ()
    linked_slides: tuple[int, ...] = field(default=(), repr=False, kw_only=True)
    """The slides that the links `lesson=<id>-1`, `lesson=<id>-2` and so on open."""


@cache
def learning_path() -> tuple[PathStep, ...]:
    """The steps of the learning path."""
    return tuple(PathStep(**step) for step in load(TEXT / "teaching.toml")["path"])


@cache
def lessons() -> tuple[Lesson, ...]:
    """Every ready lesson."""
    # Not by `load`, which would run a slide's paragraphs together.
    return tuple(map(_lesson, tomllib.loads((TEXT / "lessons.toml").read_text("utf-8"))["lesson"]))


def _lesson(data: dict[str, Any]) -> Lesson:
    slides = tuple(Slide(**slide) for slide in data.pop("slide"))
    data |= {name: tuple(each) for name, each in data.items() if isinstance(each, list)}
    return Lesson(steps=slides, **data)


def lesson(lesson_id: str) -> Lesson:
    """One ready lesson."""
    return look_up({each.id: each for each in lessons()}, lesson_id, "lesson")


@dataclass(frozen=True)
class Topic:
    """A set of rules to practice."""

    title: str
    rules: tuple[str, ...]


@cache
def topics() -> dict[str, Topic]:
    """The sets of rules that practice can ask about, by id.

    They are the learning path, each chapter, and the lessons that take only part of one.
    """
    return {
        "learning-path": Topic("The learning path", load(TEXT / "teaching.toml")["path_topic"]),
        **{each.id: Topic(each.title, tuple(rule.id for rule in each.rules)) for each in chapters()},
        **{each.id: Topic(each.title, each.rules) for each in lessons() if each.id in each.worksheet},
    }
