"""Run by Pyodide under Node. It uses the book once, and packs whatever that imported as bytecode.

Nothing is left out. A package that was not used goes in another archive, which is fetched if it is ever imported.
"""

import gzip
import io
import json
import logging
import marshal
import sys
import zipfile
from collections import defaultdict
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

BOOK, PACKED = Path("/book"), Path("/packed")
FIRST_DOWNLOAD = ("library.zip", "book")


def compiled(source: bytes, name: str, keeps_docstrings: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if keeps_docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def used_modules() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def top_package(name: str) -> str:
    return name.partition("/")[0].removesuffix(".pyc").removesuffix(".py")


def use_the_book(puzzle: str, lesson: str) -> None:
    from widgets import worker
    from widgets.calculators import registry
    from widgets.render.markup import templates

    worker.start()
    worker.prepare_snapshot()
    for name in templates.list_templates(["j2"]):
        templates.get_template(name)
    requests: list[tuple[str, str, object]] = [("calculator", name, {}) for name in registry.books()]
    for_any = {"fresh": 1, "do": "example", "text": "raider", "written": puzzle, "lesson": lesson}
    requests += [(kind, "", for_any) for kind in worker.PANELS]
    for kind, name, request in requests:
        answer = worker.answer(json.dumps({"page": "", "kind": kind, "name": name, "request": request}))
        assert "refusal" not in json.loads(answer)["reply"], answer


def dependencies_of(page: str, calculator: str) -> dict[str, Any]:
    """See dependencies.py."""
    found, _ = json.loads((BOOK / "dependencies.json").read_text())[page]
    return dict(found.get(calculator, {"statements": [], "obstacle": ""}))


def statements_for(calculators: set[tuple[str, str]]) -> dict[str, list[tuple[int, int, str]]]:
    """What these calculators need of a club's code, by page and in order."""
    found = defaultdict(set)
    for page, name in sorted(calculators):
        for statement in dependencies_of(page, name)["statements"]:
            found[page].add(tuple(statement))
    return {page: sorted(statements) for page, statements in found.items()}


def obstacle(check: dict[str, Any]) -> str:
    """Why a club's calculator cannot run here, if it does not answer as it did in its kernel."""
    from widgets import worker

    page, name = check["sent"]["page"], check["sent"]["name"]
    if certain := dependencies_of(page, name)["obstacle"]:
        return str(certain)
    log = io.StringIO()
    logging.basicConfig(stream=log, force=True)
    if json.loads(worker.answer(json.dumps(check["sent"])))["reply"] == check["reply"]:
        return ""
    _, failures = json.loads((BOOK / "dependencies.json").read_text())[page]
    causes = [cause for source, cause in failures if repr(name) in source]
    causes += [f"it fails with {line}" for line in log.getvalue().splitlines()[-1:]]
    causes += [f"it answers differently, perhaps because {cause}" for _, cause in failures]
    return str(causes[0]) if causes else "it does not give the answers that it gave in the notebook."


def sort_into_archives(packages: list[str], always: set[str], used: set[str]) -> dict[str, dict[str, bytes]]:
    """Each archive's files. `always` has the modules that the book imported, and `used` adds those of a club's code."""
    archives: dict[str, dict[str, bytes]] = defaultdict(dict)

    def add(archive: str, name: str, source: bytes, is_used: bool) -> None:
        if is_used and name.endswith(".py"):
            # The standard library is made to run without its docstrings. Pyodide and SymPy read theirs.
            keeps_docstrings = archive != "library.zip" or "pyodide" in top_package(name)
            archives[archive][f"{name}c"] = compiled(source, name, keeps_docstrings)
        else:
            archives[archive][name] = source

    library = next(path for path in sys.path if path.endswith(".zip"))
    imported = {top_package(path.removeprefix(f"{library}/")) for path in always if path.startswith(library)}
    with zipfile.ZipFile(library) as whole:
        for name in whole.namelist():
            archive = "library.zip" if top_package(name) in imported else "more.zip"
            add(archive, name, whole.read(name), f"{library}/{name}" in used)
    for path in sorted(filter(Path.is_file, BOOK.glob("*/**/*"))):
        name = path.relative_to(BOOK).as_posix()
        if top_package(name) in (*packages, "compiled"):
            archive = "book"
        elif top_package(name) in ("sympy", "mpmath"):
            archive = "sympy.zip"
        else:
            archive = "more.zip"
        add(archive, name, path.read_bytes(), str(path) in used)
    return archives


def main() -> None:
    job = json.loads((BOOK / "job.json").read_text())
    (BOOK / "compiled").mkdir()
    shown = {(each["sent"]["page"], each["sent"]["name"]) for each in job["checks"]}
    (BOOK / "edition.json").write_text(json.dumps(job["edition"] | {"statements": statements_for(shown)}))
    use_the_book(job["puzzle"], job["lesson"])
    always = used_modules()

    causes: dict[str, dict[str, str]] = defaultdict(dict)
    for check in job["checks"]:
        if cause := obstacle(check):
            causes[check["sent"]["page"]].setdefault(check["sent"]["name"], cause)
    needs_kernel = {page: sorted(its) for page, its in causes.items()}
    statements = statements_for({(page, name) for page, name in shown if name not in causes.get(page, ())})
    archives = sort_into_archives(job["packages"], always, used_modules())
    late = {
        top_package(name): archive
        for archive, files in archives.items()
        if archive not in FIRST_DOWNLOAD
        for name in files
    }

    # The book reads its text by path, so it is unpacked into files. JavaScript does that far faster than zipfile.
    book = archives.pop("book")
    edition = job["edition"] | {"late": late, "needs_kernel": needs_kernel, "statements": statements}
    book["edition.json"] = json.dumps(edition).encode()
    (PACKED / "book.pack").write_bytes(gzip.compress(b"".join(book.values()), mtime=0))
    lock = json.loads(Path("/lock.json").read_text()) | {"packages": {}}
    start = {"lock": lock, "sizes": {name: len(each) for name, each in book.items()}}
    (PACKED / "start.json").write_text(json.dumps(start))
    code_from = {page: sorted({cell for cell, _, _ in its}) for page, its in statements.items()}
    (PACKED / "report.json").write_text(json.dumps({"needs_kernel": causes, "code_from": code_from}))
    for archive, files in archives.items():
        with zipfile.ZipFile(PACKED / archive, "w") as packed:
            for name, content in files.items():
                packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
