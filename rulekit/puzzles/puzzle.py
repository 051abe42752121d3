"""A puzzle, and an attempt at it.

Par is the score of the file's solution, so a reader never waits for a search. The tests prove the book's pars,
and the command proves a club's as it starts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rulekit.errors import RuleError
from rulekit.house import HouseRules
from rulekit.numerals import Number, listed
from rulekit.puzzles import script
from rulekit.puzzles.measures import MEASURES, Measure
from rulekit.puzzles.script import Choices, Control, Failure, Step
from rulekit.puzzles.table import Moment, Side, Table
from rulekit.ships import Design, Sheet


@dataclass(frozen=True)
class Attempt:
    """One try at a puzzle. It has `orders`, the enemy's `reply`, `solved`, `score` and a `log` of sentences. If it
    failed, `score` is None, and `failure` has the `text` and the `rule`.
    """

    orders: Choices
    reply: Choices
    score: Number | None
    """None if it failed."""
    failure: Failure | None
    moments: Sequence[Moment] = field(repr=False)

    @property
    def solved(self) -> bool:
        """Whether it met the goal, at par or not."""
        return self.failure is None

    @property
    def log(self) -> list[str]:
        """What happened, in sentences."""
        return [each.text for each in self.moments] + ([self.failure.text] if self.failure else [])


@dataclass(frozen=True)
class Ship:
    design: Design
    facing: int = 1
    canisters: int = 0
    reaches: Sequence[str] = ()
    """The rules whose ranges are shaded around it."""


@dataclass(frozen=True, repr=False)
class Puzzle:
    """A puzzle. It has `id`, `title`, `goal`, `position`, `hint`, `idea`, `rules`, `house`, `par`, and the orders
    `solution` and `trap`.

    Get one from `find` or `read`. `position` describes the start, and `idea` explains the solution. `trap` is a
    tempting line that fails, or costs more. `controls` has the orders that you can give, by name, and `replies` has
    the enemy's choices. docs/puzzles.md explains the other fields.
    """

    id: str
    title: str
    goal: str
    position: str
    hint: str
    idea: str
    rules: tuple[str, ...]
    house: HouseRules
    you: Ship
    enemy: Ship
    range: int
    room: tuple[int, ...]
    canister: int | None
    score: str
    shows: tuple[str, ...]
    controls: Mapping[str, Control]
    replies: Mapping[str, Control]
    turns: Sequence[Sequence[Step]]
    solution: Choices
    trap: Choices
    written: Mapping[str, object] = field(compare=False)
    """As its file has it."""

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: {self.goal}>"

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def measure(self) -> Measure:
        return MEASURES[self.score]

    @cached_property
    def par(self) -> Number:
        """The solution's score. `best()` proves that no orders beat it."""
        attempt = self.attempt(self.solution)
        if attempt.failure or attempt.score is None:
            raise RuleError(f"The solution does not solve it. {' '.join(attempt.log)}")
        return attempt.score

    @cached_property
    def opening(self) -> Moment:
        table = self._table()
        return table.moment("", {name: MEASURES[name].of(table) for name in self.shows})

    def attempt(self, orders: Mapping[str, object]) -> Attempt:
        """Plays these orders, by name, against the reply that is worst for you.

        An order that is left out stays as its control starts.

        An order that the puzzle does not offer is refused.
        """
        given = read_orders(self.controls, orders)
        return min((self._played(given, reply) for reply in script.every(self.replies)), key=self.merit)

    def best(self) -> list[Attempt]:
        """Every attempt that scores par, found by trying all the orders."""
        attempts = [self.attempt(orders) for orders in script.every(self.controls)]
        most = max(map(self.merit, attempts))
        return [each for each in attempts if each.solved and self.merit(each) == most]

    def merit(self, attempt: Attempt) -> tuple[bool, Number]:
        """Greater for a better attempt."""
        score = attempt.score or 0
        return attempt.solved, score if self.measure.more_is_better else -score

    @cached_property
    def _sheets(self) -> tuple[Sheet, ...]:
        return tuple(Sheet.start(each.design, self.house) for each in (self.you, self.enemy))

    def _table(self) -> Table:
        yours, enemys = self._sheets
        column = self.room[0] + 1
        you = Side(
            is_yours=True, sheet=yours, column=column, canisters=self.you.canisters, facing=self.you.facing
        )
        enemy = Side(
            is_yours=False,
            sheet=enemys,
            column=column + self.range,
            canisters=self.enemy.canisters,
            facing=self.enemy.facing,
        )
        you.shows_shield, enemy.shows_shield = "shield" in self.shows, "enemy-shield" in self.shows
        return Table(you, enemy, None if self.canister is None else column + self.canister)

    def _played(self, orders: Choices, reply: Choices) -> Attempt:
        table = self._table()
        moments, failure = script.play(table, self.turns, {**orders, **reply}, self.shows)
        if failure:
            return Attempt(orders, reply, None, replace(failure, rule=failure.rule or self.rules[0]), moments)
        return Attempt(orders, reply, self.measure.of(table), None, moments)


def read_orders(controls: Mapping[str, Control], orders: object) -> Choices:
    if not isinstance(orders, Mapping) or orders.keys() - controls.keys():
        raise RuleError(f"Give this puzzle’s orders by their names: {listed(controls)}.")
    return {name: control.read(orders.get(name, control.start)) for name, control in controls.items()}
