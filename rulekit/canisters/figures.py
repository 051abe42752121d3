"""The figures of a game that the book knows only second-hand, or by its own ruling.

A game keeps those that it began with, so a later correction does not change what was played.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from rulekit.canisters import recovery, results, scenario
from rulekit.checks import amount, set_fields, whole
from rulekit.errors import RuleError
from rulekit.house import HouseRules

TOTALS = range(2, 13)
LONGEST_WAVE = 100


@dataclass(frozen=True)
class Figures:
    canisters: int
    action: int
    """The impulses of a deck crew action."""
    critical_hits: Sequence[str]
    """What fails on each total of two dice, from 2 to 12. Empty for no effect."""
    wave: Sequence[Fraction]
    """A gravity wave's strength at each radius, until it fades."""

    def __post_init__(self) -> None:
        hits, wave = self.critical_hits, self.wave
        are_texts = isinstance(hits, list | tuple) and all(isinstance(each, str) for each in hits)
        if not are_texts or len(hits) != len(TOTALS):
            raise RuleError(f"“critical_hits” must be a list of {len(TOTALS)} texts.")
        if not all(each.isprintable() for each in hits):
            raise RuleError("A critical hit has a character that cannot be shown.")
        if not isinstance(wave, list | tuple) or len(wave) > LONGEST_WAVE:
            raise RuleError(f"“wave” must be a list of at most {LONGEST_WAVE} numbers.")
        normalized = {
            "canisters": whole(self.canisters, "The number of canisters", "", most=scenario.MOST_CANISTERS),
            "action": whole(self.action, "The impulses of an action", "", 1),
            "critical_hits": tuple(hits),
            "wave": tuple(amount(each, "A wave’s strength", "") for each in wave),
        }
        set_fields(self, **normalized)

    @classmethod
    def current(cls, total_bpv: Fraction, house: HouseRules) -> Self:
        """As the book has them now."""
        return cls(
            scenario.count(total_bpv),
            recovery.ACTION,
            [results.critical_hit(total) or "" for total in TOTALS],
            [results.wave_strength(radius, house) for radius in range(results.wave_fades_at(house))],
        )

    def critical_hit(self, roll: int) -> str:
        return self.critical_hits[TOTALS.index(results.two_dice(roll, "critical-hit"))]

    def wave_strength(self, radius: int) -> Fraction:
        return self.wave[radius] if radius < len(self.wave) else Fraction()
