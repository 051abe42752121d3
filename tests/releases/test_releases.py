"""What each release promised to programs and links must keep working. Release 1 is 12e9918, and 2 is 5886e9d.

Each numbered folder was recorded by that release's own code. `record.py` says what the files hold.
"""

import dataclasses
import json
import subprocess
import sys
from collections import Counter
from urllib.parse import parse_qsl

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rulekit import HouseRules, book
from tests import names
from tests.browser.driving import panel, visit
from tests.releases import facts, reaching
from tests.releases.corrections import CORRECTED, REWORDED, WITHOUT_THE_HIT
from tests.releases.facts import RELEASES, recorded
from tests.support import ROOT, fetch, rulebook

every_release = pytest.mark.parametrize("release", RELEASES)
CALCULATORS = {release: recorded(release, "calculators") for release in RELEASES}


@pytest.fixture(scope="module")
def pages(served):
    ids = {name for release in RELEASES for name in recorded(release, "anchors")}
    replies = {name: fetch(f"{served.url}/{name}") for name in ids}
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
    assert (
        bool(facts.breaks(facts.all_arguments(lambda boxes, times=1: 0), facts.all_arguments(function)))
        == broken
    )


@every_release
def test_a_promised_name_takes_what_it_took(release):
    for name, then in recorded(release, "names").items():
        found = names.find(name)
        if "arguments" in then:
            assert facts.breaks(then["arguments"], facts.all_arguments(found)) == [], name
        if "fields" in then:
            assert set(then["fields"]) <= {*dir(found), *(each.name for each in dataclasses.fields(found))}, (
                name
            )
        if "members" in then:
            assert {member: found[member].value for member in then["members"]} == then["members"], name


@every_release
def test_calls_give_what_they_gave(release):
    then = recorded(release, "calls")
    assert facts.as_released({call: facts.called(call) for call in then}, then) == then


@every_release
def test_the_workbook_still_runs(release):
    """In a process of its own, since it defines a calculator."""
    program = "\n".join([*recorded(release, "workbook"), "print(calculator('gentle-doubling').frame)"])
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", program], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert b"49 energy" in done.stdout  # 11 + 11 + 10 + 9 + 8


@pytest.mark.parametrize(("command", "folder"), [("", ""), ("lab", "[DIR]"), ("export", "DIR")])
def test_a_command_keeps_its_arguments(command, folder):
    usage = reaching.usage(command)
    flags = {flag for release in RELEASES for flag in recorded(release, "command")[command]}
    assert [word for word in (*flags, folder) if word not in usage] == []


def test_the_book_starts_with_the_flags_that_the_manual_showed():
    flags = "--host 127.0.0.1 --base-url /rules/ --public-url https://rules.example/2x --max-readers 9 --idle-minutes 5"
    with rulebook(*flags.split(), path="/rules/") as server:
        assert fetch(f"{server.url}/rules/engines")[0] == 200


@every_release
def test_every_page_keeps_its_address_and_anchors(release, pages):
    for name, anchors in recorded(release, "anchors").items():
        assert set(anchors) <= {tag["id"] for tag in pages[name].select("[id]")}, name


def check_link(name, link, then, inputs, corrected):
    now = reaching.answer(name, inputs, dict(parse_qsl(link)).get("house", "default"))
    if link in corrected:
        assert facts.headline(now[0]) == corrected[link], link
    elif then is None or now is None:
        assert now == then, link
    else:
        (headline, others), (stressed, lines, under) = then, now
        headline = Counter(REWORDED.get(each, each) for each in headline)
        assert headline <= Counter(facts.headline(stressed)), (link, lines)
        assert set(others) <= set(facts.figures(" ".join([*lines, under]))), (link, lines)


