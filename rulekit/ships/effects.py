"""What a scenario does to a ship for the length of one game. None of it enters the design."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effects:
    sensor: int = 0
    """Added to the rating."""
    shield_boxes: int = 0
    """Added to each shield's original strength."""
    natural_ecm: int = 0
    """It affects the ship's own systems too."""
    white_flag: bool = False
    nimble: bool = False
    engineer: bool = False
    failed: tuple[str, ...] = ()
    """The systems with a critical hit."""
    lent_actions: int = 0
    """This turn's deck crew actions that went to the scenario, and not to a swap."""
