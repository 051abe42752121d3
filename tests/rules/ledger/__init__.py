"""Where each figure in the rules' words comes from. `entries` explains how to add a rule."""

from tests.rules.ledger import fittings, scenario, ships
from tests.rules.ledger.entries import ACCOUNTS

__all__ = ["ACCOUNTS", "fittings", "scenario", "ships"]
