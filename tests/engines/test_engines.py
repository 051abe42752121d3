"""The main jobs in Firefox and WebKit, on the served book and the static edition. `make test-engines` runs these."""

import json
import sys
from dataclasses import replace

import pytest

from rulekit import canisters, practice, ships
from tests.engines.drivers import started
from tests.engines.reader import Reader
from tests.support import serving

DOUBLING, BEAM, LOAD = (f'[data-name="{name}"]' for name in ("engine-doubling", "tractors", "drone-load"))


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, tmp_path_factory):
    downloads = tmp_path_factory.mktemp("downloads")
    with started(request.param, downloads) as driver:
        yield driver, downloads


@pytest.fixture(params=["served", "static"])
def reader(request, engine):
    made = Reader(engine[0], request.getfixturevalue(request.param), engine[1])
    made.open("index")
    made.run("localStorage.clear(), sessionStorage.clear()")
    return made


def test_a_calculator_with_its_chart_and_formula_and_a_link_to_it(reader):
    reader.open("engines")
    reader.type(f'{DOUBLING} [type=text][name="times"]', "4")
    reader.find(f"{DOUBLING} .sentence", "45 energy and 10 damage")
    reader.until("return arguments[0].data?.[2].y[0] === 45", reader.find(f"{DOUBLING} .plot"))
    reader.find(f"{DOUBLING} .plot text", "+5")
    reader.find(f"{DOUBLING} .working summary").click()
    above, below = reader.run(
        "return [...arguments[0].children].map((part) => part.getBoundingClientRect().top)",
        reader.find(f"{DOUBLING} .working mfrac"),
    )
    assert below - above > 5  # set as a fraction, and not as a line of text
    assert reader.run("return document.documentElement.scrollWidth <= innerWidth")
    reader.press("Copy link", DOUBLING)
    link = reader.find(f"{DOUBLING} .share input").get_property("value")
    reader.open("index")
    reader.go(lambda: reader.driver.get(link.replace("boxes=11", "boxes=15")))
    reader.find(f"{DOUBLING} .sentence", "65 energy and 10 damage")  # 15 + 15 + 14 + 12 + 9


def test_dragging(reader):
    reader.open("tractors")
    mine, his = reader.find(f"{BEAM} button.mine"), reader.find(f"{BEAM} button.his")
    reader.drag(his, his.rect["x"] - mine.rect["x"], 0)
    reader.find(f"{BEAM} .sentence", "strength 4.")  # 5 × 4 ÷ 5
    reader.open("drones", "#drone-load")
    rack, drone = reader.find(f"{LOAD} .rack"), reader.find(f"{LOAD} button", "Load a Type XII")
    reader.drag(drone, 0, rack.rect["y"] - drone.rect["y"])
    reader.find(f"{LOAD} figcaption", "24 warhead and 8 hit points, in 1 of 6")


def test_practice(reader):
    reader.open("practice", "?quiz.seed=1&quiz.chapters=tractors")
    reader.type(".asked input", str(practice.questions(1, 10, ["tractors"])[0].answer))
    reader.press("Check")
    reader.find(".marked .right")


def test_a_game_outlasts_a_reload_and_travels_as_a_file(reader):
    reader.open("play")
    reader.press("Try an example game")
    reader.press("Next turn")
    reader.find(".clock h2", "Turn 2")
    reader.reload()
    reader.find(".clock h2", "Turn 2")
    game = canisters.load(reader.download("Download game"))
    assert game.state.time.turn == 2
    reader.upload(canisters.save(game.play(canisters.events.Advance(32))))
    reader.find('dialog[open] button[value="yes"]').click()
    reader.find(".clock h2", "Turn 3")


def test_a_ship_outlasts_a_reload_and_travels_as_a_file(reader):
    reader.open("ship")
    reader.press("Example raider")
    reader.type('input[name="speed"]', "20")
    reader.find(".sums", "Spent 24")
    for button in "Lock in", "End turn":
        reader.press(button)
    reader.find(".clock h2", "Turn 2")
    reader.reload()
    reader.find(".clock h2", "Turn 2")
    saved = reader.download("Download ship")
    assert ships.load(saved).forms[0].allocation.speed == 20
    reader.upload(json.dumps(json.loads(saved) | {"position": 0}))
    reader.find(".clock h2", "Turn 1")


def test_it_works_with_the_host_switched_off(engine, exported):
    with serving(sys.executable, "-m", "http.server", "{port}", "-b", "127.0.0.1", "-d", exported) as host:
        reader = Reader(engine[0], replace(host, suffix=".html"), engine[1])
        reader.open("index")
        reader.find("[data-offline-state]", "works with no signal")
    reader.open("tractors", "?tractors.distance=0")
    reader.find(f"{BEAM} .sentence", "strength 20.")
