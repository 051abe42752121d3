"""The module of a game's events.

The event `pick-up` in a save is the class `PickUp`, and its keys are the arguments.
"""

from rulekit.canisters.events.bays import Adjust, DestroyBox, DestroyCanisterBox, LandShuttle, LaunchShuttle
from rulekit.canisters.events.fates import Capture, Destroy, Disengage
from rulekit.canisters.events.handling import Analyze, PickUp, StopWork, Stow
from rulekit.canisters.events.moving import Face, MoveCanister, MoveShip, Track
from rulekit.canisters.events.opening import CriticalHit, Open, Repair, Wormhole
from rulekit.canisters.events.sheets import OnSheet
from rulekit.canisters.events.time import Advance
from rulekit.events import Event, types_in

__all__ = [
    "Adjust",
    "Advance",
    "Analyze",
    "Capture",
    "CriticalHit",
    "Destroy",
    "DestroyBox",
    "DestroyCanisterBox",
    "Disengage",
    "Event",
    "Face",
    "LandShuttle",
    "LaunchShuttle",
    "MoveCanister",
    "MoveShip",
    "OnSheet",
    "Open",
    "PickUp",
    "Repair",
    "StopWork",
    "Stow",
    "Track",
    "Wormhole",
]

TYPES = types_in(globals())
