"""Finds every figure in a rule's words, however it is written."""

import re
from fractions import Fraction

from rulekit import numerals

CARDINALS = "zero one two three four five six seven eight nine ten eleven twelve"
WORDS = {word: value for value, word in enumerate(CARDINALS.split())}
WORDS |= {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "hundred": 100, "dozen": 12}
WORDS |= {"once": 1, "twice": 2, "thrice": 3, "single": 1, "triple": 3, "quadruple": 4}
WORDS |= {"first": 1, "second": 2, "third": 3, "fourth": 4, "quarter": 4, "fifth": 5, "sixth": 6, "tenth": 10}
WORDS |= dict.fromkeys(("half", "halves", "½"), Fraction(1, 2)) | {"⅓": Fraction(1, 3), "¼": Fraction(1, 4)}

FIGURE = re.compile(
    rf"""(?P<number>[−+]?(?!0\d)\d+(?:[./]\d+|[⅓⅔])?)(?:th)?(?!\w)  # 11, −2, 22.5, 7/12, 6⅔, 19th
    | (?P<word>(?i:\b(?:{"|".join(WORDS)})\b))
    | \w*\d(?:\w|\.\d)*  # names with a digit: 2X, A3R, P3.11, 1d6, 0505
    | \bX[IV]+\b(?:-M|-Exo)?  # drone types
    | (?:(?<=facing\ )|(?<=heading\ )|(?<=\())[A-F]\b  # directions
    """,
    re.VERBOSE,
)


def figures_in(text):
    """Numbers by their value, and names as they are written. "A third" gives 3, as "the third" does."""
    return [
        numerals.read(found["number"]) if found["number"] else WORDS.get(found[0].lower(), found[0])
        for found in FIGURE.finditer(text)
    ]
