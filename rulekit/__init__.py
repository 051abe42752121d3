"""House rules, hexes and refusals. The rules themselves are exact functions, in one module for each chapter.

Wherever a function takes `house`, that is a `HouseRules`, and defaults to the book's own readings. `distance` is a
range in hexes.
"""

from rulekit.errors import RuleError
from rulekit.hexes import Hex
from rulekit.house import HouseRules

__all__ = ["Hex", "HouseRules", "RuleError"]
