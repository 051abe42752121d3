"""What a release's practice questions are held to: their rules, inputs and answers, but not their words.

A question's inputs are what its dice drew, and the figures that its prompt states. A new wording may add a
figure or spell one out, but may not drop or change one. In `questions.json`:

- `sheets`: by topic, a digest of the worksheet for each seed, length, house rules, version and edition.
- `rules`: by rule, a digest of its questions for many seeds, under each of `houses`.
- `figures`: by rule and seed, the figures in the prompt.
"""

import hashlib
import json
import re
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from unittest.mock import patch

from rulekit import HouseRules, book, practice
from rulekit.practice import sheets
from rulekit.practice.writing import Kind

SEEDS = [*range(40), "42:3"]
PROMPTS_A_RULE = 10
EVERY_TOPIC = "all"


class Watched:
    """Dice that note what they draw."""

    def __init__(self, dice):
        self.dice, self.drawn = dice, []

    def randint(self, least, most):
        self.drawn.append(self.dice.randint(least, most))
        return self.drawn[-1]

    def coin(self):
        self.drawn.append(self.dice.coin())
        return self.drawn[-1]

    def choice(self, items):
        item = self.dice.choice(items)
        is_prompt = isinstance(item, str) and item.endswith("?")
        self.drawn.append(items.index(item) if is_prompt else str(getattr(item, "name", item)))
        return item


@contextmanager
def watching():
    """Meanwhile, a question's `inputs` are what its dice drew."""
    ask = Kind.__call__

    def watched(kind, dice, house):
        dice = Watched(dice)
        return replace(ask(kind, dice, house), inputs={"drawn": dice.drawn})

    with (
        patch.object(Kind, "__call__", watched),
        patch.object(sheets, "_situations", cache(sheets._situations.__wrapped__)),
    ):
        yield


def digest(questions):
    rows = [[each.rule, each.inputs["drawn"], str(each.answer), each.choices] for each in questions]
    return hashlib.sha256(json.dumps(rows).encode()).hexdigest()[:10]


def sheet(topic, seed, count, house, version, edition):
    topics = None if topic == EVERY_TOPIC else topic.split(",")
    with watching():
        return digest(practice.questions(seed, count, topics, HouseRules.parse(house), version, edition))


def by_rule(rule, houses, edition):
    with watching():
        return digest(
            practice.question(rule, seed, HouseRules.parse(house), edition)
            for house in houses
            for seed in SEEDS
        )


def figures(prompt):
    """The numbers that stand alone: not those in names, such as 2X, A3R and Tran-3."""
    return sorted(set(re.findall(r"(?<![\w.-])\d+(?:[./]\d+)?(?!\w)", prompt)))


def _figures_by_seed(rule, edition):
    seeds = {}
    for seed in SEEDS:
        seeds.setdefault(practice.question(rule, seed, edition=edition).prompt, seed)
    stated = {str(seed): " ".join(figures(prompt)) for prompt, seed in list(seeds.items())[:PROMPTS_A_RULE]}
    return {seed: each for seed, each in stated.items() if each}


def record() -> dict:
    """The contents of `questions.json` for the book as it stands."""
    edition = practice.latest_edition()
    houses = ["default", ",".join(f"{each.id}:{each.readings[-1].id}" for each in book.switches())]
    houses.append("tractor-rounding:down,flagship-ties:reroll")
    rules = sheets.rules_in(None, edition)
    # Seed, length, place in `houses`, version and edition.
    plans = [[1, 10, 0, 1, edition], [2, 40, 1, 1, edition], [7, 24, 2, 1, edition], [1, 10, 0, 2, edition]]
    plans += [[3, 12, 0, 3, each] for each in range(1, edition + 1)]
    return {
        "edition": edition,
        "houses": houses,
        "sheets": {
            topic: [[*plan, sheet(topic, *plan[:2], houses[plan[2]], *plan[3:])] for plan in plans]
            for topic in [EVERY_TOPIC, "engines,tractors,drones", *book.topics()]
        },
        "rules": {rule: by_rule(rule, houses, edition) for rule in rules},
        "figures": {rule: stated for rule in rules if (stated := _figures_by_seed(rule, edition))},
    }
