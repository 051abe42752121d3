"""Release 1 (commit 12e9918): what programs, links and saved files were promised must keep working.

The files in `1/` were recorded by running that commit, unchanged, through the functions in `facts.py` and
`reaching.py`. They say what the release did, right or wrong, so they are never recorded again. Where it was
wrong, the right figures go in CORRECTIONS with the reason.

- `names.json`: every name that its manual promised. `calls.json`: what sample calls of them gave.
- `calculators.json`: each calculator's page, start values and choices, and links as the address bar held them.
  The links are the start, each example, each input changed alone, seeded random inputs, some chosen edge cases,
  and each house rule that bears on it. A link has its stressed figures and its other figures, or null if refused.
- `game-a.json` to `game-c.json`: seeded random legal play, from the first seeds that used every type of event.
  `games.json`: how each game stood halfway and at its end.
- `anchors.json`, `house-rules.json`, `workbook.json`: each page's anchors, each reading, and the workbook's cells.
"""

import dataclasses
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rulekit import HouseRules, canisters
from tests.browser.driving import panel, visit
from tests.releases import facts, reaching
from tests.support import BIN, ROOT, fetch, rulebook


def recorded(name):
    return json.loads((Path(__file__).parent / "1" / f"{name}.json").read_text("utf-8"))


NAMES, CALCULATORS, GAMES = recorded("names"), recorded("calculators"), recorded("games")

CORRECTIONS = {
    "The answer gave the turn's cap, where less than that was left to move.": {
        "transwarp.moves=4,4,3": ["0", "0"],
        "transwarp.moves=4,4,3&house=shattered-universe:yes": ["0", "0"],
        f"transwarp.moves={'0,' * 15}4,4,3": ["0", "0"],
        "transwarp.speed=20&transwarp.moves=7,7": ["6", "6"],
        "transwarp.speed=20&transwarp.moves=7,7,6": ["0", "0"],
    },
    "A legal bank or capacitor was refused whole. Now it is answered, and only the excess is refused.": {
        "batteries.capacities=6": ["6"],
        "batteries.overburn=7": ["24"],
        "phasers.phasers=1": ["3"],
        "phasers.fired=16": ["12"],
        "phasers.phasers=1&phasers.shot_energy=2&phasers.fired=7": ["6"],
    },
}
"""By reason, then by link: the figures that the answer stresses now."""
CORRECTED = {link: figures for links in CORRECTIONS.values() for link, figures in links.items()}

WITHOUT_THE_HIT = {
    "minimum-shields.damage=35": ["25", "25"],
    "minimum-shields.damage=8": ["30", "30"],
    "minimum-shields.original=61": ["31", "31"],
    "minimum-shields.original=61&house=odd-shields:down": ["30", "30"],
}
"""These took off 3 damage that nobody had entered. A copied link spelled that damage out, and keeps its figures."""

REWORDED = {}
"""A verdict that has no number, as release 1 put it and as the book puts it now."""


@pytest.fixture(scope="module")
def book_url():
    """The book, started with every flag that the command had."""
    flags = "--host 127.0.0.1 --base-url /rules/ --public-url https://rules.example/2x --max-readers 9 --idle-minutes 5"
    with rulebook(*flags.split(), path="/rules/") as server:
        yield f"{server.url}/rules"


@pytest.fixture(scope="module")
def pages(book_url):
    replies = {name: fetch(f"{book_url}/{name}") for name in recorded("anchors")}
    return {
        name: BeautifulSoup(html, "html.parser") for name, (status, html) in replies.items() if status == 200
    }


@pytest.mark.parametrize(
    ("function", "broken"),
    [
        (lambda boxes, times=1, keep=0, *, house=None: 0, False),
        (lambda boxes=11, times=1: 0, False),
        (lambda boxes: 0, True),
        (lambda size, times=1: 0, True),
        (lambda times=1, boxes=11: 0, True),
        (lambda boxes, keep=0, times=1: 0, True),
        (lambda boxes, *, times=1: 0, True),
        (lambda boxes, times: 0, True),
        (lambda boxes, times=2: 0, True),
        (lambda boxes, times=1, *, house: 0, True),
    ],
)
def test_only_a_new_optional_argument_is_no_break(function, broken):
    assert bool(facts.breaks(facts.arguments(lambda boxes, times=1: 0), facts.arguments(function))) == broken


@pytest.mark.parametrize("name", NAMES)
def test_a_promised_name_takes_what_it_took(name):
    then, found = NAMES[name], facts.promised(name)
    if "arguments" in then:
        assert facts.breaks(then["arguments"], facts.arguments(found)) == []
    if "fields" in then:
        assert set(then["fields"]) <= {*dir(found), *(field.name for field in dataclasses.fields(found))}
    if "members" in then:
        assert {member: found[member].value for member in then["members"]} == then["members"]


