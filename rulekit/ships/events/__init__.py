"""The module of a sheet's events.

The event `fire-phaser` in a save is the class `FirePhaser`, and its fields are the arguments.

Boxes, shields, weapons and racks are numbered from 1.
"""

from rulekit.events import Event, types_in
from rulekit.ships.events.damage import Adjust, Count, Damage, Hit, Internals, OtherInternals
from rulekit.ships.events.firing import FireHeavy, FirePhaser, Launch, SeekerGone, shots
from rulekit.ships.events.refit import Refit
from rulekit.ships.events.repairing import Repair, RepairShield, StartRepair
from rulekit.ships.events.turn import Allocate, EndTurn, Swap
from rulekit.ships.events.using import RESERVE_USES, Cloak, HetBonus, Reserve, Tractor, Transport

__all__ = [
    "RESERVE_USES",
    "TYPES",
    "Adjust",
    "Allocate",
    "Cloak",
    "Count",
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
    "SeekerGone",
    "StartRepair",
    "Swap",
    "Tractor",
    "Transport",
    "shots",
]

TYPES = types_in(globals())
BEFORE_LOCKING_IN = (Allocate, Swap)
AT_ANY_TIME = (Adjust, Count, Damage, OtherInternals, Refit, Repair, RepairShield, SeekerGone, StartRepair)
"""The rest come only after the turn's allocation is locked in."""
