"""What can happen in a puzzle. Each step has the rules do the work, and gives a sentence on what they did.

A step takes the table, the side that acts, and the figures that the puzzle gives it. A RuleError is a failure.
"""

from collections.abc import Callable

from rulekit.puzzles.steps import drones, energy, fighting, goals, moving

STEPS: dict[str, Callable[..., str]] = {
    step.__name__.replace("_", "-"): step
    for module in (energy, moving, fighting, drones, goals)
    for step in module.STEPS
}
