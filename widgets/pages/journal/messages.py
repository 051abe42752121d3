"""What a journal and its script say to each other."""

import base64
from dataclasses import dataclass, fields
from typing import Any, Generic, NotRequired, Self, TypedDict, TypeVar

from markupsafe import Markup

from rulekit import RuleError
from widgets.core.messages import Request
from widgets.pages.journal.forms import Fields

Facts = TypeVar("Facts")


@dataclass(frozen=True)
class View:
    """What the reader is looking at. It is no part of the game."""

    tab: str = ""
    page: int = 0
    """Of the log."""

    @classmethod
    def read(cls, sent: dict[str, object] | None) -> Self:
        """A field that is missing, or of the wrong type, takes its default."""
        values: dict[str, Any] = sent or {}
        usable = [each.name for each in fields(cls) if type(values.get(each.name)) is each.type]
        return cls(**{name: values[name] for name in usable})


@dataclass(frozen=True)
class Act(Request):
    do: str = ""
    """One of the names in `Replies`."""
    save: str = ""
    view: dict[str, object] | None = None
    typed: dict[str, Fields] | None = None
    """By form, what has been typed that the rest of the page depends on."""
    event: dict[str, object] | None = None
    position: int = -1
    player: int = 0
    """Whose fleet a ship joins."""
    sheet: int = 0
    """The ship of a game whose allocation is locked in, or whose design is edited."""
    draft: Fields | None = None
    """The form that the request is about."""
    text: str | None = None
    """Pasted text, in place of a file."""
    file: str = ""
    """An uploaded file, in base 64."""
    ticks: dict[str, bool] | None = None
    """The rows of a fleet list that the players have ticked in or out, by number."""

    def upload(self) -> bytes | str:
        try:
            return base64.b64decode(self.file, validate=True) if self.text is None else self.text
        except ValueError:
            raise RuleError("That file did not arrive whole. Try again.") from None


class Shown(TypedDict, Generic[Facts]):
    parts: dict[str, Markup]
    """HTML, by the part of the page that it goes in."""
    facts: Facts


class Changed(Shown[Facts], Generic[Facts]):
    save: str
    news: str
    quiet: bool
    """The news is only for a screen reader."""
    drops: NotRequired[int]
    """The undone events that this save lacks, if they are so many that the reader must agree to lose them."""
    cautions: NotRequired[Markup]
    """The rules that the action breaks. The save is kept only if the reader insists."""


class Checked(TypedDict):
    check: Markup
    """What a form's entries come to so far, or what is wrong with them."""
    notes: dict[str, Markup]
    """More of the same, by the part of the form that it goes in."""


class DrawnForm(Checked):
    form: Markup
    draft: Fields
    """What it was drawn with. Its rows are numbered afresh."""
    is_whole: bool
    """False if part of what was sent could not be used."""


class Listed(DrawnForm):
    """The set-up form with a fleet list's ships, and what was read, for the players to check before they use it."""

    preview: Markup
    parts: dict[str, Markup]
    """The parts of the preview that a tick changes. Its rows are left alone, so that none moves under a finger."""


class Document(TypedDict):
    """A rule to read, or a sheet to print."""

    html: Markup


class PlainText(TypedDict):
    text: str


class Replies(TypedDict, Generic[Facts]):
    """What answers each request, by its `do`. Any of them may be a `Refusal` instead."""

    show: Shown[Facts]
    play: Changed[Facts]
    undo: Changed[Facts]
    redo: Changed[Facts]
    go: Changed[Facts]
    open: Changed[Facts]
    example: Changed[Facts]
    rule: Document
    sheet: Document
    form: DrawnForm
    check: Checked
    commit: Changed[Facts]
    build: Changed[Facts]
    # Only the companion's.
    join: DrawnForm
    fleet: Listed
    start: Changed[Facts]
    roll: Changed[Facts]
    # Only the ship sheet's.
    again: Changed[Facts]
    copy: Changed[Facts]
    duplicate: Changed[Facts]
    model: DrawnForm
    link: PlainText
    text: PlainText
