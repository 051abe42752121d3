"""What readers saved with each release opens whole, with the figures that it was played with."""

import json
from dataclasses import replace

import pytest

from rulekit import HouseRules, RuleError, canisters, puzzles, ships
from rulekit.canisters import recovery, results, scenario
from rulekit.ships import costs
from tests.releases import facts, reaching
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
    assert again["version"] == module.saves.FORMAT.version
    assert opened.position == saved["position"]


def forbid(*_arguments):
    raise RuleError("A later release forbids this.")


def correct_every_default(patch):
    """Each figure that the book knows only second-hand or by a ruling becomes another."""
    for name, cost in costs.FLAT.items():
        patch.setitem(costs.FLAT, name, cost + 1)
    for name, each in costs.BY_SIZE_CLASS.items():
        patch.setitem(costs.BY_SIZE_CLASS, name, tuple(cost + 1 for cost in each))
    for kind, uses in costs.HEAVY.items():
        patch.setitem(costs.HEAVY, kind, {use: cost + 1 for use, cost in uses.items()})
    patch.setattr(recovery, "ACTION", 40)
    patch.setattr(results, "CRITICAL_HITS", dict.fromkeys(range(2, 13), "the galley"))
    patch.setattr(results, "_BASE_WAVE", (50, 10))
    patch.setattr(scenario, "BPV_PER_CANISTER", 20)
    others = {
        "last_box": False,
        "odd_shields": "down",
        "lost_canisters": "drift",
        "gravity_wave_decay": "tenth",
    }
    patch.setattr(HouseRules.__init__, "__defaults__", tuple(vars(replace(HouseRules(), **others)).values()))


def tighten_every_rule(patch):
    for kind in *canisters.events.TYPES.values(), *ships.events.TYPES.values(), ships.Design:
        patch.setattr(kind, "judge", forbid)
    for name in (
        "defenses.ew_spare",
        "options.check_refit",
        "tractors.strength",
        "canisters.recovery.check_size",
    ):
        patch.setattr(f"rulekit.{name}", forbid)
    patch.setattr(scenario, "OPTIONS_SHARE", 0)
    patch.setattr(scenario, "START_RADIUS", 0)


@pytest.mark.parametrize("path", SAVES)
def test_no_correction_locks_a_save_out_or_changes_its_figures(path, monkeypatch):
    module = SAVES[path][0]
    before = module.load(read(path))
    in_the_newest_format = module.save(before)
    correct_every_default(monkeypatch)
    tighten_every_rule(monkeypatch)
    for data in read(path), in_the_newest_format:
        opened = check_stands_as_it_stood(path, data)
        assert module.save(opened.at(0).redo().at(before.position)) == in_the_newest_format
    with pytest.raises(RuleError, match="A later release"):
        opened.at(0).play(opened.events[0])


def test_a_correction_reaches_new_games_and_an_old_one_plays_on_as_it_began(monkeypatch):
    correct_every_default(monkeypatch)
    old = ships.load(read("releases/2/ship-free-repair.json")).end_turn()
    assert (old.allocate().spent, ships.Sheet.start(old.design).allocate().spent) == (1 + 1 + 2, 2 + 2 + 3)
    setup = canisters.Setup([canisters.Ship("Kestrel", 1, 60), canisters.Ship("Marlin", 2, 60)])
    state = canisters.Game.start(setup, [canisters.events.PickUp(1, 1), canisters.events.Analyze(1, 2)]).state
    assert (len(state.canisters), state.canister(1).work_ends) == (6, canisters.Time(2, 9))


@pytest.mark.parametrize(("module", "kinds"), [(canisters, 22), (ships, 22)])
def test_the_saves_have_every_type_of_event(module, kinds):
    saves = [json.loads(read(path)) for path in SAVES if SAVES[path][0] is module]
    assert len({event["type"] for each in saves for event in each["events"]}) >= kinds


@pytest.mark.parametrize("path", [path for path in SAVES if "releases" in path and "game" in path])
def test_the_apps_dice_fall_as_they_fell(path):
    game = canisters.load(read(path))
    rolled = {n: event for n, event in enumerate(game.events) if getattr(event, "by_app", False)}
    assert rolled
    assert {n: game.at(n).roll().events[-1] for n in rolled} == rolled


def without_version(saved):
    return {key: each for key, each in saved.items() if key != "version"}


@pytest.mark.parametrize("release", facts.releases_with("puzzles"))
def test_a_puzzle_keeps_its_address_and_a_clubs_copy_keeps_its_par(release, tmp_path):
    for name, then in recorded(release, "puzzles").items():
        (copy := tmp_path / f"{name}.toml").write_text(then["file"], "utf-8")
        assert (puzzles.find(name).id, str(puzzles.read(copy).par)) == (name, then["par"])


@pytest.mark.parametrize("release", facts.releases_with("lessons"))
def test_a_saved_lesson_opens_whole(release):
    for saved in recorded(release, "lessons").values():
        then = without_version(saved)
        assert facts.as_released(reaching.reopened_lesson(saved), then) == then


@pytest.mark.parametrize("release", facts.releases_with("codes"))
def test_a_link_holds_the_ship_or_lesson_that_it_held(release):
    for kind, link in recorded(release, "codes").items():
        now = reaching.lesson_in(link["code"]) if kind == "lesson" else reaching.ship_in(link["code"])
        then = without_version(link["holds"])
        assert facts.as_released(now, then) == then
