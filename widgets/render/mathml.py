"""A formula with a reader's numbers in it. SymPy sets each formula out once, when it is first needed.

Browsers show MathML unaided, so a reader never sees raw LaTeX.
"""

from markupsafe import Markup

from rulekit import numerals
from widgets.core.blocks import Formula

TYPESET: dict[str, tuple[str, str]] = {}
"""By name: the formula in symbols, and with blanks for numbers. An export fills it, so a phone needs no SymPy."""


def typeset(name: str) -> tuple[str, str]:
    if name not in TYPESET:
        from rulekit import formulas
        from widgets.render.printer import mathml

        expression = formulas.WORKED[name]()
        TYPESET[name] = mathml(expression), mathml(expression, blanks=True)
    return TYPESET[name]


def sides(formula: Formula) -> list[str]:
    symbols, blanks = map(Markup, typeset(formula.name))
    texts = {name: numerals.show(number) for name, number in formula.numbers.items()}
    filled = {
        name: f"({text})" if "/" in text or text.startswith("-") else text for name, text in texts.items()
    }
    return [symbols, blanks.format(**filled), numerals.about(formula.value)]
