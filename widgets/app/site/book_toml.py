"""A club's book.toml: the book's title, the order of its pages and its house rules."""

import re
import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from rulekit import HouseRules, RuleError
from rulekit.checks import one_of
from rulekit.errors import quoted
from rulekit.house import DEFAULT
from widgets.app.settings import SetupError
from widgets.app.site.addresses import slug

TITLE = "The 2X Rulebook"
SETTINGS = ("title", "pages", "house_rules", "rules")
"""app/rewording.py has read the rules already."""


@dataclass(frozen=True)
class BookToml:
    title: str = TITLE
    first_pages: tuple[str, ...] = ()
    house: HouseRules = DEFAULT


def read(path: Path, pages: Collection[str]) -> BookToml:
    try:
        written = tomllib.loads(path.read_text("utf-8-sig"))
        given = {one_of(key, SETTINGS, "A setting", ""): value for key, value in written.items()}
        return BookToml(
            _title(given.get("title", TITLE)),
            _first_pages(given.get("pages", []), pages),
            _house(given.get("house_rules", {})),
        )
    except ValueError as error:
        raise SetupError(f"{path}: {error}") from error


def _title(given: object) -> str:
    if not isinstance(given, str) or not given.strip():
        raise RuleError('The title must be text in quotes, such as title = "Our club’s rulebook".')
    return given.strip()


def _first_pages(given: object, pages: Collection[str]) -> tuple[str, ...]:
    if not isinstance(given, list):
        raise RuleError('The pages must be a list, such as pages = ["our-rule", "engines"].')
    names = []
    for page in given:
        name = slug(re.sub(r"(?i)\.ipynb$", "", str(page)))
        if name not in pages:
            raise RuleError(f"There is no page {quoted(page)}. The pages are: {', '.join(pages)}.")
        names.append(name)
    return tuple(names)


def _house(given: object) -> HouseRules:
    if not isinstance(given, dict):
        raise RuleError('House rules go under a line [house_rules], one to a line, such as last-box = "no".')
    house = DEFAULT
    for switch, reading in given.items():
        if isinstance(reading, bool):
            reading = "yes" if reading else "no"
        house = house.with_reading(switch, reading)
    return house
