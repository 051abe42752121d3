"""Game time, counted in impulses so that timers cross turn ends."""

from dataclasses import dataclass
from numbers import Integral
from typing import Self

from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.movement import IMPULSES, TURN


@dataclass(frozen=True, order=True)
class Time:
    """A turn and an impulse.

    Add impulses to get a later time, or subtract an earlier time to get the impulses between.
    """

    turn: int = 1
    impulse: int = 1

    def __post_init__(self) -> None:
        for name, each in vars(self).items():
            if type(each) is not int and isinstance(each, Integral):
                object.__setattr__(self, name, int(each))  # SymPy's or NumPy's
        if not isinstance(self.turn, int) or self.turn < 1 or self.impulse not in TURN:
            raise RuleError(f"Turns count from 1, and have impulses 1 to {IMPULSES}.", "canister-length")

    @classmethod
    def checked(cls, turn: int, impulse: int, rule: str) -> Self:
        return cls(whole(turn, "The turn", rule, 1), whole(impulse, "The impulse", rule, 1, IMPULSES))

    def __add__(self, impulses: int) -> Self:
        turns, impulse = divmod(self.impulse - 1 + impulses, IMPULSES)
        return type(self)(self.turn + turns, impulse + 1)

    def __sub__(self, earlier: "Time") -> int:
        return (self.turn - earlier.turn) * IMPULSES + self.impulse - earlier.impulse

    def __str__(self) -> str:
        return f"turn {self.turn}, impulse {self.impulse}"

    @property
    def next_turn(self) -> Self:
        return type(self)(self.turn + 1, 1)
