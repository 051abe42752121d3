"""The book's Python, packed for Pyodide. Node runs Pyodide once, since only it can write its own bytecode."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs
from IPython.core.inputtransformer2 import TransformerManager

from rulekit import book, formulas, lessons, puzzles
from rulekit.book.loading import packed_wording
from widgets import assets
from widgets.app.settings import SetupError
from widgets.app.site.calculators import ClubCalculator
from widgets.app.site.pages import Page
from widgets.render import mathml

HERE = Path(__file__).parent
WORKER = sorted(assets.STATIC.glob("worker/*.js"))
PACKAGES = ("rulekit", "widgets", "jinja2", "markupsafe")
LATE_PACKAGES = ("charset_normalizer", "segno")
"""Fetched only when a reader opens a file or asks for a QR code."""
SYMPY = ("sympy", "mpmath")
"""Packed only for a club's cells that use it."""
UNUSED = {"app", "jupyter", "static", "tests", "benchmarks", "__pycache__", "room"}
UNUSED |= {"duel", "duel.py", "briefing", "catalog"}  # what these give is in the pages already
CACHED_PACKS = 6
REPORT = "report.json"
"""For the host alone, since a cause may quote a club's code."""


def missing() -> str:
    """What stops this machine from packing, if anything."""
    if not assets.vendored("pyodide"):
        return "This copy was built without npm, so it has no Pyodide. Install Node.js and npm, then the book again."
    if not shutil.which("node"):
        return "Node.js is not installed, and packing the book for Pyodide needs it."
    return ""


