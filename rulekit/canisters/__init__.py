"""The Canisters scenario: its rules as functions, and a game as a set-up and a list of events.

`roll` is the total of two dice.
"""

from rulekit.canisters import events
from rulekit.canisters.clock import Time
from rulekit.canisters.fleets import FleetList, read_fleet, read_fleet_list
from rulekit.canisters.game import Game
from rulekit.canisters.recovery import hangar_room, timeline
from rulekit.canisters.results import (
    Result,
    chance_within,
    critical_hit,
    lasts_through,
    pull_impulses,
    wave_strength,
    wormhole,
)
from rulekit.canisters.saves import load, save
from rulekit.canisters.scenario import ASTEROID_HEXES, count, options_budget, place, separated, starts
from rulekit.canisters.setup import Setup
from rulekit.canisters.ships import Ship
from rulekit.canisters.victory import score, winner

__all__ = [
    "ASTEROID_HEXES",
    "FleetList",
    "Game",
    "Result",
    "Setup",
    "Ship",
    "Time",
    "chance_within",
    "count",
    "critical_hit",
    "events",
    "hangar_room",
    "lasts_through",
    "load",
    "options_budget",
    "place",
    "pull_impulses",
    "read_fleet",
    "read_fleet_list",
    "save",
    "score",
    "separated",
    "starts",
    "timeline",
    "wave_strength",
    "winner",
    "wormhole",
]
