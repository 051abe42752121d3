"""One ship, with the book's rules working together on it. Its sheet keeps the books, and resolves no combat.

`help(Design)` and `help(Allocation)` explain their fields.
"""

from rulekit.events import Caution
from rulekit.options import Fitting
from rulekit.ships import events
from rulekit.ships.allocation import Allocation
from rulekit.ships.design import Design
from rulekit.ships.examples import EXAMPLES
from rulekit.ships.form import Form, Problem
from rulekit.ships.parts import Phaser, Rack, Weapon
from rulekit.ships.remedies import Remedy
from rulekit.ships.report import as_text
from rulekit.ships.saves import load, save
from rulekit.ships.sheet import Sheet

__all__ = [
    "EXAMPLES",
    "Allocation",
    "Caution",
    "Design",
    "Fitting",
    "Form",
    "Phaser",
    "Problem",
    "Rack",
    "Remedy",
    "Sheet",
    "Weapon",
    "as_text",
    "events",
    "load",
    "save",
]
