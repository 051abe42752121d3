"""A reader's files: as text, and in order."""

import re
from collections.abc import Iterable
from pathlib import Path

from rulekit.errors import RuleError

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""What spreadsheets and editors write. With a free choice, a short list that holds "Niña" is taken for Big5."""


def decode(data: bytes | str, what: str, largest: int, advice: str = "") -> tuple[str, str]:
    """The text, and which of the encodings it was in. `advice` is for a file that is not text."""
    if not isinstance(data, bytes | str):
        raise RuleError(f"A {what} must be text or bytes.")
    if len(data) > largest:
        raise RuleError(f"That is too large for a {what}. The limit is {largest // 1000:,} KB.")
    text, encoding = (data, "utf_8") if isinstance(data, str) else _as_text(data)
    if "\0" in text or not encoding:
        raise RuleError(f"That is not a {what}: it is not plain text. {advice}".strip())
    return text.lstrip("\ufeff"), encoding


def _as_text(data: bytes) -> tuple[str, str]:
    from charset_normalizer import from_bytes  # here, so that only an upload waits for it

    # Rows of short names and numbers look like noise to it, so nothing is ruled out for that.
    # Windows-1252 fits nearly any bytes, so it ranks last. The library's own `best()` takes the UTF-8
    # of "Café™" for it.
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf"), preemptive_behaviour=False)
    best = min(fits, key=lambda fit: fit.encoding == "cp1252", default=None)
    return ("", "") if best is None else (str(best), best.encoding)


def in_order_of_name(paths: Iterable[Path]) -> list[Path]:
    """With 2 before 10."""
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(9), path.name.casefold()))


def id_from_name(stem: str, suffix: str = "") -> str:
    """The id of a puzzle or a lesson: the words of its file's name, less any number in front.

    `suffix` is a pattern for an ending to drop too.
    """
    name = re.sub(rf"^\d+[\W_]+|{suffix}", "", stem)
    words = re.findall(r"[^\W_]+", name.lower())
    if not words:
        raise RuleError("Its name needs a letter or a digit, since the name is its address.")
    return "-".join(words)
