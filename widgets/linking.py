"""Joins ES modules into one plain script, since a module loads neither from disk nor through a kernel.

Python does it so that there is no build step.

Each module keeps a scope of its own, and runs after those that it imports. Only the forms that the book's
scripts use are understood. Any other is refused, and so is a circle of imports.
"""

import re
from graphlib import TopologicalSorter
from pathlib import Path

COMMENT = re.compile(r"^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
"""One that has its lines to itself."""
IMPORT = re.compile(r'^import (?:(\{[\w\s,]+\})|\* as (\w+)) from "(\.[\w./-]+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export (?=(?:const|class|function|async function) (\w+))", re.MULTILINE)


def modules(entry: Path) -> dict[Path, str]:
    """The source of this module and all that it imports, in the order to run them."""
    sources: dict[Path, str] = {}
    order: TopologicalSorter[Path] = TopologicalSorter()
    unread = [entry.resolve()]
    while unread:
        path = unread.pop()
        if path not in sources:
            sources[path] = COMMENT.sub("", path.read_text("utf-8"))
            imported = [_target(path, each) for each in IMPORT.finditer(sources[path])]
            order.add(path, *imported)
            unread += imported
    return {path: sources[path] for path in order.static_order()}


def linked(entry: Path) -> str:
    sources = modules(entry)
    names = {path: f"${path.stem}{number}" for number, path in enumerate(sources)}
    scopes = [f"const {names[path]} = {_scope(path, source, names)};\n" for path, source in sources.items()]
    return f'(() => {{\n"use strict";\n{"".join(scopes)}}})();\n'


def _target(path: Path, statement: re.Match[str]) -> Path:
    return (path.parent / statement[3]).resolve()


def _scope(path: Path, source: str, names: dict[Path, str]) -> str:
    def bound(statement: re.Match[str]) -> str:
        wanted = statement[2] or statement[1].replace(" as ", ": ")
        return f"const {wanted} = {names[_target(path, statement)]};"

    body = EXPORT.sub("", IMPORT.sub(bound, source))
    if other := re.search(r"^(import|export)\b.*", body, re.MULTILINE):
        raise ValueError(f"{path.name}: this cannot be joined into one script: {other[0]}")
    return f"(() => {{\n{body}return {{ {', '.join(EXPORT.findall(source))} }};\n}})()"
