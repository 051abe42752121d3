"""The rules' closed forms, derived by SymPy, and their working with a reader's numbers.

Only numbers are ever substituted: no text from a reader is parsed here.
"""

from dataclasses import dataclass
from functools import cache

import sympy as sp

from rulekit import defenses
from rulekit.drawn import Drawn
from rulekit.numerals import Number

B, n, k = sp.symbols("B n k", positive=True, integer=True)  # boxes, doublings, one doubling
E, S, M = sp.symbols("E S M", positive=True)  # energy, strength, multiplier
R, N = sp.symbols("R N", nonnegative=True)  # range, net ECM


@dataclass(frozen=True)
class Step:
    """One line of a derivation: what it says, and expressions that are all equal."""

    says: str
    sides: tuple[sp.Expr, ...]


class Derivation(list[Step], Drawn):
    """Steps, which a notebook sets out as formulas."""


@cache
def doubling_damage() -> sp.Expr:
    return sp.factor(sp.summation(k, (k, 1, n)))


def _doubling_sum() -> sp.Expr:
    return sp.Sum(B - doubling_damage().subs(n, k - 1), (k, 1, n))


@cache
def doubling_energy() -> sp.Expr:
    without_boxes, with_boxes = sp.expand(B + _doubling_sum().doit()).as_independent(B)
    return sp.factor(with_boxes) + sp.factor(without_boxes)


@cache
def most_doublings() -> sp.Expr:
    """With the last box spared, put B - 1 for B."""
    x = sp.Symbol("x")
    roots = sp.solve(doubling_damage().subs(n, x) - B, x)
    return sp.floor(sp.together(max(roots, key=lambda root: root.subs(B, 1))), evaluate=False)


def doubling_derivation() -> Derivation:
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
    return E * M / (R + 1)


@cache
def tractor_energy() -> sp.Expr:
    return sp.solve(sp.Eq(S, tractor_strength()), E)[0]


def tractor_derivation() -> Derivation:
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
    """The formula's exact value: `value(doubling_energy(), B=11, n=4)` is 45."""
    return formula.xreplace({symbol: sp.Rational(numbers[symbol.name]) for symbol in formula.free_symbols})
