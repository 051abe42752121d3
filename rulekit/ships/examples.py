"""Ships to try the sheet with. All are made up, and none is balanced for play."""

from fractions import Fraction

from rulekit.options import Fitting
from rulekit.ships.design import Design, Rack, Weapon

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
        heavy=[Weapon("Plasma-F")],
        cloak=12,
        race="Orion",
        allowance=40,
        mounts=[
            Fitting("Plasma", "OPT", "1X", 8, 6),
            Fitting("Lab", "Variant OPT", "0X", 4, 5),
            Fitting("Cargo", "Hold"),
        ],
        spares=[Fitting("SpecSen", tech="2X", bpv=10, repair_cost=12)],
    ),
}
