"""An option system is entered once. It works, is destroyed, is repaired and is swapped with its box."""

from dataclasses import replace

import pytest

from rulekit import RuleError, ships, systems
from rulekit.ships import Fitting, Rack, Weapon, equipment, events as e
from tests.rules.flying import allowed, lock, play, start, turns


def has(state):
    """All that an option can add to a ship that has nothing."""
    power, design = state.reactor_power, state.design
    found = {
        "normal": power.normal,
        "warp": power.warp,
        "transwarp": power.transwarp,
        "storage": state.battery_size,
        "capacitor": state.capacitor_size,
        "weapons": [design.heavy[n - 1].label for n in state.working("heavy")],
        "racks": len(state.working("rack")),
        "tractor": state.best_tractor,
        "transporter uses": state.most_transporter_uses,
        "repair points": state.repair_points - 20,
        "cloak": state.cloak_cost,
        "doubles": state.can_double,
        "channels": state.channels - 3 * 6,
        "crews": state.crews - 94,
        **{name: len(state.working(name)) for name in design.boxes},
    }
    return {name: each for name, each in found.items() if each}


GIVES = {
    "Cloaking device": ({"figure": 7}, {"cloak": 7}),
    "Engine doubling": ({}, {"doubles": True}),
    "Quadruple control": ({}, {"channels": (4 - 3) * 6}),
    "SpecSen": ({}, {"Special sensor": 1}),
    "Phaser": ({"kind": "Phaser-3"}, {"capacitor": 3 * 0.5}),
    "Drone rack": ({"load": ["XII"]}, {"racks": 1}),
    "Fusion beam": ({}, {"weapons": ["Fusion"]}),
    "Plasma": ({"kind": "Plasma-S"}, {"weapons": ["Plasma-S"]}),
    **{name: ({}, {"weapons": [name]}) for name in ("Disruptor", "Photon", "Hellbore", "Snare")},
    **{name: ({"figure": 5}, {"weapons": [name]}) for name in ("PPD", "Web caster", "ESG")},
    "A3R": ({}, {"normal": 3}),
    "A2WR": ({}, {"warp": 2}),
    "ATWR": ({}, {"transwarp": 1}),
    "AXR": ({}, {"transwarp": 1, "normal": 1}),
    "A2B4R": ({}, {"normal": 2, "storage": 4}),
    "Btty-4": ({}, {"storage": 4}),
    "Btty-5 to Btty-9": ({"figure": 7}, {"storage": 7}),
    "Hold": ({"kind": "Works"}, {"crews": 2}),
    "Repair": ({}, {"repair points": 2}),
    "Tran": ({}, {"transporter uses": 2}),
    "Trac-Mech": ({}, {"tractor": "Trac"}),
    "Scty": ({}, {"Security": 1}),
    **{name: ({}, {"tractor": name}) for name in ("Trac", "Trac-H", "Trac-HH")},
    **{name: ({}, {name: 1}) for name in ("Cargo", "Hull", "Lab", "Shuttle", "FLAGS", "SCTYS")},
}
"""The rest have no figure that the sheet keeps."""


def ship(**entries):
    """Its 94 deck crews and 6 free actions make a swap in one turn, and its Repair boxes mend any mount."""
    return start(deck_crews=94, repair=10, race="Andromedan", **entries)


def check_dies_and_is_repaired(sheet, gives):
    assert has(sheet.state) == gives
    hit = sheet.play(e.Damage("mount", 1))
    mending = hit.play(e.StartRepair("mount", 1, ships.repairs.stated_cost(hit.state, "mount", 1) or 20))
    assert (has(hit.state), has(mending.state), has(play(mending, *turns(1)).state)) == ({}, {}, gives)


