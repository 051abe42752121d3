"""Prints the search index, and what Python finds in it for each query, for search.test.js."""

import json
import random
from dataclasses import asdict

from rulekit.book.finding import find
from rulekit.book.index import Place, index
from tests.search_cases import CITED, EVERYDAY, NOT_IN_THE_RULES, PLACE_QUERIES, QUERIES, WEAK

PLACES = (
    Place(
        "What is the best load?",
        "drones",
        "drone-load",
        "The calculator asks for: Spaces in the rack",
        "calculator",
    ),
    Place("Glossary", "reference", "glossary", "Every term of the game", within="Reference"),
)
"""A site adds many like these, by running its notebooks."""


def random_queries(book, count):
    """The book's words and filler, some cut short, misspelled or in capitals."""
    dice, known = random.Random(1), sorted(book.stems)
    slips = [str, str, str.upper, lambda word: word[:3], lambda word: word[:2] + word[3:], "({})".format]
    pools = [known, known, book.filler, ["7", "250", "J4.9", "g18", "so", "½", "İ", "ﬁre", "٣", "🚀"]]
    return [
        " ".join(dice.choice(slips)(dice.choice(dice.choice(pools))) for _ in range(dice.randint(1, 5)))
        for _ in range(count)
    ]


def answer(query, book):
    found = find(query, book)
    return [query, [[hit.id for hit in found.hits], found.unknown, found.guesses, found.weak]]


if __name__ == "__main__":
    book = index(PLACES)
    queries = [query for query, _ in QUERIES + PLACE_QUERIES + EVERYDAY["tuning"]]
    queries += [*NOT_IN_THE_RULES, *WEAK, *CITED.split(), *random_queries(book, 400)]
    queries += ["t", "constructor", "can’t see", "", "🚀" * 195 + "cloaking"]
    print(json.dumps({"index": asdict(book), "answers": [answer(query, book) for query in queries]}))
