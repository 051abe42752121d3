"""The weapons that a design lists."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit import drones, weapons
from rulekit.checks import one_of, set_fields
from rulekit.numerals import Number
from rulekit.ships import costs, reading
from rulekit.ships.reading import amount, list_of, whole

MOST_OF_A_KIND = 99
MOST_RACK_SPACES = 24
MOST_SHOTS = 32
"""In a turn, for one weapon."""


@dataclass(frozen=True)
class Weapon:
    """A heavy weapon. A cost that you leave out is the base game's.

    `kind` is `Disruptor`, `Photon`, `Plasma-R`, `Plasma-S`, `Plasma-G`, `Plasma-F`, `Hellbore`, `Fusion` or
    `Other`. `arm`, `overload` and `hold` are each the energy in all, and an `Other` needs its own. One that
    `stores` energy takes any amount up to that, over several turns, and fires with any part of it. `shots` is how
    often it fires in a turn.
    """

    kind: str
    name: str = ""
    arm: Number | None = None
    overload: Number | None = None
    hold: Number | None = None
    stores: Number | None = None
    shots: int = 1

    def __post_init__(self) -> None:
        set_fields(
            self,
            kind=one_of(self.kind, costs.HEAVY, "A heavy weapon", "arming"),
            name=reading.name(self.name, "A weapon’s name") if self.name else "",
            shots=whole(self.shots, "A weapon’s shots in a turn", 1, MOST_SHOTS),
        )
        figures: dict[str, tuple[str, Number]] = {
            "arm": ("A weapon’s arming cost", 0),
            "overload": ("A weapon’s overload cost", costs.HALF),
            "hold": ("A weapon’s holding cost", 0),
            "stores": ("The energy that a weapon stores", costs.HALF),
        }
        for field, (what, least) in figures.items():
            given = getattr(self, field)
            if given is not None:
                set_fields(self, **{field: amount(given, what, least, 40)})

    @property
    def label(self) -> str:
        return self.name or self.kind

    @property
    def capacity(self) -> Number:
        """The energy that it keeps from turn to turn. 0 for a weapon that is armed for one shot."""
        return self.stores or (weapons.DISRUPTOR_CAPACITOR if self.kind == "Disruptor" else 0)

    @property
    def is_plasma(self) -> bool:
        return self.kind.startswith("Plasma")


@dataclass(frozen=True)
class Phaser:
    """Phasers of a kind that the book lacks. `cost` is the energy for a shot, and each fires `shots` in a turn."""

    name: str
    boxes: int
    cost: Number
    shots: int = 1

    def __post_init__(self) -> None:
        set_fields(self, name=reading.name(self.name, "A phaser’s name"))
        set_fields(
            self,
            boxes=whole(self.boxes, f"{self.name} boxes", most=MOST_OF_A_KIND),
            cost=amount(self.cost, f"The energy for a {self.name} shot", most=20),
            shots=whole(self.shots, f"A {self.name}’s shots in a turn", 1, MOST_SHOTS),
        )


@dataclass(frozen=True)
class Rack:
    """A drone rack. `load` names each drone in it.

    The rack reloads whatever is missing from its load, in that order.
    """

    spaces: Number
    load: Sequence[str] = ()

    def __post_init__(self) -> None:
        set_fields(self, spaces=amount(self.spaces, "A rack’s spaces", costs.HALF, MOST_RACK_SPACES))
        set_fields(self, load=list_of(self.load, "A rack’s drones", lambda each: drones.find(each).name, 48))
