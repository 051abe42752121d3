"""The main jobs in Firefox and WebKit, on the served book and the static edition. `make test-engines` runs these."""

import json
import sys
from dataclasses import replace

import pytest
from selenium.webdriver import Keys

from rulekit import canisters, practice, puzzles, ships
from tests.engines.drivers import started
from tests.engines.reader import Reader
from tests.support import serving

DOUBLING, BEAM, LOAD = (f'[data-name="{name}"]' for name in ("engine-doubling", "tractors", "drone-load"))
PUZZLE, SLIDE = ".puzzle.current", ".deck .slide"

# WebKit gives a zoomed element's box without its zoom, so this asks only about the screen, which has none.
FITS = """const screen = document.querySelector(".deck .screen"), box = screen.getBoundingClientRect();
return screen.scrollHeight <= screen.clientHeight && screen.scrollWidth <= screen.clientWidth &&
  box.bottom <= innerHeight && box.right <= innerWidth && screen.firstChild.style.zoom > 1"""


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


@pytest.fixture
def projector(reader):
    size = reader.driver.get_window_size()
    reader.driver.set_window_size(1280, 720)
    yield reader
    reader.driver.set_window_size(**size)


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


def test_a_puzzle_is_failed_and_then_solved_and_stays_solved(reader):
    puzzle = puzzles.find("the-long-arm")
    reader.open("puzzles", f"#{puzzle.id}")
    reader.type(f'{PUZZLE} [type=text][name="close"]', str(puzzle.trap["close"]))
    reader.press("Go", PUZZLE)
    reader.find(f"{PUZZLE} .verdict", "The enemy’s tractor holds you.")
    reader.press("Try again", PUZZLE)
    reader.type(f'{PUZZLE} [type=text][name="close"]', str(puzzle.solution["close"]))
    reader.press("Go", PUZZLE)
    reader.find(f"{PUZZLE} .verdict .own", "Solved at par.")
    reader.reload()
    reader.find("#all-puzzles [data-tally]", "You have solved 1 of")
    reader.find(f'#all-puzzles [data-mark="{puzzle.id}"]', "★")


def test_ships_bring_their_sheets_to_a_game_that_outlasts_a_reload(reader):
    speeds = {"Example raider": 20, "Example cruiser": 16}
    reader.open("play")
    for player, name in enumerate(speeds, 1):
        reader.find(f'.joining[data-player="{player}"] summary').click()
        reader.press(f"Add {name}", f'.joining[data-player="{player}"]')
        reader.find('[data-taps="0"]')
    reader.press("Start the game")
    reader.press("Example raider", ".ship-bar")
    for name, speed in speeds.items():  # each Lock in leads on to the next form
        reader.type(f'.ship-sheet[aria-label="{name}"] input[name="speed"]', str(speed))
        reader.press("Lock in", ".clock")
    reader.press("Next impulse")
    reader.find(".clock h2", "Turn 1 · Impulse 2")
    reader.reload()
    reader.find(".clock h2", "Turn 1 · Impulse 2")
    for name, speed in speeds.items():
        reader.find(f'[role=group][aria-label="{name}"]', f"Speed {speed}")
        reader.find(".movers", name)  # from speed 16 up, a ship moves on impulse 2 of 32


def test_a_lesson_is_built_and_presented_and_each_slide_fits(projector):
    projector.open("engines")
    projector.find("[data-add-rule=engine-doubling]").click()
    projector.press("Add to my lesson", DOUBLING)
    projector.go(projector.find(".notice.added a").click)
    projector.press("Present", ".editor")
    projector.find(f"{SLIDE} .statement")
    projector.until(FITS)
    projector.keys(Keys.PAGE_DOWN)
    projector.find(f"{SLIDE} .to-guess")
    assert "32" not in projector.find(SLIDE).text
    projector.until(FITS)
    projector.keys(Keys.SPACE)
    projector.find(f"{SLIDE} .answer", "32 energy and 3 damage")  # 11 + 11 + 10, and 1 + 2
    projector.until(FITS)
    projector.keys(Keys.ARROW_LEFT)
    projector.find(f"{SLIDE} .to-guess")
    projector.keys(Keys.ESCAPE)
    projector.find(".editor button", "Go on from slide 2")


def test_on_a_zoomed_slide_the_ships_stand_on_their_board(projector):
    projector.open("slides", "#lesson=first-look&slide=7")
    projector.find(f"{SLIDE} h2", "Run for it")
    projector.until(FITS)
    board, own, enemy = (
        projector.run(
            "return arguments[0].getBoundingClientRect().toJSON()", projector.find(f"{SLIDE} {part}")
        )
        for part in (".scene", ".piece.own", ".piece.enemy")
    )
    for ship in own, enemy:
        assert board["left"] < ship["left"] < ship["right"] < board["right"]
        assert board["top"] < ship["top"] < ship["bottom"] < board["bottom"]


@pytest.mark.parametrize("reader", ["served"], indirect=True)
def test_a_second_window_joins_the_room_and_guesses(projector):
    projector.open("slides", "#lesson=first-look&slide=6")
    projector.find("[data-code] svg")  # its warning about loopback pushes the button down
    projector.press("Open a room")
    projector.press("Close", ".deck dialog")
    code = projector.find(".of-room figcaption").text.removeprefix("Room ")
    with projector.second_window():
        projector.go(lambda: projector.driver.get(f"{projector.server.url}/room/{code}"), "#guess")
        projector.type("#guess", "44")
        projector.press("Send")
        projector.find("#status", "Your guess: 44")
    projector.find("[data-count]", "1 of 1 answered")
    projector.press("Show the guesses")
    projector.find(f"{SLIDE} .tally .ytick", "44")
    projector.until(FITS)


def test_it_works_with_the_host_switched_off(engine, exported):
    with serving(sys.executable, "-m", "http.server", "{port}", "-b", "127.0.0.1", "-d", exported) as host:
        reader = Reader(engine[0], replace(host, suffix=".html"), engine[1])
        reader.open("index")
        reader.find("[data-offline-state]", "works with no signal")
    reader.open("tractors", "?tractors.distance=0")
    reader.find(f"{BEAM} .sentence", "strength 20.")
