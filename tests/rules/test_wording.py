"""The rules' words agree with rulekit, under the book's readings and under every other."""

import pytest
from hypothesis import given, strategies as st

from rulekit import HouseRules, book, defenses, drones, engines, movement, tractors, weapons
from rulekit.book.wording import worded
from tests.rules.figures import figures_in
from tests.rules.ledger import LEDGER, allowed, only_in_short_lines

OTHERS = [reading for switch in book.switches() for reading in switch.others]
houses = st.tuples(*(st.sampled_from(["default", *switch.others]) for switch in book.switches())).map(
    ",".join
)


@pytest.mark.parametrize("rule_id", LEDGER)
def test_a_rules_words_give_the_figures_that_rulekit_works_out(rule_id):
    for house in map(HouseRules.parse, ["default", *OTHERS]):
        rule = book.rule(rule_id).under(house)
        in_statement, in_example = LEDGER[rule_id](house)
        statement = figures_in(" ".join([rule.statement, *rule.steps]))
        example = figures_in(" ".join([rule.example, *(str(cell) for row in rule.table for cell in row)]))
        assert [each for each in in_statement if each not in statement] == [], house
        assert [each for each in in_example if each not in example] == [], house
        known = statement + only_in_short_lines(house).get(rule_id, [])
        in_short = [each for each in figures_in(rule.short) if not isinstance(each, str)]
        assert [each for each in in_short if each not in known] == [], house


def test_figures_are_found_however_they_are_written():
    found = figures_in(
        "Twice ½ of −2, or 22.5. Someone’s 19th A3R (P3.11) at 0505, heading C: 1–6, Type XIV-Exo."
    )
    assert found == [2, 0.5, -2, 22.5, 19, "A3R", "P3.11", "0505", "C", 1, 6, "XIV-Exo"]


@pytest.mark.parametrize("switch", book.switches(), ids=lambda switch: switch.id)
def test_each_reading_rewords_its_rule(switch):
    rules = [book.rule(each) for each in switch.rules]
    for reading in switch.others:
        assert any(rule.under(HouseRules.parse(reading)).short != rule.short for rule in rules), reading
        assert [rule.id for rule in rules if rule.under(HouseRules.parse(reading)) == rule] == []
    assert len({reading.sentence for reading in switch.readings} - {""}) == len(switch.readings)


@given(houses)
def test_readings_do_not_disturb_one_another(text):
    house = HouseRules.parse(text)
    for rule in book.rules():
        one_by_one = [rule.under(HouseRules.parse(reading)) for reading in house.changes]
        changed = [each for each in one_by_one if each != rule]
        assert [rule.under(house)] == (changed or [rule])
        assert not set("{|}") & set(repr(rule.under(house)).partition(", see=")[0])


def test_a_record_is_plain_text_in_the_books_own_reading():
    rule = book.rule("canister-setup")
    assert type(rule.short) is str
    assert "within 2 of 4201, heading C;" in rule.short
    assert "within 2 of 0201, heading C;" in rule.under(HouseRules(first_player_start="0201-C")).short
    assert rule.under(HouseRules()) == rule


@pytest.mark.parametrize(
    "text",
    ["{a}", "{a|b}", "{a|last-box:yes=b}", "{a|last-box:maybe=b}", "{a|last-box:no=b} {c|ew-cap:yes=d}"],
)
def test_a_slip_in_a_wording_is_refused(text):
    with pytest.raises(ValueError, match=r"house rule|reading"):
        worded({"short": text}, "short")


def test_the_learning_paths_answers():
    gains = engines.double(11, 4).parts
    hit = defenses.hit_shield(60, 0, 20)
    hets = max(allowed(lambda turns: movement.after_maneuvers(20, turns)))
    assert [figures_in(step.answer) for step in book.learning_path()] == [
        [1, gains[1], 1, 4, gains[4], 4],
        [next(energy for energy in range(99) if defenses.reinforcement(energy) >= 20)],
        [tractors.energy_to_break(5, 0, "Trac-H")],
        [defenses.minimum_shield(60, hit.damage), hit.damage],
        [max(drones.TYPES, key=lambda drone: drone.hp / drone.space).name],
        [weapons.OVERLOAD_RANGE, weapons.OVERLOAD_RANGE + 1],
        [weapons.PHASER_SHOTS],
        list(movement.flat_out(11)),
        [hets, movement.after_maneuvers(20, hets)],
        [defenses.cloaked_range(0)],
        [defenses.EW_LIMIT, defenses.ew_spare(0, 6)],
    ]
