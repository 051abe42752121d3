"""A design, or a ship in play, as a short text that fits in a link. docs/ship.md describes it."""

import base64
import zlib

from rulekit.errors import RuleError
from rulekit.saving import LARGEST_SAVE
from rulekit.ships.design import Design
from rulekit.ships.saves import FORMAT, load, save
from rulekit.ships.sheet import Sheet

LONGEST_CODE = 5000


def to_code(design: Design) -> str:
    return _packed(FORMAT.write({"design": design}, []))


def game_to_code(sheet: Sheet) -> str:
    return _packed(save(sheet))


def _packed(saved: str) -> str:
    code = base64.urlsafe_b64encode(zlib.compress(saved.encode(), 9)).decode().rstrip("=")
    if len(code) > LONGEST_CODE:
        raise RuleError(
            f"This ship has too many different parts to copy: the limit is {LONGEST_CODE:,} characters."
        )
    return code


def from_code(code: str) -> Design:
    return game_from_code(code).design


def game_from_code(code: str) -> Sheet:
    unpacker = zlib.decompressobj()
    try:
        saved = unpacker.decompress(base64.urlsafe_b64decode(code[:LONGEST_CODE] + "=="), LARGEST_SAVE)
    except (ValueError, zlib.error):
        saved = b""
    if not unpacker.eof:
        raise RuleError(
            "That copy of a ship is damaged or cut short. If it came as a link, ask for the whole link."
        )
    return load(saved)
