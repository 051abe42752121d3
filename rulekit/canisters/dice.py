"""Dice that come out the same whenever they are asked for again."""

import random


def roll(seed: int, purpose: str, dice: int = 1) -> tuple[int, ...]:
    """The same seed and purpose give the same faces, so no reload or undo can reroll them."""
    source = random.Random(f"{seed}:{purpose}")
    return tuple(1 + int(6 * source.random()) for _ in range(dice))  # only random() is stable across Pythons