@pytest.mark.parametrize("name", [name for name in systems.SYSTEMS if name != "Null"])
def test_a_system_lives_dies_and_swaps_with_its_mount(name):
    entries, gives = GIVES.get(name, ({}, {}))
    mount, other = ("SO", "Mauler") if systems.SYSTEMS[name].space == 0 else ("OPT", "Probe")
    sheet = ship(mounts=[Fitting(name, mount, **entries)], spares=[Fitting(other)])
    check_dies_and_is_repaired(sheet, gives)
    dropped = sheet.play(e.Swap(1, 1))
    spare = play(dropped, *turns(1))
    fitting = play(spare, e.Swap(1, 1), lock())
    assert [has(each.state) for each in (dropped, spare, fitting)] == [{}] * 3
    back = fitting.end_turn()
    check_dies_and_is_repaired(back, gives)
    assert (back.state.battery, back.state.capacitor, sum(back.state.heavy)) == (0, 0, 0)
    assert ships.load(ships.save(back)).state == back.state


@pytest.mark.parametrize("name", [each.name for each in systems.SYSTEMS.values() if each.in_hold])
def test_a_holds_contents_live_and_die_with_it_or_with_the_ao_that_it_is_in(name):
    gives = {"crews": 2} if name == "Works" else GIVES.get(name, ({}, {}))[1]
    for fitting in Fitting(name, "Hold"), Fitting("Hold", "AO", kind=name):
        check_dies_and_is_repaired(ship(mounts=[fitting]), gives)


@pytest.mark.parametrize("name", equipment.NEEDS)
def test_a_system_that_lacks_its_figure_does_nothing_and_says_so(name):
    sheet = ship(mounts=[Fitting(name, "SO" if name == "Cloaking device" else "OPT")])
    assert (has(sheet.state), "does nothing until" in equipment.cautions(sheet.design)[0]) == ({}, True)


def test_a_plasma_cannot_fire_from_a_destroyed_mount():
    sheet = start(mounts=[Fitting("Plasma", "OPT", kind="Plasma-F")]).play(lock(heavy=[5]))
    assert allowed(sheet, e.FireHeavy(1))
    for hit in e.Damage("mount", 1), e.Damage("heavy", 1):
        with pytest.raises(RuleError, match=r"OPT 1.*destroyed"):
            play(sheet, hit, e.FireHeavy(1))


def test_a_photon_that_was_dropped_can_be_neither_held_nor_fired():
    sheet = start(mounts=[Fitting("Photon", "OPT")], spares=[Fitting("Lab")])
    sheet = play(sheet, lock(heavy=[4]), e.EndTurn(), e.Swap(1, 1))
    assert [allowed(sheet, lock(heavy=[order])) for order in ("hold", 4)] == [False, False]
    with pytest.raises(RuleError, match="is a spare"):
        play(sheet, e.Allocate(sheet.suggested().allocation), e.FireHeavy(1))


def test_an_engine_cannot_double_and_a_cloak_drops_once_the_so_is_destroyed():
    sheet = start(mounts=[Fitting("Engine doubling", "SO"), Fitting("Cloak", "SO", figure=5)])
    sheet = play(sheet, lock(doublings=[1], cloak=True), e.Damage("mount", 1), e.Damage("mount", 2))
    assert (sheet.warp, sheet.state.cloaked) == ((29,), False)
    with pytest.raises(RuleError, match="SO 1, which is destroyed"):
        play(sheet, e.EndTurn(), lock(doublings=[1]))


def test_an_ability_is_entered_once():
    with pytest.raises(RuleError, match="Enter it once"):
        start(can_double=True, mounts=[Fitting("Engine doubling", "SO")])


def test_a_swapped_in_reactor_makes_energy_once_it_is_ready():
    sheet = start(
        race="Orion", mounts=[Fitting("Lab", "Variant OPT")], spares=[Fitting("A3R", repair_cost=9)]
    )
    sheet = sheet.play(e.Swap(1, 1))  # 2 crews and 6 free actions leave 1 of the 9 for a second turn
    assert [play(sheet, *turns(n)).allocate().supply for n in range(3)] == [30, 30, 30 + 3]


def test_overburning_and_suicide_destroy_the_mount():
    sheet = start(mounts=[Fitting("Btty-4", "Hold"), Fitting("Fusion beam", "OPT")])
    sheet = play(sheet, lock(overburn=1, heavy=[7]), e.FireHeavy(1))
    assert (sheet.state.form.supply, sheet.state.lost) == (30 + 4 + 1, {("mount", 1), ("mount", 2)})


