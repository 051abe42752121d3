"""Control channels: how many seeking weapons a ship can guide."""

from rulekit.checks import whole
from rulekit.errors import RuleError

CONTROL_MULTIPLE = 3


def base_channels(sensor: int, upgrades: int = 0) -> int:
    """The base game's limit, which is the sensor rating."""
    rule = "seeking-control"
    return whole(sensor, "The sensor rating", rule, most=20) + whole(upgrades, "Upgrades", rule, most=20)


def control_channels(sensor: int, multiple: int = CONTROL_MULTIPLE, upgrades: int = 0) -> int:
    """How many seeking weapons a ship with this sensor rating can guide.

    `upgrades` counts Fire Control Upgrade canisters, each of which adds 1 to the sensor rating.
    """
    rating = base_channels(sensor, upgrades)
    return rating * whole(multiple, "A 2X ship's control multiple", "seeking-control", CONTROL_MULTIPLE, 10)


def free_channels(channels: int, guiding: int) -> int:
    if whole(guiding, "The weapons already guided", "seeking-control") > channels:
        raise RuleError(f"The ship cannot be guiding {guiding}: its limit is {channels}.", "seeking-control")
    return channels - guiding
