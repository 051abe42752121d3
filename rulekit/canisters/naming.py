"""Telling apart the sides in a fleet list, and its ships."""

import itertools
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from rulekit.canisters.ships import LONGEST_NAME, MOST_SHIPS, RULE, check_name, player_number
from rulekit.errors import RuleError, quoted
from rulekit.numerals import listed


class Side(NamedTuple):
    """A side as a fleet list names it, and where in the list that was."""

    name: str
    location: str


@lru_cache(maxsize=MOST_SHIPS)
def side_key(side: str) -> object:
    """The same for every way of writing one side."""
    return player_number(side) or side.casefold()


def number_sides(sides: list[Side]) -> tuple[list[int], tuple[str, str]]:
    """Each ship's player, and the sides' names. A named side takes the first number that is free."""
    free = sorted({1, 2} - {player_number(side.name) for side in sides})
    by_name: dict[str, int] = {}
    names = {1: "", 2: ""}
    numbers = []
    for side in sides:
        number = player_number(side.name)
        if number is None:
            name = check_name(side.name, f"{side.location}: The side’s name")
            if name.casefold() not in by_name:
                if not free:
                    raise _third_side(name, side.location, names)
                player = free.pop(0)
                by_name[name.casefold()] = player
                names[player] = name
            number = by_name[name.casefold()]
        elif number not in (1, 2):
            raise RuleError(f"{side.location}: The player must be 1 or 2, not {quoted(side.name)}.", RULE)
        numbers.append(number)
    return numbers, (names[1], names[2])


def _third_side(name: str, location: str, names: dict[int, str]) -> RuleError:
    two = listed(quoted(each or player) for player, each in names.items())
    return RuleError(
        f"{location}: {quoted(name)} would be a third side, besides {two}. "
        "Give each ship’s side in a Player column, as 1 or 2.",
        RULE,
    )


def number_names(names: list[str]) -> list[str]:
    """`Q7 #1` and `Q7 #2` for two of a name, passing over any number that the list has used itself."""
    uses = Counter(name.casefold() for name in names)
    taken = set(uses)
    numbered = []
    for name in names:
        if uses[name.casefold()] > 1:
            stem = name[: LONGEST_NAME - len(f" #{MOST_SHIPS}")].rstrip()
            name = next(f"{stem} #{n}" for n in itertools.count(1) if f"{stem} #{n}".casefold() not in taken)
            taken.add(name.casefold())
        numbered.append(name)
    return numbered
