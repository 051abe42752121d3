"""The readings that a table agrees on where the texts are unclear. Their wording is in book/text."""

from dataclasses import dataclass, fields, replace
from typing import Any, Literal, Self, get_args

from rulekit.checks import one_of
from rulekit.errors import RuleError, quoted

RULE = "house-rules"


@dataclass(frozen=True)
class HouseRules:
    """One field for each house rule. The defaults are the book's own readings.

    `rulekit.book.switches()` gives the question that each field answers, and what each reading means.
    """

    flagship_ties: Literal["defender", "reroll", "attacker"] = "defender"
    tractor_rounding: Literal["exact", "down", "nearest"] = "exact"
    last_box: bool = True
    odd_shields: Literal["up", "down"] = "up"
    plasma_lock_on: Literal["not-improved", "as-printed"] = "not-improved"
    ew_cap: bool = False
    first_player_start: Literal["as-printed", "0201-C", "4201-E"] = "as-printed"
    lost_canisters: Literal["out-of-play", "drift"] = "out-of-play"
    gravity_wave_decay: Literal["one-a-hex", "tenth"] = "one-a-hex"
    shattered_universe: bool = False
    reactor_warp: bool = False

    def __post_init__(self) -> None:
        for switch, readings in _READINGS.items():
            value = getattr(self, _field(switch))
            # The type matters, since 1 == True.
            if not any(type(value) is type(each) and value == each for each in readings.values()):
                allowed = " or ".join(map(repr, readings.values()))
                raise RuleError(f"The house rule {switch} must be {allowed}, not {quoted(value)}.", RULE)

    def reading(self, switch: str) -> str:
        """The reading in force, as links name it: `reading("last-box")` is "yes"."""
        value = getattr(self, _field(switch))
        return next(name for name, each in _READINGS[switch].items() if each == value)

    def with_reading(self, switch: str, reading: str) -> Self:
        switch = one_of(switch, _READINGS, "A house rule", RULE)
        reading = one_of(reading, _READINGS[switch], f"The house rule {switch}", RULE)
        return replace(self, **{_field(switch): _READINGS[switch][reading]})

    @classmethod
    def parse(cls, text: str) -> Self:
        """House rules from the text in a link, such as `last-box:no,odd-shields:down` or `default`.

        It is the inverse of `str`.
        """
        house = cls()
        if not isinstance(text, str) or len(text) > 1000:
            raise RuleError("These house rules cannot be read.", RULE)
        for part in text.split(","):
            if part.strip() not in ("", "default"):
                switch, _, reading = part.partition(":")
                house = house.with_reading(switch, reading)
        return house

    @property
    def changes(self) -> tuple[str, ...]:
        """The readings that are not the book's own, such as `last-box:no`."""
        changed = [switch for switch in _READINGS if self.reading(switch) != DEFAULT.reading(switch)]
        return tuple(f"{switch}:{self.reading(switch)}" for switch in changed)

    @property
    def in_full(self) -> str:
        """Every reading, for a save, which must not change if the book changes its own."""
        return ",".join(f"{switch}:{self.reading(switch)}" for switch in _READINGS)

    def __str__(self) -> str:
        return ",".join(self.changes) or "default"


def _field(switch: str) -> str:
    return switch.replace("-", "_")


def _readings(annotation: object) -> dict[str, Any]:
    """A field's values, by the names that links give them."""
    if annotation is bool:
        return {"yes": True, "no": False}
    return {name: name for name in get_args(annotation)}


_READINGS = {field.name.replace("_", "-"): _readings(field.type) for field in fields(HouseRules)}

DEFAULT = HouseRules()
