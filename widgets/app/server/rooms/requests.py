"""Reads what a teacher's page or a phone has sent, which may be anything."""

import json
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, get_args

from rulekit import HouseRules, RuleError, lessons
from rulekit.book import Slide
from widgets.pages.room.messages import Phase

Trouble = Literal["gone", "closed", "full", "busy", "late", "refused"]
"""Only `refused` and `late` are final. The scripts try the others again."""
Field = TypeVar("Field")
UNREADABLE = "That request cannot be read. Reload the page."
LONGEST_TEXT = 1000


class Refused(Exception):  # noqa: N818 - an answer, not a fault
    def __init__(self, trouble: Trouble, reason: str) -> None:
        super().__init__(reason)
        self.trouble = trouble


@dataclass(frozen=True)
class Move:
    """A `Showing` that has been checked."""

    lesson: str
    name: str
    number: int
    total: int
    slide: Slide | None
    """None after the last one."""
    house: HouseRules
    phase: Phase

    @property
    def content(self) -> str:
        """All that the slide's HTML and its question rest on."""
        written = lessons.written_slide(self.slide) if self.slide else None
        return json.dumps([written, str(self.house)], sort_keys=True)

    @property
    def subject(self) -> str:
        """The same, less the prompt, which a teacher may reword while the guesses stand."""
        if not self.slide:
            return self.content
        return replace(self, slide=replace(self.slide, prompt="")).content


def read_message(body: bytes, largest: int) -> dict[str, Any]:
    if len(body) > largest:
        raise Refused("refused", f"That is too large to send to a room. The limit is {largest:,} bytes.")
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise Refused("refused", UNREADABLE)
    return message


def field(message: dict[str, Any], name: str, kind: type[Field], default: Field | None = None) -> Field:
    value = message.get(name, default)
    if type(value) is not kind or (isinstance(value, str) and len(value) > LONGEST_TEXT):
        raise Refused("refused", UNREADABLE)
    return value


def read_move(showing: dict[str, Any]) -> Move:
    number, total, phase = field(showing, "number", int), field(showing, "total", int), showing.get("phase")
    # The screen after the last slide may count as one more.
    if phase not in get_args(Phase) or not (0 <= number <= total + 1 and total <= lessons.MOST_SLIDES):
        raise Refused("refused", UNREADABLE)
    try:
        house = HouseRules.parse(field(showing, "house", str))
        slide = None if phase == "ended" else lessons.read_slide(showing.get("slide"))
    except RuleError as error:
        raise Refused("refused", f"The phones cannot be shown this slide: {error}") from error
    title = field(showing, "lesson", str)[: lessons.LONGEST["title"]]
    if slide:
        slide = replace(slide, note="", minutes=0)
    return Move(title, field(showing, "name", str), number, total, slide, house, showing["phase"])
