"""The figures in the rules' words that rulekit can work out. A rule with none needs no entry.

Each function is named after a rule's id, and takes the house rules. It returns two lists: figures that the
statement must give, and figures that the example must give. Their order, and any other figures, are free.
"""

from dataclasses import replace
from fractions import Fraction

from rulekit import (
    Hex,
    RuleError,
    canisters,
    control,
    defenses,
    drones,
    engines,
    hexes,
    movement,
    options,
    ships,
    systems,
    tractors,
    weapons,
)
from rulekit.canisters import Result, recovery, results, scenario, standing
from rulekit.canisters.events import Advance
from tests.rules.figures import figures_in
from tests.rules.playing import game, opening

LEDGER = {}


def entry(function):
    LEDGER[function.__name__.removesuffix("_rule").replace("_", "-")] = function
    return function


def allowed(call):
    """The small numbers that rulekit does not refuse, for limits that it keeps inside a function."""
    found = []
    for each in range(40):
        try:
            call(each)
        except RuleError:
            continue
        found.append(each)
    return found


def labels(*places):
    """Hexes as they are read: 4201 looks like a number, and 0505 does not."""
    return figures_in(" ".join(map(str, places)))


def least_space(mount, weapon=True):
    """The smallest system that this kind of box takes."""
    return next(n for n in range(9) if options.fits(systems.System("Any", n, weapon, "Phaser"), mount).fits)


def repair_cost(mount):
    return options.MOUNTS[mount].repair_cost


def effect(result, **ship):
    """The figures in what the companion says of this result."""
    return figures_in(standing.effect(game(**ship).state.card(1), result))


@entry
def engine_doubling(house):
    burns = engines.ladder(11, house)
    losses = [burns[n + 1].damage - burns[n].damage for n in range(3)]
    table = [figure for burn in burns for figure in (burn.times, burn.energy, burn.damage)]
    return losses, [*table, burns[-1].boxes_left]


@entry
def energy_allocation(house):
    sheet = ships.Sheet.start(ships.Design("Any", 3, warp=[30], impulse=4), house)
    still, moving = sheet.allocate(), sheet.allocate(speed=20)
    on_impulse = sheet.allocate(speed=1, impulse_hex=True).uses["Movement"]
    return [on_impulse], [still.supply, still.spent, moving.uses["Movement"], moving.spare]


@entry
def reactors(house):
    outputs = [(kind.normal, kind.warp, kind.transwarp, kind.battery) for kind in engines.REACTORS.values()]
    mix = engines.reactor_mix({"A3R": 2, "A2WR": 1})
    return [each for output in outputs for each in output if each], [mix.normal, mix.warp, mix.space, mix.bpv]


@entry
def batteries(house):
    bank = engines.battery_bank([6] * 4, 2)
    sizes = [min(engines.BATTERY_SIZES), max(engines.BATTERY_SIZES)]
    return [*sizes, Fraction(bank.energy - bank.stored, 2)], [bank.stored, bank.energy, bank.capacity_left]


@entry
def tractors_rule(house):
    beam = 5, 2, "Trac-H"
    example = [
        tractors.strength(*beam),
        tractors.strength(*beam, house),
        tractors.energy_to_break(*beam, house),
    ]
    return [tractors.TRACTOR_RANGE, *tractors.MULTIPLIERS.values()], example


@entry
def transporters(house):
    uses = tractors.transporter_uses
    return [tractors.TRANSPORTER_RANGE, uses(1)], [uses(2, [3]), tractors.TRANSPORTER_RANGE]


@entry
def repair(house):
    cost = repair_cost("SO")
    return [tractors.repair_points(1)], [tractors.repair_points(2), cost, tractors.repair_turns(2, cost)]


@entry
def drones_rule(house):
    spaces = [drone.space for drone in drones.TYPES]
    example = []
    for load in drones.best_load(6, "warhead"), drones.best_load(6, "hp"):
        ((drone, number),) = load.counts.items()
        example += [number, drone.name, load.warhead, load.hp]
    return [drones.SPEED, len(drones.TYPES), min(spaces), max(spaces)], example


@entry
def drone_racks(house):
    space = drones.find("XIII").space
    ready = [turn.ready for turn in drones.rack_turns(space, "XIII", 1, 9)]
    return [drones.RELOAD_SPACES, drones.deck_crew_actions(0)], [space, ready.index(1) + 1]


@entry
def seeking_control(house):
    return [drones.control_channels(1)], [drones.control_channels(6), drones.control_channels(6, 4)]


@entry
def special_sensors(house):
    odds = drones.lock_break_odds("1X", house=house)
    return [drones.lock_break_roll("1X", house=house)], [odds.numerator, odds.denominator]


@entry
def flagship(house):
    return [control.FLAGSHIP_RANGE], [control.flagship_odds(3, 2, house=house)]


