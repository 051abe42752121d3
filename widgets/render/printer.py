"""SymPy's expressions as MathML, which browsers show unaided."""

from xml.dom.minidom import Element

import sympy as sp
from sympy.printing.mathml import MathMLPresentationPrinter


class _Blanks(MathMLPresentationPrinter):  # type: ignore[misc]  # SymPy is untyped
    """Leaves a blank for a number where each symbol stood. Substituting would make SymPy do the sum."""

    def _print_Symbol(self, symbol: sp.Symbol, style: str = "plain") -> Element:  # noqa: N802 - SymPy's name
        element: Element = self.dom.createElement("mn")
        element.appendChild(self.dom.createTextNode(f"{{{symbol.name}}}"))
        return element


def mathml(expression: sp.Expr, blanks: bool = False) -> str:
    printer = _Blanks({"mul_symbol": "times"}) if blanks else MathMLPresentationPrinter()
    body = printer.doprint(expression).replace("<mo>-</mo>", "<mo>−</mo>")
    return f'<math displaystyle="true">{body}</math>'
