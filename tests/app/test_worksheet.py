"""Which questions a worksheet has: its edition, its rules, and the same ones by its pupils' link."""

import re
from urllib.parse import parse_qsl

import pytest

from rulekit import RuleError, book, practice
from widgets.app.site.site import Site
from widgets.calculators import registry
from widgets.core import answering
from widgets.pages.practice.quiz import Quiz
from widgets.render.markup import render

SITE = Site()


@pytest.mark.parametrize(
    ("link", "edition"),
    [
        ({}, practice.latest_edition()),
        ({"house": "last-box:no"}, practice.latest_edition()),
        ({"worksheet.seed": "7"}, 1),
        ({"worksheet.seed": "7", "worksheet.edition": "2"}, 2),
    ],
)
def test_the_edition_that_the_teach_page_opens_on(link, edition):
    assert set(re.findall(r">Edition (\d+)<", SITE.html("teach", link))) == {str(edition)}


def made(**inputs):
    return answering.work_out(registry.find("worksheet"), {"edition": practice.latest_edition(), **inputs})


@pytest.mark.parametrize("rules", ["tractors,engine-doubling", "drones", "cloak,cloak"])
def test_a_sheet_on_rules_asks_only_about_them_on_paper_and_on_screen(rules):
    """Tractors and drones are the names of chapters too."""
    printed = made(rules=rules, chapters="weapons", count=8, versions=2).blocks[-1]
    assert set(printed.subjects) == {book.rule(each).title for each in rules.split(",")}
    for version, sheet in printed.sheets.items():
        assert {question.rule for question in sheet} == set(rules.split(","))
        ticket = {name.removeprefix("quiz."): text for name, text in parse_qsl(printed.pupils[version])}
        on_screen = [
            Quiz().answer({"fresh": 1, "ticket": {**ticket, "at": at}})["question"] for at in range(8)
        ]
        assert on_screen == [render("practice.question", question) for question in sheet]


def test_a_sheet_too_short_for_its_rules_says_so_and_names_only_those_that_it_asks_about():
    outcome = made(rules="cloak,repair,phasers,plasma,fusion", count=4)
    assert "It takes 5 questions" in outcome.verdict.detail
    assert len(outcome.blocks[-1].subjects) == 4


def test_rules_that_cannot_be_asked_about_are_refused_by_name():
    with pytest.raises(RuleError, match="engines"):  # a chapter, and no rule
        made(rules="cloak,engines")
    assert book.rule("energy-allocation").title in str(made(rules="energy-allocation", edition=1).verdict)
    with pytest.raises(RuleError, match="not both"):
        practice.questions(1, chapters=["engines"], rules=["cloak"])
    with pytest.raises(RuleError, match="at least one rule"):
        practice.questions(1, rules=[])
