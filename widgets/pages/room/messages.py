"""What a room's server says to the teacher's page and to the phones, and what they send it."""

from typing import Literal, TypedDict

from markupsafe import Markup

Phase = Literal["posed", "spread", "revealed", "ended"]
"""`ended` is the screen after the last slide."""


class Showing(TypedDict):
    """The teacher's page sends this at every move."""

    lesson: str
    """Its title."""
    name: str
    """Tells this slide from a like one, in this lesson or another. It stays the same if the slide is moved."""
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
    """What one phone shows. It holds nothing that the room's phase keeps back."""

    version: int
    lesson: str
    place: str
    """Such as `Slide 2 of 5`."""
    question: str
    """Names the slide. A guess carries it, so that a late one cannot land on the next."""
    phase: Phase
    slide: Markup
    outcome: Markup
    """This phone's marking, and the spread."""
    form: Markup
    """Empty unless guesses are being taken."""
    guess: str
    """This phone's, as the server read it."""
    status: str
    """A sentence about its guess."""
