"""A small game to try things in: Kestrel and Heron at 4201, against Marlin at 4030."""

from rulekit import HouseRules
from rulekit.canisters import Game, Setup, Ship, standing
from rulekit.canisters.events import Advance, Analyze, Open, PickUp


def game(*events, bpv=100, house="default", seed=0, **kestrel):
    ships = [Ship("Kestrel", 1, bpv, **kestrel), Ship("Marlin", 2, 10), Ship("Heron", 1, 10)]
    return Game.start(Setup(ships, house=HouseRules.parse(house), seed=seed), events)


def opening(canister, roll):
    """Kestrel takes a turn to open it."""
    return PickUp(1, canister), Analyze(canister, 2), Advance(32), Open(canister, roll)


def now(played):
    return " ".join(notice.text for notice in standing.this_impulse(played.state))
