"""Writes docs/names.md from the public names' signatures and docstrings: `make names`.

A name is public if a module in MODULES has it in `__all__`, or if METHODS lists it.
"""

import importlib
import inspect
from enum import Enum
from functools import cache, reduce

import griffe

from tests.support import ROOT

FILE = ROOT / "docs/names.md"
CHAPTERS = ["engines", "tractors", "drones", "control", "movement", "defenses", "weapons", "options"]
OTHERS = ["systems", "formulas", "book", "practice", "canisters", "ships", "puzzles"]
MODULES = [
    "rulekit",
    *(f"rulekit.{name}" for name in CHAPTERS + OTHERS),
    "widgets",
    *(f"widgets.{name}" for name in ["play", "ship", "puzzles", "duel", "basics"]),
]
HISTORY = ["start", "cautions", "play", "undo", "redo", "at"]
METHODS = {
    "rulekit:HouseRules": ["parse"],
    "rulekit:Hex": ["parse", "step", "distance"],
    "rulekit.book:Rule": ["under"],
    "rulekit.practice:Question": ["check"],
    "rulekit.practice:Progress": ["next_rule"],
    "rulekit.canisters:FleetList": ["total"],
    "rulekit.canisters:Game": [*HISTORY, "roll"],
    "rulekit.ships:Sheet": [*HISTORY, "allocate", "suggested", "remedies", "commit", "end_turn"],
    "rulekit.puzzles:Puzzle": ["attempt", "best"],
    "widgets:Chart": ["draw"],
}
READ_ONLY = ["Game", "Sheet", "Form", "Puzzle", "Attempt"]
"""Programs read these classes and never call them, so their arguments are not promised."""
HEAD = """# Public names

These names and their arguments will keep working in later releases. Anything else is internal.
[The Python interface](rulekit.md) shows them in use, and `help()` says more about each. A default that is shown as
`...` is empty, or is the usual one. `make names` writes this page from the code.
"""


def find(name):
    """The object behind a name such as `rulekit.canisters:Game.start`."""
    module, _, path = name.partition(":")
    return reduce(getattr, path.split("."), importlib.import_module(module))


def public(module):
    """A module's public names, each as `module:name`."""
    for own in importlib.import_module(module).__all__:
        name = f"{module}:{own}"
        if module == "widgets" and inspect.ismodule(find(name)):
            yield from (f"{name}.{each}" for each in find(name).__all__)
        else:
            yield name
            yield from (f"{name}.{method}" for method in METHODS.get(name, ()))


def every_public_name():
    return [name for module in MODULES for name in public(module)]


def parameters(name):
    """The promised parameters, or None for a name that programs do not call."""
    found = find(name)
    is_enum = inspect.isclass(found) and issubclass(found, Enum)
    is_function = inspect.isroutine(found) or hasattr(found, "__wrapped__")
    if is_enum or name.partition(":")[2] in READ_ONLY or not (is_function or inspect.isclass(found)):
        return None
    fields = getattr(found, "__dataclass_fields__", {}).values()
    internal = [field.name for field in fields if field.kw_only and not field.repr]
    return [each for each in inspect.signature(found).parameters.values() if each.name not in internal]


def is_plain(default):
    return type(default) in (int, bool, str, type(None))


def signature(name):
    if (promised := parameters(name)) is None:
        return ""
    shown = []
    for each in promised:
        default = each.default if each.default is each.empty or is_plain(each.default) else ...
        if each.name != "self":
            shown.append(each.replace(annotation=each.empty, default=default))
    return str(inspect.Signature(shown)).replace("Ellipsis", "...")


@cache
def source():
    """Griffe reads the source, so it also finds the docstrings of constants."""
    loader = griffe.GriffeLoader(search_paths=[ROOT])
    for package in "rulekit", "widgets":
        loader.load(package)
    return loader.modules_collection


def docstring(path):
    found = source()[path].docstring
    if not found:
        raise ValueError(f"{path} is public, so it needs a docstring.")
    return found.value


def page():
    lines = [HEAD]
    for module in MODULES:
        lines.append(f"## `{module}`\n\n{docstring(module)}\n")
        for name in public(module):
            summary = docstring(name.replace(":", ".")).partition("\n\n")[0].replace("\n", " ")
            lines.append(f"- `{name.partition(':')[2]}{signature(name)}`: {summary}")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    FILE.write_text(page(), "utf-8")
