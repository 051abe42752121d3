"""What calculators say, against figures from the texts or worked out separately."""

from fractions import Fraction

import pytest

from tests.widgets.reading import ask, words
from widgets import calculator
from widgets.core import charts

CASES = [
    ("engine-doubling", {"times": 4}, ["45 energy and 10 damage", "11 + 11 + 10 + 8 + 5 = 45"]),
    ("engine-doubling", {"times": 5}, ["can double 4 times at most"]),
    ("engine-sizes", {"boxes": 6}, ["double 3 times, for 20 energy and 6 damage"]),
    ("doubling-mix", {}, ["74 energy for 4 boxes"]),
    ("doubling-mix", {"boxes": "12,12,12", "energy": 125}, ["the first engine 3 times"]),
    ("disruptors", {}, ["3 standard shots or 1 overload"]),
    (
        "doubling-plan",
        {},
        ["1, 2, 3 times", "75 energy", "as often as you can gives 47, and once a turn gives 60"],
    ),
    ("reactors", {}, ["6 normal and 2 warp", "8 spaces and cost 17 BPV"]),
    ("batteries", {}, ["gives 24 energy", "to 26 energy", "can store 12"]),
    ("tractors", {}, ["strength 6⅔", "takes 7 energy", "If strength rounds down: The beam has strength 6"]),
    ("tractors", {"distance": 5}, ["No tractor reaches range 5"]),
    ("tractor-energy", {"distance": 3, "kind": "Trac"}, ["13 energy to hold", "takes 12 energy"]),
    ("special-options", {"bpv": 10.5}, ["costs 23.625 allowance", "6.375 left"]),
    ("electronic-warfare", {"enemy_ecm": 18}, ["Check the enemy’s figures. That is 21 points"]),
    ("drone-impact", {"distance": 1, "target_speed": -64}, ["has passed the launch hex"]),
    ("transporters", {"distance": 9}, ["7 uses", "out of reach"]),
    ("repair", {}, ["4 points", "3 turns"]),
    ("drones", {"measure": "reach"}, ["512, from Type XIV and Type XV"]),
    ("drone-load", {}, ["2 × Type XIV-Exo: 200 warhead", "12 × Type XI gives 120 warhead and 60 hp"]),
    ("drone-impact", {}, ["10 impulses", "needs 20"]),
    ("drone-racks", {}, ["6 drones in 8 turns", "turn 6"]),
    ("deck-crews", {}, ["8 deck crew actions"]),
    ("seeking-control", {"multiple": 4, "upgrades": 1}, ["28 seeking weapons"]),
    ("special-sensors", {"salvo": 2}, ["5/6 (83.3%)", "25/36"]),
    ("flagship", {}, ["7/12", "If ties are rerolled: Your chance to take control is 21/31", "21 of the 36"]),
    ("flagship", {"distance": 19}, ["No contest at range 19"]),
    ("flagship-roll", {}, ["A tie. The enemy keeps the ship"]),
    ("security", {}, ["adds 3"]),
    ("transwarp", {}, ["up to 4 hexes", "4, 4 and 3", "If you play in the Shattered Universe"]),
    ("het-em", {}, ["9 movement, leaving 11"]),
    ("het-breakdown", {}, ["1/6 (16.7%) with a bonus, and 1/2 (50%) without"]),
    ("shield-reinforcement", {}, ["12 points"]),
    ("minimum-shields", {"hits": 3}, ["27 active now, and 30 next turn"]),
    ("cloak", {"distance": 3}, ["range 33", "You may overload"]),
    ("electronic-warfare", {}, ["shift by 3, and yours by 1"]),
    ("phasers", {}, ["12 energy", "has 8 left"]),
    ("overloads", {"distance": 12}, ["can overload", "range 78", "2 of the 4"]),
    ("disruptors", {}, ["8 to 12 damage", "not given"]),
    ("plasma", {}, ["7 + 7 + 7 + 7 + 6 + 6 = 40"]),
    ("plasma-shotgun", {}, ["10 damage", "30 in all"]),
    ("special-options", {}, ["22.5 allowance", "7.5 left", "× 1.5<td>15", "× 2.25<td>22.5"]),
    ("option-mounts", {}, ["600 deck crew actions", "75 turns"]),
    ("option-mounts", {"deck_crews": 0, "minimum_crew": "no"}, ["never finished"]),
    ("variant-mounts", {}, ["1 turn, where a standard one takes 75"]),
    ("refit-bay", {}, ["SpecSen fits AO, OPT or PH-OPT."]),
    (
        "refit-bay",
        {"system": "cloaking device"},
        ["fits SO.", "22.5 allowance", "hit on Emer · 10 to repair"],
    ),
    ("holds", {"system": "Trac-Mech"}, ["No. The notes ban"]),
]


@pytest.mark.parametrize(("name", "inputs", "phrases"), CASES)
def test_answer(name, inputs, phrases):
    reply = ask(calculator(name), inputs)
    said = words(reply["status"] + "".join(reply["blocks"]))
    assert [phrase for phrase in phrases if phrase not in said] == [], said


def test_the_working_shows_a_house_rounding():
    reply = ask(calculator("tractor-energy"), {}, house="tractor-rounding:down")
    assert "5 energy gives 6, and 6 gives 8" in words("".join(reply["blocks"]))  # 20/3 rounds down


def test_a_chart_never_rounds_a_chance_up_to_certainty():
    assert charts.percents([Fraction(9999, 10_000), 1]) == [Fraction(999, 10), 100]


@pytest.mark.parametrize("loose", ["0505; -01,05; 0713", "-01,05;", "505 713"])
def test_a_list_of_hexes_reads_back_as_it_is_written(loose):
    widget = calculator("canister-map")
    first = ask(widget, {"loose": loose})
    assert ask(widget, first["inputs"]) == first
    assert 'class="sentence"' in first["status"]
