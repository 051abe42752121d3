"""A ship's figures as charts print them, where a slash seldom means a fraction."""

import re
from fractions import Fraction

from rulekit import numerals

_FOOTNOTE = re.compile(r"\s*[*†‡§]+\s*(?=/|$)")
_PAIR = re.compile(r"([\d.,]+) ?/ ?([\d.,]+)")
_FRACTION = re.compile(r"\d+ +(\d+) ?/ ?(\d+)|(1)/([24])|(3)/(4)")


def has_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.search(text))


def _plain(text: str) -> str:
    text = " ".join(_FOOTNOTE.sub("", text[:80]).replace("\N{FULLWIDTH SOLIDUS}", "/").split())
    text = re.sub(r"(?<=\d) ?(bpv|pts?\.?|points?)$", "", text, flags=re.IGNORECASE)
    return text if "/" in text else re.sub(r"(?<=\d)[ '’](?=\d{3}\b)", "", text)  # 1 200


def read(text: str) -> Fraction | None:
    """The number in `1 200`, `4*`, `22 1/2` or `2.45E+02`. `30/50` is two numbers, so it gives None."""
    text = _plain(text)
    if re.fullmatch(r"[0-9](\.[0-9]{1,15})?[eE][+-]?[0-9]{1,2}", text):
        return Fraction(text)
    if "/" in text:
        parts = [int(part) for part in found.groups() if part] if (found := _FRACTION.fullmatch(text)) else []
        if not parts or parts[0] >= parts[1]:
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
