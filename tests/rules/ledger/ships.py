"""The figures of the chapters on power, systems, drones, control, movement and defenses."""

from fractions import Fraction

from rulekit import control, defenses, drones, engines, movement, options, ships, tractors
from tests.rules.ledger.entries import X0, X1, X2, accounts_for, given, speech, unheld

A3R, A2WR, ATWR, AXR, A2B4R = engines.REACTORS


@accounts_for("engine-doubling")
def _(house):
    boxes = given(11)
    plain, *burns = engines.ladder(boxes, house)
    losses = [burn.damage - before.damage for before, burn in zip([plain, *burns], burns, strict=False)]
    yield [speech(1), X2, *(each for n in range(3) for each in (losses[n], burns[n].times))]
    yield losses[:3]
    refused = len(burns) + 1
    price = engines.double(100, refused, house).damage - engines.double(100, len(burns), house).damage
    table = [getattr(burn, row) for row in ("times", "energy", "damage") for burn in (plain, *burns)]
    yield [boxes, plain.energy, len(burns), burns[-1].boxes_left, price, refused, *table]


@accounts_for("energy-allocation")
def _(house):
    sheet = ships.Sheet.start(ships.Design("Any", given(3), warp=[given(30)], impulse=given(4)), house)
    on_impulse = sheet.allocate(speed=1, impulse_hex=True)
    one_hex = [on_impulse.uses["Movement"], on_impulse.allocation.speed]
    yield one_hex
    yield one_hex
    still, moving = sheet.allocate(), sheet.allocate(speed=given(20))
    yield [30, 4, still.supply, 3, still.spent, 20, moving.uses["Movement"], moving.spare]


@accounts_for("reactors")
def _(house):
    kind = engines.REACTORS
    outputs = [A3R, kind[A3R].normal, A2WR, kind[A2WR].warp, kind[ATWR].transwarp]
    outputs += [kind[AXR].transwarp, kind[AXR].normal, A2B4R, kind[A2B4R].normal, kind[A2B4R].battery]
    yield [X2, len(kind), *outputs]
    yield outputs
    mix = engines.reactor_mix({A3R: (boxes := given(2)), A2WR: 1})
    yield [boxes, A3R, A2WR, mix.normal, mix.warp, mix.space, mix.bpv]


@accounts_for("batteries")
def _(house):
    boxes, size, burned = given(4), given(6), given(2)
    bank = engines.battery_bank([size] * boxes, burned)
    rule = [
        min(engines.BATTERY_SIZES),
        max(engines.BATTERY_SIZES),
        Fraction(bank.energy - bank.stored, burned),
    ]
    yield rule
    yield rule
    yield [boxes, size, bank.stored, burned, bank.energy, bank.capacity_left]


@accounts_for("tractors")
def _(house):
    energy, distance, multiplier = given(5), given(2), tractors.MULTIPLIERS["Trac-H"]
    divisor = multiplier / tractors.strength_per_energy(distance, "Trac-H")
    rule = [tractors.TRACTOR_RANGE, *tractors.MULTIPLIERS.values(), divisor - distance]
    yield rule
    yield rule
    beam = energy, distance, "Trac-H"
    exact, rounded = tractors.strength(*beam), tractors.strength(*beam, house)
    strengths = [exact] if rounded == exact else [exact, rounded]
    yield [energy, distance, energy, multiplier, divisor, *strengths, tractors.energy_to_break(*beam, house)]


@accounts_for("transporters")
def _(house):
    reach, uses = tractors.TRANSPORTER_RANGE, tractors.transporter_uses
    yield [reach, uses(1), unheld(3), X2]
    yield [reach, uses(1)]
    plain, number = given(2), given(3)
    yield [plain, number, *[uses(1)] * plain, uses(0, [number]), uses(plain, [number]), reach]


@accounts_for("repair")
def _(house):
    yield [tractors.repair_points(1)]
    yield [tractors.repair_points(1)]
    boxes, cost = given(2), options.MOUNTS["SO"].repair_cost
    yield [boxes, tractors.repair_points(boxes), cost, tractors.repair_turns(boxes, cost)]


@accounts_for("drones")
def _(house):
    small, *_, large = sorted(drones.TYPES, key=lambda drone: drone.space)
    (modular,) = (drone for drone in drones.TYPES if drone.module)
    strongest = max(drones.TYPES, key=lambda drone: drone.warhead)
    types = [drones.SPEED, len(drones.TYPES), small.space]
    yield [X2, *types[:2], small.name, small.space, large.space, large.name, modular.name, modular.module]
    yield [*types, small.warhead, strongest.space, large.space, strongest.warhead]
    example = [spaces := given(6)]
    for load in drones.best_load(spaces, "warhead"), drones.best_load(spaces, "hp"):
        ((drone, number),) = load.counts.items()
        example += [number, drone.name, load.warhead, load.hp]
    yield example


