"""The duel is legal, its board and words agree with its sheets, and either ship can be taken over."""

import gzip
import html
import math
import re
from itertools import groupby, pairwise
from urllib.parse import parse_qs

import pytest

from rulekit import HouseRules, RuleError, book, ships
from rulekit.ships import events
from tests.support import ROOT
from tests.widgets import duel_figures
from tests.widgets.reading import given, words
from widgets.app.export import packing
from widgets.pages.duel import story
from widgets.pages.duel.energy import chart
from widgets.pages.duel.panel import Duel
from widgets.pages.duel.replay import ENEMY, replay
from widgets.pages.ship.panel import ShipSheet

DUEL = Duel()
MOMENTS, FRAMED = DUEL.moments, DUEL.framed()
GIVEN = given(FRAMED)
STORY = (ROOT / "widgets/pages/duel/story.toml").read_text("utf-8")


def shown(number, part):
    return GIVEN["html"][GIVEN["steps"][number - 1]["parts"][part]]


def point(where):
    """A hex's center, with neighbors 1 apart."""
    return complex(where.column * math.sqrt(3) / 2, where.row + (where.column + 1) % 2 / 2)


def hexes_apart(one, other):
    gap = point(other) - point(one)
    across = abs(other.column - one.column)
    return across + max(0, round(abs(gap.imag) - across / 2))


def orders(kind):
    made = ((now, ship, order) for now in MOMENTS for ship, its in now.step.orders.items() for order in its)
    return [(now, ship, order) for now, ship, order in made if isinstance(order, kind)]


@pytest.mark.parametrize("ship", story.SHIPS)
def test_each_save_is_judged_afresh_with_no_caution_and_no_box_owed(ship):
    saved = ships.load(ships.save(MOMENTS[-1].sheets[ship]))
    sheet = ships.Sheet.start(saved.design, saved.house)
    for event in saved.events:
        assert sheet.cautions(event) == ()
        sheet = sheet.play(event)
    assert (sheet.turn, [form.spare for form in sheet.forms]) == (4, [0, 0, 0])
    assert {now.sheets[ship].state.internals for now in MOMENTS} == {0}


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ('1 = "EEEEE"', '1 = "EEEEEE"', "impulse is 5"),
        ("speed = 13", "speed = 14", "more energy"),
        ("shots = 8", "shots = 9", "fires once a turn"),
    ],
)
def test_a_story_that_breaks_a_rule_does_not_play(right, wrong, reason):
    with pytest.raises(RuleError, match=reason):
        replay(story.read(STORY.replace(right, wrong)))


