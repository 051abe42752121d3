"""What a player writes on the form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from rulekit import movement, weapons
from rulekit.checks import MOST, one_of, set_fields
from rulekit.numerals import Number
from rulekit.ships.costs import RULE
from rulekit.ships.design import MOST_ENGINES
from rulekit.ships.parts import MOST_OF_A_KIND
from rulekit.ships.reading import amount, flag, list_of, whole, wholes

Entry = TypeVar("Entry")

HOLD = "hold"
MOST_HEAVY = 3 * MOST_OF_A_KIND
"""The ship's own, those in its mounts, and the spares."""
MOST_ENERGY = {"battery": 3 * MOST}
"""The largest ship's batteries hold more than any other line may take."""
SHIELD_LEVELS = ("full", "minimum", "off")
COUNTS = {
    "speed": "Speed",
    "hets": "HETs",
    "impulse_doublings": "Impulse doublings",
    "overburn": "Batteries to overburn",
    "ecm": "ECM",
    "eccm": "ECCM",
    "transporters": "Transporter uses",
}
ENERGIES = {
    "battery": "Energy from batteries",
    "phasers": "Phaser capacitor",
    "reinforcement": "General reinforcement",
    "tractor": "Tractors",
    "damage_control": "Damage control",
    "recharge": "Recharging batteries",
    "other": "Anything else",
}
FLAGS = {
    "em": "Erratic maneuvers",
    "impulse_hex": "One hex from impulse power",
    "fire_control": "Fire control",
    "cloak": "Cloak",
}


@dataclass(frozen=True)
class Allocation:
    """What a player writes on one turn's Energy Allocation form.

    Movement: `speed`, high energy turns in `hets`, erratic maneuvers in `em`, and `impulse_hex` to buy one hex with
    impulse power.

    Power: `doublings` lists how often each warp engine doubles, and `impulse_doublings` is for the impulse engine.
    `battery` is the energy drawn from the batteries, `overburn` the boxes overburned, and `recharge` the energy put
    back.

    Weapons: `phasers` is the energy for the capacitor. `heavy` lists the energy for each heavy weapon, or else
    `"hold"`.

    Shields: `shields` is `full`, `minimum` or `off`. `reinforcement` is the energy in general reinforcement, and
    `specific` lists the energy in each shield's own.

    The rest: `fire_control` and `cloak` are on or off. `ecm` and `eccm` are points, and `transporters` is uses.
    `tractor`, `damage_control` and `other` are energy.

    A list may stop short, and its other entries are then 0.
    """

    speed: int = 0
    hets: int = 0
    em: bool = False
    impulse_hex: bool = False
    doublings: Sequence[int] = ()
    impulse_doublings: int = 0
    battery: Number = 0
    overburn: int = 0
    fire_control: bool = True
    phasers: Number = 0
    heavy: Sequence[Number | str] = ()
    shields: str = "full"
    reinforcement: Number = 0
    specific: Sequence[Number] = ()
    ecm: int = 0
    eccm: int = 0
    cloak: bool = False
    tractor: Number = 0
    transporters: int = 0
    damage_control: Number = 0
    recharge: Number = 0
    other: Number = 0

    def __post_init__(self) -> None:
        checked: dict[str, object] = {}
        for name, label in COUNTS.items():
            checked[name] = whole(getattr(self, name), label, most=movement.MOST_SPEED)
        for name, label in ENERGIES.items():
            checked[name] = amount(getattr(self, name), label, most=MOST_ENERGY.get(name, MOST))
        for name, label in FLAGS.items():
            checked[name] = flag(getattr(self, name), label)
        set_fields(
            self,
            **checked,
            doublings=wholes(self.doublings, "Doublings", 0, 40, MOST_ENGINES),
            heavy=list_of(self.heavy, "Heavy weapons", _weapon_order, MOST_HEAVY),
            shields=one_of(self.shields, SHIELD_LEVELS, "Shields", RULE),
            specific=list_of(self.specific, "Specific reinforcement", _specific_energy, weapons.SHIELDS),
        )


def _weapon_order(given: object) -> Number | str:
    return HOLD if given == HOLD else amount(given, "A weapon’s energy")


def _specific_energy(given: object) -> Number:
    return amount(given, "Specific reinforcement")


def padded(entries: Sequence[Entry], length: int) -> list[Entry | int]:
    """A list on the form may stop short, and the rest are then 0."""
    return [entries[index] if index < len(entries) else 0 for index in range(length)]
