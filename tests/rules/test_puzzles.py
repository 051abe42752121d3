import re
from collections import Counter
from itertools import combinations
from math import ceil

import pytest
from hypothesis import given, strategies as st

from rulekit import RuleError, book, drones, puzzles, tractors
from rulekit.puzzles import script
from tests.rules import puzzle_oracles
from tests.rules.messages import figures_in, mentions

ALL = puzzles.catalog()
each_puzzle = pytest.mark.parametrize("puzzle", ALL, ids=lambda each: each.id)


@each_puzzle
def test_a_search_of_every_line_agrees_with_a_second_calculation_and_proves_the_par(puzzle):
    oracle = getattr(puzzle_oracles, puzzle.id.replace("-", "_"))
    scores = {tuple(orders.values()): oracle(**orders) for orders in script.every(puzzle.controls)}
    for values, score in scores.items():
        attempt = puzzle.attempt(dict(zip(puzzle.controls, values, strict=True)))
        assert (attempt.score, attempt.solved) == (score, score is not None), values
        assert attempt.solved or book.rule(attempt.failure.rule)
    best = max if puzzle.score in ("warhead", "damage", "lead") else min
    assert puzzle.par == best(score for score in scores.values() if score is not None)
    assert oracle(**puzzle.trap) != puzzle.par
    assert oracle(**{name: each.start for name, each in puzzle.controls.items()}) != puzzle.par


@pytest.mark.parametrize(
    ("name", "par", "tempting"),
    [
        ("the-quiet-turn", 6, 7),
        ("hold-the-ghost", 6, 10),
        ("out-of-nowhere", 25, 27),
        ("the-best-drone", 80, None),
    ],
)
def test_the_four_that_were_checked_beforehand(name, par, tempting):
    puzzle = puzzles.find(name)
    assert (puzzle.par, puzzle.attempt(puzzle.trap).score) == (par, tempting)


def test_there_are_enough_and_they_join_rules():
    assert len(ALL) >= 15
    assert len({rule for each in ALL for rule in each.rules}) >= 20
    assert sum(len(each.rules) > 1 for each in ALL) >= 10


def test_the_enemy_takes_the_reply_that_is_worst_for_you():
    arm, shield = puzzles.find("the-long-arm"), puzzles.find("which-shield")
    assert arm.attempt({"close": 8}).reply == {"lunge": 5}
    assert arm.attempt({"close": 5}).reply == {"lunge": -2}
    assert shield.attempt({"first": 4}).reply == {"shield": 2}
    assert shield.attempt({"second": 6}).reply == {"shield": 1}


def test_a_failure_stops_where_it_went_wrong_and_names_the_rule():
    attempt = puzzles.find("four-volleys").attempt({"second": 0, "third": 0, "fourth": 5})
    assert (attempt.failure.rule, attempt.failure.turn) == ("phasers", 4)
    assert mentions(attempt.log[-1], 6, "capacitor", 5)


def test_a_turn_that_cannot_be_paid_for_says_what_it_needs():
    failure = puzzles.find("the-quiet-turn").attempt({"third": 2}).failure
    assert (failure.turn, figures_in(failure.text)) == (3, [100, 40 + 30])


def test_what_the_sheet_only_cautions_about_is_a_failure():
    assert puzzles.find("nine-channels").attempt({"small": 10}).failure.rule == "seeking-control"


def test_a_change_to_a_rule_reaches_its_puzzle(monkeypatch):
    ghost = puzzles.find("hold-the-ghost")
    monkeypatch.setitem(tractors.MULTIPLIERS, "Trac-H", 5)
    assert [each.orders for each in ghost.best()] == [{"close": 3, "grip": 2}]


@pytest.mark.parametrize("orders", [{"grip": 99}, {"grip": "x"}, {"grip": 2.5}, {"speed": 1}, [3, 3], None])
def test_orders_that_the_puzzle_does_not_offer_are_refused(orders):
    with pytest.raises(RuleError, match=r"from 1 to 14, not|by their names: close and grip"):
        puzzles.find("hold-the-ghost").attempt(orders)


def test_a_number_may_be_typed_as_people_type_them():
    for typed in " 3", "03", "3.0", "+3", "\N{FULLWIDTH DIGIT THREE}":
        assert puzzles.find("hold-the-ghost").attempt({"close": typed, "grip": typed}).score == 6


@given(
    st.lists(st.sampled_from(sorted(puzzle_oracles.DRONES)), max_size=7),
    st.integers(0, 6),
    st.integers(1, 15),
)
def test_the_best_targets_leave_the_least_warhead(names, shots, damage):
    def warhead(chosen):
        return sum(puzzle_oracles.DRONES[each][1] for each in chosen)

    def takes(chosen):
        return sum(ceil(puzzle_oracles.DRONES[each][2] / damage) for each in chosen)

    ways = [
        each for size in range(len(names) + 1) for each in combinations(names, size) if takes(each) <= shots
    ]
    targets = drones.best_targets(names, shots, damage)
    assert Counter(targets) <= Counter(names)
    assert (takes(targets) <= shots, warhead(targets)) == (True, max(map(warhead, ways)))


def test_the_path_is_a_picture_and_then_a_puzzle_on_its_rule():
    path = book.learning_path()
    for step in path:
        assert {step.rule, step.also} - {""} <= set(puzzles.find(step.puzzle).rules)
    taught = {rule for step in path for rule in (step.rule, step.also) if rule}
    assert taught == set(book.topics()["learning-path"].rules)
    assert [step.puzzle for step in path[:5]] == [each.id for each in ALL[:5]]


def test_no_step_of_the_path_uses_a_word_that_a_later_one_explains():
    path = book.learning_path()
    for number, step in enumerate(path):
        puzzle = puzzles.find(step.puzzle)
        texts = [step.task, step.answer, book.rule(step.rule).statement]
        texts += [puzzle.goal, puzzle.position, puzzle.hint, puzzle.idea]
        texts += [book.rule(each).short for each in puzzle.rules]
        texts += [each.label for each in puzzle.controls.values()]
        texts += [
            line for orders in (puzzle.solution, puzzle.trap, {}) for line in puzzle.attempt(orders).log
        ]
        text = " ".join(texts).lower()
        assert [word for word in step.words if not re.search(rf"\b{word}", text)] == []
        later = [word for each in path[number + 1 :] for word in each.words]
        assert [word for word in later if re.search(rf"\b{word}", text)] == [], step.rule
