"""Each argument's least and greatest value is taken, and one step past either is refused."""

import pytest

from rulekit import Hex, RuleError, control, defenses, drones, engines, movement, options, tractors, weapons
from rulekit.canisters import Ship, results, scenario

LIMITS = [
    (lambda n: engines.double(n, 0), 1, 120),
    (lambda n: engines.best_plan(11, n), 1, 30),
    (lambda n: engines.best_plan(11, 1, keep=n), 0, 11),
    (lambda n: engines.cheapest([n], 0), 1, 120),
    (lambda n: engines.cheapest([5] * n, 0), 1, 12),
    (lambda n: engines.battery_bank([n]), 4, 9),
    (lambda n: tractors.strength(n, 0), 0, 10_000),
    (lambda n: tractors.strength(1, n), 0, 4),
    (lambda n: tractors.transporter_uses(n), 0, 40),
    (lambda n: tractors.transporter_uses(0, [n]), 1, 20),
    (lambda n: tractors.repair_turns(1, n), 1, 200),
    (lambda n: drones.impulses_to_impact("XI", n), 1, 1000),
    (lambda n: drones.impulses_to_impact("XI", 1, n), -200, 200),
    (lambda n: drones.best_load(n), 1, 100),
    (lambda n: drones.rack_turns(4, "XI", 1, n), 1, 40),
    (lambda n: drones.control_channels(n), 0, 20),
    (lambda n: drones.control_channels(6, n), 3, 10),
    (lambda n: drones.control_channels(6, upgrades=n), 0, 20),
    (lambda n: drones.salvo_odds("2X", n), 1, 60),
    (lambda n: control.contest(n, 0), 1, 40),
    (lambda n: control.contest(1, n), 0, 40),
    (lambda n: control.contest(1, 0, n), 0, 18),
    (lambda n: control.outcome(1, 1, n, 1), 1, 6),
    (lambda n: control.outcome(1, 1, 1, n), 1, 6),
    (lambda n: control.security_bonus(n, 0), 0, 40),
    (lambda n: control.security_bonus(0, n), 0, 40),
    (lambda n: movement.transwarp_cap(n), 0, 200),
    (lambda n: movement.hexes_moved(7, n), 1, 32),
    (lambda n: movement.breakdown_odds(n), 1, 6),
    (lambda n: movement.breakdown_odds(4, modifier=n), -12, 12),
    (lambda n: defenses.minimum_shield(n), 1, 300),
    (lambda n: defenses.ew_spare(0, 0, n), 0, 40),
    (lambda n: weapons.phaser_capacitor(n, 1), 1, 60),
    (lambda n: weapons.phaser_capacitor(1, n), 1, 20),
    (lambda n: weapons.disruptor_shots(n), 1, 20),
    (lambda n: weapons.bolted_shotgun(10, n), 0, 20),
    (lambda n: options.swap_actions(n), 1, 1000),
    (lambda n: options.allowance_left(n, 1, "0X"), 0, 10_000),
    (lambda n: results.pull_reach(n), 1, 32),
    (lambda n: results.wormhole(Hex(21, 13), 7, n), 1, 6),
    (lambda n: scenario.options_budget(n), 0, 10_000),
    (lambda n: scenario.place(19, [n]), 1, 6),
    (lambda n: Ship("x" * n, 1, 9), 1, 60),
    (lambda n: Ship("A", 1, n), 1, 10_000),
    (lambda n: Ship("A", 1, 9, prime_teams=n), 0, 80),
    (lambda n: Ship("A", 1, 9, size_class=n), 1, 7),
    (lambda n: Ship("A", 1, 9, shuttle_boxes=n), 0, 100),
    (lambda n: Ship("A", 1, 9, deck_crews=n), 0, 100),
    (lambda n: Ship("A", 1, 9, andromedan=True, hangars=n), 0, 25),
]


@pytest.mark.parametrize(("call", "least", "most"), LIMITS, ids=range(len(LIMITS)))
def test_limit(call, least, most):
    call(least)
    call(most)
    for past in least - 1, most + 1:
        with pytest.raises(RuleError) as refusal:
            call(past)
        assert refusal.value.rule
