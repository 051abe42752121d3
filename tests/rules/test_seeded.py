"""Seeded chance rests only on what Python keeps from one version to the next."""

import random
from collections import Counter

import pytest

from rulekit import practice
from rulekit.canisters import dice
from rulekit.seeded import Dice


def drawn():
    sheet = practice.questions(7, 80, edition=practice.latest_edition())
    others = practice.questions(7, 5, ["control"], version=2)
    return sheet, others, [practice.Progress(seed).next_rule() for seed in range(9)], dice.roll(7, "x", 9)


def test_nothing_changes_in_a_python_that_keeps_only_its_promise(monkeypatch):
    before, seed = drawn(), random.Random.seed
    for name in "getrandbits", "randrange", "randint", "choice", "choices", "shuffle", "sample":
        monkeypatch.setattr(random.Random, name, None)

    def new_seeder(self, given=None, version=3):
        seed(self, given if version == 2 else f"new {given}")

    monkeypatch.setattr(random.Random, "seed", new_seeder)
    assert drawn() == before


def test_the_companion_rolls_what_release_2_rolled():
    assert dice.roll(7, "placement", 12) == (2, 4, 1, 1, 3, 1, 5, 1, 5, 6, 5, 3)
    assert dice.roll(0, "canister 3", 2) == (4, 3)


def test_the_dice_are_fair():
    fair = Dice(1)
    for draw, ways in (lambda: fair.randint(3, 7), 5), (fair.coin, 2), (lambda: str(fair.shuffled("abc")), 6):
        counts = Counter(draw() for _ in range(1000 * ways))
        assert len(counts) == ways
        assert all(880 < each < 1120 for each in counts.values())


@pytest.mark.parametrize("most", [0, 2**26])
def test_a_range_that_the_dice_cannot_cover_is_refused(most):
    with pytest.raises(ValueError, match="cannot choose"):
        Dice(1).randint(1, most)
