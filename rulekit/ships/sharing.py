"""A design, or a ship in play, as a short text that fits in a link. docs/formats.md describes it."""

from rulekit import saving
from rulekit.errors import RuleError
from rulekit.ships.design import Design
from rulekit.ships.saves import FORMAT, load, save
from rulekit.ships.sheet import Sheet

LONGEST_CODE = 5000


def to_code(design: Design) -> str:
    return _packed(FORMAT.write({"design": design}, []))


def game_to_code(sheet: Sheet) -> str:
    return _packed(save(sheet))


def _packed(saved: str) -> str:
    code = saving.to_code(saved)
    if len(code) > LONGEST_CODE:
        raise RuleError(
            f"This ship has too many different parts to copy: the limit is {LONGEST_CODE:,} characters."
        )
    return code


def from_code(code: str) -> Design:
    return game_from_code(code).design


def game_from_code(code: str) -> Sheet:
    return load(saving.from_code(code[:LONGEST_CODE], "ship", saving.LARGEST_SAVE))
