"""The search index, as plain data. All the judgment is here; Python and the browser only add up its weights."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from rulekit.book import shelf
from rulekit.book.records import Rule

Passages = tuple[tuple[str, str], ...]
"""Anchors with their text. The page shows the one that fits the query best, and leads there."""

TITLE, ALIAS, SUMMARY, TEXT = 12, 9, 3, 1
PHRASE = 1.5
"""Two words together count for this much more than one."""


@dataclass(frozen=True)
class Entry:
    """Something that a search can find. `kind` is rule, glossary or not given."""

    id: str
    kind: str
    title: str
    page: str
    passages: Passages


@dataclass(frozen=True)
class Index:
    entries: tuple[Entry, ...]
    weights: dict[str, dict[int, int]]
    """For each stem, and each pair of stems, its weight in each entry that has it."""
    stems: dict[str, str]
    """Every word that the book knows, with its stem."""
    filler: tuple[str, ...]
    endings: tuple[str, ...]


def words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.replace("½", " ")).lower()
    return re.findall(r"[a-z0-9]+", re.sub("[\u0300-\u036f]", "", plain))


def stem(word: str, endings: tuple[str, ...]) -> str:
    return next(
        (word[: -len(end)] for end in endings if word.endswith(end) and len(word) - len(end) >= 3), word
    )


def _rule_texts(rule: Rule) -> tuple[Passages, list[tuple[str, float]]]:
    switches = [each for each in shelf.switches() if rule.id in each.rules]
    here = [rule.missing, *(f"{each.question} {each.why}" for each in switches), rule.example]
    passages = [(rule.id, rule.short), *rule.see.items()]
    passages += [(rule.anchor(each), f"{each.question} {each.answer}") for each in rule.rulings]
    passages += [(rule.id, text) for text in (rule.statement, *here) if text]
    summaries = [rule.short, shelf.chapter(rule.chapter).title]
    summaries += [each.question for each in rule.rulings] + [each.question for each in switches]
    summaries += [term.name for term in shelf.glossary() if term.rule == rule.id]
    texts: list[tuple[str, float]] = [(rule.title, TITLE), (rule.base, TEXT), (rule.mistake, TEXT)]
    texts += [(alias, ALIAS) for alias in rule.words] + [(text, SUMMARY) for text in summaries]
    return tuple(passages), texts + [(text, TEXT) for _, text in passages]


def _sources() -> Iterator[tuple[Entry, list[tuple[str, float]]]]:
    """Each entry, with its texts and how much each counts."""
    for rule in shelf.rules():
        passages, texts = _rule_texts(rule)
        yield Entry(rule.id, "rule", rule.title, rule.chapter, passages), texts
    for term in shelf.glossary():
        weight: float = SUMMARY * 2 if term.rule else ALIAS  # a rule comes before its own glossary entry
        texts = [(name, weight) for name in (term.name, *term.forms)] + [(term.meaning, TEXT)]
        yield Entry(term.id, "glossary", term.name, "reference", ((term.id, term.meaning),)), texts
    for gap in shelf.gaps():
        texts = [(gap.title, SUMMARY), (gap.advice, TEXT), *((alias, ALIAS) for alias in gap.words)]
        yield Entry(gap.id, "not given", gap.title, "reference", ((gap.id, gap.advice),)), texts


@cache
def index() -> Index:
    config = shelf.load(shelf.TEXT / "search.toml")
    filler, endings = tuple(config["filler"].split()), config["endings"]
    stems: dict[str, str] = {}
    found: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    sources = list(_sources())
    for number, (_, texts) in enumerate(sources):
        for text, weight in texts:
            its_words = [config["spellings"].get(word, word) for word in words(text)]
            its_stems = [stems.setdefault(word, stem(word, endings)) for word in its_words]
            telling = [
                stems[word] for word in its_words if word not in filler and not re.fullmatch(r"\d{1,2}", word)
            ]
            # A name that is all filler, such as SO, must still be found. One of many words is diluted.
            keys = {key: weight / math.sqrt(len(telling) if weight > SUMMARY else 1) for key in telling}
            keys = keys or dict.fromkeys(its_stems, weight)
            keys |= {" ".join(pair): weight * PHRASE for pair in pairwise(telling)}
            if weight > SUMMARY:
                keys |= {
                    " ".join(pair): weight * PHRASE
                    for pair in pairwise(its_stems)
                    if set(pair) & set(telling)
                }
                if len(its_words) == 2:  # OPT-W as optw, hell bore as hellbore
                    joined = "".join(its_words)
                    keys.setdefault(stems.setdefault(joined, stem(joined, endings)), weight)
            for key, value in keys.items():
                found[key][number].append(value)
    weights = {
        key: {number: _weight(values, len(entries), len(sources)) for number, values in entries.items()}
        for key, entries in found.items()
    }
    stems |= {wrong: stem(right, endings) for wrong, right in config["spellings"].items()}
    known = {word: its_stem for word, its_stem in stems.items() if its_stem in weights}
    return Index(tuple(entry for entry, _ in sources), weights, known, filler, endings)


def _weight(mentions: list[float], entries_with_it: int, entries: int) -> int:
    """The best mention, a little for the rest, and more for a rare word."""
    strength = max(mentions) + min(sum(mentions) - max(mentions), 12) / 4
    return round(10 * strength * math.log(1 + entries / entries_with_it))
