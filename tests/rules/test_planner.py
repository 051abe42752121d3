"""The planner, against trying everything and against the ship sheet."""

import heapq
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import example, given, settings, strategies as st

from rulekit import HouseRules, RuleError, engines, plants
from rulekit.plants import Plant
from rulekit.ships import EXAMPLES, Design, Sheet, events
from tests.rules.test_engines import by_pencil, houses


def by_trying_everything(plant, needs, house):
    """Every doubling, and every choice of battery boxes to overburn, on every turn. None if nothing works."""

    @cache
    def least(turn, sizes, cells, charge):
        if turn == len(needs):
            return 0
        found = []
        each_engine = [[way for n in range(6) if (way := by_pencil(size, n, house))] for size in sizes]
        choices = {kept for number in range(len(cells) + 1) for kept in combinations(cells, number)}
        for ways, kept in product(product(*each_engine), choices):
            burned, left = len(cells) - len(kept), tuple(size for _, size in ways)
            spare = sum(energy for energy, _ in ways) + plant.reactors + charge + burned - needs[turn]
            stored = min(spare, sum(kept) + plant.reactor_storage)
            if spare >= 0 and (rest := least(turn + 1, left, kept, stored)) is not None:
                found.append(sum(sizes) - sum(left) + burned + rest)
        return min(found, default=None)

    full = sum(plant.batteries) + plant.reactor_storage
    return least(0, (*plant.warp, plant.impulse), tuple(plant.batteries), full - plant.drained)


def lost_on_the_sheet(sheet, plan):
    """Locks each turn in, spending all that it needs. The sheet refuses whatever the ship cannot do."""
    engines_count = len(sheet.design.warp)
    for turn in plan.allocations:
        times = turn.engines.doublings
        form = sheet.allocate(
            doublings=times[:engines_count],
            impulse_doublings=sum(times[engines_count:]),
            battery=turn.drawn,
            overburn=turn.overburn,
            recharge=turn.recharge,
            shields="off",
            fire_control=False,
            other=turn.need - sheet.state.cost("life_support"),
        )
        assert (form.supply, form.spent) == (turn.supply, turn.need + turn.recharge)
        sheet = sheet.play(events.Allocate(form.allocation)).play(events.EndTurn())
    return len(sheet.state.lost)


def test_the_raider_needs_4_boxes_where_its_warp_engines_alone_need_17():
    """It makes 40. The batteries give the 18 more, then both engines double for 70, and at 14 boxes for 66."""
    sheet, needs = Sheet.start(EXAMPLES["raider"]), [58, 70, 66]
    plant = plants.of_ship(sheet.state)
    plan = plants.cheapest_plan(plant, needs)
    assert (
        plan.damage == lost_on_the_sheet(sheet, plan) == by_trying_everything(plant, needs, sheet.house) == 4
    )
    assert engines.cheapest_plan(boxes=[15, 15], needs=needs).damage == 17
    assert by_trying_everything(Plant([15, 15]), needs, sheet.house) == 17


SMALL_SHIPS = st.builds(
    Design,
    st.just("Small ship"),
    can_double=st.just(True),
    warp=st.lists(st.integers(1, 10), min_size=1, max_size=2),
    impulse=st.integers(0, 4),
    reactors=st.sampled_from([{}, {"A3R": 1}, {"A2B4R": 1, "A2WR": 1}]),
    batteries=st.lists(st.integers(4, 9), max_size=2),
    starts_empty=st.sampled_from([(), ("batteries",)]),
)


@settings(max_examples=100)
@given(SMALL_SHIPS, st.lists(st.floats(0.3, 2.4), min_size=1, max_size=4), houses)
@example(Design("Overburns", can_double=True, warp=[4], batteries=[4, 9]), [5.5, 0.75, 1.75], HouseRules())
def test_no_plan_is_cheaper_and_the_sheet_accepts_this_one(design, shares, house):
    sheet = Sheet.start(design, house)
    plant = plants.of_ship(sheet.state)
    needs = [max(1, int(share * (sum(design.warp) + design.impulse + plant.reactors))) for share in shares]
    if (expected := by_trying_everything(plant, needs, house)) is None:
        turn = next(n for n in range(1, 5) if by_trying_everything(plant, needs[:n], house) is None)
        with pytest.raises(RuleError, match=f"No plan gets .* on turn {turn}"):
            plants.cheapest_plan(plant, needs, house)
    else:
        plan = plants.cheapest_plan(plant, needs, house)
        assert plan.damage == lost_on_the_sheet(sheet, plan) == expected


def test_a_damaged_ship_plans_with_what_still_works():
    lost = [events.Damage("warp-1", 1), events.Damage("battery", 1), events.Damage("A3R", 1)]
    assert plants.of_ship(Sheet.start(EXAMPLES["raider"], events=lost).state) == Plant([14, 15], 4, 3, [6, 6])
    for design in EXAMPLES["cruiser"], replace(EXAMPLES["raider"], warp=[41]):
        assert plants.of_ship(Sheet.start(design).state) is None


@pytest.mark.parametrize(
    ("plant", "said"),
    [
        (Plant([15], batteries=[6], drained=7), "store 6 energy, so 7 cannot"),
        (Plant([15], batteries=[3]), "less than 4"),
        (Plant([15], impulse=25), "at most 24"),
        (Plant([15] * 5), "at most 4"),
        (Plant([30] * 4, impulse=1), "at most 120 boxes in all"),
    ],
)
def test_a_ship_that_cannot_be_is_refused(plant, said):
    with pytest.raises(RuleError, match=said):
        plants.cheapest_plan(plant, [20])


@pytest.mark.parametrize(
    ("plant", "needs", "verdict"),
    [
        (Plant([36, 40, 33, 34]), [294, 180, 473, 355, 458, 297], "on turn 6"),
        (Plant([32, 36, 38, 31]), [235, 278, 362, 384, 198, 372], "72"),
        (Plant([29, 34, 31, 38]), [335, 191, 288, 371, 408, 268], "120"),
    ],
)
def test_hard_inputs_take_few_steps(plant, needs, verdict, monkeypatch):
    """The verdicts are release 2's, whose search had another method."""
    steps = []
    engines.schedules._cheapest_turns.cache_clear()
    monkeypatch.setattr(
        "rulekit.engines.search.heappop", lambda queue: steps.append(1) or heapq.heappop(queue)
    )
    try:
        found = plants.cheapest_plan(plant, needs).damage
    except RuleError as refusal:
        found = refusal
    assert verdict in str(found)
    assert 0 < len(steps) < 15_000
