"""What can happen to a ship. Boxes, shields, weapons and racks are numbered from 1."""

from rulekit.events import Event, types_in
from rulekit.ships.events.damage import Adjust, Damage, Hit, Internals, OtherInternals, Repair, RepairShield
from rulekit.ships.events.refit import Refit
from rulekit.ships.events.turn import Allocate, EndTurn, Swap
from rulekit.ships.events.using import (
    RESERVE_USES,
    FireHeavy,
    FirePhaser,
    HetBonus,
    Launch,
    Reserve,
    Tractor,
    Transport,
    shots,
)

__all__ = [
    "RESERVE_USES",
    "TYPES",
    "Adjust",
    "Allocate",
    "Damage",
    "EndTurn",
    "Event",
    "FireHeavy",
    "FirePhaser",
    "HetBonus",
    "Hit",
    "Internals",
    "Launch",
    "OtherInternals",
    "Refit",
    "Repair",
    "RepairShield",
    "Reserve",
    "Swap",
    "Tractor",
    "Transport",
    "shots",
]

TYPES = types_in(globals())
BEFORE_LOCKING_IN = (Allocate, Swap)
AT_ANY_TIME = (Adjust, Damage, OtherInternals, Refit, Repair, RepairShield)
"""The rest come only after the turn's allocation is locked in."""
