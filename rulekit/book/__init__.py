"""The book's words. The book makes these records, and you only read their fields."""

from rulekit.book.finding import search, unknown_words
from rulekit.book.index import Entry
from rulekit.book.loading import chapter, chapters, gaps, glossary, pages, rule, rules, switch, switches
from rulekit.book.records import Chapter, Footing, Gap, Reading, Rule, Ruling, Switch, Term
from rulekit.book.teaching import Lesson, Slide, learning_path, lesson, lessons, topics

__all__ = [
    "Chapter",
    "Entry",
    "Footing",
    "Gap",
    "Lesson",
    "Reading",
    "Rule",
    "Ruling",
    "Slide",
    "Switch",
    "Term",
    "chapter",
    "chapters",
    "gaps",
    "glossary",
    "learning_path",
    "lesson",
    "lessons",
    "pages",
    "rule",
    "rules",
    "search",
    "switch",
    "switches",
    "topics",
    "unknown_words",
]
