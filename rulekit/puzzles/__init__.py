"""Puzzles: a position, a goal, a few orders to give, and an enemy that replies."""

from rulekit.puzzles.files import catalog, find, read
from rulekit.puzzles.puzzle import Attempt, Puzzle

__all__ = ["Attempt", "Puzzle", "catalog", "find", "read"]
