"""Reads an answer as a person types it, and says whether it is a given number."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rulekit import numerals
from rulekit.numerals import Number
from rulekit.practice.words import in_figures, is_doubtful

_FIGURE = r"[-−]?(?:[.,]?\d|[¼-¾⅐-⅞])(?:[\d.,/ ¼-¾⅐-⅞]*[\d¼-¾⅐-⅞])?"

FINEST_STEP = Fraction(1, 10**9)
"""A computer's last digits are noise: it gives 5/6 as 0.8333333333333334."""


@dataclass(frozen=True)
class Typed:
    """`step` is the size of the last decimal place typed, or 0 if the number is meant exactly."""

    value: Fraction
    step: Fraction = Fraction(0)

    def means(self, number: Number) -> bool:
        """A decimal may stand for a number that it rounds or cuts short, such as 6.67 or 6.66 for 20/3.

        Cutting short must leave two digits, since 2% is far from 2.78%. Nothing rounds to nothing.
        """
        if not (self.step and self.value):
            return self.value == number
        is_rounded = abs(self.value - number) * 2 <= max(self.step, FINEST_STEP)
        is_cut_short = 0 < number - self.value < self.step and self.value >= 10 * self.step
        return is_rounded or is_cut_short


def readings(text: str, chance: bool = False) -> list[Typed]:
    """What the text may mean. Empty if it holds no number, more than one, or one in doubt."""
    text = in_figures(text[:200]).rpartition("=")[2]
    text = re.sub(r"\((?:about )?[\d.,]+%?\)\W*$", "", text) if re.match(r"[^(]*\d", text) else text
    found = re.findall(_FIGURE, text)
    if len(found) != 1 or is_doubtful(text):
        return []
    options = []
    for spelling in {found[0], found[0].replace(",", ".")}:  # 6,667 may be thousands or a decimal
        if (value := numerals.read(spelling)) is not None:
            decimals = re.search(r"\.(\d+)$", spelling)
            step = Fraction(1, 10 ** len(decimals[1])) if decimals else Fraction(0)
            if chance and "/" not in spelling and (re.search("%|per ?cent", text) or value > 1):
                options.append(Typed(value / 100, (step or 1) / Fraction(100)))
            else:  # one decimal place is too coarse for a chance
                options.append(Typed(value, step if not chance or step <= Fraction(1, 100) else Fraction(0)))
    return options
