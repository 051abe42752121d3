"""Turns numbers written in words into figures: "three and a half" into "3 1/2"."""

import re
from difflib import get_close_matches


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * n for n, word in enumerate(words.split())}


_ONES = _numbered("one two three four five six seven eight nine", 1)
_TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ALONE = {"zero": 0, "none": 0, "once": 1, "twice": 2}
_VALUES = _ONES | _TEENS | _TENS | _ALONE
_PARTS = {"half": 2, "halve": 2, "quarter": 4} | _numbered(
    "third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth",
    3,
)
_NUMBER_WORDS = [*_VALUES, *_PARTS, "hundred", "thousand", "million", "dozen"]
_LOOKALIKES = re.compile(
    r"\b(?:anyone|doesn|done|engine|even|fight|for|gone|have|haven|ive|light|might|non|often|on|ones|our|right"
    r"|sight|their|then|there|these|tight|to|weight|your)\b"
)
"""Everyday words that are spelled nearly as a number is."""
_QUALIFIERS = re.compile(
    r"\b(?:not|or|than|least|plus|minus|negative|squared|something|odd|ish|k)\b"
    r"|\b(?:over|under|double|triple) \d|(?:\d|and) (?:over|under)\W*$"
    r"|0 (?:first|second)\b|0 (?:on|to|for)\W*$"  # "twenty for" may be 24
)

_ONE, _PART = "|".join(_ONES), "|".join(_PARTS)
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?: (?:{_ONE}))?|{'|'.join(_TEENS)}|{_ONE})\b"
_WHOLE = (
    rf"\b(?:(?:a|{_ONE}) hundred\b(?: (?:and )?{_TO_99}(?! (?:{_PART})))?|{_TO_99}|(?:{'|'.join(_ALONE)})\b)"
)


def in_figures(text: str) -> str:
    """The text in lower case, with its number words replaced. Other words stay."""
    text = re.sub(r"\s+|(?<=[a-z])[-–](?=[a-z])", " ", text.lower())
    text = re.sub(_WHOLE, _whole, text)
    text = re.sub(r"(\d*) ?\bpoint((?: \d+)+)", lambda m: f"{m[1]}.{m[2].replace(' ', '')}", text)
    text = re.sub(rf"(?<![\d./])(\d+) (?:([2-9]0) )?({_PART})s\b", _fraction, text)
    text = re.sub(rf"(?<![\w./])(a|an|1) (?:([2-9]0) )?({_PART})\b", _fraction, text)
    text = re.sub(r"(?<!\d )\bhalf\b", "1/2", text)
    text = re.sub(
        r"(?<=\d)(?: (?:chance|time|way|roll)s?)?[ -](?:in|out of|over)[ -](?:every )?(?=\d)", "/", text
    )
    text = re.sub(r"(?<=\d) (?:and|&) (?=\d+/\d|[¼-¾⅐-⅞])", " ", text)
    return re.sub(r"\b(?:minus|negative) (?=\d)", "-", text)


def is_doubtful(text: str) -> bool:
    """Whether a word is left that may change the figure beside it, as in "2 dozen", "not 2" or "twnety 2"."""
    words = re.findall("[a-z]+", _LOOKALIKES.sub("", text))
    return bool(_QUALIFIERS.search(text)) or any(get_close_matches(w, _NUMBER_WORDS, 1, 0.8) for w in words)


def _whole(match: re.Match[str]) -> str:
    total = 0
    for word in match[0].split():
        total = (total or 1) * 100 if word == "hundred" else total + _VALUES.get(word, 0)
    return str(total)


def _fraction(match: re.Match[str]) -> str:
    return f"{match[1] if match[1].isdigit() else 1}/{int(match[2] or 0) + _PARTS[match[3]]}"