def test_ships_move_by_their_speeds_and_stay_on_the_board():
    for (_, moments), turn in zip(groupby(MOMENTS, lambda now: now.turn), DUEL.story.turns, strict=True):
        moved, impulse = dict.fromkeys(story.SHIPS, 0), 0
        for now in moments:
            speed = {
                ship: s.state.form.allocation.speed if s.state.form else 0 for ship, s in now.sheets.items()
            }
            for ship, wake in now.wakes.items():
                assert all(hexes_apart(*pair) == 1 for pair in pairwise(wake))
                assert all(
                    1 <= at.column <= DUEL.story.columns and 1 <= at.row <= DUEL.story.rows for at in wake
                )
                moved[ship] += len(wake) - 1
            dashes = [
                len(its) for at, its in turn.course.get("cruiser", {}).items() if int(at) <= now.impulse
            ]
            assert now.impulse >= impulse
            assert moved == {"raider": speed["raider"] * now.impulse // 32, "cruiser": sum(dashes)}
            assert max(dashes, default=0) <= math.ceil(speed["cruiser"] / 3)
            impulse = now.impulse
        assert moved["raider"] == speed["raider"]
        assert moved["cruiser"] == speed["cruiser"] or (now.gripping and moved["cruiser"] < speed["cruiser"])
    for before, now in pairwise(MOMENTS):
        for ship, wake in now.wakes.items():
            assert (wake[0], wake[-1]) == (before.positions[ship].hex, now.positions[ship].hex)


def test_ranges_and_facings_are_the_boards():
    for number, now in enumerate(MOMENTS, 1):
        apart = hexes_apart(*(at.hex for at in now.positions.values()))
        assert re.search(rf"range {apart}\b", shown(number, "caption"))
    assert [(order.distance, now.range) for now, _, order in orders(events.Tractor)] == [(2, 2), (2, 2)]
    assert max(now.range for now, _, _ in orders(events.FireHeavy)) == 12
    for now, ship, hit in orders(events.Hit):
        gap = point(now.positions[ENEMY[ship]].hex) - point(now.positions[ship].hex)
        off_the_bow = math.degrees(math.atan2(gap.real, -gap.imag)) - 60 * "ABCDEF".index(
            now.positions[ship].heading
        )
        assert abs((off_the_bow - 60 * (hit.facing - 1) + 180) % 360 - 180) < 29


def test_drones_fly_two_hexes_an_impulse_and_hit_only_in_their_targets_hex():
    launches = {now.turn: now for now, _, _ in orders(events.Launch)}
    for now in MOMENTS:
        in_flight = [each for each in now.drones if not each.fate]
        assert [each.name for each in in_flight] == [each.name for each in now.sheets["raider"].state.seekers]
        for drone in now.drones:
            launch = launches[now.turn]
            impulses = (
                now.step.impulse or now.impulse if drone.fate == "lost" else now.impulse
            ) - launch.step.impulse
            if drone.fate == "lost" and now.step.until:
                impulses -= 1  # it is shot before the clock runs on
            assert hexes_apart(launch.positions["raider"].hex, drone.position.hex) == 2 * impulses
            assert (drone.position.hex == now.positions["cruiser"].hex) == (drone.fate == "hit")


@pytest.mark.parametrize("number", range(1, len(MOMENTS) + 1))
def test_each_figure_in_a_steps_words_is_accounted_for(number):
    assert duel_figures.written(MOMENTS[number - 1].step) == duel_figures.expected(MOMENTS)[number]


def test_a_question_comes_before_each_form_and_shows_nothing_of_its_answer():
    asked = [(n, *MOMENTS[n - 2 : n + 1]) for n, now in enumerate(MOMENTS, 1) if now.step.asks]
    assert len(asked) == 9
    assert "nine decisions" in book.chapter("duel").summary
    for number, before, now, after in asked:
        ship = now.step.asks
        assert len(now.step.choices) in (2, 3)
        assert (now.step.orders[ship], bool(after.step.orders[ship])) == ([], True)
        assert (now.positions, shown(number, "chart")) == (before.positions, shown(number - 1, "chart"))
        page = words(" ".join(shown(number, part) for part in GIVEN["steps"][0]["parts"]))
        assert not [reply for reply in GIVEN["steps"][number - 1]["replies"] if words(reply) in page]
        if ship in after.step.locks_in:
            assert f"{ship.capitalize()} has not locked in turn {now.turn}" in page
    assert sum(len(after.step.locks_in) for *_, after in asked) == 2 * 3


def test_the_chart_fills_in_a_form_at_a_time_and_its_axes_hold_still():
    plots = [chart(now, range(1, 4)) for now in MOMENTS]
    assert len({str(plot.figure["layout"]) for plot in plots}) == 1
    assert {each for row in plots[1].table.rows for each in row[1:]} == {None}
    assert plots[-1].table.head[1:] == ("Move", "Arm", "Upkeep", "Defend", "Tractor")
    assert [row[1:] for row in plots[-1].table.rows] == [
        (6, 0, 4, 42 + 18, 0),
        (0, 6 + 6, 4, 34 + 18, 24),
        (0, 6 + 6 + 1, 4, 0, 37),
        (13, 4 * 8, 4, 2, 0),
        (24, 4 * 4, 4, 7, 0),
        (0, 3 * 8, 4, 18, 0),
    ]


def take_over(number, ship, **changes):
    link = re.search(rf'class="button {ship}" href="ship.ipynb\?(.*?)"', shown(number, "take-over"))[1]
    query = parse_qs(html.unescape(link))
    request = {"do": "copy", "text": query["copy"][0], "position": int(query["at"][0]), **changes}
    return ships.load(ShipSheet().answer(request)["save"])


@pytest.mark.parametrize("ship", story.SHIPS)
def test_a_ship_is_taken_over_as_it_stands_with_nothing_to_redo(ship):
    for number, now in enumerate(MOMENTS, 1):
        taken = take_over(number, ship, house="tractor-rounding:down")
        assert (taken, taken.undone) == (now.sheets[ship], 0)


def test_a_link_with_no_place_opens_the_whole_game_and_one_past_the_end_is_refused():
    assert take_over(1, "raider", position=-1).turn == 4
    with pytest.raises(RuleError, match="The place in the log"):
        take_over(1, "raider", position=9999)


def test_the_page_is_small_and_the_same_under_any_house_rules():
    assert len(gzip.compress(FRAMED.encode())) < 50_000
    assert Duel().framed(HouseRules(shattered_universe=True, tractor_rounding="down")) == FRAMED


def test_none_of_it_is_packed_for_pyodide():
    assert [name for name in packing.Pack({}).sources if "duel" in name] == [
        "rulekit/book/text/pages/duel.toml"
    ]
