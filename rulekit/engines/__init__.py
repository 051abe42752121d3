"""Power: engine doubling and its planners, reactors and batteries.

A burn is one engine's turn, with `energy`, `damage` and `boxes_left`. A plan has `burns`, `doublings`, `energy` and
`damage`.
"""

# A name that is imported `as` itself is for the book's own code, and is not promised to programs.
from rulekit.engines.batteries import BATTERY_SIZES as BATTERY_SIZES, battery_bank
from rulekit.engines.doubling import (
    DOUBLING as DOUBLING,
    MOST_BOXES as MOST_BOXES,
    Burn as Burn,
    double,
    expendable as expendable,
    ladder,
    max_doublings,
)
from rulekit.engines.plans import (
    MOST_ENGINES as MOST_ENGINES,
    MOST_TURNS as MOST_TURNS,
    Plan as Plan,
    bargains as bargains,
    best_plan,
    cheapest,
    follow_plan,
    steady_plan,
)
from rulekit.engines.reactors import (
    REACTORS,
    Reactor as Reactor,
    reactor_mix,
    unavailable_reactors as unavailable_reactors,
)
from rulekit.engines.schedules import (
    PLANNED_BOXES as PLANNED_BOXES,
    PLANNED_ENGINES as PLANNED_ENGINES,
    PLANNED_TURNS as PLANNED_TURNS,
    Schedule as Schedule,
    cheapest_plan,
)

__all__ = [
    "REACTORS",
    "battery_bank",
    "best_plan",
    "cheapest",
    "cheapest_plan",
    "double",
    "follow_plan",
    "ladder",
    "max_doublings",
    "reactor_mix",
    "steady_plan",
]
