"""The 2X rules and the Canisters scenario, as exact functions. One module a chapter."""

from rulekit.errors import RuleError
from rulekit.hexes import Hex
from rulekit.house import HouseRules

__all__ = ["Hex", "HouseRules", "RuleError"]
