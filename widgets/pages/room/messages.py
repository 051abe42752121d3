"""What a room's server says to the teacher's page and to the phones, and what they send it."""

from typing import Literal, TypedDict

from markupsafe import Markup

Phase = Literal["posed", "spread", "revealed", "ended"]
"""`ended` is the screen after the last slide."""


class Showing(TypedDict):
    """The teacher's page sends this at every move."""

    lesson: str
    """Its title."""
    number: int
    total: int
    slide: object
    """As a lesson's file has it, without the teacher's note."""
    house: str
    phase: Phase


class Tally(TypedDict):
    """For the teacher alone."""

    version: int
    number: int
    """The slide that it is about."""
    phones: int
    answered: int
    right: int
    spread: Markup
    """The chart, with each common wrong answer explained. It does not say which answer is right."""
    marked: Markup
    """The same for after the reveal, with the right answer marked."""


class PhoneView(TypedDict):
    version: int