def mounted(state, group):
    """What each working weapon or rack holds, by its mount's tag. The ship's own has the tag 0."""
    held = state.heavy if group == "heavy" else [each.drones for each in state.racks]
    tags = {None: 0} | {n: each.fitting.bpv for n, each in enumerate(state.mounts, 1)}
    return {tags[state.mount_of(group, n)]: held[n - 1] for n in state.working(group)}


def tagged(system, tag, mount="OPT", **entries):
    """The price tells like systems apart, and changes nothing else."""
    return Fitting(system, mount, "0X", tag, **entries)


EDITS = {
    "nothing that matters": lambda now: {"name": "Kite"},
    "the mounts in another order": lambda now: {"mounts": now.mounts[::-1]},
    "one mount less": lambda now: {"mounts": now.mounts[1:]},
    "one mount more": lambda now: {"mounts": [tagged("Hull", 9), *now.mounts]},
    "one spare more": lambda now: {"spares": [tagged("Photon", 9, ""), *now.spares]},
    "no spares": lambda now: {"spares": []},
    "a repair cost": lambda now: {"mounts": [replace(each, repair_cost=2) for each in now.mounts]},
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
@pytest.mark.parametrize("swaps", [False, True])
def test_an_edit_keeps_each_weapons_energy_each_racks_drones_and_the_repair(edit, swaps):
    load = ["XII"] * 3
    sheet = start(
        deck_crews=94,
        repair=1,
        allowance=99,
        heavy=[Weapon("Photon")],
        racks=[Rack(3, load)],
        mounts=[
            *(tagged("Lab", 1), tagged("Photon", 2), tagged("Photon", 3)),
            *(tagged("Drone rack", 4, load=load), tagged("Drone rack", 5, load=load), tagged("Photon", 6)),
        ],
        spares=[tagged("Photon", 7, "")],
    )
    orders, energy = [4, 5, 6, 7, 0], {0: 4, 2: 5, 3: 6}
    if swaps:
        sheet = play(sheet, e.Swap(2, 1), *turns(1))
        orders, energy = [4, 0, 6, 7, 8], {0: 4, 7: 8, 3: 6}
    sheet = play(sheet, lock(heavy=orders), e.Damage("mount", 6), e.StartRepair("mount", 6, 9), e.EndTurn())
    sheet = play(sheet, e.Allocate(sheet.suggested().allocation), *(e.Launch(n, "XII") for n in (2, 3, 3)))
    now = sheet.state.fitted
    state = sheet.play(e.Refit(replace(now, **edit(now)))).state
    assert mounted(state, "heavy") == energy
    assert mounted(state, "rack") == {0: ("XII",) * 3, 4: ("XII",) * 2, 5: ("XII",)}
    job = state.repairing
    assert (state.mounts[job.box - 1].fitting.bpv, job.points, state.lost) == (6, 2, {("mount", job.box)})
    assert "What is new starts empty." not in state.report


def test_an_edit_during_a_swap_lets_it_finish_and_the_next_swap_finds_its_spare():
    sheet = start(deck_crews=44, mounts=[Fitting("Photon", "OPT")], spares=[Fitting("Disruptor")])
    sheet = play(sheet, e.Swap(1, 1), *turns(1))
    sheet = play(sheet, e.Refit(replace(sheet.state.fitted, name="Kite")), *turns(1))
    labels = [has(each.state)["weapons"] for each in (sheet, play(sheet, e.Swap(1, 1), *turns(2)))]
    assert labels == [["Disruptor"], ["Photon"]]


def test_removing_a_destroyed_mount_leaves_the_ships_own_weapon_as_it_was():
    sheet = start(heavy=[Weapon("Disruptor")], mounts=[Fitting("Disruptor", "OPT")]).play(
        e.Damage("mount", 1)
    )
    state = sheet.play(e.Refit(replace(sheet.design, mounts=[]))).state
    assert (state.heavy, state.lost) == ((6,), set())


def test_an_edit_that_takes_away_the_damage_ends_its_repair():
    sheet = play(start(repair=1), lock(), e.Hit(1, 9), e.StartRepair("shield", 1, 9))
    assert sheet.play(e.Refit(replace(sheet.design, shields=[0] * 6))).state.repairing is None
