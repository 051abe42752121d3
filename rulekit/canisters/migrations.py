"""Brings a game that an earlier release saved up to the newest format.

The figures here are those that releases 1 and 2 played with. They are facts about old games: never correct them.
"""

from fractions import Fraction
from typing import Any

from rulekit import saving
from rulekit.canisters.ships import Ship
from rulekit.house import HouseRules
from rulekit.numerals import round_half_up

_CRITICAL_HITS = [
    "active fire control",
    "batteries",
    "transporters",
    "labs",
    "",
    "",
    "",
    "tractors",
    "a shuttle bay",
    "maneuvering",
    "warp control",
]
_TENTHS = "100 90 81 73 66 59 53 48 43 39 35 31 28 25 23 21 19 17 15 14 12 11 10 9 8 7 6 5 4 3 2 1"
_WAVES = {"one-a-hex": list(range(10, 0, -1)), "tenth": [Fraction(int(n), 10) for n in _TENTHS.split()]}


def to_version_3(setup: dict[str, Any], ships: list[Ship]) -> dict[str, Any]:
    """The set-up of a version 1 or 2 game. Version 2 added only `extra_options`, which may be left out."""
    house = saving.house_of_release_2(setup.get("house", "default"))
    points = sum(Fraction(ship.bpv + ship.options + 25 * ship.prime_teams) for ship in ships)
    figures = {
        "canisters": round_half_up(Fraction(points, 30)),
        "action": 32,
        "critical_hits": _CRITICAL_HITS,
        "wave": _WAVES[HouseRules.parse(house).gravity_wave_decay],
    }
    return setup | {"house": house, "figures": figures}
