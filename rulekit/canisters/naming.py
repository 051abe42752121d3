"""Telling apart the sides in a fleet list, and its ships."""

import itertools
from collections import Counter
from functools import lru_cache

from rulekit.canisters.ships import LONGEST_NAME, MOST_SHIPS, RULE, check_name, player_number
from rulekit.errors import RuleError, quoted
from rulekit.numerals import listed


@lru_cache(maxsize=MOST_SHIPS)
def side_key(side: str) -> object:
    """The same for every way of writing one side."""
    return player_number(side) or side.casefold()


def number_sides(sides: list[tuple[str, str]]) -> tuple[list[int], tuple[str, str]]:
    """Each ship's player, and the sides' names. A named side takes the first number that is free."""
    free = sorted({1, 2} - {player_number(side) for side, _ in sides})
    named: dict[str, int] = {}
    names = {1: "", 2: ""}
    numbers = []
    for side, place in sides:
        if (number := player_number(side)) not in (None, 1, 2):
            raise RuleError(f"{place}: The player must be 1 or 2, not {quoted(side)}.", RULE)
        if number is None:
            name = check_name(side, f"{place}: The side’s name")
            if name.casefold() not in named:
                if not free:
                    two = listed(quoted(each or player) for player, each in names.items())
                    raise RuleError(
                        f"{place}: {quoted(name)} would be a third side, besides {two}. "
                        "Give each ship’s side in a Player column, as 1 or 2.",
                        RULE,
                    )
                names[free[0]], named[name.casefold()] = name, free[0]
                del free[0]
            number = named[name.casefold()]
        numbers.append(number)
    return numbers, (names[1], names[2])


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
