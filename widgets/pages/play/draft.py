"""The set-up form as it has been typed so far. The browser keeps it."""

import re
from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields, replace
from functools import partial
from typing import Any, Self

from rulekit import HouseRules, RuleError, canisters
from rulekit.canisters import FleetList, Setup, Ship, dice, points, scenario
from rulekit.canisters.rolls import read_rolls
from rulekit.canisters.setup import PLAYERS, total_bpv
from rulekit.canisters.ships import ENTRIES, MOST_SHIPS, read_ship
from rulekit.errors import quoted
from rulekit.numerals import show

Row = dict[str, str]
HEX_LIST = " ".join(map(str, canisters.ASTEROID_HEXES))


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None or value is MISSING else str(value)


BLANK = {field.name: as_text(field.default) for field in fields(Ship)}


@dataclass(frozen=True)
class Draft:
    ships: Sequence[Row] = ({**BLANK, "player": "1"}, {**BLANK, "player": "2"})
    first: str = ""
    second: str = ""
    rolls: str = ""
    hexes: str = HEX_LIST
    tracking: str = "yes"
    seed: str = "0"
    extra_options: str = "no"

    @classmethod
    def read(cls, sent: Any) -> Self:  # noqa: ANN401 - whatever the browser had stored
        """Keeps what it can, so that a damaged draft never blocks a new game."""
        sent = sent if isinstance(sent, dict) else {}
        draft = cls(**{f.name: sent[f.name] for f in fields(cls)[1:] if isinstance(sent.get(f.name), str)})
        if not isinstance(rows := sent.get("ships"), list):
            return draft
        if len(rows) > MOST_SHIPS:
            raise RuleError(f"A game can have at most {MOST_SHIPS} ships.")
        rows = [row for row in rows if isinstance(row, dict) and row.get("player") in ("1", "2")]
        return replace(
            draft, ships=[{key: as_text(row.get(key, BLANK[key])) for key in BLANK} for row in rows]
        )

    def with_fleet(self, fleet: Sequence[Ship]) -> Self:
        def row(ship: Ship) -> Row:
            costs = {"bpv": show(ship.bpv), "options": show(ship.options)}
            return {key: as_text(value) for key, value in vars(ship).items()} | costs

        return replace(self, ships=list(map(row, fleet)))

    def with_list(self, found: FleetList) -> Self:
        """New ships need a new agreement on options. Sides that the list only numbers keep their names."""
        first, second = found.players if any(found.players) else (self.first, self.second)
        return replace(self.with_fleet(found.ships), first=first, second=second, extra_options="no")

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
            if (row["name"] + row["bpv"]).strip() or (row["options"] + row["prime_teams"]).strip("0 "):
                name = row["name"].strip() or f"Ship {number}"
                ships.append(read_ship({**row, "name": name}, partial(_place, name)))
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


def _place(name: str, field: str) -> str:
    return f"{quoted(name)}, {ENTRIES[field].label}"
