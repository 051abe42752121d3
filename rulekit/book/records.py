"""The shapes of the book's text. Each fact stands in one record, which every page reads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self
from urllib.parse import quote

from rulekit.book.wording import Worded
from rulekit.drawn import Drawn
from rulekit.house import HouseRules

SOURCES = (
    ("2X notes", "http://www.smileylich.com/sfb/rules/rules2x.html"),
    ("Scenario", "http://sfb.mattnet.org/SFBOL/canisters.html"),
)


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower()))


class Footing(StrEnum):
    """What an answer rests on: `STATED`, `BASE`, `RULING` or `NOT_GIVEN`."""

    STATED = "stated"
    BASE = "base game"
    RULING = "ruling"
    NOT_GIVEN = "not given"

    @property
    def meaning(self) -> str:
        return {
            Footing.STATED: "The 2X notes or the Canisters scenario say so.",
            Footing.BASE: "A Star Fleet Battles fact, known to us second-hand. Your own rulebook wins.",
            Footing.RULING: "The text allows several readings, and this book picks one.",
            Footing.NOT_GIVEN: "The text points to something we do not have, so the number comes from you.",
        }[self]


@dataclass(frozen=True)
class Ruling(Worded):
    """A question about a rule, with its answer."""

    question: str
    answer: str
    footing: Footing = Footing.RULING


@dataclass(frozen=True)
class Rule(Worded, Drawn):
    """A rule's words."""

    id: str
    """Its anchor, which is permanent."""
    chapter: str
    title: str
    statement: str
    """Its first sentence must stand alone, since a chapter puts the picture after it."""
    short: str
    """The rule in one line, for tables and the quick reference."""
    example: str
    mistake: str = ""
    """Only one that people would really make."""
    base: str = ""
    """What it was in the base game, where we know."""
    missing: str = ""
    """What the rule points to that is not given."""
    rulings: tuple[Ruling, ...] = ()
    """In a chapter's file, each is a `[[rule.ruling]]`."""
    related: tuple[str, ...] = ()
    """The ids of other rules to link to."""
    words: tuple[str, ...] = ()
    """What a player might call it."""
    see: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Other calculators about it, by id, for search to lead straight to."""
    footing: Footing = Footing.STATED
    """What its statement rests on."""
    section: str = ""
    """The heading that it stands under on the original page. Only a rule whose footing is not "stated" has none."""
    steps: tuple[str, ...] = ()
    """A procedure, which follows the statement."""
    table: tuple[tuple[str | int, ...], ...] = ()
    """Figures that follow the example. The first cell of each row is its heading."""
    reworded: frozenset[str] = field(default=frozenset(), repr=False, kw_only=True)
    """The fields that hold a club's words."""
    original: "Rule | None" = field(default=None, repr=False, kw_only=True)
    """The book's own record, if a club has reworded it."""
    tactics: str = ""
    """What it means at the table."""
    is_new: bool = False
    """The base game has nothing like it. Otherwise an empty `base` means that we do not know the old rule."""

    @property
    def is_restated(self) -> bool:
        """A club has reworded what the rule says, so what the book works out from it may no longer agree."""
        return not self.reworded.isdisjoint(("statement", "steps", "short"))

    @property
    def source(self) -> tuple[str, str]:
        """The original's name with the section, and its address."""
        name, page = SOURCES[self.chapter == "canisters"]
        return f"{name}: {self.section}", f"{page}#:~:text={quote(self.section)}"

    def under(self, house: HouseRules) -> Self:
        """The rule as it reads under these house rules."""
        rulings = tuple(each.under(house) for each in self.rulings)
        return replace(
            super().under(house), rulings=rulings, original=self.original and self.original.under(house)
        )

    def marked(self, name: str, text: str) -> str:
        """A text from the field `name`, for a place that has no tags to say whose words it is."""
        if name in self.reworded:
            return f"Club wording: {text}"
        return f"By the book’s wording: {text}" if self.is_restated else text

    def anchor(self, ruling: Ruling) -> str:
        """For search results. Unlike a rule's id, it changes with the question's wording."""
        return _slug(f"{self.id} {ruling.question}")


@dataclass(frozen=True)
class Term:
    """A glossary entry.

    `forms` are its other spellings, and `rule` is where to read more.
    """

    name: str
    meaning: str
    forms: tuple[str, ...] = ()
    rule: str = ""
    everyday: bool = False
    """It is on every page many times, so it is explained once a page."""

    @property
    def id(self) -> str:
        return _slug(f"term {self.name}")


@dataclass(frozen=True)
class Gap:
    """Something that the texts point to but do not give."""

    id: str
    title: str
    advice: str
    words: tuple[str, ...]


@dataclass(frozen=True)
class Chapter:
    """A chapter, with its rules."""

    id: str
    order: int
    title: str
    summary: str
    rules: tuple[Rule, ...]
    terms: tuple[Term, ...]


@dataclass(frozen=True)
class Reading:
    """One answer to a house rule's question."""

    id: str
    label: str
    condition: str
    """Completes "If ...", to set another reading's result beside an answer."""
    sentence: str = ""
    """The reading with its subject named, for lists that do not show the question."""


@dataclass(frozen=True)
class Switch:
    """One house rule. Its first reading is the book's own."""

    id: str
    question: str
    why: str
    rules: tuple[str, ...]
    readings: tuple[Reading, ...]

    @property
    def others(self) -> dict[str, Reading]:
        """The readings that are not the book's own, as links name them: `last-box:no`."""
        return {f"{self.id}:{each.id}": each for each in self.readings[1:]}

    def in_force(self, house: HouseRules) -> Reading:
        return next(each for each in self.readings if each.id == house.reading(self.id))
