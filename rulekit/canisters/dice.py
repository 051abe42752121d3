"""Dice that come out the same whenever they are asked for again."""

import random
from collections.abc import Sequence


def roll(seed: int, purpose: str, dice: int = 1) -> tuple[int, ...]:
    """The same seed and purpose give the same faces, so no reload or undo can reroll them."""
    source = random.Random(f"{seed}:{purpose}")
    return tuple(1 + int(6 * source.random()) for _ in range(dice))  # only random() is stable across Pythons


def placement(seed: int, needed: int, thrown: Sequence[int]) -> list[int]:
    """The players' own direction rolls, and the app's for any that they left out."""
    return [*thrown, *roll(seed, "placement", needed)[len(thrown) :]]
