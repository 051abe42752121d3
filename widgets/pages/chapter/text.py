"""A chapter's fixed text, from the book's records."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from markupsafe import Markup

from rulekit import book, puzzles
from rulekit.canisters import Result
from widgets.pages.panel import Text
from widgets.render.markup import render, versions

if TYPE_CHECKING:
    from rulekit.formulas import Step


def title(chapter_id: str) -> Text:
    found = book.chapter(chapter_id)
    if found.rules:
        kicker = f"Chapter {found.order}"
    elif found.order < 0:
        kicker = "Start here"
    else:
        kicker = "At the table"
    return Text(render("text.title", found.title, found.summary, kicker))


def rule(rule_id: str) -> Text:
    found = book.rule(rule_id)
    return Text(render("text.rule", found, _switches(rule_id)), section=(found.id, found.title))


def notes(rule_id: str) -> Text:
    return Text(render("text.notes", book.rule(rule_id), _switches(rule_id), _puzzles(rule_id)))


def opening(rule_id: str) -> Text:
    found = book.rule(rule_id)
    return Text(render("text.opening", found, _first_sentence(found)), section=(found.id, found.title))


def card(rule_id: str) -> Text:
    found = book.rule(rule_id)
    result = next((each for each in Result if each.id == found.id), None)
    html = render("text.card", found, _first_sentence(found), result)
    return Text(html, section=(found.id, found.title), is_summary=True)


def closing(rule_id: str, is_folded: bool) -> Text:
    found = book.rule(rule_id)
    rest = versions(
        _split(found, found.statement)[1],
        {reading: _split(found, text)[1] for reading, text in found.wordings.get("statement", {}).items()},
    )
    return Text(render("text.closing", found, rest, _switches(rule_id), _puzzles(rule_id), is_folded))


def table(rule_ids: Iterable[str]) -> Text:
    rules = [book.rule(each) for each in rule_ids]
    html = render("text.table", [(each, _switches(each.id), _puzzles(each.id)) for each in rules])
    return Text(html, rows=tuple((each.id, each.title) for each in rules))


def derivation(steps: "Iterable[Step]") -> Text:
    from widgets.render import results

    return Text(results.derivation(steps))


def sentences_of(rule: book.Rule, statement: str) -> list[str]:
    """A club's statement stays whole, since it was not written to be split."""
    if "statement" in rule.reworded:
        return [statement]
    return re.split(r"(?<=\.) (?=[A-Z])", statement)


def _split(rule: book.Rule, statement: str) -> tuple[str, str]:
    """Its first sentence, and the rest. A separate opening line would say the rule twice, under each house rule."""
    first, *rest = sentences_of(rule, statement)
    return first, " ".join(rest)


def _first_sentence(rule: book.Rule) -> Iterable[tuple[object, Markup]]:
    own = _split(rule, rule.statement)[0]
    others = {reading: _split(rule, text)[0] for reading, text in rule.wordings.get("statement", {}).items()}
    return versions(own, {reading: text for reading, text in others.items() if text != own})


def _switches(rule_id: str) -> list[book.Switch]:
    return [switch for switch in book.switches() if rule_id in switch.rules]


def _puzzles(rule_id: str) -> list[puzzles.Puzzle]:
    """Those that are mainly about it come first."""
    found = [each for each in puzzles.catalog() if rule_id in each.rules]
    return sorted(found, key=lambda each: each.rules[0] != rule_id)
