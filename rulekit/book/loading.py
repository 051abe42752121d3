"""Reads the book's text from the TOML files beside it, and lays any club's wording over it."""

import os
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from rulekit.book.records import Chapter, Footing, Gap, Reading, Rule, Ruling, Switch, Term
from rulekit.book.wording import worded
from rulekit.errors import RuleError, quoted

TEXT = Path(__file__).parent / "text"
WORDING = "RULEBOOK_WORDING"
"""The environment variable that names a club's folder, or a file of its words."""
PACKED_WORDING = TEXT / "club.toml"
"""Stands in for that file in a reader's browser. Only a club's pack for Pyodide has it."""
Record = TypeVar("Record")


def load(path: Path) -> dict[str, Any]:
    tidied: dict[str, Any] = _tidy(tomllib.loads(path.read_text("utf-8")))
    return tidied


def _tidy(value: object) -> Any:  # noqa: ANN401 - TOML of any shape
    """Lists become tuples, and text loses the line breaks that it has only to fit the file."""
    if isinstance(value, dict):
        return {key: _tidy(each) for key, each in value.items()}
    if isinstance(value, list):
        return tuple(map(_tidy, value))
    return " ".join(value.split()) if isinstance(value, str) else value


def _rule(chapter: str, data: dict[str, Any]) -> Rule:
    written = [worded(each, "answer") for each in data.pop("ruling", ())]
    rulings = tuple(Ruling(footing=Footing(each.pop("footing", "ruling")), **each) for each in written)
    footing = Footing(data.pop("footing", "stated"))
    return Rule(
        chapter=chapter, rulings=rulings, footing=footing, **worded(data, "statement", "short", "example")
    )


@cache
def _chapters(folder: str) -> tuple[Chapter, ...]:
    found = []
    for path in (TEXT / folder).glob("*.toml"):
        data = load(path)
        its_rules = tuple(_rule(path.stem, each) for each in data.pop("rule", ()))
        terms = tuple(Term(**each) for each in data.pop("term", ()))
        found.append(Chapter(id=path.stem, rules=its_rules, terms=terms, **data))
    return tuple(sorted(found, key=lambda each: each.order))


def club_words(path: Path) -> dict[str, dict[str, Any]]:
    """The checked words in a file, or in a folder's book.toml if it has one. This does not put them in force."""
    from rulekit.book import club  # here, so that a book with no club never loads it

    if path.is_dir():
        found = sorted(each for each in path.glob("*") if each.name.lower() == "book.toml")
        return club_words(found[0]) if found else {}
    return club.read(path, (rule.id for each in _chapters("chapters") for rule in each.rules))


@cache
def _words_in_force() -> dict[str, dict[str, Any]]:
    if named := os.environ.get(WORDING):
        return club_words(Path(named))
    return club_words(PACKED_WORDING) if PACKED_WORDING.exists() else {}


def packed_wording() -> dict[str, bytes]:
    """The file that puts the same words in force under Pyodide, by its name in the pack. It holds only those words."""
    from rulekit.book import club

    words = _words_in_force()
    return {PACKED_WORDING.relative_to(TEXT.parents[2]).as_posix(): club.written(words)} if words else {}


def _as_in_force(rule: Rule) -> Rule:
    if words := _words_in_force().get(rule.id):
        from rulekit.book import club

        return club.reworded(rule, words)
    return rule


@cache
def chapters() -> tuple[Chapter, ...]:
    """Every chapter."""
    return tuple(replace(each, rules=tuple(map(_as_in_force, each.rules))) for each in _chapters("chapters"))


@cache
def pages() -> tuple[Chapter, ...]:
    """The pages that have no rules of their own."""
    return _chapters("pages")


@cache
def rules() -> tuple[Rule, ...]:
    """Every rule, in the book's order."""
    return tuple(each for chapter in chapters() for each in chapter.rules)


@cache
def switches() -> tuple[Switch, ...]:
    """Every house rule."""
    return tuple(
        Switch(readings=tuple(Reading(**each) for each in data.pop("readings")), **data)
        for data in load(TEXT / "switches.toml")["switch"]
    )


@cache
def glossary() -> tuple[Term, ...]:
    """Every term."""
    terms = [Term(**each) for each in load(TEXT / "glossary.toml")["term"]]
    terms += [term for each in chapters() for term in each.terms]
    return tuple(sorted(terms, key=lambda term: term.name.casefold()))


@cache
def gaps() -> tuple[Gap, ...]:
    """What the texts point to but do not give."""
    return tuple(Gap(**each) for each in load(TEXT / "gaps.toml")["gap"])


def chapter(chapter_id: str) -> Chapter:
    """One chapter, or one of the other pages."""
    return look_up({each.id: each for each in chapters() + pages()}, chapter_id, "chapter")


def rule(rule_id: str) -> Rule:
    """One rule."""
    return look_up({each.id: each for each in rules()}, rule_id, "rule")


def switch(switch_id: str) -> Switch:
    """One house rule."""
    return look_up({each.id: each for each in switches()}, switch_id, "house rule")


def look_up(records: Mapping[str, Record], wanted: str, kind: str) -> Record:
    if not isinstance(wanted, str) or wanted not in records:
        raise RuleError(f"The book has no {kind} {quoted(wanted)}. It has: {', '.join(records)}.")
    return records[wanted]
