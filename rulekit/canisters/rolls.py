"""The players' own direction rolls, as they type them."""

import re
import unicodedata

from rulekit.errors import RuleError, quoted


def read_rolls(text: str) -> list[int]:
    """Each digit is one die, so `312` is the same as `3, 1, 2`. A phone's number pad may have no space."""
    dice = re.sub(r"[\s,;+&]|and", "", unicodedata.normalize("NFKC", text))
    if wrong := re.search("[^1-6]", dice):
        raise RuleError(f"A direction roll is 1 to 6, not {quoted(wrong[0])}.", "canister-placement")
    return [int(die) for die in dice]
