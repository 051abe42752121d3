"""Short ways to fly one ship's sheet."""

import json

from rulekit import RuleError
from rulekit.history import WARNING
from rulekit.ships import Allocation, Design, Sheet, events as e


def play(sheet, *events):
    for event in events:
        sheet = sheet.play(event)
    return sheet


def start(**entries):
    return Sheet.start(Design(**{"name": "Kestrel", "warp": [30], "shields": [20] * 6} | entries))


def lock(**entries):
    return e.Allocate(Allocation(**entries))


def turns(number):
    return (lock(), e.EndTurn()) * number


def broken_rules(history, event):
    """Those named before the action is made, which the log must then have."""
    named = history.cautions(event)
    logged = [line for line in history.play(event).state.report if line.startswith(WARNING)]
    assert logged == [WARNING + each.text for each in named]
    return [each.rule for each in named]


def allowed(history, event):
    try:
        history.play(event)
    except RuleError:
        return False
    return True


JUNK = [None, True, -1, 0, 2, 2.5, 10**40, "", "x", "\ud800", "Hull", [], [[]], {}, {"x": 1}]


def damaged(text, wanted):
    """The save with junk in one place, for each place whose path is wanted, and each kind of junk."""
    saved = json.loads(text)

    def under(holder, path):
        for key, value in list(holder.items() if isinstance(holder, dict) else enumerate(holder)):
            for junk in JUNK if wanted((*path, key)) else ():
                holder[key] = junk
                yield json.dumps(saved)
            holder[key] = value
            if isinstance(value, dict | list):
                yield from under(value, (*path, key))

    return under(saved, ())
