import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from rulekit import Hex, RuleError
from rulekit.canisters import Game, Setup, Ship, Time, load, save, standing
from rulekit.canisters.saves import FORMAT
from tests.rules.chance import any_event
from widgets.pages.play import game_view
from widgets.pages.play.view import PlayView

VERSION_1 = (Path(__file__).parents[1] / "saves" / "game-1.json").read_text("utf-8")


def test_a_version_1_file_with_every_event_still_loads():
    game = load(VERSION_1.encode())
    state = game.state
    assert (state.time, state.score(1), state.score(2)) == (Time(3, 1), 2, Fraction(3, 2))
    assert (state.card(1).hex, state.card(2).name, len(state.loose)) == (Hex(5, 12), "Héron", 2)
    assert standing.verdict(game.redo().state) == "Blue wins, 3.5 to 0."
    again, then = json.loads(save(game)), json.loads(VERSION_1)
    assert (again["version"], again["events"], again["setup"]["ships"]) == (
        3,
        then["events"],
        then["setup"]["ships"],
    )
    assert "Héron" in save(game)


def test_the_largest_fleet_opens_whole_and_one_ship_more_is_refused():
    game = Game.start(Setup([Ship(f"Ship {n}", 1 + n % 2, 1) for n in range(100)]))
    assert load(save(game)) == game
    saved = json.loads(save(game))
    saved["setup"]["ships"].append({"name": "One more", "player": 1, "bpv": 1})
    with pytest.raises(RuleError, match="at most 100 ships"):
        load(json.dumps(saved))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        ("Ship,Player,BPV", "not a JSON object"),
        ('{"cells": []}', "not a saved game"),
        (VERSION_1[:-40], "cut short"),
        ('{"a":' + "[" * 100_000, "too deep"),
        (VERSION_1.replace('"version": 1', '"version": 4'), "newer edition"),
        (VERSION_1.replace('"version": 1', '"version": 0'), "its “version”"),
        (VERSION_1.replace('"version": 1', '"version": "1"'), "its “version”"),
        (VERSION_1.replace('"bpv": 60', '"bpv": "x"'), "Ship 1: BPV must be a number"),
        (VERSION_1.replace('"stow"', '"eat"'), "Event 21: “eat” is not a type of event"),
        (VERSION_1.replace('"open", "canister": 1', '"open", "canister": 5'), r"\(open\) cannot be played"),
        (
            json.dumps({**json.loads(VERSION_1), "events": [{"type": "advance"}] * 10_001}),
            "at most 10,000 events",
        ),
        (" " * 2_100_001, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_told_why(text, message):
    with pytest.raises(RuleError, match=message):
        load(text)


def slots(data):
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


@settings(max_examples=300)
@given(
    st.data(),
    st.sampled_from([None, True, -1, 0, 2.0, 2.5, 10**40, float("nan"), "", "0505", "\ud800", [], [[1]], {}]),
)
def test_any_value_anywhere_gives_a_game_or_a_reason(data, junk):
    saved = json.loads(data.draw(st.sampled_from([VERSION_1, save(load(VERSION_1))])))
    places = list(slots(saved))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = junk
    try:
        game = load(json.dumps(saved))
    except RuleError as refusal:
        assert "game" in str(refusal)
    else:
        assert load(save(game).encode()) == game
        assert all(game_view.shown(game, PlayView(tab), None)["parts"]["tab"] for tab in game_view.TABS)


@settings(max_examples=80)
@given(st.lists(any_event, max_size=25))
def test_events_that_break_the_rules_still_load_and_show_unless_they_are_impossible(tries):
    saved = json.loads(VERSION_1) | {"position": 0}
    del saved["events"][12:], saved["position"]
    game = load(json.dumps(saved))
    for event in tries:
        longer = saved | {"events": [*saved["events"], {"type": event.type, **vars(event)}]}
        try:
            game, saved = load(json.dumps(longer, default=FORMAT.json_default)), longer
        except RuleError as refusal:
            assert f"Event {len(longer['events'])} " in str(refusal)
    assert all(game_view.shown(game, PlayView(tab), None)["parts"]["tab"] for tab in game_view.TABS)
