"""The learning path and the ready lessons."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from rulekit.book.shelf import TEXT, load, look_up


@dataclass(frozen=True)
class PathStep:
    rule: str
    task: str


@dataclass(frozen=True)
class LessonStep:
    minutes: int
    task: str
    calculator: str = ""
    inputs: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Lesson:
    """`chapters` are its worksheet's, and `rules` those whose usual mistakes to expect."""

    id: str
    title: str
    chapters: tuple[str, ...]
    aims: tuple[str, ...]
    rules: tuple[str, ...]
    steps: tuple[LessonStep, ...]


@cache
def learning_path() -> tuple[PathStep, ...]:
    return tuple(PathStep(**step) for step in load(TEXT / "teaching.toml")["path"])


def lesson(lesson_id: str) -> Lesson:
    data = look_up({each["id"]: each for each in load(TEXT / "teaching.toml")["lesson"]}, lesson_id, "lesson")
    return Lesson(steps=tuple(LessonStep(**step) for step in data.pop("steps")), **data)