def test_calls_give_what_they_gave():
    modules = {name.partition(":")[0] for name in NAMES if name.startswith("rulekit.")}
    scope = {}
    exec(f"from rulekit import Hex, HouseRules, {', '.join(each.split('.')[1] for each in modules)}", scope)
    then = recorded("calls")
    assert facts.as_released({call: facts.plain(eval(call, scope)) for call in then}, then) == then


def test_the_workbook_still_runs():
    """In a process of its own, since it defines a calculator."""
    program = "\n".join([*recorded("workbook"), "print(calculator('gentle-doubling').frame)"])
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert b"49 energy" in done.stdout  # 11 + 11 + 10 + 9 + 8


@pytest.mark.parametrize(
    ("command", "words"), [("lab", ["--port", "--no-browser", "[DIR]"]), ("export", ["DIR"])]
)
def test_the_other_commands_keep_their_arguments(command, words):
    usage = subprocess.run(
        [BIN / "rulebook", command, "--help"], capture_output=True, text=True, check=True
    ).stdout
    assert [word for word in words if word not in usage] == []


def test_every_page_keeps_its_address_and_anchors(pages):
    for name, anchors in recorded("anchors").items():
        assert set(anchors) <= {tag["id"] for tag in pages[name].select("[id]")}, name


def check_link(name, link, inputs, corrected=CORRECTED):
    then = CALCULATORS[name]["links"][link]
    now = reaching.answer(name, inputs, dict(parse_qsl(link)).get("house", "default"))
    if link in corrected:
        assert facts.headline(now[0]) == corrected[link], link
    elif then is None or now is None:
        assert now == then, link
    else:
        (headline, others), (stressed, said, under) = then, now
        headline = Counter(REWORDED.get(each, each) for each in headline)
        assert headline <= Counter(facts.headline(stressed)), (link, said)
        assert set(others) <= set(facts.figures(f"{said} {under}")), (link, said)


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_link_gives_the_figures_that_it_gave(name, pages):
    """Copy link wrote every input. The address bar held only those that differed from the start."""
    then = CALCULATORS[name]
    for link in then["links"]:
        changed = {key.partition(".")[2]: text for key, text in parse_qsl(link, True) if key != "house"}
        copied = then["start"] | changed
        check_link(name, link, copied)
        if changed and (typed := reaching.linked_inputs(pages[then["page"]], name, link)) != copied:
            check_link(name, link, typed, CORRECTED | WITHOUT_THE_HIT)
    for key, choices in then["choices"].items():
        for choice in choices:
            assert reaching.answer(name, then["start"] | {key: choice}, "default"), (key, choice)


def test_every_correction_is_to_a_released_link():
    assert {*CORRECTED, *WITHOUT_THE_HIT} <= {link for each in CALCULATORS.values() for link in each["links"]}


@pytest.mark.parametrize("path", GAMES)
def test_a_saved_game_opens_whole_and_stands_as_it_stood(path):
    data = (ROOT / "tests" / path).read_bytes()
    game, saved = canisters.load(data), json.loads(data)
    assert len({event["type"] for event in saved["events"]}) == 20
    now = {position: facts.standing(game.at(int(position)).state) for position in GAMES[path]}
    assert facts.as_released(now, GAMES[path]) == GAMES[path]
    again = json.loads(canisters.save(game)) | {"version": 1}
    assert facts.as_released(again, saved) == saved


@pytest.mark.parametrize("path", [path for path in GAMES if path.startswith("releases")])
def test_the_apps_dice_fall_as_they_fell(path):
    game = canisters.load((ROOT / "tests" / path).read_bytes())
    rolled = {n: event for n, event in enumerate(game.events) if getattr(event, "by_app", False)}
    assert rolled
    assert {n: game.at(n).roll().events[-1] for n in rolled} == rolled


def test_every_reading_of_a_house_rule_means_what_it_meant():
    for text, fields in recorded("house-rules").items():
        assert HouseRules.parse(text) == HouseRules(**fields), text


def test_stored_house_rules_are_in_force_unless_a_link_brings_others(book_url, page):
    stored = json.dumps({"version": 1, "rules": "last-box:no,odd-shields:down,tractor-rounding:down"})
    visit(page, f"{book_url}/").evaluate("(stored) => localStorage['rulebook:house'] = stored", stored)
    link = f"{book_url}/tractors?tractors.energy=8"  # in a Trac-H at range 2, that is 8 × 4 ÷ 3
    for address, strength in (link, "10"), (f"{link}&house=default", "32/3"):
        sentence = panel(visit(page, address), "tractors").locator(".sentence")
        expect(sentence).to_contain_text(strength)


def test_a_link_to_a_lessons_step_opens_the_presenter(book_url, page):
    visit(
        page, f"{book_url}/engines?engine-doubling.times=4&present=engine-doubling&lesson=power-and-greed-2"
    )
    # The question is drawn by a style, so only the accessibility tree holds it.
    expect(panel(page, "engine-doubling")).to_match_aria_snapshot("- text: /Could it double a fifth time/")
