"""A chapter's fixed text, from the book's records."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rulekit import book
from widgets.pages.panel import Text
from widgets.render.markup import render

if TYPE_CHECKING:
    from rulekit.formulas import Step


def title(chapter_id: str) -> Text:
    found = book.chapter(chapter_id)
    kicker = f"Chapter {found.order}" if found.rules else "Start here" if found.order < 0 else "At the table"
    return Text(render("text.title", found.title, found.summary, kicker))


def rule(rule_id: str) -> Text:
    found = book.rule(rule_id)
    return Text(render("text.rule", found, _switches(rule_id)), section=(found.id, found.title))


def notes(rule_id: str) -> Text:
    return Text(render("text.notes", book.rule(rule_id), _switches(rule_id)))


def derivation(steps: "Iterable[Step]") -> Text:
    from widgets.render import results

    return Text(results.derivation(steps))


def _switches(rule_id: str) -> list[book.Switch]:
    return [switch for switch in book.switches() if rule_id in switch.rules]