@accounts_for("drone-racks")
def _(house):
    yield [drones.RELOAD_SPACES, drones.deck_crew_actions(0)]
    yield [drones.RELOAD_SPACES, drones.deck_crew_actions(0)]
    drone = drones.find(given("XIII"))
    ready = [turn.ready for turn in drones.rack_turns(drone.space, drone.name, 1, 9)]
    yield [drone.space, drone.name, speech(1), ready.index(1) + 1]


@accounts_for("seeking-control")
def _(house):
    yield [X2, drones.control_channels(1)]
    yield [drones.control_channels(1)]
    rating, multiple = given(6), given(4)
    yield [rating, drones.control_channels(rating), multiple, drones.control_channels(rating, multiple)]


@accounts_for("special-sensors")
def _(house):
    lowest, roll = (
        min(control.DIE),
        {tech: drones.lock_break_roll(tech, house=house) for tech in (X0, X1, X2)},
    )
    (certain,) = (tech for tech in roll if drones.lock_break_odds(tech, house=house) == 1)
    yield [X2, X1, lowest, roll[X1], certain]
    yield [each for tech in roll for each in (lowest, roll[tech], tech)]
    yield [tech := given(X1), *drones.lock_break_odds(tech, house=house).as_integer_ratio()]


@accounts_for("flagship")
def _(house):
    die = f"1d{len(control.DIE)}"
    yield [control.FLAGSHIP_RANGE, unheld(1)]
    yield [control.FLAGSHIP_RANGE, die, die]
    boxes = given(3), given(2)
    ends = [control.settle(control.outcome(*boxes, a, b), house) for a in control.DIE for b in control.DIE]
    yield [
        *boxes,
        ends.count("win"),
        len(ends) - ends.count("tie"),
        control.flagship_odds(*boxes, house=house),
    ]


@accounts_for("security")
def _(house):
    yield [control.security_bonus(1), X2]
    yield [control.security_bonus(1)]
    boxes = given(2), given(1)
    yield [*boxes, control.security_bonus(*boxes), sum(boxes)]


@accounts_for("transwarp")
def _(house):
    share = Fraction(movement.transwarp_cap(120), 120)
    yield [1 / share, speech(1), speech(1), X2, speech(1)]
    yield [share]
    moves = movement.flat_out(speed := given(11))
    yield [speed, movement.transwarp_cap(speed), *moves, speech(1), len(moves)]


@accounts_for("het-em")
def _(house):
    het, em = movement.maneuver_cost(1), movement.maneuver_cost(0, em=True)
    yield [het, movement.HET_BONUSES, movement.HET_BONUS]
    yield [het, em, movement.HET_BONUSES, movement.HET_BONUS]
    hets, total = given(2), given(20)
    yield [hets, movement.maneuver_cost(hets, em=True), total, movement.after_maneuvers(total, hets, em=True)]


@accounts_for("acceleration")
def _(house):
    return [X2, speech(1)], [], []


@accounts_for("displacement")
def _(house):
    return [X2, speech(1), X0, X0], [speech(1), X0], [X2, speech(1), X0]


@accounts_for("shield-reinforcement")
def _(house):
    unit, energy = given(1), given(6)
    yield [unit, defenses.reinforcement(unit), X2]
    yield [defenses.reinforcement(unit), unit]
    yield [energy, defenses.reinforcement(energy), defenses.base_reinforcement(energy, general=True)]


@accounts_for("minimum-shields")
def _(house):
    boxes, hits = given(60), given(3)
    share = Fraction(defenses.half_shield(boxes, house), boxes)
    yield [defenses.LEAST_MINIMUM, share, unheld(1)]
    yield [share, defenses.LEAST_MINIMUM]
    hit = defenses.hit_shield(boxes, 0, hits, house)
    before, after = (defenses.minimum_shield(boxes, damage, house) for damage in (0, hit.damage))
    yield [boxes, before, hits, hit.active, after, hit.damage]


@accounts_for("cloak")
def _(house):
    formula, distance = [defenses.CLOAK_MULTIPLIER, defenses.CLOAK_ADDITION], given(2)
    yield [*formula, unheld(10)]
    yield formula
    yield [distance, distance, *formula, defenses.cloaked_range(distance)]


@accounts_for("electronic-warfare")
def _(house):
    yield [defenses.EW_LIMIT]
    yield [defenses.EW_LIMIT]
    ecm, eccm = given(12), given(3)
    yield [ecm, defenses.ew_spare(ecm, 0, house=house), eccm, defenses.die_shift(ecm, eccm)]


@accounts_for("selective-targeting")
def _(house):
    each, rows = unheld(1), (given(2), given(1))
    return [X2, each], [each], [rows[0], speech(1), rows[1], sum(rows), each * sum(rows)]
