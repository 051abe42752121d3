"""Seeking weapons: the drone types, racks, control channels and special sensors.

`name` is a drone's type, such as `XII`. `tech` is `0X`, `1X` or `2X`. `weapon` is `drone` or `plasma`.
"""

# A name that is imported `as` itself is for the book's own code, and is not promised to programs.
from rulekit.drones.catalog import (
    BASE_TYPES as BASE_TYPES,
    SPEED as SPEED,
    TYPES,
    Drone as Drone,
    find,
    impulses_to_impact,
    not_2x as not_2x,
    target_at as target_at,
)
from rulekit.drones.guiding import (
    CONTROL_MULTIPLE as CONTROL_MULTIPLE,
    base_channels as base_channels,
    control_channels,
    free_channels as free_channels,
)
from rulekit.drones.loads import Load as Load, best_load, loaded as loaded, read_load as read_load
from rulekit.drones.racks import (
    FREE_ACTIONS as FREE_ACTIONS,
    RELOAD_SPACES as RELOAD_SPACES,
    deck_crew_actions,
    first_short_turn as first_short_turn,
    rack_holds as rack_holds,
    rack_turns,
    rack_warhead as rack_warhead,
    reload as reload,
    reload_turns as reload_turns,
)
from rulekit.drones.stopping import (
    LOCK_BREAK_ROLLS as LOCK_BREAK_ROLLS,
    MOST_SHOTS as MOST_SHOTS,
    best_targets as best_targets,
    lock_break_odds,
    lock_break_roll as lock_break_roll,
    salvo_odds,
    salvo_through,
)

__all__ = [
    "TYPES",
    "best_load",
    "control_channels",
    "deck_crew_actions",
    "find",
    "impulses_to_impact",
    "lock_break_odds",
    "rack_turns",
    "salvo_odds",
    "salvo_through",
]
