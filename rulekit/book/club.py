"""A club's own words for the book's rules: the `[rules.<id>]` tables of its book.toml."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulekit.book.records import Rule
from rulekit.book.wording import worded
from rulekit.checks import bare, one_of
from rulekit.errors import RuleError, quoted
from rulekit.house import HouseRules

Words = dict[str, Any]
"""One rule's new texts, by field. Those in LISTS are tuples of texts."""

LONGEST = {
    "title": 60,
    "statement": 2000,
    "steps": 500,
    "short": 300,
    "example": 1000,
    "tactics": 500,
    "mistake": 500,
    "words": 60,
}
LISTS = {"steps": 12, "words": 40}
"""With the most entries that each may have."""
VARYING = ("statement", "short", "example")
"""The texts that may depend on a house rule."""
BRACES = "Braces are only for words that follow a house rule, as in {23|odd-shields:down=22}."


def read(path: Path, ids: Iterable[str]) -> dict[str, Words]:
    """The checked words, by rule id. A refusal is one line, which starts with the file's name."""
    try:
        return _rules(tomllib.loads(path.read_text("utf-8-sig")), {bare(each): each for each in ids})
    except OSError as error:
        raise RuleError(f"{path} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise RuleError(f"{path} is not in UTF-8. Save it again with that encoding.") from None
    except ValueError as error:
        raise RuleError(f"{path}: {' '.join(str(error).split())}") from None


def written(rewordings: Mapping[str, Words]) -> bytes:
    """A file for `read` that holds these words and nothing else. TOML writes texts and lists as JSON does."""
    lines = [
        f"rules.{rule_id}.{name} = {json.dumps(value, ensure_ascii=False)}\n"
        for rule_id, words in rewordings.items()
        for name, value in words.items()
    ]
    return "".join(lines).encode()


def reworded(rule: Rule, words: Words) -> Rule:
    """The rule in the club's words. Whatever of the book's belongs to a text that is replaced goes with it."""
    texts = worded(words, *VARYING)
    search_words = (*rule.words, *texts.pop("words", ()))
    wordings = {name: each for name, each in rule.wordings.items() if name not in texts}
    wordings |= texts.pop("wordings")
    if not texts:
        return replace(rule, words=search_words)
    if "statement" in texts:
        texts.setdefault("steps", ())
    if "steps" in texts and "short" not in texts:  # the book's one line might now say something else
        texts["short"] = " ".join([texts.get("statement", rule.statement), *texts["steps"]])
        others = wordings.get("statement", {})
        wordings["short"] = {reading: " ".join([text, *texts["steps"]]) for reading, text in others.items()}
    if "short" in texts:
        texts["short"] = _with_roll(texts["short"], rule)
        others = wordings.get("short", {})
        wordings["short"] = {reading: _with_roll(text, rule) for reading, text in others.items()}
    return replace(
        rule,
        **texts,
        table=() if "example" in texts else rule.table,
        words=(*search_words, rule.title) if "title" in texts else search_words,
        wordings=wordings,
        reworded=frozenset(texts),
        original=rule,
    )


def _with_roll(short: str, rule: Rule) -> str:
    """A canister's result keeps its roll, which print-outs give only in this line."""
    roll = re.match(r"Roll \d+: ", rule.short)
    return roll[0] + short.removeprefix(roll[0]) if roll else short


def _rules(settings: Mapping[str, object], ids: Mapping[str, str]) -> dict[str, Words]:
    found: dict[str, Words] = {}
    for tables in (value for key, value in settings.items() if bare(key) == "rules"):
        if not isinstance(tables, dict) or not all(isinstance(each, dict) for each in tables.values()):
            raise RuleError("A rule’s words go under a line with its id, such as [rules.engine-doubling].")
        for name, table in tables.items():
            rule_id = _rule_id(name, ids)
            if rule_id in found:
                raise RuleError(f"There are two tables for the rule {rule_id}. Join them.")
            try:
                found[rule_id] = _words(table)
            except RuleError as error:
                raise RuleError(f"[rules.{rule_id}]: {error}") from None
    return found


def _rule_id(name: str, ids: Mapping[str, str]) -> str:
    if bare(name) in ids:
        return ids[bare(name)]
    from difflib import get_close_matches  # here, so that Pyodide's pack does not hold it

    close = get_close_matches(bare(name), ids, 1)
    advice = f"Did you mean {ids[close[0]]}?" if close else "A rule’s id follows the # in its address."
    raise RuleError(f"The book has no rule {quoted(name)}. {advice}")


def _words(table: Mapping[str, object]) -> Words:
    words: Words = {}
    for key, value in table.items():
        name = one_of(key, LONGEST, "A field", "")
        if name in words:
            raise RuleError(f"{name} is given twice.")
        words[name] = _list(value, name) if name in LISTS else _text(value, name, name)
    if not words:
        raise RuleError('It has no words. Add a line such as statement = "Our own words."')
    return words


def _list(value: object, name: str) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise RuleError(f'{name} must be a list of one or more texts, such as {name} = ["First", "Second"].')
    if len(value) > LISTS[name]:
        raise RuleError(f"{name} has {len(value)} entries. The limit is {LISTS[name]}.")
    return tuple(_text(each, name, f"Entry {number} of {name}") for number, each in enumerate(value, 1))


def _text(value: object, name: str, what: str) -> str:
    if not isinstance(value, str):
        raise RuleError(f"{what} must be text in quotes.")
    text = " ".join(value.split())
    if not re.search(r"\w", text):
        raise RuleError(f"{what} is empty. Give it words, or take it out.")
    if len(text) > LONGEST[name]:
        raise RuleError(f"{what} is too long, at {len(text):,} characters. The limit is {LONGEST[name]:,}.")
    if re.search(r"[\x00-\x1f\x7f]", text):
        raise RuleError(f"{what} holds a control character. Write a backslash as \\\\.")
    if name == "title" and "**" in text:  # a calculator's sentence would take them for bold
        raise RuleError("title is plain text, and cannot hold **. Take the stars out.")
    if not re.search("[{}]", text):
        return text
    if name not in VARYING:
        raise RuleError(f"{what} has a brace. Only statement, short and example can follow a house rule.")
    return _varying(text, name)


def _varying(text: str, name: str) -> str:
    """Checks its braces, and spells each reading in them as links do."""
    if re.search("[{}|]", re.sub(r"\{[^{}|]*\|[^{}]*\}", "", text)):
        raise RuleError(f"{name} has a stray brace or |. {BRACES}")
    text = re.sub(r"\| ?([\w -]+:[\w -]+)=", lambda found: f"|{HouseRules.parse(found[1])}=", text)
    try:
        split = worded({name: text}, name)
    except ValueError:
        raise RuleError(
            f"The braces in {name} must all follow one house rule. The words for the book’s own reading come "
            "first, and then those for the others, as in {23|odd-shields:down=22}."
        ) from None
    if not all(each.strip() for each in (split[name], *split["wordings"][name].values())):
        raise RuleError(f"{name} is empty under one reading of its house rule.")
    return text
