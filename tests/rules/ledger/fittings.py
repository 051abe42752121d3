"""The figures of the chapters on weapons and options."""

from rulekit import drones, options, systems, weapons
from tests.rules.ledger.entries import X0, X1, X2, accounts_for, given, speech, unheld
from tests.rules.ledger.reading import figures_in


def least_space(mount, weapon=True):
    """The smallest system that this kind of box takes."""
    return next(n for n in range(9) if options.fits(systems.System("Any", n, weapon, "Phaser"), mount).fits)


def repair_cost(mount):
    return options.MOUNTS[mount].repair_cost


@accounts_for("overloads")
def _(house):
    too_far = next(distance for distance in range(99) if "overloads" not in weapons.in_reach(distance))
    return [weapons.OVERLOAD_RANGE, X0, X1], [weapons.OVERLOAD_RANGE], [weapons.OVERLOAD_RANGE, too_far]


@accounts_for("arming")
def _(house):
    return [unheld(1)], [unheld(1)], []


@accounts_for("phasers")
def _(house):
    yield [weapons.PHASER_SHOTS] * 2
    yield [weapons.PHASER_SHOTS] * 2
    phasers, cost, volleys = given(4), given(1), given(1)
    full, left = (weapons.phaser_capacitor(phasers, cost, fired) for fired in (0, volleys * phasers))
    yield [phasers, cost, full, volleys, left]


@accounts_for("disruptors")
def _(house):
    rule = [weapons.DISRUPTOR_CAPACITOR, weapons.DOUBLE_OVERLOAD_COST, *weapons.double_overload(1)]
    return rule, rule, [damage := given(4), *weapons.double_overload(damage)]


@accounts_for("photons")
def _(house):
    return [unheld(1), X2], [unheld(1), X2], [unheld(1)]


@accounts_for("fusion")
def _(house):
    each, beams = unheld(1), given(2)
    return [each], [], [beams, each * beams]


@accounts_for("plasma")
def _(house):
    rule = [weapons.SHIELDS, weapons.bolted_shotgun(1)]
    return rule, rule, [warhead := given(40), *weapons.bolted_envelope(warhead)]


@accounts_for("hellbores")
def _(house):
    return [], [], []


@accounts_for("ppd")
def _(house):
    pulses, name = unheld(8), unheld("PPD8")
    return [pulses, name, pulses, X0, X2, speech(2), speech(1)], [pulses, name, X2], [X2, X0, name, pulses]


@accounts_for("web-casters")
def _(house):
    return [[unheld(7), unheld(3)]] * 3


@accounts_for("aegis")
def _(house):
    return [X2], [], [X2]


@accounts_for("special-options")
def _(house):
    space, officers, times = least_space("SO"), unheld(1), options.TECH_MULTIPLIERS
    takes = [space, speech(1), unheld(4), officers, X0, officers]
    yield [*takes, times[X1], X1, times[X2], X2, repair_cost("SO")]
    yield [space, officers, *times.values(), *times, repair_cost("SO")]
    yield [bpv := given(10), *(each for tech in times for each in (options.cost(bpv, tech), tech))]


@accounts_for("any-options")
def _(house):
    rule = [least_space("AO", weapon=False), repair_cost("AO")]
    reactor = systems.find(given("A3R"))
    return rule, rule, [reactor.space, reactor.name, systems.find("Cloak").space]


@accounts_for("holds")
def _(house):
    (empty,), (parties,) = (figures_in(systems.find(name).in_hold) for name in ("Null", "Barr"))
    yield [X2, unheld(1), repair_cost("Hold"), systems.find("Hold").space, empty, empty]
    yield [unheld(1), repair_cost("Hold")]
    yield [parties, repair_cost("Hold")]


@accounts_for("option-mounts")
def _(house):
    (foreign,) = (
        tech for tech in (X0, X1, X2) if options.fits("Photon", "OPT", tech=tech, access="known").fits
    )
    yield [speech(1), least_space("OPT"), foreign, speech(1), options.swap_actions(1)]
    yield [least_space("OPT"), foreign, options.swap_actions(1)]
    cost, crews = given(6), given(2)
    yield [cost, options.swap_actions(cost), crews, drones.FREE_ACTIONS, options.swap_turns(cost, crews)]


@accounts_for("variant-mounts")
def _(house):
    yield [len(options.VARIANT_RACES), options.VARIANT_SPACES]
    yield [options.VARIANT_SPACES, options.swap_actions(1, variant=True)]
    cost, crews = given(6), given(2)
    turns = [options.swap_turns(cost, crews, variant) for variant in (True, False)]
    yield [cost, options.swap_actions(cost, variant=True), *turns]


@accounts_for("side-options")
def _(house):
    return [least_space("OPT-S")], [least_space("OPT-S")], []


@accounts_for("wing-options")
def _(house):
    return [least_space("OPT-W"), speech(1), speech(2)], [least_space("OPT-W")], []
