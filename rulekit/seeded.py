"""Chance that a seed fixes for good, in every version of Python.

Python promises only that `random()` keeps its sequence under a named seeder. It does not promise
`randint`, `choice` or `sample`, so worksheets and saved games must not rest on those.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")
WORD_BITS = 26


def uniform(seed: int | str) -> Iterator[float]:
    """Endless numbers from 0 up to 1."""
    source = Random(0)
    source.seed(seed, version=2)
    while True:
        yield source.random()


def _words(seed: int | str) -> Iterator[int]:
    """The top 26 bits of each word of the generator. One `random()` holds 27 of one word, then 26 of the next."""
    for number in uniform(seed):
        first, second = divmod(int(number * 2**53), 2**WORD_BITS)
        yield first >> 1
        yield second


class Dice:
    """Makes the draws that Python 3.11's `Random` makes, since released worksheets were drawn with that."""

    def __init__(self, seed: int | str) -> None:
        self._words = _words(seed)

    def randint(self, least: int, most: int) -> int:
        return least + self._below(most - least + 1)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self._below(len(items))]

    def coin(self) -> bool:
        """As `random() < 0.5`, which spends two words."""
        first, _ = next(self._words), next(self._words)
        return first >> (WORD_BITS - 1) == 0

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """As `sample` of them all."""
        pool, drawn = list(items), []
        while pool:
            index = self._below(len(pool))
            drawn.append(pool[index])
            pool[index] = pool[-1]
            pool.pop()
        return drawn

    def _below(self, limit: int) -> int:
        if not 0 < limit < 2**WORD_BITS:
            raise ValueError(f"Dice cannot choose among {limit} things.")
        spare_bits = WORD_BITS - limit.bit_length()
        return next(word >> spare_bits for word in self._words if word >> spare_bits < limit)
