"""Looks a query up in the index. widgets/app/site/static/search.js does the same, step for step."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rulekit.book.entries import Entry
from rulekit.book.index import Index, index
from rulekit.book.words import RULE_NUMBER, parents, stem, tells, title_key, words
from rulekit.checks import whole

LONGEST_QUERY = 200
RULE_KINDS = ("rule", "house rule", "not given")

Asked = set[tuple[str, ...]]
"""Each word of a query, as the stems that it may mean."""


@dataclass(frozen=True)
class Match:
    """A word of the query, and the stems that it may mean. `guess` is the book's word, if this is a typo."""

    word: str
    stems: tuple[str, ...]
    known: bool = True
    guess: str = ""


@dataclass(frozen=True)
class Found:
    hits: list[Entry]
    """Best first."""
    unknown: list[str]
    """The words that are nowhere in the book."""
    guesses: dict[str, str]
    """Each word that was taken for a typo, with what it was read as."""
    weak: bool
    """True if even the best hit may well be about something else."""


def _typos(a: str, b: str) -> int:
    """Letters added, dropped, changed or swapped."""
    rows = [list(range(len(b) + 1))]
    for i in range(1, len(a) + 1):
        rows.append([i])
        for j in range(1, len(b) + 1):
            best = min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] != b[j - 1]))
            swapped = i > 1 and j > 1 and a[i - 1] == b[j - 2] and a[i - 2] == b[j - 1]
            rows[i].append(min(best, rows[i - 2][j - 2] + 1) if swapped else best)
    return rows[-1][-1]


def _typos_forgiven(word: str) -> int:
    if len(word) < 5:
        return 0
    return 1 if len(word) < 9 else 2


def _stem(word: str, book: Index) -> str:
    return book.stems.get(word) or stem(word, book.endings)


def _words(query: str, book: Index) -> list[str]:
    return [book.spellings.get(word, word) for word in words(query)]


def _meanings(word: str, book: Index) -> tuple[str, ...]:
    """Its own stem, and those of the book's words that it may stand for."""
    own = _stem(word, book)
    return tuple(each for each in (own, *book.synonyms.get(own, ())) if each in book.weights)


def _match(word: str, is_last: bool, book: Index) -> Match:
    if meanings := _meanings(word, book):
        return Match(word, meanings)
    if RULE_NUMBER.fullmatch(word):  # one digit off is another rule, and no typo
        return Match(word, tuple(each for each in parents(word) if each in book.weights)[:1], known=False)
    if word.isdigit():
        return Match(word, ())
    if is_last and (begun := [known for known in book.stems if known.startswith(word)]):
        return Match(word, tuple(sorted({each for known in begun for each in _meanings(known, book)})))
    near = sorted(known for known in book.stems if known[0] == word[0] and abs(len(known) - len(word)) < 3)
    for allowed in range(1, _typos_forgiven(word) + 1):
        if close := [known for known in near if _typos(word, known) <= allowed]:
            commonest = max(close, key=lambda known: len(book.weights.get(book.stems[known], ())))
            return Match(word, _meanings(commonest, book), guess=commonest)
    return Match(word, (), known=False)


def _matches(query: str, book: Index) -> list[Match]:
    """The words that tell. Filler counts only as a name, such as SO: in capitals, or with nothing else to go on."""
    every = _words(query, book)
    names = [word for word in every if word in book.filler and word in book.subjects]
    capitals = [each.lower() for each in re.findall("[A-Z]+", query)] if re.search("[a-z]", query) else []
    telling = [word for word in every if tells(word, book.filler) or (word in names and word in capitals)]
    if len(every) == 1 and not (telling or names):  # the start of a longer word, perhaps
        return [each for each in [_match(every[0], True, book)] if each.stems and not each.guess]
    return [_match(word, word == every[-1], book) for word in telling or names]


def _phrases(query: str, matches: list[Match], book: Index) -> set[str]:
    """The pairs of neighboring stems, any number that may be a roll, and the whole query as a title."""
    every = _words(query, book)
    runs = every, [word for word in every if word not in book.filler]  # "rolled an 11" is also "roll 11"
    meant = [[(_stem(word, book), *_meanings(word, book)) for word in run] for run in runs]
    meant.append([match.stems for match in matches])
    phrases = {f"{a} {b}" for run in meant for one, other in pairwise(run) for a in one for b in other}
    numbers = {word for word in every if word.isdigit()}
    return phrases | numbers | {title_key([_stem(word, book) for word in every])}


def _fit(number: int, asked: Asked, phrases: set[str], book: Index) -> tuple[int, int]:
    """How many of the words an entry has, and how many of them it is about."""
    paired = {key for each in phrases if number in book.weights.get(each, ()) for key in each.split()}
    has = sum(any(number in book.weights.get(key, ()) for key in keys) for keys in asked)
    about = sum(any(key in paired or number in book.subjects.get(key, ()) for key in keys) for keys in asked)
    return has, about


def _is_weak(number: int, asked: Asked, phrases: set[str], book: Index) -> bool:
    """A sound hit is about one of the words and has two thirds of them, or it is about three of them."""
    has, about = _fit(number, asked, phrases, book)
    return not (about >= 3 or (about >= 1 and 3 * has >= 2 * len(asked)))


def _scores(asked: Asked, phrases: set[str], book: Index) -> Counter[int]:
    """The sum of an entry's weights, which counts for more with each of the words that it has.

    Rules come first: a page, lesson or term keeps only a quarter of its score unless it is about the words.
    """
    scores: Counter[int] = Counter()
    for keys in asked | {(phrase,) for phrase in phrases}:
        best: Counter[int] = Counter()
        for key in keys:
            best |= Counter(book.weights.get(key, {}))
        scores += best
    for number in scores:
        has, about = _fit(number, asked, phrases, book)
        if book.entries[number].kind in RULE_KINDS:
            about = len(asked)
        scores[number] *= (1 + has) * max(1, len(asked) + 3 * about)
    return scores


def find(query: str, book: Index, limit: int = 8) -> Found:
    query = str(query)[:LONGEST_QUERY]
    matches = _matches(query, book)
    phrases = _phrases(query, matches, book)
    asked = {match.stems or (match.word,) for match in matches if not match.word.isdigit() or match.stems}
    scores = _scores(asked, phrases, book)
    ranked = sorted(scores, key=lambda number: (-scores[number], number))
    return Found(
        hits=[book.entries[number] for number in ranked[:limit]],
        unknown=[match.word for match in matches if not match.known],
        guesses={match.word: match.guess for match in matches if match.guess},
        weak=bool(ranked) and _is_weak(ranked[0], asked, phrases, book),
    )


def search(query: str, limit: int = 8) -> list[Entry]:
    """The entries that best fit what a player typed, best first."""
    return find(query, index(), whole(limit, "The number of results", "")).hits


def unknown_words(query: str) -> list[str]:
    """The words of a query that are nowhere in these rules."""
    return find(query, index()).unknown
