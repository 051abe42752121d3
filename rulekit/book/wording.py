"""Text that changes with a house rule.

In a chapter's file, `{23|odd-shields:down=22}` reads 23, but 22 where odd shields round down. The book's own
words come first, and may be empty. One text may depend on only one house rule.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from rulekit.house import HouseRules

_CHOICE = re.compile(r"\{([^{}]*)\}")
_OTHER = re.compile(r"\|([\w-]+:[\w-]+)=([^|]*)")


@dataclass(frozen=True)
class Worded:
    """A record whose texts give the book's own readings, and which knows how they read under the others."""

    wordings: Mapping[str, Mapping[str, str]] = field(
        default_factory=dict, kw_only=True, compare=False, repr=False
    )
    """By field, then by reading: `wordings["example"]["odd-shields:down"]`."""

    def under(self, house: HouseRules) -> Self:
        """The record as it reads under these house rules."""
        texts: dict[str, Any] = {
            name: text
            for name, others in self.wordings.items()
            for reading, text in others.items()
            if reading in house.changes
        }
        return replace(self, **texts, wordings={})


def worded(data: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """A record's fields, with the named texts split into the book's wording and the others."""
    texts = {name: data[name] for name in names if _CHOICE.search(data.get(name, ""))}
    wordings = {
        name: {reading: _choose(text, reading) for reading in _readings(text)} for name, text in texts.items()
    }
    return {**data, **{name: _choose(text) for name, text in texts.items()}, "wordings": wordings}


def _choose(text: str, reading: str = "") -> str:
    def chosen(choice: re.Match[str]) -> str:
        others: dict[str, str] = dict(_OTHER.findall(choice[1]))
        return others.get(reading, choice[1].partition("|")[0])

    return _CHOICE.sub(chosen, text)


def _readings(text: str) -> list[str]:
    named = [reading for reading, _ in _OTHER.findall(text)]
    if len(named) != text.count("|") or any(HouseRules.parse(each).changes != (each,) for each in named):
        raise ValueError(f"After each | must come a reading other than the book’s own, then =, in: {text}")
    if len({reading.partition(":")[0] for reading in named}) != 1:
        raise ValueError(f"A text with braces must depend on exactly one house rule: {text}")
    return list(dict.fromkeys(named))
