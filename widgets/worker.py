"""Answers the panels' requests in a reader's browser, where Pyodide runs this in a Web Worker.

They are the same requests that a kernel gets. A test sends them to both Pythons, and compares the replies.
"""

import contextlib
import gc
import json
import random
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import jinja2

from rulekit import RuleError
from widgets.core.definitions import Definition
from widgets.core.messages import Progress, Reply
from widgets.pages.panel import Panel, reply
from widgets.pages.qr.codes import code_or_answer
from widgets.render import markup, mathml

HERE = Path(__file__).parents[1]
PANELS = {
    "quiz": "practice.quiz:Quiz",
    "play": "play.panel:Companion",
    "ship": "ship.panel:ShipSheet",
    "puzzles": "puzzles.panel:SentPuzzles",
    "slides": "slides.panel:SentSlides",
}
NEEDS_KERNEL = "This calculator needs a real Python kernel, which this page does not have."

edition: dict[str, Any] = {"typeset": {}, "statements": {}, "needs_kernel": {}, "late": {}}
"""What the export worked out: see `app/export/packing.py`."""


class ArchiveNeeded(BaseException):
    """Names an archive to fetch before asking again. It is no Exception, so that nothing takes it for a fault."""


class LateModules:
    @staticmethod
    def find_spec(name: str, *_where: object) -> None:
        archive = edition["late"].get(name)
        if archive and f"/{archive}" not in sys.path:
            raise ArchiveNeeded(archive)


def start() -> None:
    edition.update(json.loads((HERE / "edition.json").read_text("utf-8")))
    mathml.TYPESET.update(edition["typeset"])
    markup.templates.bytecode_cache = jinja2.FileSystemBytecodeCache(str(HERE / "compiled"))
    sys.meta_path.append(LateModules)


def prepare_snapshot() -> None:
    """Does what any calculator's first answer would, so that a snapshot of the memory has it done."""
    from widgets.calculators import registry

    gc.disable()  # nothing that is imported is garbage
    try:
        _panel("", "calculator", next(iter(registry.books()))).answer({})
        # A snapshot holds no files, so it must not index them. importlib's own call would need more.zip.
        for finder in sys.path_importer_cache.values():
            if finder and hasattr(finder, "invalidate_caches"):
                finder.invalidate_caches()
    finally:
        gc.freeze()
        gc.enable()


def resume() -> None:
    """Follows a start from a snapshot, which would otherwise roll a club's dice the same way on every page."""
    random.seed()


def answer(message: str, progress: Progress | None = None) -> str:
    """Takes a `page`, a panel's `kind` and `name`, and its `request`. Gives a `reply`, or what to `fetch`."""
    sent = json.loads(message)

    def answered() -> Reply:
        return _panel(sent["page"], sent["kind"], sent["name"]).answer(sent["request"], progress)

    try:
        return json.dumps({"reply": reply(lambda: code_or_answer(sent["request"], answered))})
    except ArchiveNeeded as wanted:
        return json.dumps({"fetch": str(wanted)})


@cache
def _panel(page: str, kind: str, name: str) -> Panel:
    if kind in PANELS:
        module, _, its_class = PANELS[kind].partition(":")
        made: Callable[[], Panel] = getattr(import_module(f"widgets.pages.{module}"), its_class)
        return made()
    from widgets.calculators import registry
    from widgets.pages.calculator.panel import CalculatorPanel

    if name in edition["needs_kernel"].get(page, ()):
        raise RuleError(NEEDS_KERNEL)
    return CalculatorPanel(_own_calculators(page).get(name) or registry.books()[name])


@cache
def _own_calculators(page: str) -> dict[str, Definition]:
    """Runs what a club's calculators need of its cells. The export checks that they answer as in the notebook."""
    from widgets.calculators import registry  # not at the top, since the companion needs no calculator

    registry.OWN.clear()
    names: dict[str, object] = {"__name__": "__main__"}
    for _cell, _position, code in edition["statements"].get(page, ()):
        with contextlib.suppress(Exception):  # `import math, pandas` is needed for its first half
            exec(code, names)
    return dict(registry.OWN)
