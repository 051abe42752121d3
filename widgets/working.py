"""The arithmetic under an answer. SymPy sets out formulas as MathML, which browsers show unaided."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from xml.dom.minidom import Element

import sympy as sp
from markupsafe import Markup
from sympy.printing.mathml import MathMLPresentationPrinter

from rulekit import figures, formulas
from rulekit.figures import Number
from widgets.markup import Text, render

ROUND_DOWN = "The brackets ⌊ ⌋ mean round down."


class _Printer(MathMLPresentationPrinter):  # type: ignore[misc]  # SymPy is untyped
    """Prints numbers where their symbols stood. Substituting them would make SymPy do the sum."""

    def __init__(self, numbers: Mapping[str, Number]) -> None:
        super().__init__({"mul_symbol": "times"} if numbers else {})
        self.numbers = numbers

    def _print_Symbol(self, symbol: sp.Symbol, style: str = "plain") -> Element:  # noqa: N802 - SymPy's name
        if symbol.name in self.numbers:
            return self._print_number(self.numbers[symbol.name])
        element: Element = super()._print_Symbol(symbol, style)
        return element

    def _print_number(self, number: Number) -> Element:
        element: Element = self.dom.createElement("mn")
        text = figures.show(number)
        element.appendChild(self.dom.createTextNode(f"({text})" if "/" in text or number < 0 else text))
        return element


def mathml(expression: sp.Expr, **numbers: Number) -> Markup:
    body = _Printer(numbers).doprint(expression).replace("<mo>-</mo>", "<mo>−</mo>")
    return Markup(f'<math displaystyle="true">{body}</math>')


def formula(name: str, expression: sp.Expr, **numbers: Number) -> Markup:
    """`name = the formula = the same with these numbers = its value`."""
    exact = formulas.value(expression, **numbers)
    value = figures.about(Fraction(exact.p, exact.q))
    return render("blocks.equation", name, [mathml(expression), mathml(expression, **numbers), value])


def working(*lines: str) -> Markup:
    return render("blocks.working", [line for line in lines if line])


def derivation(steps: Iterable[formulas.Step]) -> Text:
    return Text(render("blocks.derivation", [(step.says, map(mathml, step.sides)) for step in steps]))
