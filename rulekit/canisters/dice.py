"""Dice that come out the same whenever they are asked for again."""

from collections.abc import Sequence
from itertools import islice

from rulekit.seeded import uniform


def roll(seed: int, purpose: str, dice: int = 1) -> tuple[int, ...]:
    """The same seed and purpose give the same faces, so no reload or undo can reroll them."""
    return tuple(1 + int(6 * each) for each in islice(uniform(f"{seed}:{purpose}"), dice))


def placement(seed: int, needed: int, thrown: Sequence[int]) -> list[int]:
    """The players' own direction rolls, and the app's for any that they left out."""
    return [*thrown, *roll(seed, "placement", needed)[len(thrown) :]]


def opening(seed: int, canister: int) -> tuple[int, ...]:
    return roll(seed, f"canister {canister}", 2)


def after_opening(seed: int, canister: int) -> tuple[int, ...]:
    """Two for a critical hit or a wormhole's distance, and one for its direction."""
    return roll(seed, f"after canister {canister}", 3)
