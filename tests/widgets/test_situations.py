"""A slide's picture before its reveal: it is there, it needs no script, and it says only what was given."""

import re

import pytest
from bs4 import BeautifulSoup

from rulekit import Hex, HouseRules, RuleError, book, drones, practice
from rulekit.practice.writing import FIRST_EDITION
from widgets.calculators import registry
from widgets.calculators.basics import BOXES
from widgets.core.inputs import Slider
from widgets.pages.slides import calculator_sketches, question_sketches, situations
from widgets.render.hexmap import center

CALCULATORS = [name for name in registry.books() if name != "worksheet"]
RULES = [rule.id for rule in book.rules()]
DRONE_FACTS = " ".join(
    f"{each.warhead} {each.hp} {each.endurance} {float(each.space):g}" for each in drones.TYPES
)
PRINTED = {"first-engine": str(BOXES), "drones": DRONE_FACTS, "drone-load": DRONE_FACTS}
"""What is part of the situation, though it is no input."""
NUMBERING = ".impulses, .hexmap > svg, i.mark, i:not(.missile) > small"
"""Impulses, hexes, doublings and turns are numbered in order, whatever the answer."""


def picture(html):
    soup = BeautifulSoup(html, "html.parser")
    assert soup.select(".piece, .boxes i, .counter, .throw svg")
    assert not soup.select("button, input, a, script, .plot, .board, [data-tap], [data-offer]")
    assert not re.search(r"\b([Hh]e|[Hh]is|him|None)\b", soup.get_text(" "))
    return soup


def figures(text):
    return set(re.findall(r"\b\d+\b", re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)))


def figures_shown(soup):
    for numbering in soup.select(NUMBERING):
        numbering.decompose()
    return figures(soup.get_text(" "))


def of(name, **inputs):
    definition = registry.books()[name]
    return picture(situations.of_calculator(definition, definition.texts(inputs)))


def givens(soup):
    return {each.dt.text.removesuffix(":"): each.dd.text for each in soup.select(".givens > div")}


def questions_on(rule):
    for edition in range(FIRST_EDITION, practice.latest_edition() + 1):
        if rule in practice.sheets.rules_in(edition=edition):
            yield from (practice.question(rule, seed, edition=edition) for seed in range(20))


def test_every_sketch_is_of_a_calculator():
    assert set(calculator_sketches.SKETCHES) <= set(CALCULATORS)


@pytest.mark.parametrize("name", CALCULATORS)
def test_a_calculators_picture_has_no_figure_but_those_given(name):
    definition = registry.books()[name]
    for inputs in {}, *definition.examples.values():
        soup, texts = of(name, **inputs), definition.texts(inputs)
        words = [f"{each.label} {texts[name].replace(',', ' ')}" for name, each in definition.inputs.items()]
        words += [
            each.labels[texts[name]] for name, each in definition.inputs.items() if each.control == "choice"
        ]
        assert givens(soup)
        assert figures_shown(soup) <= figures(" ".join([*words, PRINTED.get(name, "")]))


@pytest.mark.parametrize("name", CALCULATORS)
def test_any_figure_that_can_be_read_gives_a_picture_of_bounded_size(name):
    definition = registry.books()[name]
    sliders = [each for each, kind in definition.inputs.items() if isinstance(kind, Slider)]
    for extreme in "-3", "0", "120", "1000", "999999999999", "-999999999999", "9" * 30, "-" + "9" * 30, "1/2":
        for changed in *([each] for each in sliders), sliders:
            try:
                html = situations.of_calculator(definition, definition.texts(dict.fromkeys(changed, extreme)))
            except RuleError:
                with pytest.raises(RuleError):
                    definition.read(dict.fromkeys(changed, extreme))
            else:
                assert "<svg" in html or "<i " in html
                assert len(html) < 16_000


@pytest.mark.parametrize("distance", range(1, 23))
def test_counting_the_hexes_gives_the_range(distance):
    hexes = {center(Hex(column, row)): Hex(column, row) for column in range(1, 40) for row in range(1, 6)}
    soup = of("cloak", distance=distance)
    width, height = map(int, soup.select_one(".scene > svg")["viewbox"].split()[2:])
    percents = (map(float, re.findall(r"([\d.]+)%", each["style"])) for each in soup.select(".piece"))
    you, enemy = (hexes[round(x * width / 100), round(y * height / 100)] for x, y in percents)
    assert you.distance(enemy) == distance
    assert not soup.select(".no-hexes")


def test_a_range_too_long_to_count_is_drawn_without_hexes():
    assert "1,000 hexes. This is not to scale." in of("cloak", distance=1000).select_one(".no-hexes").text


def test_the_givens_leave_out_what_is_hidden_empty_or_left_alone():
    assert "Empty shuttle boxes" not in givens(of("canister-room", andromedan=True))
    assert givens(of("transwarp")) == {"Speed this turn": "11", "Drive": "TWARP", "Range to the enemy": "14"}
    assert "Your natural ECM" not in givens(of("electronic-warfare"))
    assert givens(of("electronic-warfare", natural=9))["Your natural ECM"] == "9"
    assert "10" not in figures_shown(of("drone-impact", impulse=10))


def test_a_map_leaves_out_the_hex_that_is_asked_for():
    assert [each.text for each in of("canister-placement", count=3).select("g.counter")] == ["1", "2"]
    assert len(of("wormhole").select("g.counter")) == 1


def test_the_start_hex_follows_the_house_rules():
    definition, house = registry.books()["canister-setup"], HouseRules.parse("first-player-start:0201-C")
    by_house = picture(situations.of_calculator(definition, {"start": "house"}, house))
    assert by_house.svg == of("canister-setup", start="0201-C").svg != of("canister-setup").svg


@pytest.mark.parametrize("rule", RULES)
def test_a_rules_picture_has_no_figures_and_no_hexes_to_count(rule):
    soup = picture(situations.of_rule(rule))
    assert not figures(soup.get_text(" "))
    assert not soup.select(".outside:not(.no-hexes), .givens")


@pytest.mark.parametrize("rule", RULES)
def test_a_questions_picture_has_no_figure_but_its_prompts(rule):
    for question in questions_on(rule):
        soup = picture(situations.of_question(question))
        assert not soup.select(".givens")
        for row in soup.select(".box-row:not(:has(.more))"):
            if row.span and (stated := re.match(r"\d+\b|.* of (?=\d)(\d+) box", row.span.text)):
                assert len(row("i")) == int(stated[1] or stated[0])
        assert figures_shown(soup) <= figures(question.prompt)


def test_a_tractor_is_drawn_from_the_ship_that_holds():
    seen = set()
    for question in questions_on("tractors"):
        soup = picture(situations.of_question(question))
        holders = [each["class"][1] for each in soup.select(".piece") if "holding" in each.text]
        expected = {"You put": ["own"], "The ene": ["enemy"], "You hav": []}[question.prompt[:7]]
        assert (holders, len(soup.select(".beam"))) == (expected, len(expected))
        seen.add(str(holders))
    assert len(seen) == 3
    assert "holding" in of("tractors").select_one(".piece.own").text


def test_no_rewording_has_left_a_sketch_without_its_question():
    prompts = {question.prompt for rule in RULES for question in questions_on(rule)}
    unused = [
        words
        for words in question_sketches.SKETCHES
        if not any(map(question_sketches.pattern(words).search, prompts))
    ]
    assert unused == []
