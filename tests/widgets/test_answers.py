"""What calculators say, against figures from the texts or worked by hand."""

import pytest

from tests.widgets.reading import ask, words
from widgets import calculator

CASES = [
    ("engine-doubling", {"times": 4}, ["45 energy and 10 damage", "11 + 11 + 10 + 8 + 5 = 45"]),
    ("engine-doubling", {"times": 5}, ["can double 4 times at most"]),
    ("engine-sizes", {"boxes": 6}, ["double 3 times, for 20 energy and 6 damage"]),
    ("doubling-mix", {}, ["74 energy for 4 boxes"]),
    ("doubling-plan", {}, ["1, 2, 3 times", "75 energy", "Flat out gives 47, and once a turn gives 60"]),
    ("reactors", {}, ["6 normal and 2 warp", "8 spaces, cost 17 BPV"]),
    ("batteries", {}, ["26 energy, and can store 12"]),
    ("tractors", {}, ["strength 20/3", "takes 7 energy", "If strength rounds down: The beam has strength 6"]),
    ("tractors", {"distance": 5}, ["No tractor reaches range 5"]),
    ("tractor-energy", {"distance": 3, "kind": "Trac"}, ["13 energy to hold", "takes 12 energy"]),
    ("transporters", {"distance": 9}, ["7 uses", "out of reach"]),
    ("repair", {}, ["4 points", "3 turns"]),
    ("drones", {"measure": "reach"}, ["512, from Type XIV and Type XV"]),
    ("drone-load", {}, ["2 × Type XIV-Exo: 200 warhead", "12 × Type XI gives 120 warhead and 60 hp"]),
    ("drone-impact", {}, ["10 impulses", "needs 20"]),
    ("drone-racks", {}, ["6 drones in 8 turns", "turn 6"]),
    ("deck-crews", {}, ["8 deck crew actions"]),
    ("seeking-control", {"multiple": 4, "upgrades": 1}, ["28 seeking weapons"]),
    ("special-sensors", {"salvo": 2}, ["5/6 (83.3%)", "25/36"]),
]


@pytest.mark.parametrize(("name", "inputs", "phrases"), CASES)
def test_answer(name, inputs, phrases):
    reply = ask(calculator(name), inputs)
    said = words(reply["status"] + "".join(reply["blocks"]))
    assert [phrase for phrase in phrases if phrase not in said] == [], said
