"""What a browser and a panel say to each other. Each panel has its own kind of request and reply.

A request is a JSON object, and holds everything that its answer rests on. The reply is another: HTML to show,
and beside it any data that the script needs. `python -m tests.declarations` writes these types out for the scripts.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Self, TypedDict, get_args, get_origin

from rulekit import HouseRules, RuleError
from rulekit.house import DEFAULT

LARGEST_MESSAGE = 4 * 2**20
"""In bytes. The largest saved game fits."""

Reply = Mapping[str, object]
Progress = Callable[[int, int], object]
"""Told how much of a long answer is done, and out of how much."""


class Refusal(TypedDict):
    """Any panel's reply to a request that it cannot carry out."""

    refusal: str
    """As HTML, with a link to the rule."""
    reason: str
    """As plain text."""


@dataclass(frozen=True)
class Request:
    house: HouseRules = DEFAULT
    """Sent as a link spells it."""

    @classmethod
    def read(cls, sent: object) -> Self:
        """A reader can send anything, so each field's type is checked. What is inside a dict or list is not."""
        if not isinstance(sent, dict):
            raise RuleError("That request cannot be read. Reload the page.")
        given: dict[str, Any] = {each.name: sent[each.name] for each in fields(cls) if each.name in sent}
        given["house"] = HouseRules.parse(sent.get("house", "default"))
        for each in fields(cls):
            if each.name in given and not _is_a(given[each.name], each.type):
                raise RuleError(f"That request’s “{each.name}” cannot be read. Reload the page.")
        return cls(**given)


def _is_a(value: object, kind: Any) -> bool:  # noqa: ANN401 - an annotation
    if get_origin(kind) in (dict, list):
        return isinstance(value, get_origin(kind))
    return any(_is_a(value, each) for each in get_args(kind)) if get_args(kind) else isinstance(value, kind)
