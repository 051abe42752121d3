"""The learning path and the ready lessons."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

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
class LessonStep:
    """`task` is for the teacher, and `ask` is put to the room. A step shows a `calculator` or opens a `page`."""

    minutes: int
    task: str
    ask: str = ""
    calculator: str = ""
    page: str = ""
    inputs: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    """`rules` are those it teaches. `worksheet` names topics, where its chapters would be too wide."""

    id: str
    title: str
    chapters: tuple[str, ...]
    aims: tuple[str, ...]
    rules: tuple[str, ...]
    steps: tuple[LessonStep, ...]
    worksheet: tuple[str, ...] = ()


@cache
def learning_path() -> tuple[PathStep, ...]:
    return tuple(PathStep(**step) for step in load(TEXT / "teaching.toml")["path"])


@cache
def lessons() -> tuple[Lesson, ...]:
    return tuple(
        Lesson(steps=tuple(LessonStep(**step) for step in data.pop("steps")), **data)
        for data in load(TEXT / "teaching.toml")["lesson"]
    )


def lesson(lesson_id: str) -> Lesson:
    return look_up({each.id: each for each in lessons()}, lesson_id, "lesson")


@dataclass(frozen=True)
class Topic:
    """A set of rules to practice."""

    title: str
    rules: tuple[str, ...]


@cache
def topics() -> dict[str, Topic]:
    """The learning path, each chapter, and the lessons that take only part of one."""
    return {
        "learning-path": Topic("The learning path", load(TEXT / "teaching.toml")["path_topic"]),
        **{each.id: Topic(each.title, tuple(rule.id for rule in each.rules)) for each in chapters()},
        **{each.id: Topic(each.title, each.rules) for each in lessons() if each.id in each.worksheet},
    }
