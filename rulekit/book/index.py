"""The search index, as plain data. Python and the browser only add up its weights."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rulekit.book import loading
from rulekit.book.entries import ALIAS, HEADING, SUMMARY, TEXT, TITLE, Entry, Place, sources, wordings
from rulekit.book.words import parents, stem, tells, title_key, words

__all__ = ["Entry", "Index", "Place", "index"]

PAIR, WHOLE_TITLE = 0.75, 2.5
"""Beside one word: what two words together add to their own weights, and what a title adds when asked whole."""

PARENT = 0.9
"""What J4.81 is worth in a text that cites J4.814."""

DETERMINERS = ("a", "an", "the", "my", "his", "your", "our")

SUBJECT = ALIAS + 0.5
"""A word this strong in an entry is what the entry is about. One word of a longer alias falls short."""


@dataclass(frozen=True)
class Index:
    entries: tuple[Entry, ...]
    weights: dict[str, dict[int, int]]
    """For each stem, pair of stems and whole title, its weight in each entry that has it."""
    subjects: dict[str, list[int]]
    """For a stem, the entries that are about it, and do not merely mention it."""
    stems: dict[str, str]
    """Every word that the book knows, with its stem."""
    synonyms: dict[str, list[str]]
    """For the stem of an everyday word, the stems of the book's words that it may mean."""
    spellings: dict[str, str]
    filler: tuple[str, ...]
    endings: tuple[str, ...]
    wordings: dict[str, dict[str, str]]
    """By house rule reading, the passages that it changes."""


@lru_cache(maxsize=4)
def index(places: tuple[Place, ...] = ()) -> Index:
    """The index of the book's records, and of any other places that a site has."""
    config = loading.load(loading.TEXT / "search.toml") | loading.load(loading.TEXT / "everyday.toml")
    filler, endings = tuple(config["filler"].split()), config["endings"]
    stems: dict[str, str] = {}
    mentions: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    found = sources(config, places)
    named = set()
    for number, (entry, texts) in enumerate(found):
        for text, weight in texts:
            if weight == ALIAS and text.endswith("?"):  # it counts only when it is asked whole
                weight = TEXT
            its_words = [config["spellings"].get(word, word) for word in words(text)]
            for key, value in _keys(its_words, weight, stems, filler, endings).items():
                mentions[key][number].append(value)
                if weight > SUMMARY and value >= weight * PARENT:  # the word is a whole name
                    named.add((key, number))
        titles = [entry.title] if entry.kind != "glossary" else []  # a rule comes before its glossary entry
        questions = [
            text for text, weight in texts if weight in (SUMMARY, HEADING, ALIAS) and text.endswith("?")
        ]
        for title in titles + questions:
            its_stems = [stem(config["spellings"].get(word, word), endings) for word in words(title)]
            mentions[title_key(its_stems)][number].append(TITLE * (2 if title in questions else 1))
    weights, subjects = {}, {}
    for key, entries in mentions.items():
        strengths = {number: _strength(values) for number, values in entries.items()}
        rarity = math.log(1 + len(found) / len(entries))
        worth = WHOLE_TITLE if key.startswith(title_key([])) else PAIR if " " in key else 1
        # The root keeps one word of a title from outweighing all the rest of a question.
        weights[key] = {n: round(10 * worth * rarity * math.sqrt(each)) for n, each in strengths.items()}
        about = [number for number, each in strengths.items() if each >= SUBJECT or (key, number) in named]
        if about and " " not in key:
            subjects[key] = about
    synonyms = _synonyms(config["synonyms"], stems, endings)
    known = {
        word: its_stem for word, its_stem in stems.items() if its_stem in weights or its_stem in synonyms
    }
    findable = tuple(entry for entry, _ in found)
    return Index(
        findable, weights, subjects, known, synonyms, config["spellings"], filler, endings, wordings()
    )


def _synonyms(
    written: dict[str, str], stems: dict[str, str], endings: tuple[str, ...]
) -> dict[str, list[str]]:
    """The everyday words are added to `stems`."""
    meanings: dict[str, list[str]] = {}
    for meant, others in written.items():
        for word in others.split():
            meanings.setdefault(stems.setdefault(word, stem(word, endings)), []).append(stem(meant, endings))
    return meanings


def _keys(
    its_words: list[str],
    weight: float,
    stems: dict[str, str],
    filler: tuple[str, ...],
    endings: tuple[str, ...],
) -> dict[str, float]:
    """What one text adds to the index. Its new words are added to `stems`."""
    is_name = weight > SUMMARY
    its_stems = [stems.setdefault(word, stem(word, endings)) for word in its_words]
    telling = [stems[word] for word in its_words if tells(word, filler)]
    keys = {parent: weight * PARENT for word in its_words for parent in parents(word)}
    keys |= {key: weight / math.sqrt(len(telling) if is_name else 1) for key in telling}
    keys |= {" ".join(pair): weight for pair in pairwise(telling)}
    if is_name:
        # A name that is all filler, such as SO, must still be found.
        keys = keys or (dict.fromkeys(its_stems, weight) if len(its_words) == 1 else {})
        for pair in pairwise(its_stems):
            # "break a" says nothing of what is broken, and "the canister" no more than "canister". "A 7" is a roll.
            if set(pair) & set(DETERMINERS) and not pair[1].isdigit():
                continue
            if set(pair) & set(telling) or not telling:  # "how long" is a name, but begins many questions too
                keys[" ".join(pair)] = weight if telling else SUMMARY
        if len(its_words) == 2:  # OPT-W as optw, hell bore as hellbore
            joined = "".join(its_words)
            keys.setdefault(stems.setdefault(joined, stem(joined, endings)), weight)
    return keys


def _strength(mentions: list[float]) -> float:
    """The best mention, and a little for the rest."""
    return max(mentions) + min(sum(mentions) - max(mentions), 12) / 4