@entry
def security(house):
    return [control.security_bonus(1)], [control.security_bonus(2, 1)]


@entry
def transwarp(house):
    return [120 // movement.transwarp_cap(120)], [movement.transwarp_cap(11), *movement.flat_out(11)]


@entry
def het_em(house):
    rule = [movement.maneuver_cost(1), movement.HET_BONUSES, movement.HET_BONUS]
    return rule, [movement.maneuver_cost(2, em=True), movement.after_maneuvers(20, 2, em=True)]


@entry
def shield_reinforcement(house):
    example = [defenses.reinforcement(6), defenses.base_reinforcement(6, general=True)]
    return [defenses.reinforcement(1)], example


@entry
def minimum_shields(house):
    hit = defenses.hit_shield(60, 0, 3, house)
    rule = [defenses.LEAST_MINIMUM, Fraction(defenses.half_shield(60, house), 60)]
    return rule, [hit.active, hit.damage, defenses.minimum_shield(60, hit.damage, house)]


@entry
def cloak(house):
    return [defenses.CLOAK_MULTIPLIER, defenses.CLOAK_ADDITION], [defenses.cloaked_range(2)]


@entry
def electronic_warfare(house):
    return [defenses.EW_LIMIT], [defenses.ew_spare(12, 0, house=house), defenses.die_shift(12, 3)]


@entry
def overloads(house):
    too_far = next(distance for distance in range(99) if "overloads" not in weapons.in_reach(distance))
    return [weapons.OVERLOAD_RANGE], [too_far - 1, too_far]


@entry
def phasers(house):
    return [weapons.PHASER_SHOTS], [weapons.phaser_capacitor(4, 1), weapons.phaser_capacitor(4, 1, fired=4)]


@entry
def disruptors(house):
    rule = [weapons.DISRUPTOR_CAPACITOR, weapons.DOUBLE_OVERLOAD_COST, *weapons.double_overload(1)]
    return rule, weapons.double_overload(4)


@entry
def plasma(house):
    return [weapons.SHIELDS, weapons.bolted_shotgun(1)], weapons.bolted_envelope(40)


@entry
def special_options(house):
    times = options.TECH_MULTIPLIERS
    rule = [least_space("SO"), times["1X"], times["2X"], repair_cost("SO")]
    return rule, [options.cost(10, tech) for tech in times]


@entry
def any_options(house):
    rule = [least_space("AO", weapon=False), repair_cost("AO")]
    return rule, [systems.find("A3R").space, systems.find("Cloak").space]


@entry
def holds(house):
    return [repair_cost("Hold"), systems.find("Hold").space], [repair_cost("Hold")]


@entry
def option_mounts(house):
    rule = [least_space("OPT"), options.swap_actions(1)]
    return rule, [options.swap_actions(6), drones.FREE_ACTIONS, options.swap_turns(6, 2)]


@entry
def variant_mounts(house):
    turns = [options.swap_turns(6, 2, variant) for variant in (True, False)]
    return [len(options.VARIANT_RACES), options.VARIANT_SPACES], [
        options.swap_actions(6, variant=True),
        *turns,
    ]


@entry
def side_options(house):
    return [least_space("OPT-S")], []


@entry
def wing_options(house):
    return [least_space("OPT-W")], []


@entry
def canister_setup(house):
    first, second = canisters.starts(house)
    ship = Hex.parse("0403" if first.hex.column < 21 else "4003")
    rule = [scenario.START_RADIUS, *labels(first.hex, second.hex), first.heading, second.heading]
    return rule, [*labels(ship, first.hex), ship.distance(first.hex), ship.distance(first.hex.step("D"))]


@entry
def canister_count(house):
    total = 250 + 245 + 30 + 30
    example = [total, Fraction(total, scenario.BPV_PER_CANISTER), canisters.count(total)]
    return [scenario.BPV_PER_CANISTER], example


@entry
def canister_placement(house):
    placed = canisters.place(50, [3] * 50)
    scattered = placed[0].step(3, scenario.SCATTER)
    numbers = [n for n, where in enumerate(placed, 1) if where == scattered]
    return [len(canisters.ASTEROID_HEXES), scenario.SCATTER], [*numbers, *labels(placed[0], scattered)]


@entry
def commanders_options(house):
    budget = canisters.options_budget(250, prime_teams=1)
    example = [budget.allowed, budget.allowed // scenario.PRIME_TEAM_COST, budget.left]
    return [1 / scenario.OPTIONS_SHARE, scenario.PRIME_TEAM_COST], example


@entry
def canister_map(house):
    last = Hex.parse("0505")
    out = next(n for n in range(99) if canisters.separated(last.step("C", n), [last]))
    return [scenario.SEPARATION], [last.step("C", out - 1).column, out - 1, out]


@entry
def canister_recovery(house):
    opened = canisters.timeline(2, turn=1, impulse=20).opened
    rule = [recovery.SMALLEST_CLASS, recovery.ACTIONS_TO_OPEN, recovery.MOST_CREWS]
    return rule, [opened.turn, opened.impulse]


@entry
def canister_results(house):
    return [], [Result.WHITE_FLAG, Result.WHITE_FLAG.odds * 36, Result.LOVE_BOAT, Result.LOVE_BOAT.odds * 36]


@entry
def fire_control_upgrade(house):
    sensors, scanners = effect(Result.FIRE_CONTROL_UPGRADE)
    channels = [drones.base_channels(6, upgrades=1), drones.control_channels(6, upgrades=1)]
    return [Result.FIRE_CONTROL_UPGRADE, sensors, -scanners], [*channels, drones.control_channels(6)]


@entry
def shield_generator(house):
    rule = [Result.SHIELD_GENERATOR, results.SHIELD_BOXES, *effect(Result.SHIELD_GENERATOR, andromedan=True)]
    sizes = [40, 40 + results.SHIELD_BOXES]
    return rule, [*sizes, *(defenses.minimum_shield(size, house=house) for size in sizes)]


@entry
def engineering_nanites(house):
    return [Result.ENGINEERING_NANITES], [Result.ENGINEERING_NANITES]


@entry
def wormhole(house):
    distances = allowed(lambda roll: canisters.wormhole("2113", roll, 4))
    example = [hexes.heading(4), *labels(canisters.wormhole("2113", 7, 4))]
    return [Result.WORMHOLE, min(distances), max(distances)], example


@entry
def subspace_shroud(house):
    rule = [Result.SUBSPACE_SHROUD, results.SHROUD_ECM, results.DURATION]
    return rule, [defenses.die_shift(results.SHROUD_ECM, 0)]


@entry
def white_flag(house):
    last = canisters.lasts_through(3, 20)
    return [Result.WHITE_FLAG, results.DURATION], [last.turn, last.impulse]


@entry
def critical_hit(house):
    rule = [Result.CRITICAL_HIT, *effect(Result.CRITICAL_HIT), *effect(Result.CRITICAL_HIT, andromedan=True)]
    return rule, [roll for roll in range(2, 13) if canisters.critical_hit(roll) in ("tractors", None)]


@entry
def subspace_explosion(house):
    state = game(*opening(1, int(Result.SUBSPACE_EXPLOSION)), house=str(house)).state
    (wave,) = state.waves
    state = state.with_(replace(state.card(2), hex=wave.hex.step("D", 3)))
    time, _, strength = next(standing.wave_path(state, wave))
    return [Result.SUBSPACE_EXPLOSION, canisters.wave_strength(0, house)], [time - wave.began, strength]


@entry
def warp_bubble(house):
    return [Result.WARP_BUBBLE], []


@entry
def salvage_nanofactory(house):
    opened = opening(1, int(Result.SALVAGE_NANOFACTORY))
    first_turn = game(*opened).state.time.turn
    card = game(*opened, *[Advance(32)] * (5 - first_turn)).state.card(1)
    rule = [Result.SALVAGE_NANOFACTORY, results.NANOFACTORY_DAMAGE, canisters.score(0, 1)]
    return rule, [first_turn, standing.nanofactory_damage(card), canisters.score(0, card.nanofactory_turns)]


@entry
def love_boat(house):
    pulls = canisters.pull_impulses(8)
    band = [each for each in range(40) if canisters.pull_impulses(each) == pulls]
    return [Result.LOVE_BOAT, results.DURATION], [*pulls, band[0], band[-1]]


@entry
def canister_length(house):
    to_turn_6_impulse_4 = [Advance(32)] * 4 + [Advance(3)]
    state = game(*to_turn_6_impulse_4, *opening(1, int(Result.WARP_BUBBLE)), Advance(64), bpv=10).state
    assert state.over
    return [], [state.time.turn, state.time.impulse]


@entry
def canister_victory(house):
    rule = [canisters.score(1), canisters.score(0, 1), canisters.winner(0, 0)]
    return rule, [canisters.score(4), canisters.score(4, nanofactory_turns=1)]


def only_in_short_lines(house):
    """By rule, the figures that its one-line form gives and its statement does not."""
    smallest = min(drones.TYPES, key=lambda drone: drone.space)
    strongest = max(drones.TYPES, key=lambda drone: drone.warhead)
    return {
        "drones": [smallest.warhead, strongest.space, strongest.warhead],
        "special-sensors": [drones.lock_break_roll(tech, house=house) for tech in ("0X", "2X")],
        "transwarp": [Fraction(movement.transwarp_cap(120), 120)],
        "variant-mounts": [options.swap_actions(1, variant=True)],
        "commanders-options": [100 * scenario.OPTIONS_SHARE],
        "fire-control-upgrade": effect(Result.FIRE_CONTROL_UPGRADE),
    }
