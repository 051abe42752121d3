"""The set-up form as it has been typed so far. The browser keeps it."""

import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import lru_cache, partial
from itertools import count
from typing import Self

from rulekit import HouseRules, RuleError, canisters
from rulekit.canisters import FleetList, Setup, Ship, dice, points, scenario
from rulekit.canisters.rolls import read_rolls
from rulekit.canisters.setup import PLAYERS, total_bpv
from rulekit.canisters.ships import ENTRIES, LONGEST_NAME, MOST_SHIPS, read_ship
from rulekit.errors import quoted
from rulekit.numerals import show
from rulekit.saving import within
from rulekit.ships import Design, sharing
from widgets.pages.journal import forms
from widgets.pages.journal.forms import Fields, as_text

LONGEST_ENTRY = sharing.LONGEST_CODE
HEX_LIST = " ".join(map(str, canisters.ASTEROID_HEXES))


BLANK = {field.name: "" if field.default is MISSING else as_text(field.default) for field in fields(Ship)}
"""A row's `design` is the code that a link to the ship would have."""

design_in = lru_cache(MOST_SHIPS)(sharing.from_code)


@dataclass(frozen=True)
class Draft:
    ships: Sequence[Fields] = ({**BLANK, "player": "1"}, {**BLANK, "player": "2"})
    first: str = ""
    second: str = ""
    rolls: str = ""
    hexes: str = HEX_LIST
    tracking: str = "yes"
    seed: str = "0"
    extra_options: str = ""

    @classmethod
    def read(cls, sent: object) -> Self:
        """Keeps what it can, so that a damaged draft never blocks a new game."""
        if sent is None:
            return cls()
        form = forms.read(sent, LONGEST_ENTRY)
        rows = [row for row in forms.rows(form, "ships", BLANK) if row["player"] in ("1", "2")]
        names = [field.name for field in fields(cls) if field.name != "ships"]
        return cls(rows[:MOST_SHIPS], **{name: form[name] for name in names if name in form})

    @property
    def form(self) -> Fields:
        others = {name: text for name, text in vars(self).items() if name != "ships"}
        return forms.with_rows(others, "ships", self.ships)

    def with_fleet(self, fleet: Sequence[Ship]) -> Self:
        def row(ship: Ship) -> Fields:
            return {name: as_text(value) for name, value in vars(ship).items()}

        return replace(self, ships=list(map(row, fleet)))

    def with_sheet(self, design: Design, player: int) -> Self:
        """It takes the place of a row that is still blank. A second ship of the same name gets a number."""
        if player not in (1, 2):
            raise RuleError("A ship joins the first player’s fleet or the second’s.")
        taken = {row["name"].strip().casefold() for row in self.ships}
        numbered = (f"{design.name[: LONGEST_NAME - 4]} {n}" if n > 1 else design.name for n in count(1))
        row = BLANK | {
            "name": next(name for name in numbered if name.casefold() not in taken),
            "player": str(player),
            "bpv": show(design.bpv) if design.bpv else "",
            "design": sharing.to_code(design),
        }
        rows = list(self.ships)
        blank = BLANK | {"player": str(player)}
        if blank in rows:
            rows[rows.index(blank)] = row
        elif len(rows) < MOST_SHIPS:
            rows.append(row)
        else:
            raise RuleError(f"A game can have at most {MOST_SHIPS} ships.", "canister-setup")
        return replace(self, ships=sorted(rows, key=lambda each: each["player"]))

    def with_list(self, found: FleetList) -> Self:
        """New ships need a new agreement on options. Sides that the list only numbers keep their names."""
        first, second = found.players if any(found.players) else (self.first, self.second)
        return replace(self.with_fleet(found.ships), first=first, second=second, extra_options="")

    @property
    def paired_bpvs(self) -> list[tuple[str, str]]:
        """Each BPV typed as economic/combat, with the figure that is used."""
        pairs = dict.fromkeys(row["bpv"].strip() for row in self.ships if points.is_pair(row["bpv"]))
        return [(text, show(ENTRIES["bpv"].read(text))) for text in pairs]

    @property
    def typed_rolls(self) -> list[int]:
        return read_rolls(self.rolls)

    def fleet(self) -> list[Ship]:
        """Rows with no name and no points are passed over, and a ship with no name is given one."""
        ships = []
        for number, row in enumerate(self.ships, 1):
            if _is_empty(row):
                continue
            name = row["name"].strip() or f"Ship {number}"
            with within(f"{quoted(name)}:"):
                design = design_in(row["design"]) if row["design"] else None
            ships.append(read_ship({**row, "name": name}, partial(_field_label, name), design))
        return ships

    def setup(self, house: HouseRules) -> Setup:
        ships, hexes, typed = self.fleet(), scenario.read_hexes(self.hexes), self.typed_rolls
        seed = int(self.seed) if re.fullmatch("[0-9]{1,9}", self.seed) else 0
        needed = scenario.rolls_needed(canisters.count(total_bpv(ships)), hexes)
        rolls = dice.placement(seed, needed, typed)
        players = self.first.strip() or PLAYERS[0], self.second.strip() or PLAYERS[1]
        return Setup(
            ships, rolls, players, house, hexes, self.tracking == "yes", seed, self.extra_options == "yes"
        )


def _is_empty(row: Fields) -> bool:
    has_words = any(row[name].strip() for name in ("name", "bpv", "design"))
    has_points = any(row[name].strip("0 ") for name in ("options", "prime_teams"))
    return not has_words and not has_points


def _field_label(name: str, field: str) -> str:
    return f"{quoted(name)}, {ENTRIES[field].label}"
