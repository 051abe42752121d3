"""A chapter's fixed text, from the book's records."""

from rulekit import book
from widgets.markup import Text, render


def chapter(chapter_id: str) -> Text:
    """The chapter's title and summary."""
    found = book.chapter(chapter_id)
    kicker = f"Chapter {found.order}" if found.rules else "At the table"
    return Text(render("text.title", found.title, found.summary, kicker))


def rule(rule_id: str) -> Text:
    """The rule's heading, statement, base-game contrast and example."""
    found = book.rule(rule_id)
    return Text(render("text.rule", found, _switches(rule_id)), section=(found.id, found.title))


def notes(rule_id: str) -> Text:
    """The rule's usual mistake, the questions that come up, and related rules."""
    return Text(render("text.notes", book.rule(rule_id), _switches(rule_id)))


def _switches(rule_id: str) -> list[book.Switch]:
    return [switch for switch in book.switches() if rule_id in switch.rules]
