"""The book's text as data: chapters, rules, rulings and house-rule switches."""

from rulekit.book.records import Chapter, Footing, Reading, Rule, Ruling, Switch
from rulekit.book.shelf import chapter, chapters, pages, rule, rules, switches

__all__ = [
    "Chapter",
    "Footing",
    "Reading",
    "Rule",
    "Ruling",
    "Switch",
    "chapter",
    "chapters",
    "pages",
    "rule",
    "rules",
    "switches",
]
