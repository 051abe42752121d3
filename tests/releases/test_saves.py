"""What readers saved with each release opens whole, with the figures that it was played with."""

import json

import pytest

from rulekit import canisters, ships
from tests.releases import facts
from tests.releases.facts import RELEASES, recorded
from tests.support import ROOT

KINDS = {"games": (canisters, facts.game_standing), "ships": (ships, facts.ship_standing)}
SAVES = {
    path: (*KINDS[kind], stood)
    for release in RELEASES
    for kind in KINDS
    for path, stood in recorded(release, kind).items()
}


def read(path):
    return (ROOT / "tests" / path).read_bytes()


def check_stands_as_it_stood(path, data):
    module, standing, then = SAVES[path]
    opened = module.load(data)
    now = {position: standing(opened.at(int(position)).state) for position in then}
    assert facts.as_released(now, then) == then
    return opened


@pytest.mark.parametrize("path", SAVES)
def test_a_save_opens_whole_and_stands_as_it_stood(path):
    module, saved = SAVES[path][0], json.loads(read(path))
    opened = check_stands_as_it_stood(path, read(path))
    again = json.loads(module.save(opened))
    assert facts.as_released(again["events"], saved["events"]) == saved["events"]
    assert check_stands_as_it_stood(path, module.save(opened)) == opened
    assert opened.position == saved["position"]


@pytest.mark.parametrize(("module", "kinds"), [(canisters, 20), (ships, 18)])
def test_the_saves_have_every_type_of_event(module, kinds):
    saves = [json.loads(read(path)) for path in SAVES if SAVES[path][0] is module]
    assert len({event["type"] for each in saves for event in each["events"]}) >= kinds


@pytest.mark.parametrize("path", [path for path in SAVES if "releases" in path and "game" in path])
def test_the_apps_dice_fall_as_they_fell(path):
    game = canisters.load(read(path))
    rolled = {n: event for n, event in enumerate(game.events) if getattr(event, "by_app", False)}
    assert rolled
    assert {n: game.at(n).roll().events[-1] for n in rolled} == rolled
