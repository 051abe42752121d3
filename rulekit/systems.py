"""The systems that the 2X notes name, with what the notes let us say of each."""

from dataclasses import dataclass

from rulekit.checks import one_of
from rulekit.engines import REACTORS
from rulekit.numerals import Number

__all__ = ["SYSTEMS", "System", "find"]

HITS = ("Phaser", "Drone", "other")
CARGO_ALLOWANCE = 10


@dataclass(frozen=True)
class System:
    """A system that may go in an option box.

    You can describe your own, for `options.fits`.
    """

    name: str
    space: Number | None = None
    """None where it has a box, so is 1 space or more, but its size is not given."""
    weapon: bool = False
    hit: str | None = "other"
    """The damage result that hits it, one of HITS. None if not given."""
    in_hold: str = ""
    """For systems on the Hold's list: what a Hold so fitted is."""
    bpv: Number | None = None
    """Its listed price. The notes give only the reactors'."""


_HOLD_EXTRAS = {
    "Ana": "",
    "Barr": " with 2 boarding parties",
    "Btty-4": "",
    "Cargo": f" with {CARGO_ALLOWANCE} Option Allowance",
    "Comp": "",
    "Hull": "",
    "Intel": "",
    "Lab": "",
    "Mine Rack": "",
    "Null": ", which counts as 3 spaces for Construct",
    "Probe": "",
    "Quar": " with 2 crew or passenger units",
    "Repair": "",
    "Shuttle": "",
    "Scty": "",
    "Trac": "",
    "Tran": "",
    "Works": " with 2 deck crews",
    "Hangar-S": " in place of a shuttle, for Andromedans only",
}
HOLD_BANS = ("Const", "Fab", "Fighters", "Trac-Mech")
_NO_BOX = (
    "Cloaking device",
    "Mauler",
    "Engine doubling",
    "Quadruple control",
    "Sensor, scanner or DamCon box",
    "Legendary officer",
)
_WEAPONS = ("Disruptor", "Photon", "Fusion beam", "Plasma", "Hellbore", "PPD", "Web caster", "Snare", "ESG")
_OTHERS = ("Trac-H", "Trac-HH", "Btty-5 to Btty-9", "FLAGS", "SCTYS")
_UNSURE = ("Ana", "Comp", "Intel", "Works", "Const", "Fab", "Mine Rack")
"""We do not know these well enough to say that no Phaser or Drone result hits them."""


def _plain_box(name: str) -> System:
    hit = None if name in _UNSURE else "other"
    in_hold = name + _HOLD_EXTRAS[name] if name in _HOLD_EXTRAS else ""
    return System(name, hit=hit, in_hold=in_hold)


SYSTEMS = {
    system.name: system
    for system in (
        *(System(name, space=0, weapon=name == "Mauler") for name in _NO_BOX),
        System("SpecSen", hit="Phaser"),
        System("Displacement device", hit=None),
        System("Phaser", weapon=True, hit="Phaser"),
        System("Drone rack", weapon=True, hit="Drone"),
        *(System(name, weapon=True, hit=None) for name in _WEAPONS),
        *(System(name, reactor.space, bpv=reactor.bpv) for name, reactor in REACTORS.items()),
        System("Hold", space=2),
        *(_plain_box(name) for name in (*_HOLD_EXTRAS, *HOLD_BANS, *_OTHERS)),
    )
}
"""The systems that the texts name, by name."""
HOLD_LIST = tuple(system.in_hold for system in SYSTEMS.values() if system.in_hold)
_SPELLINGS = {
    "Cloak": "Cloaking device",
    "Special sensor": "SpecSen",
    "SpecScan": "SpecSen",
    "Shtl": "Shuttle",
}


def find(name: str) -> System:
    """A system by its name, in any letter case."""
    known = one_of(name, [*SYSTEMS, *_SPELLINGS], "The system", "option-mounts")
    return SYSTEMS[_SPELLINGS.get(known, known)]
