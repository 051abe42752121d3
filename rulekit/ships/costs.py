"""What things cost in the base game. These are second-hand, so a design can override each.

A correction here reaches only new games: see `base_costs.py`.
"""

from fractions import Fraction

from rulekit.numerals import Number

RULE = "energy-allocation"
HALF = Fraction(1, 2)
TOP_SPEED = 31

BY_SIZE_CLASS: dict[str, tuple[Number, ...]] = {
    "life_support": (3, 3 * HALF, 1, HALF, 0),
    "minimum_shields": (2, 1, 1, HALF, HALF),
    "full_shields": (7, 4, 2, 1, 1),
}
"""For size classes 1 to 5."""
FLAT: dict[str, Number] = {
    "fire_control": 1,
    "ew_point": 1,
    "transporter_use": Fraction(1, 5),
    "phaser_1": 1,
    "phaser_2": 1,
    "phaser_3": HALF,
}
LABELS = {
    "life_support": "Life support",
    "minimum_shields": "Minimum shields",
    "full_shields": "Full shields",
    "fire_control": "Fire control",
    "ew_point": "A point of ECM or ECCM",
    "transporter_use": "A transporter use",
    "phaser_1": "A phaser-1 shot",
    "phaser_2": "A phaser-2 shot",
    "phaser_3": "A phaser-3 shot",
}
PHASERS = {"Phaser-1": "phaser_1", "Phaser-2": "phaser_2", "Phaser-3": "phaser_3"}

HEAVY: dict[str, dict[str, Number]] = {
    "Disruptor": {"arm": 2, "overload": 4},
    "Photon": {"arm": 4, "overload": 8, "hold": 1, "hold_overload": 2},
    "Plasma-R": {"arm": 9},
    "Plasma-S": {"arm": 8, "hold": 2},
    "Plasma-G": {"arm": 7, "hold": 1},
    "Plasma-F": {"arm": 5, "hold": 0},
    "Hellbore": {"arm": 6, "overload": 9},
    "Fusion": {"arm": 2, "overload": 4, "suicide": 7},
    "Other": {},
}
"""At 2X a weapon pays all of its arming cost in one turn."""
