"""Ships to try the sheet with. All are made up, and none is balanced for play."""

from fractions import Fraction

from rulekit.options import Fitting
from rulekit.ships.design import Design
from rulekit.ships.parts import Rack, Weapon

EXAMPLES = {
    "raider": Design(
        "Example raider",
        warp=[15, 15],
        impulse=4,
        reactors={"A3R": 2},
        batteries=[6, 6, 6],
        shields=[36] * 6,
        can_double=True,
        phasers={"Phaser-1": 6},
        heavy=[Weapon("Disruptor")] * 2,
        racks=[Rack(6, ["XII"] * 6), Rack(6, ["XIII", "XIII", "XII", "XI", "XI"])],
        tractors=["Trac-H"],
        transporters=[2, 2],
        boxes={"Hull": 12, "Bridge": 2, "Security": 1, "Shuttle": 3, "Lab": 2},
        bpv=120,
    ),
    "cruiser": Design(
        "Example cruiser",
        warp=[20, 20],
        impulse=4,
        reactors={"A3R": 1, "A2WR": 2},
        batteries=[8, 8, 8, 8],
        shields=[48, 40, 40, 36, 40, 40],
        drive="TWARP",
        phasers={"Phaser-1": 8, "Phaser-3": 2},
        heavy=[Weapon("Photon")] * 4,
        tractors=["Trac", "Trac"],
        transporters=[2, 3],
        repair=2,
        boxes={"Hull": 16, "Bridge": 2, "FLAGS": 2, "Shuttle": 4, "Lab": 6, "Special sensor": 1},
        counters={"Boarding parties": 10},
        bpv=150,
    ),
    "corsair": Design(
        "Example corsair",
        size_class=4,
        move_cost=Fraction(2, 3),
        warp=[11, 11],
        impulse=2,
        reactors={"A2B4R": 1},
        batteries=[4, 4],
        shields=[24] * 6,
        can_double=True,
        phasers={"Phaser-2": 4},
        cloak=12,
        race="Orion",
        allowance=40,
        mounts=[
            Fitting("Plasma", "OPT", "1X", 8, 6, kind="Plasma-F"),
            Fitting("Lab", "Variant OPT", "0X", 4, 5),
            Fitting("Cargo", "Hold"),
        ],
        spares=[Fitting("SpecSen", tech="2X", bpv=10, repair_cost=12)],
        boxes={"Hull": 6, "Bridge": 1, "Shuttle": 2},
        bpv=90,
    ),
}
"""Three made-up designs, by id: `raider`, `cruiser` and `corsair`."""
