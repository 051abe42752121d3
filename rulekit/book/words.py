"""How search cuts text into words. widgets/app/site/static/search.js cuts a query in the same way."""

import re
import unicodedata

RULE_NUMBER = re.compile(r"[a-z]{1,2}[0-9]+\.[0-9]+")
"""A base-game rule, such as j4.814. It stays one word."""


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.replace("½", " ")).lower()
    plain = re.sub("[a-z]+n['’]t", "not", plain)
    return re.findall(rf"{RULE_NUMBER.pattern}|[a-z0-9]+", re.sub("[\u0300-\u036f]", "", plain))


def stem(word: str, endings: tuple[str, ...]) -> str:
    """Without its endings or a doubled last letter, so that "stop" and "stopped" are one word."""
    if word.endswith("eer"):  # an engineer is no engine
        return word
    for ending in endings:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return stem(word.removesuffix(ending), endings)
    return re.sub(r"(?<=[a-z]{2})([bdgmnprt])\1$", r"\1", word)


def tells(word: str, filler: tuple[str, ...]) -> bool:
    """False of filler and of small numbers, which say nothing about which rule is meant."""
    return word not in filler and not re.fullmatch(r"[0-9]{1,2}", word)


def parents(word: str) -> list[str]:
    """The rules that hold a rule number, nearest first: j4.81, j4.8, j4.0 and j4 hold j4.814."""
    if not RULE_NUMBER.fullmatch(word):
        return []
    section, digits = word.split(".")
    nearer = [f"{section}.{digits[:length]}" for length in range(len(digits) - 1, 0, -1)]
    return [each for each in (*nearer, f"{section}.0", section) if each != word]


def title_key(stems: list[str]) -> str:
    """The index's key for a whole title or question, which only a query of just those words has."""
    return " ".join(["=", *stems])
