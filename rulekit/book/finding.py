"""Looks a query up in the index. widgets/app/static/search.js does the same, step for step."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from rulekit.book.index import Entry, Index, index, stem, words
from rulekit.checks import whole

LONGEST_QUERY = 200


@dataclass(frozen=True)
class Match:
    """A word of the query, and the stems that it may mean."""

    word: str
    stems: tuple[str, ...]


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


def _meanings(word: str, is_last: bool, book: Index) -> tuple[str, ...]:
    exact = book.stems.get(word) or stem(word, book.endings)
    if exact in book.weights:
        return (exact,)
    if is_last and (begun := {each for known, each in book.stems.items() if known.startswith(word)}):
        return tuple(sorted(begun))
    near = {
        known: each
        for known, each in book.stems.items()
        if known[0] == word[0] and abs(len(known) - len(word)) < 3
    }
    for allowed in range(1, 1 + (len(word) >= 5) + (len(word) >= 9)):
        if close := {each for known, each in near.items() if _typos(word, known) <= allowed}:
            return tuple(sorted(close))
    return ()


def _read(query: str) -> tuple[list[Match], set[str]]:
    """The words that tell, and the pairs of neighboring stems."""
    book, every = index(), words(str(query)[:LONGEST_QUERY])
    telling = [word for word in every if word not in book.filler and not (word.isdigit() and len(word) < 3)]
    matches = [Match(word, _meanings(word, word == every[-1], book)) for word in telling or every]
    runs = every, [word for word in every if word not in book.filler]  # "rolled an 11" is also "roll 11"
    stems = [[book.stems.get(word) or stem(word, book.endings) for word in run] for run in runs]
    return matches, {" ".join(pair) for run in stems for pair in pairwise(run)}


def search(query: str, limit: int = 8) -> list[Entry]:
    """The rules, glossary terms and gaps that best fit what a player typed, best first."""
    limit = whole(limit, "The number of results", "")
    book, (matches, pairs) = index(), _read(query)
    pairs |= {f"{a} {b}" for first, second in pairwise(matches) for a in first.stems for b in second.stems}
    scores: Counter[int] = Counter()
    for keys in {match.stems for match in matches} | {(pair,) for pair in pairs}:
        best: Counter[int] = Counter()
        for key in keys:
            best |= Counter(book.weights.get(key, {}))
        scores += best
    return [book.entries[number] for number in sorted(scores, key=lambda n: (-scores[n], n))[:limit]]


def unknown_words(query: str) -> list[str]:
    """The words of a query that are nowhere in these rules."""
    return [match.word for match in _read(query)[0] if not match.stems and not match.word.isdigit()]
