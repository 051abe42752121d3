"""A ship as it enters the game, and how each of its entries is typed."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rulekit import numerals
from rulekit.canisters import points
from rulekit.canisters.scenario import Budget, options_budget
from rulekit.checks import amount, set_fields, whole
from rulekit.errors import RuleError, quoted
from rulekit.hexes import Hex
from rulekit.numerals import Number
from rulekit.ships import Design, equipment
from rulekit.ships.reading import record

RULE = "canister-setup"
MOST_SHIPS = 100
LONGEST_NAME = 60
MOST_BOXES = 100
MOST_DECK_CREWS = 100


@dataclass(frozen=True)
class Ship:
    """A ship in a game of Canisters.

    With a `design` it brings its sheet, which decides its size class, crews, shuttle boxes and race.

    `player` is 1 or 2, and `bpv` is the combat BPV. `options` is the points spent on Commander's Options, not
    counting Prime Teams. `shuttles` is how many of the `shuttle_boxes` start with a shuttle in them. `hangars` is
    an Andromedan's free hangar space, in Cobras. `hex` is where it starts, if not in its player's start hex.
    """

    name: str
    player: int
    bpv: Number
    options: Number = 0
    prime_teams: int = 0
    size_class: int = 3
    shuttle_boxes: int = 4
    shuttles: int = 0
    deck_crews: int = 2
    is_2x: bool = False
    andromedan: bool = False
    hangars: int = 0
    hex: Hex | None = None
    design: Design | None = None

    def __post_init__(self) -> None:
        if self.design is not None:
            design = record(Design)(self.design)
            set_fields(self, design=design, **from_design(design))
        set_fields(self, **{name: entry.check(getattr(self, name)) for name, entry in ENTRIES.items()})
        if self.shuttles > self.shuttle_boxes:
            boxes = numerals.count(self.shuttle_boxes, "shuttle box")
            raise RuleError(f"Shuttles aboard cannot be more than its {boxes}.", RULE)
        if self.hangars and not self.andromedan:
            raise RuleError("Hangar spaces are for Andromedans only. Mark it Andromedan, or enter 0.", RULE)

    @property
    def budget(self) -> Budget:
        return options_budget(self.bpv, self.options, self.prime_teams)

    @property
    def overspending(self) -> str:
        """How it goes past its 20% for options, as a sentence. Empty if it does not."""
        budget = self.budget
        if budget.legal:
            return ""
        return (
            f"{self.name} spends {numerals.show(budget.spent)} on options and Prime Teams, but 20% of its "
            f"{numerals.show(self.bpv)} BPV is {numerals.show(budget.allowed)}."
        )


def from_design(design: Design) -> dict[str, object]:
    """The entries that a design decides. One with no shuttle boxes may only have left them out."""
    equipped = equipment.equip(design)
    spares = [group for (group, _), index in equipped.option_boxes.items() if index >= len(design.mounts)]
    shuttle_boxes = equipped.design.boxes.get("Shuttle", 0) - spares.count("Shuttle")
    entries: dict[str, object] = {
        "size_class": design.size_class,
        "deck_crews": design.deck_crews,
        "is_2x": True,
        "andromedan": design.race == "Andromedan",
    }
    if shuttle_boxes:
        entries["shuttle_boxes"] = shuttle_boxes
    return entries


@dataclass(frozen=True)
class Entry:
    """One fact about a ship."""

    label: str
    check: Callable[[Any], Any]
    parse: Callable[[str], object]

    def read(self, text: str) -> Any:  # noqa: ANN401 - each entry has its own type
        return self.check(self.parse(text.strip()))


def check_name(name: object, what: str = "The name") -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
    if not name:
        raise RuleError(f"{what} is missing.", RULE)
    if len(name) > LONGEST_NAME:
        raise RuleError(f"{what} can have at most {LONGEST_NAME} characters.", RULE)
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", name):
        raise RuleError(f"{what} has a character that cannot be shown.", RULE)
    return name


def _number(text: str) -> object:
    number = points.read(text)
    return text if number is None else number


def _bpv(text: str) -> object:
    number = points.read_bpv(text)
    return text if number is None else number


def _size_class(text: str) -> object:
    return _number(re.sub(r"^(sc|size class|size|class)[ -]*(?=\d)", "", text, flags=re.IGNORECASE))


def player_number(text: str) -> int | None:
    """The number in `2`, `P2` or `Second player`. A side that goes by a name has none."""
    word = re.sub(r"player|side|team|fleet|^p(?= ?\d)|[\s#:]", "", text.casefold())
    if (number := points.read(word)) is not None:
        return int(number) if number.denominator == 1 else 0
    return {"first": 1, "1st": 1, "one": 1, "second": 2, "2nd": 2, "two": 2}.get(word)


def _check_player(player: object) -> int:
    if isinstance(player, bool) or player not in (1, 2):
        raise RuleError(f"The player must be 1 or 2, not {quoted(player)}.", RULE)
    return 1 if player == 1 else 2


def _points(label: str, least: int, parse: Callable[[str], object]) -> Entry:
    def check(value: Number) -> Number:
        exact = amount(value, label, RULE, least, 10_000)
        if (exact * 100).denominator != 1:
            raise RuleError(f"{label} can have at most two decimal places.", RULE)
        return int(exact) if exact.denominator == 1 else exact

    return Entry(label, check, lambda text: parse(points.check_marks(" ".join(text.split()))))


def _whole(label: str, least: int, most: int, parse: Callable[[str], object] = _number) -> Entry:
    return Entry(label, lambda value: whole(value, label, RULE, least, most), parse)


def _flag(label: str, yes: str, no: str) -> Entry:
    def check(value: object) -> bool:
        if not isinstance(value, bool):
            raise RuleError(f"{label} must be yes or no, not {quoted(value)}.", RULE)
        return value

    words = dict.fromkeys(f"yes y true 1 x ✓ ✔ {yes}".split(), True)
    words |= dict.fromkeys(f"no n false 0 - {no}".split(), False)
    return Entry(label, check, lambda text: words.get(text.casefold(), text))


ENTRIES = {
    "name": Entry("Ship", check_name, str),
    "player": Entry("Player", _check_player, lambda text: player_number(text) or text),
    "bpv": _points("BPV", 1, _bpv),
    "options": _points("Options", 0, _number),
    "prime_teams": _whole("Prime Teams", 0, 80),
    "size_class": _whole("Size class", 1, 7, _size_class),
    "shuttle_boxes": _whole("Shuttle boxes", 0, MOST_BOXES),
    "shuttles": _whole("Shuttles aboard", 0, MOST_BOXES),
    "deck_crews": _whole("Deck crews", 0, MOST_DECK_CREWS),
    "is_2x": _flag("2X", "2x", "0x 1x"),
    "andromedan": _flag("Andromedan", "andromedan", "galactic"),
    "hangars": _whole("Hangar spaces", 0, 25),
    "hex": Entry("Start hex", lambda where: None if where is None else Hex.parse(where), str),
}
REQUIRED = ("name", "player", "bpv")


def read_ship(texts: Mapping[str, str], location: Callable[[str], str], design: Design | None = None) -> Ship:
    """A ship from typed entries, with defaults for the blank ones. `location` says where an entry was typed."""
    values = {}
    for field, entry in ENTRIES.items():
        try:
            if text := texts.get(field, "").strip():
                values[field] = entry.read(text)
            elif field in REQUIRED:
                raise RuleError("This cannot be left blank.", RULE)
        except RuleError as refusal:
            raise RuleError(f"{location(field)}: {refusal}", refusal.rule) from None
    values.setdefault("shuttle_boxes", max(Ship.shuttle_boxes, values.get("shuttles", 0)))
    values.setdefault("andromedan", bool(values.get("hangars")))
    try:
        return Ship(**values, design=design)
    except RuleError as refusal:
        at_fault = "hangars" if values.get("hangars") and not values["andromedan"] else "shuttles"
        raise RuleError(f"{location(at_fault)}: {refusal}", refusal.rule) from None
