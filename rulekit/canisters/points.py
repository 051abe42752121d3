"""A ship's figures as charts print them, where a slash seldom means a fraction."""

import re
import unicodedata
from fractions import Fraction

from rulekit import numerals
from rulekit.errors import RuleError, quoted

LONGEST = 80
"""No figure is longer, and the patterns below would be slow on a text that is."""

_FOOTNOTE = re.compile(r" ?[*†‡§]+ ?(?=/|$)")
_PAIR = re.compile(r"([\d.,]+) ?/ ?([\d.,]+)")
_FRACTION = re.compile(r"\d+ +(\d+) ?/ ?(\d+)|(1)/([24])|(3)/(4)")
_THREE_PLACES = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,eE])")


def _short(text: str) -> str:
    """With single spaces. Empty if it is too long to be a figure, since its start alone would be another."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST else ""


def has_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.search(_short(text)))


def check_marks(text: str, decimal_marks: str = ".") -> str:
    """Refuses `1.200`, which is 1,200 in much of the world and 1.2 in the rest."""
    if any(mark in decimal_marks for mark in _THREE_PLACES.findall(unicodedata.normalize("NFKC", text))):
        raise RuleError(
            f"{quoted(text)} may be thousands or a decimal. "
            "Write it with no thousands mark and at most two decimal places."
        )
    return text


def _plain(text: str) -> str:
    text = _FOOTNOTE.sub("", _short(text)).replace("\N{FULLWIDTH SOLIDUS}", "/").strip()
    text = re.sub(r"(?<=\d) ?(bpv|pts?\.?|points?)$", "", text, flags=re.IGNORECASE)
    return text if "/" in text else re.sub(r"(?<=\d)[ '’](?=\d{3}\b)", "", text)  # 1 200


def read(text: str) -> Fraction | None:
    """The number in `1 200`, `4*`, `22 1/2` or `2.45E+02`. `30/50` is two numbers, so it gives None."""
    text = _plain(text)
    if re.fullmatch(r"[0-9](\.[0-9]{1,15})?[eE][+-]?[0-9]{1,2}", text):
        return Fraction(text)
    if "/" in text:
        found = _FRACTION.fullmatch(text)
        if not found:
            return None
        numerator, denominator = (int(part) for part in found.groups() if part)
        if numerator >= denominator:
            return None
    return numerals.read(text)


def is_pair(text: str) -> bool:
    return bool(_PAIR.fullmatch(_plain(text))) and read(text) is None


def read_bpv(text: str) -> Fraction | None:
    """The combat BPV. Where a chart gives two, as `125/100`, the first is economic and the second combat."""
    if not is_pair(text):
        return read(text)
    economic, combat = map(read, _plain(text).split("/"))
    return None if economic is None else combat


def read_economic(text: str) -> Fraction | None:
    """The first of two BPVs, or the only one."""
    return read(_plain(text).split("/")[0] if is_pair(text) else text)