@dataclass
class Pack:
    pages: dict[str, Page]

    @cached_property
    def club_calculators(self) -> list[tuple[str, int, ClubCalculator]]:
        """A club's own calculators, each with its page and cell."""
        slots = [(name, slot.cell, slot.panel) for name, page in self.pages.items() for slot in page.slots]
        return [(name, cell, panel) for name, cell, panel in slots if isinstance(panel, ClubCalculator)]

    @cached_property
    def cells(self) -> dict[str, list[tuple[int, str]]]:
        """Of the pages that have such calculators, as plain Python."""
        plain = TransformerManager().transform_cell
        return {
            name: [(number, plain(cell.source)) for number, cell in self.pages[name].notebook.code.items()]
            for name, _, _ in self.club_calculators
        }

    @cached_property
    def packages(self) -> tuple[str, ...]:
        uses_sympy = any(word in str(self.cells) for word in ("sympy", "formulas"))
        return PACKAGES + LATE_PACKAGES + (SYMPY if uses_sympy else ())

    @cached_property
    def sources(self) -> dict[str, bytes]:
        """What Node is given. The job holds a club's cells whole, and is not packed."""
        files = {name: path.read_bytes() for package in self.packages for name, path in _files(package)}
        # SymPy sets the formulas out here, with blanks for the reader's numbers, so a phone need not download it.
        edition = {"typeset": {name: mathml.typeset(name) for name in formulas.WORKED}}
        checks = [
            {
                "sent": {"page": name, "kind": panel.kind, "name": panel.name, "request": request},
                "reply": reply,
            }
            for name, _, panel in self.club_calculators
            for request, reply in panel.checks
        ]
        job = {"edition": edition, "cells": self.cells, "checks": checks, "packages": PACKAGES}
        job["puzzle"] = json.dumps(puzzles.catalog()[0].written)
        job["lesson"] = lessons.written(book.lessons()[0])
        return files | packed_wording() | {"job.json": json.dumps(job).encode()}

    @cached_property
    def folder(self) -> str:
        """Where a site has it. The name changes with the contents, so browsers may keep it."""
        tools = [
            HERE / name for name in ("pack.mjs", "dependencies.py", "object_graph.py", "under_pyodide.py")
        ]
        digest = hashlib.sha256(self.runtime_folder.encode() + assets.joined(tools + WORKER).encode())
        for name, content in sorted(self.sources.items()):
            digest.update(name.encode() + content)
        return f"static/python-{digest.hexdigest()[:10]}"

    @property
    def runtime(self) -> Path:
        if not (found := assets.vendored("pyodide")):
            raise SetupError(missing())
        return found

    @property
    def runtime_folder(self) -> str:
        return f"static/{self.runtime.name}"

    @cached_property
    def files(self) -> dict[str, bytes]:
        """By address. Scripts end in .js, since not every host knows .mjs."""
        packed = [path for path in self._packed().iterdir() if path.name != REPORT]
        files = {f"{self.folder}/{path.name}": path.read_bytes() for path in packed + WORKER}
        for name in "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm":
            files[f"{self.runtime_folder}/{name.replace('.mjs', '.js')}"] = (self.runtime / name).read_bytes()
        return files

    def needs_kernel(self, page: str, calculator: str) -> str:
        """Why it cannot run in a browser, if it cannot."""
        return str(self._report["needs_kernel"].get(page, {}).get(calculator, ""))

    def report(self) -> Iterator[str]:
        """Tells the host which calculators a browser cannot run, and which cells readers can download code from."""
        for page, cell, panel in self.club_calculators:
            if cause := self.needs_kernel(page, panel.name):
                outcome = (
                    f"the calculator {panel.name} needs a real kernel, so an export shows a worked example."
                )
                yield self.pages[page].notebook.about(cell, f"{outcome} In a browser, {cause}")
        for page, cells in self._report["code_from"].items():
            numbers = f"cell {cells[0]}" if len(cells) == 1 else f"cells {', '.join(map(str, cells))}"
            name = self.pages[page].notebook.path.name
            yield f"{name}: readers can download the statements that its calculators need, from {numbers}."

    @cached_property
    def _report(self) -> dict[str, Any]:
        return dict(json.loads((self._packed() / REPORT).read_text()))

    def _packed(self) -> Path:
        """Packing takes a while, so the last few packs are cached."""
        cache = platformdirs.user_cache_path("2x-rulebook", ensure_exists=True)
        cached = cache / Path(self.folder).name
        if not cached.exists():
            with tempfile.TemporaryDirectory(dir=cache, prefix=".") as work:
                for name, content in self.sources.items():
                    Path(work, "book", name).parent.mkdir(parents=True, exist_ok=True)
                    Path(work, "book", name).write_bytes(content)
                if self.club_calculators:
                    self._find_dependencies(work)
                self._run("under_pyodide.py", work)
                if not cached.exists():  # another copy of the book may have got there first
                    Path(work, "packed").rename(cached)
        cached.touch()
        newest_first = sorted(cache.glob("python-*"), key=lambda path: path.stat().st_mtime, reverse=True)
        for old in newest_first[CACHED_PACKS:]:
            shutil.rmtree(old, ignore_errors=True)
        return cached

    def _find_dependencies(self, work: str) -> None:
        """The app is not packed, so the module that this step imports is there only while it runs."""
        app = Path(work, "book/widgets/app")
        (app / "export").mkdir(parents=True)
        shutil.copy(HERE / "object_graph.py", app / "export")
        self._run("dependencies.py", work)
        shutil.rmtree(app)

    def _run(self, script: str, work: str) -> None:
        command = ["node", str(HERE / "pack.mjs"), str(self.runtime), work, str(HERE / script)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=900, check=False)
        if done.returncode:
            raise SetupError(f"Node could not pack the book for Pyodide:\n{done.stderr[-2000:]}")


def _files(package: str) -> Iterator[tuple[str, Path]]:
    spec = find_spec(package)
    assert spec and spec.origin
    root = Path(spec.origin).parent
    for path in sorted(root.rglob("*")):
        name = path.relative_to(root.parent)
        if path.suffix in (".py", ".toml", ".j2", ".csv") and not UNUSED & set(name.parts):
            yield name.as_posix(), path
