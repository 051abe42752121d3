"""Control, movement, defenses and weapons."""

from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, RuleError, control, defenses, formulas, movement, weapons


def test_the_flagship_example():
    by_ties = {
        t: control.flagship_odds(3, 2, 18, HouseRules(flagship_ties=t))
        for t in ("defender", "reroll", "attacker")
    }
    assert by_ties == {"defender": Fraction(7, 12), "reroll": Fraction(21, 31), "attacker": Fraction(26, 36)}
    for refused in (3, 2, 19), (0, 0):
        with pytest.raises(RuleError):
            control.flagship_odds(*refused)


@given(st.integers(1, 12), st.integers(0, 12))
def test_a_contest_matches_the_spread_of_two_dice(flags, bridges):
    spread = {gap: Fraction(6 - abs(gap), 36) for gap in range(-5, 6)}
    odds = control.contest(flags, bridges)
    assert odds.win == sum(chance for gap, chance in spread.items() if gap > bridges - flags)
    assert odds.tie == spread.get(bridges - flags, 0)
    assert odds.win + odds.tie + odds.loss == 1


def test_security():
    assert (control.security_bonus(2), control.security_bonus(2, 1)) == (2, 3)


def test_transwarp():
    assert [movement.transwarp_cap(speed) for speed in (0, 1, 11, 12, 13)] == [0, 1, 4, 4, 5]
    assert (movement.flat_out(11), movement.flat_out(11, "uwarp"), movement.flat_out(0)) == (
        (4, 4, 3),
        (11,),
        (),
    )
    assert (movement.movement_left(11, [4, 0, 4]), movement.movement_left(11, [4, 4, 3])) == (3, 0)
    with pytest.raises(RuleError, match="impulse 1: the most in one impulse is 4"):
        movement.movement_left(11, [5])
    with pytest.raises(RuleError, match="impulse 3: only 3"):
        movement.movement_left(11, [4, 4, 4])


@given(st.integers(0, 200))
def test_every_drive_covers_the_speed(speed):
    assert sum(movement.hexes_moved(speed, impulse) for impulse in range(1, 33)) == speed
    assert sum(movement.flat_out(speed)) == speed
    assert len(movement.flat_out(speed)) <= 3


def test_the_impulse_chart():
    assert [i for i in range(1, 33) if movement.hexes_moved(7, i)] == [5, 10, 14, 19, 23, 28, 32]


def test_maneuvers():
    assert [
        movement.after_maneuvers(20, 2, True),
        movement.after_maneuvers(3, 1),
        movement.maneuver_cost(1),
    ] == [11, 0, 3]
    with pytest.raises(RuleError, match="cost 6"):
        movement.after_maneuvers(5, 1, em=True)
    assert [movement.breakdown_odds(rating) * 6 for rating in (1, 4, 6)] == [6, 3, 1]
    assert [movement.breakdown_odds(rating, bonus=True) * 6 for rating in (1, 4, 5)] == [4, 1, 0]
    assert movement.breakdown_odds(5, True, modifier=1) * 6 == 1


def test_reinforcement():
    assert defenses.reinforcement(7) == 14
    assert [defenses.base_reinforcement(7, general) for general in (True, False)] == [3, 7]


def test_minimum_shields():
    cases = {(60, 0): 30, (60, 3): 30, (60, 40): 20, (20, 0): 15, (10, 0): 10, (45, 0): 23, (60, 60): 0}
    assert {case: defenses.minimum_shield(*case) for case in cases} == cases
    assert defenses.minimum_shield(45, house=HouseRules(odd_shields="down")) == 22
    with pytest.raises(RuleError):
        defenses.minimum_shield(10, 11)


@given(st.integers(1, 90), st.lists(st.integers(0, 50), max_size=5))
def test_a_shield_matches_marking_its_boxes(original, volleys):
    boxes, damage = ["idle"] * original, 0
    for volley in volleys:
        up = [n for n, box in enumerate(boxes) if box != "lost"][: max(15, -(-original // 2))]
        boxes = [
            "lost" if box == "lost" or n in up[:volley] else "active" if n in up else "idle"
            for n, box in enumerate(boxes)
        ]
        shield = defenses.hit_shield(original, damage, volley)
        assert (shield.active, shield.idle, shield.damage) == tuple(
            map(boxes.count, ("active", "idle", "lost"))
        )
        assert shield.through == max(0, volley - len(up))
        damage = shield.damage


def test_the_cloak():
    assert [defenses.cloaked_range(r) for r in (0, 2, 3)] == [18, 28, 33]
    assert defenses.base_cloaked_range(3) == 11
    assert all(formulas.value(formulas.cloaked_range(), R=r) == defenses.cloaked_range(r) for r in range(40))


def test_electronic_warfare():
    assert (defenses.ew_spare(12, 6, natural=9), defenses.ew_spare(4, 3, 9, HouseRules(ew_cap=True))) == (
        0,
        2,
    )
    assert defenses.ew_spare(4, 3) == 11
    for refused in (18, 1), (10, 0, 9, HouseRules(ew_cap=True)):
        with pytest.raises(RuleError, match="19 points"):
            defenses.ew_spare(*refused)
    assert [defenses.die_shift(ecm, 2) for ecm in (0, 2, 3, 5, 6, 10, 11, 18)] == [0, 0, 1, 1, 2, 2, 3, 4]
    assert all(formulas.value(formulas.die_shift(), N=n) == defenses.die_shift(n, 0) for n in range(40))


def test_range_limits_are_inclusive():
    assert [len(weapons.in_reach(r)) for r in (4, 5, 8, 9, 12, 13, 18, 19)] == [4, 3, 3, 2, 2, 1, 1, 0]
    assert weapons.in_reach(12) == ("overloads", "flagship")


def test_capacitors():
    assert [
        weapons.phaser_capacitor(4, 1),
        weapons.phaser_capacitor(3, 0.5, 1),
        weapons.phaser_capacitor(1, 1, 3),
    ] == [12, 4, 0]
    with pytest.raises(RuleError, match="recharge"):
        weapons.phaser_capacitor(1, 1, 4)
    assert [weapons.disruptor_shots(cost) for cost in (2, 4, 6, 7)] == [(3, 0), (1, 2), (1, 0), (0, 6)]
    assert weapons.double_overload(4) == (8, 12)


def test_bolted_plasma():
    for warhead, hits in product(range(62), range(3)):
        shares = weapons.bolted_envelope(warhead)
        assert (len(shares), sum(shares), max(shares) - min(shares)) == (6, warhead, int(warhead % 6 > 0))
        assert weapons.bolted_shotgun(warhead, hits) * 2 == warhead * hits
    assert weapons.bolted_shotgun(15) == 7.5
