"""Looks a query up in the index. widgets/app/static/search.js does the same, step for step."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rulekit.book.entries import Entry
from rulekit.book.index import Index, index
from rulekit.book.words import RULE_NUMBER, parents, stem, tells, title_key, words
from rulekit.checks import whole

LONGEST_QUERY = 200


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


def _stem(word: str, book: Index) -> str:
    return book.stems.get(word) or stem(word, book.endings)


def _match(word: str, is_last: bool, book: Index) -> Match:
    if (exact := _stem(word, book)) in book.weights:
        return Match(word, (exact,))
    if RULE_NUMBER.fullmatch(word):  # one digit off is another rule, and no typo
        return Match(word, tuple(each for each in parents(word) if each in book.weights)[:1], known=False)
    if word.isdigit():
        return Match(word, ())
    if is_last and (begun := {each for known, each in book.stems.items() if known.startswith(word)}):
        return Match(word, tuple(sorted(begun)))
    near = sorted(known for known in book.stems if known[0] == word[0] and abs(len(known) - len(word)) < 3)
    for allowed in range(1, 1 + (len(word) >= 5) + (len(word) >= 9)):
        if close := [known for known in near if _typos(word, known) <= allowed]:
            commonest = max(close, key=lambda known: len(book.weights[book.stems[known]]))
            return Match(word, (book.stems[commonest],), guess=commonest)
    return Match(word, (), known=False)


def _matches(query: str, book: Index) -> list[Match]:
    """The words that tell. Filler counts only as a name, such as SO: in capitals, or with nothing else to go on."""
    every = words(query)
    names = [word for word in every if word in book.filler and word in book.subjects]
    capitals = [each.lower() for each in re.findall("[A-Z]+", query)] if re.search("[a-z]", query) else []
    telling = [word for word in every if tells(word, book.filler) or (word in names and word in capitals)]
    if len(every) == 1 and not (telling or names):  # the start of a longer word, perhaps
        return [each for each in [_match(every[0], True, book)] if each.stems and not each.guess]
    return [_match(word, word == every[-1], book) for word in telling or names]


def _phrases(query: str, matches: list[Match], book: Index) -> set[str]:
    """The pairs of neighboring stems, and the whole query as a title."""
    every = words(query)
    runs = every, [word for word in every if word not in book.filler]  # "rolled an 11" is also "roll 11"
    phrases = {f"{_stem(a, book)} {_stem(b, book)}" for run in runs for a, b in pairwise(run)}
    phrases.add(title_key([_stem(word, book) for word in every]))
    return phrases | {f"{a} {b}" for one, other in pairwise(matches) for a in one.stems for b in other.stems}


def _is_weak(number: int, matches: list[Match], phrases: set[str], book: Index) -> bool:
    """A sound hit is about one of the words and has two thirds of them, or it is about three of them."""
    paired = {key for each in phrases if number in book.weights.get(each, ()) for key in each.split()}
    asked = {match.stems or (match.word,) for match in matches if not match.word.isdigit() or match.stems}
    has = sum(any(number in book.weights.get(key, ()) for key in keys) for keys in asked)
    about = sum(any(key in paired or number in book.subjects.get(key, ()) for key in keys) for keys in asked)
    return not (about >= 3 or (about >= 1 and 3 * has >= 2 * len(asked)))


def find(query: str, book: Index, limit: int = 8) -> Found:
    query = str(query)[:LONGEST_QUERY]
    matches = _matches(query, book)
    phrases = _phrases(query, matches, book)
    scores: Counter[int] = Counter()
    for keys in {match.stems for match in matches} | {(phrase,) for phrase in phrases}:
        best: Counter[int] = Counter()
        for key in keys:
            best |= Counter(book.weights.get(key, {}))
        scores += best
    ranked = sorted(scores, key=lambda number: (-scores[number], number))
    return Found(
        hits=[book.entries[number] for number in ranked[:limit]],
        unknown=[match.word for match in matches if not match.known],
        guesses={match.word: match.guess for match in matches if match.guess},
        weak=bool(ranked) and _is_weak(ranked[0], matches, phrases, book),
    )


def search(query: str, limit: int = 8) -> list[Entry]:
    """The rules, terms, gaps, lessons and pages that best fit what a player typed, best first."""
    return find(query, index(), whole(limit, "The number of results", "")).hits


def unknown_words(query: str) -> list[str]:
    """The words of a query that are nowhere in these rules."""
    return find(query, index()).unknown
