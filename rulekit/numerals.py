"""Numbers as players write them and read them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

Number = int | Fraction

_DECIMAL = re.compile(r"\d+[.,]?\d*|[.,]\d+", re.ASCII)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?", re.ASCII)
_FRACTION = re.compile(r"(?:(\d+) +)?(\d+) ?/ ?(\d+)", re.ASCII)


def read(text: str) -> Fraction | None:
    """The number in `7`, `6.5`, `6,5`, `1,200`, `20/3`, `6 2/3` or `6½`; None if there is none."""
    if len(text) > 40:
        return None
    if re.search("[²³¹⁰-₉]", text):  # normalizing would read 2² as 22
        return None
    text = unicodedata.normalize("NFKC", re.sub("([¼-¾⅐-⅞])", r" \1", text))
    text = text.replace("\N{FRACTION SLASH}", "/").replace("−", "-").strip()
    sign = -1 if text.startswith("-") else 1
    text = re.sub(r"^[+-] *", "", text)
    if _THOUSANDS.fullmatch(text):
        return sign * Fraction(text.replace(",", ""))
    if _DECIMAL.fullmatch(text):
        return sign * Fraction(text.replace(",", "."))
    if found := _FRACTION.fullmatch(text):
        whole, numerator, denominator = map(int, found.groups(default="0"))
        if denominator:
            return sign * (whole + Fraction(numerator, denominator))
    return None


def show(value: Number, places: int = 4) -> str:
    """An amount, exactly: a decimal where `places` are enough (22.5), else a mixed number (6⅔, 13 11/15)."""
    if _fits(value, places):
        return f"{float(value):,.{places}f}".rstrip("0").rstrip(".")
    whole, part = divmod(abs(Fraction(value)), 1)
    rest = {"1/3": "⅓", "2/3": "⅔", "1/6": "⅙", "5/6": "⅚"}.get(str(part), f" {part}")
    return ("-" if value < 0 else "") + f"{whole or ''}{rest}".strip()


def _fits(value: Number, places: int) -> bool:
    return Fraction(value * 10**places).denominator == 1


def is_awkward(value: Number) -> bool:
    """Whether people would round it, since two decimals do not hold it."""
    return not _fits(value, 2)


def about(value: Number) -> str:
    """Exactly, with the decimal beside a mixed number: `6⅔ (about 6.67)`."""
    return show(value) if _fits(value, 4) else f"{show(value)} (about {near(value)})"


def reduced(ways: str, chance: Number) -> str:
    """`21/36 = 7/12`, but only `5/6` where there is nothing to reduce."""
    return ways if ways == str(chance) else f"{ways} = {chance}"


def near(value: Number) -> str:
    """To two decimals, or as many more as keep it from looking like a whole or a half that it is not."""
    places = 2
    rounded = round(Fraction(value), places)
    while rounded != value and (2 * rounded).denominator == 1:
        places += 1
        rounded = round(Fraction(value), places)
    return f"{Decimal(f'{int(rounded * 10**places)}e-{places}'):f}"


def percent(chance: Number) -> str:
    """To one decimal, but never 0% for a thing that can happen, nor 100% for one that can fail."""
    tenths = round_half_up(chance * 1000)
    if tenths == 0 and chance > 0:
        return "under 0.1%"
    if tenths == 1000 and chance < 1:
        return "over 99.9%"
    return f"{tenths / 10:g}%"


def odds(chance: Number) -> str:
    """`7/12 (58.3%)`, or the percentage alone where the fraction would not help."""
    return f"{chance} ({percent(chance)})" if 1 < chance.denominator < 10_000 else percent(chance)


def round_half_up(value: Number) -> int:
    """Python's round() sends halves to the even number; the rules send them up."""
    return math.floor(value + Fraction(1, 2))


def count(number: Number, noun: str) -> str:
    """`1 box`, `3 boxes`."""
    if number == 1:
        return f"1 {noun}"
    return f"{show(number)} {noun}{'es' if noun.endswith(('x', 's', 'ch')) else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def listed(items: Iterable[object], word: str = "and") -> str:
    """`a, b and c`, or `none` if there are no items."""
    texts = [str(item) for item in items]
    if not texts:
        return "none"
    if len(texts) == 1:
        return texts[0]
    return f"{', '.join(texts[:-1])} {word} {texts[-1]}"
