"""Option boxes: what each takes, what that costs, and how long a swap lasts.

`mount` is a name in `MOUNTS`. `tech` is the system's level: `0X`, `1X` or `2X`.
"""

# A name that is imported `as` itself is for the book's own code, and is not promised to programs.
from rulekit.options.costs import (
    SWAP_MULTIPLIER as SWAP_MULTIPLIER,
    allowance_left as allowance_left,
    cost,
    left_after as left_after,
    swap_actions,
    swap_turns,
)
from rulekit.options.fittings import (
    Fitting as Fitting,
    check_refit as check_refit,
    check_swap as check_swap,
    refit_cost as refit_cost,
    with_cargo as with_cargo,
)
from rulekit.options.mounts import (
    ACCESS as ACCESS,
    MOUNTS,
    RACES as RACES,
    TECH_MULTIPLIERS as TECH_MULTIPLIERS,
    VARIANT_RACES as VARIANT_RACES,
    VARIANT_SPACES as VARIANT_SPACES,
    Mount as Mount,
    Verdict as Verdict,
    fits,
)

__all__ = ["MOUNTS", "cost", "fits", "swap_actions", "swap_turns"]
