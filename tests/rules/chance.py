"""Events at random, of every type, for a game of Canisters and for the sheets in it."""

from dataclasses import fields

from hypothesis import strategies as st

from rulekit import Hex
from rulekit.canisters import events
from rulekit.canisters.events.moving import AnyHex
from rulekit.ships import EXAMPLES, Allocation, events as e

small = st.integers(1, 3)
groups = st.sampled_from(["Shuttle", "mount", "tractor", "heavy", "battery", "warp-1", "shield"])
allocations = st.builds(
    Allocation,
    speed=st.integers(0, 12),
    shields=st.sampled_from(["full", "minimum", "off"]),
    reinforcement=st.integers(0, 1),
    doublings=st.sampled_from([(), (), (1,)]),
    cloak=st.sampled_from([False, False, True]),
)
ON_A_SHEET = {
    e.Adjust: (st.integers(0, 6), st.integers(0, 3), st.booleans()),
    e.Allocate: (allocations,),
    e.Cloak: (st.booleans(),),
    e.Count: (st.just("Boarding parties"), st.integers(-6, 2)),
    e.Damage: (groups, st.integers(0, 3)),
    e.EndTurn: (),
    e.FireHeavy: (small,),
    e.FirePhaser: (st.sampled_from(["Phaser-1", "Phaser-2"]), st.integers(1, 9)),
    e.HetBonus: (),
    e.Hit: (small, st.integers(1, 60)),
    e.Internals: (small,),
    e.Launch: (small, st.just("XII")),
    e.OtherInternals: (small,),
    e.Refit: (st.sampled_from(list(EXAMPLES.values())),),
    e.Repair: (groups, small),
    e.RepairShield: (small,),
    e.Reserve: (st.sampled_from(list(e.RESERVE_USES)), small, st.integers(0, 1)),
    e.SeekerGone: (st.just("Type XII"), small),
    e.StartRepair: (groups, small, st.sampled_from([0, 2])),
    e.Swap: (small, st.integers(1, 2)),
    e.Tractor: (small,),
    e.Transport: (),
}
sheet_event = st.one_of([st.builds(kind, *ON_A_SHEET[kind]) for kind in e.TYPES.values()])

BY_TYPE = {
    int: st.integers(1, 4) | st.integers(-1, 13),
    bool: st.booleans(),
    str: st.sampled_from(["tractors", ""]),
    AnyHex: st.builds(Hex, st.integers(30, 70), st.integers(-5, 10)),
}
BY_NAME = {"heading": st.sampled_from("ABCDEF"), "event": sheet_event}
any_event = st.one_of(
    [
        st.builds(
            kind,
            **{f.name: (BY_NAME | BY_TYPE)[f.name if f.name in BY_NAME else f.type] for f in fields(kind)},
        )
        for kind in events.TYPES.values()
    ]
)
