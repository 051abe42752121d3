"""A form as the browser keeps it, which is text by name. The companion and the ship sheet read theirs here."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import get_args

from rulekit import numerals, saving

Fields = dict[str, str]
"""A row's field is named like `racks.0.spaces`. A box that is ticked holds "yes"."""

MOST_FIELDS = 6000


def read(sent: object, longest: int = 400) -> Fields:
    """The page's own controls cannot pass these limits."""
    if not isinstance(sent, dict):
        return {}
    entries = list(sent.items())[:MOST_FIELDS]
    return {str(name): text[:longest] for name, text in entries if isinstance(text, str)}


def as_text(value: object) -> str:
    """A value as a field holds it."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, numerals.Number):
        return numerals.show(value)
    return str(value)


def rows(form: Fields, kind: str, blank: Fields) -> list[Fields]:
    """In order, whatever gaps their numbers have. What a row leaves out is as in `blank`."""
    found: dict[int, Fields] = {}
    for name, text in form.items():
        if match := re.fullmatch(rf"{kind}\.([0-9]{{1,4}})\.(\w+)", name):
            row = found.setdefault(int(match[1]), dict(blank))
            if match[2] in blank:
                row[match[2]] = text
    return [found[number] for number in sorted(found)]


def with_rows(form: Fields, kind: str, its_rows: Sequence[Mapping[str, str]]) -> Fields:
    others = {name: text for name, text in form.items() if not name.startswith(f"{kind}.")}
    return others | {
        f"{kind}.{n}.{name}": text for n, row in enumerate(its_rows) for name, text in row.items()
    }


def event(fixed: Mapping[str, object], form: Fields, types: saving.Types) -> dict[str, object]:
    """An event as a save holds it, from the part that its form fixes and the part that was typed."""
    kind = types.get(str(fixed.get("type")))
    accepts = {each.name: (each.type, *get_args(each.type)) for each in fields(kind)} if kind else {}

    def value(name: str, text: str) -> object:
        if bool in accepts.get(name, ()):
            return text == "yes"
        is_whole = int in accepts.get(name, ()) and re.fullmatch("[0-9]{1,9}", text.strip())
        return int(text) if is_whole else text

    return {**fixed, **{name: value(name, text) for name, text in form.items()}}
