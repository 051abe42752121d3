"""The ways to close a gap in the energy, against trying every way."""

import re
from fractions import Fraction
from itertools import product

from hypothesis import given, settings, strategies as st

from rulekit import HouseRules
from rulekit.ships import EXAMPLES, Design, Sheet, Weapon
from tests.rules.messages import figures_in, mentions


def drained_raider():
    sheet = Sheet.start(EXAMPLES["raider"])
    return sheet.commit(sheet.allocate(battery=18)).end_turn()


def offers(sheet, **entries):
    return sheet.remedies(sheet.allocate(**entries))


def test_recharging_less_is_free():
    """40 supplied, against 4 + 19 + 18."""
    free, doubled = offers(drained_raider(), speed=19, recharge=18)
    assert (free.allocation.recharge, doubled.allocation.doublings) == (17, (0, 1))
    assert mentions(free.text, "Recharge", 17)
    assert mentions(free.price, "no box", 17)
    assert mentions(doubled.price, "1 engine box")


def test_one_overburned_box_can_spare_two_engine_boxes():
    """103 is needed. Doubling both engines twice and the impulse engine once gives 44 + 44 + 8 + 6, for 7 boxes."""
    first, second = offers(drained_raider(), speed=31, ecm=18, reinforcement=50)
    assert mentions(first.price, "7 engine", "1 battery")
    assert mentions(first.text, "impulse", "once", "overburn 1")
    assert mentions(second.text, 1, "twice", 2, "three")
    assert figures_in(second.price) == [9]


def test_nothing_is_offered_that_another_problem_would_stop():
    assert offers(drained_raider(), speed=30, ecm=19) == []


DESIGNS = st.builds(
    Design,
    st.just("A"),
    move_cost=st.sampled_from([Fraction(1, 3), Fraction(2, 3), 1, Fraction(3, 2), 2]),
    warp=st.lists(st.integers(1, 11), min_size=1, max_size=2),
    impulse=st.integers(0, 4),
    reactors=st.sampled_from([{}, {"A2WR": 1}, {"A2B4R": 1}]),
    batteries=st.lists(st.integers(4, 6), max_size=3),
    heavy=st.just([Weapon("Photon")]),
    can_double=st.sampled_from([True, True, False]),
    starts_empty=st.sampled_from([[], ["batteries"]]),
)
ENTRIES = st.fixed_dictionaries(
    {"speed": st.integers(0, 16), "other": st.integers(0, 45)},
    optional={
        "heavy": st.just([4]),
        "doublings": st.lists(st.integers(0, 3), max_size=1),
        "impulse_hex": st.booleans(),
        "battery": st.integers(0, 5),
        "overburn": st.integers(0, 1),
        "recharge": st.integers(0, 8),
    },
)


def fewest_boxes(sheet, allocation):
    """With every doubling, overburning and way to move. Draining the batteries and not recharging lose no box."""
    design = sheet.design
    engines = [range(5 if design.can_double else 1)] * len(design.warp)
    ways = product(*engines, range(3 if design.can_double else 1), range(len(design.batteries) + 1))
    for boxes, (*doublings, impulse, overburn) in sorted((boxes_lost(*each), each) for each in ways):
        tried = vars(allocation) | {"battery": sheet.state.battery, "recharge": 0, "overburn": overburn}
        tried |= {"doublings": doublings, "impulse_doublings": impulse}
        if any(not sheet.allocate(**tried | {"impulse_hex": each}).problems for each in (False, True)):
            return boxes
    return None


def boxes_lost(*way):
    *doublings, overburn = way
    return overburn + sum(n * (n + 1) // 2 for n in doublings)


@settings(max_examples=150)
@given(DESIGNS, ENTRIES, st.booleans())
def test_every_offer_locks_in_and_the_first_is_the_cheapest(design, entries, last_box):
    sheet = Sheet.start(design, HouseRules(last_box=last_box))
    form = sheet.allocate(**entries)
    found = sheet.remedies(form)
    if form.spare >= 0 and not form.warp_short:
        assert found == []
        return
    lost = [len(sheet.commit(sheet.allocate(**vars(each.allocation))).state.lost) for each in found]
    assert (lost[0] if lost else None) == fewest_boxes(sheet, form.allocation)
    assert lost == sorted(lost)
    assert len({each.text for each in found}) == len(found)
    for each, boxes in zip(found, lost, strict=True):
        assert each.text and not re.search(r"\d \d+ times", each.text)
        assert sum(map(int, re.findall(r"(\d+) (?:engine|battery) box", each.price))) == boxes