@pytest.mark.parametrize(("release", "name"), [(n, name) for n in RELEASES for name in CALCULATORS[n]])
def test_a_link_gives_the_figures_that_it_gave(release, name, pages):
    """Copy link wrote every input. The address bar held only those that differed from the start."""
    then = CALCULATORS[release][name]
    page = pages[then["page"]]
    for link, figures in then["links"].items():
        changed = {key.partition(".")[2]: text for key, text in parse_qsl(link, True) if key != "house"}
        copied = then["start"] | changed
        check_link(name, link, figures, copied, CORRECTED)
        if (typed := reaching.linked_inputs(page, name, link)) != copied and changed:
            check_link(name, link, figures, typed, CORRECTED | WITHOUT_THE_HIT)
    for key, choices in then["choices"].items():
        for choice in choices:
            assert reaching.answer(name, then["start"] | {key: choice}, "default"), (key, choice)


def test_every_correction_is_to_a_released_link():
    links = {link for found in CALCULATORS.values() for each in found.values() for link in each["links"]}
    assert {*CORRECTED, *WITHOUT_THE_HIT} <= links


@every_release
def test_every_reading_of_a_house_rule_means_what_it_meant(release):
    for text, fields in recorded(release, "house-rules").items():
        assert HouseRules.parse(text) == HouseRules(**fields), text


def test_stored_house_rules_are_in_force_unless_a_link_brings_others(served, page):
    stored = json.dumps({"version": 1, "rules": "last-box:no,odd-shields:down,tractor-rounding:down"})
    visit(page, f"{served.url}/").evaluate("(stored) => localStorage['rulebook:house'] = stored", stored)
    link = f"{served.url}/tractors?tractors.energy=8"  # in a Trac-H at range 2, that is 8 × 4 ÷ 3
    for address, strength in (link, "10"), (f"{link}&house=default", "10⅔"):
        sentence = panel(visit(page, address), "tractors").locator(".sentence")
        expect(sentence).to_contain_text(strength)


@pytest.mark.parametrize("server", ["served", "static"], indirect=True)
def test_a_link_to_a_lessons_step_opens_its_slide_with_the_links_figures(server, page):
    inputs = "engine-doubling.boxes=15&engine-doubling.times=4"
    page.goto(
        f"{server.url}/engines{server.suffix}?{inputs}&present=engine-doubling&lesson=power-and-greed-2"
    )
    slide = page.locator(".deck .slide")
    expect(slide).to_contain_text("Could it double a fifth time", timeout=90_000)
    page.get_by_role("button", name="Reveal the answer").click()
    expect(slide).to_contain_text(f"{15 + 15 + 14 + 12 + 9} energy")
    page.keyboard.press("Escape")
    expect(page.locator(".rows > li").nth(3)).to_contain_text("45 energy")


@pytest.mark.parametrize(
    ("lesson", "steps"),
    [
        ("power-and-greed", "engine-doubling engine-doubling doubling-mix doubling-plan batteries"),
        ("tractors-and-drones", "tractors tractors tractor-energy drone-load drone-racks"),
        (
            "first-canisters",
            "canister-count canister-placement canister-recovery canister-gamble play canister-victory",
        ),
        ("first-allocation", "ship doubling-mix doubling-needs doubling-needs ship"),
    ],
)
def test_each_released_step_leads_to_the_slide_that_shows_the_same(lesson, steps):
    slides = [book.lesson(lesson).steps[number - 1] for number in book.lesson(lesson).linked_slides]
    assert [each.id or each.page for each in slides] == steps.split()


def test_a_stored_place_on_the_path_and_in_a_quiz_is_kept(served, page):
    quizzes = [{"name": "control", "at": 2, "right": 1, "length": 4, "house": "default"}]
    stored = {"path": {"version": 1, "place": "cloak"}, "quizzes": {"version": 1, "places": quizzes}}
    visit(page, f"{served.url}/")
    for key, value in stored.items():
        page.evaluate("([key, text]) => localStorage[key] = text", [f"rulebook:{key}", json.dumps(value)])
    onward = visit(page, f"{served.url}/").get_by_role("link", name="Continue at step")
    assert onward.get_attribute("href").endswith("cloak")
    expect(visit(page, f"{served.url}/control").locator('[data-panel="quiz"]')).to_contain_text(
        "at question 3"
    )
