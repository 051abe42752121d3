"""Bringing a canister aboard, opening it and stowing it."""

from dataclasses import dataclass

from rulekit.canisters.clock import Time
from rulekit.checks import whole
from rulekit.errors import RuleError
from rulekit.movement import IMPULSES
from rulekit.tractors import TRACTOR_RANGE

RULE = "canister-recovery"
SMALLEST_CLASS = 4
ACTION = IMPULSES
"""The impulses of one crew's work that make a deck crew action."""
ACTIONS_TO_OPEN = 2
MOST_CREWS = 2
CANISTERS_PER_COBRA = 4
BASE_TRACTOR_RANGE = 3


@dataclass(frozen=True)
class Timeline:
    aboard: Time
    opened: Time
    stowed: Time


def timeline(crews: int, turn: int = 1, impulse: int = 1) -> Timeline:
    """When a canister that comes `aboard` at this time is `opened` and `stowed`.

    The crews start at once, and are not interrupted.
    """
    check_crews(crews)
    aboard = Time.checked(turn, impulse, RULE)
    opened = aboard + ACTIONS_TO_OPEN * ACTION // int(crews)
    return Timeline(aboard, opened, opened + ACTION)


def check_crews(crews: int) -> None:
    if whole(crews, "Deck crews", RULE, 1) > MOST_CREWS:
        raise RuleError(f"At most {MOST_CREWS} deck crews can work on one canister.", RULE)


def tractor_reach(is_2x: bool) -> int:
    return TRACTOR_RANGE if is_2x else BASE_TRACTOR_RANGE


def check_size(size_class: int) -> None:
    if whole(size_class, "The size class", RULE, 1, 7) > SMALLEST_CLASS:
        raise RuleError(
            f"A size class {size_class} unit is too small to recover a canister. It takes class 4, 3, 2 or 1.",
            RULE,
        )


def hangar_room(hangars: int) -> int:
    """How many canisters an Andromedan can hold, from its free hangar space in Cobras.

    Give 0 for no hangar.
    """
    hangars = whole(hangars, "Hangar spaces", RULE, most=25)
    return CANISTERS_PER_COBRA * hangars if hangars else 1


def room(andromedan: bool, boxes: int, hangars: int) -> int:
    """The canisters that a ship can hold: one to a shuttle box, or by hangar space for an Andromedan."""
    return hangar_room(hangars) if andromedan else whole(boxes, "Shuttle boxes", RULE, most=100)


def opened_at_once(crews: int, canisters: int) -> int:
    """How many of these canisters the crews can open within one action's time."""
    return min(whole(canisters, "Canisters", RULE), whole(crews, "Deck crews", RULE) // ACTIONS_TO_OPEN)
