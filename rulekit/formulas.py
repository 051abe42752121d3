"""The rules' closed forms, as SymPy expressions."""

# Only numbers are ever substituted: no text from a reader is parsed here.

from dataclasses import dataclass
from functools import cache

import sympy as sp

from rulekit import defenses
from rulekit.drawn import Drawn
from rulekit.numerals import Number

__all__ = [
    "B",
    "E",
    "M",
    "N",
    "R",
    "S",
    "doubling_damage",
    "doubling_derivation",
    "doubling_energy",
    "k",
    "most_doublings",
    "n",
    "tractor_derivation",
    "tractor_energy",
    "tractor_strength",
    "value",
]

B = sp.Symbol("B", positive=True, integer=True)
"""The symbol for an engine's boxes."""
n = sp.Symbol("n", positive=True, integer=True)
"""The symbol for the number of doublings."""
k = sp.Symbol("k", positive=True, integer=True)
"""The symbol for one of the doublings."""
E = sp.Symbol("E", positive=True)
"""The symbol for a tractor's energy."""
S = sp.Symbol("S", positive=True)
"""The symbol for a tractor's strength."""
M = sp.Symbol("M", positive=True)
"""The symbol for a tractor's multiplier."""
R = sp.Symbol("R", nonnegative=True)
"""The symbol for the range."""
N = sp.Symbol("N", nonnegative=True)
"""The symbol for net ECM."""


@dataclass(frozen=True)
class Step:
    """One line of a derivation: what it says, and expressions that are all equal."""

    says: str
    sides: tuple[sp.Expr, ...]


class Derivation(list[Step], Drawn):
    """Steps, which a notebook sets out as formulas."""


@cache
def doubling_damage() -> sp.Expr:
    """The damage from n doublings."""
    return sp.factor(sp.summation(k, (k, 1, n)))


def _doubling_sum() -> sp.Expr:
    return sp.Sum(B - doubling_damage().subs(n, k - 1), (k, 1, n))


@cache
def doubling_energy() -> sp.Expr:
    """The energy from B boxes, doubled n times."""
    without_boxes, with_boxes = sp.expand(B + _doubling_sum().doit()).as_independent(B)
    return sp.factor(with_boxes) + sp.factor(without_boxes)


@cache
def most_doublings() -> sp.Expr:
    """How often an engine of B boxes can double.

    With the last box spared, put B - 1 for B.
    """
    x = sp.Symbol("x")
    roots = sp.solve(doubling_damage().subs(n, x) - B, x)
    return sp.floor(sp.together(max(roots, key=lambda root: root.subs(B, 1))), evaluate=False)


def doubling_derivation() -> Derivation:
    """The steps that lead to the formulas for doubling's damage, its energy and the most doublings."""
    steps = [
        Step(
            "Doubling number k destroys k boxes, so n doublings destroy",
            (sp.Sum(k, (k, 1, n)), doubling_damage()),
        ),
        Step(
            "Each doubling adds the boxes that the earlier ones left. An engine of B boxes makes",
            (B + _doubling_sum(), doubling_energy()),
        ),
        Step(
            "The damage cannot pass B. Solving for n and rounding down, the most doublings is",
            (most_doublings(),),
        ),
    ]
    return Derivation(steps)


def tractor_strength() -> sp.Expr:
    """A tractor's strength from energy E, with multiplier M, at range R."""
    return E * M / (R + 1)


@cache
def tractor_energy() -> sp.Expr:
    """The energy that gives a tractor strength S."""
    return sp.solve(sp.Eq(S, tractor_strength()), E)[0]


def tractor_derivation() -> Derivation:
    """The steps that lead to the formulas for a tractor's strength and its energy."""
    steps = [
        Step("Energy E in a tractor with multiplier M, at range R, has strength", (S, tractor_strength())),
        Step("Solved for the energy, that is", (E, tractor_energy())),
    ]
    return Derivation(steps)


def cloaked_range() -> sp.Expr:
    return defenses.CLOAK_MULTIPLIER * R + defenses.CLOAK_ADDITION


def die_shift() -> sp.Expr:
    """N is the ECM left after the firing ship's ECCM."""
    return sp.floor(sp.sqrt(N), evaluate=False)


WORKED = {
    each.__name__: each
    for each in (doubling_energy, most_doublings, tractor_strength, tractor_energy, cloaked_range, die_shift)
}
"""The formulas that calculators show with a reader's numbers."""


def value(formula: sp.Expr, **numbers: Number) -> sp.Expr:
    """A formula's exact value.

    For example, `value(doubling_energy(), B=11, n=4)` is 45.
    """
    return formula.xreplace({symbol: sp.Rational(numbers[symbol.name]) for symbol in formula.free_symbols})
