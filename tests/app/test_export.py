"""The export's files, and how they are written."""

import errno
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rulekit import book
from tests.widgets.reading import statement
from widgets import assets
from widgets.app.export import packing, writing
from widgets.app.export.writing import MANIFEST, export, write
from widgets.app.settings import SetupError


def test_the_look_up_edition_has_every_rule_and_no_dead_control(exported):
    pages = {
        path.name: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in exported.glob("*.html")
    }
    assert [tag["href"] for tag in pages.pop("404.html").select("[href], [src]")] == ["data:,", "./"]
    for rule in book.rules():
        place = pages[f"{rule.chapter}.look-up.html"].select_one(f"#{rule.id}")
        assert statement(place) == rule.statement
        assert all(part in place.text for part in (rule.example, *(each.answer for each in rule.rulings)))
    for name, page in pages.items():
        assert page.select_one('[property="og:title"]')["content"] == page.title.text
        assert len(page.select_one('[property="og:description"]')["content"]) > 20
        for tag in page.select("[href], [src]"):
            path = (tag.get("href") or tag.get("src", "")).partition("#")[0].partition("?")[0]
            assert path.startswith("http") or (exported / path).exists(), (name, path)
        if "look-up" in name:
            for stepper in page.select(".duel .stepping"):  # it needs no Python
                stepper.decompose()
            assert page.select("[type=range], select, [data-set], button[data-offer], [data-roll]") == [], (
                name
            )
            for live in page.select(".live-only, #presenter, #connection"):
                live.decompose()
            assert re.findall(r"(?i).{30}\b(?:slide|slider|drag the|drag a)\b", page.main.text) == [], name


def test_it_carries_the_licenses(exported):
    text = (exported / "licenses.txt").read_text("utf-8")
    for name in "pyodide", "Python", "plotly.js", "jinja2", "markupsafe", "charset_normalizer", "sfb-2x":
        assert f"== {name}" in text


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_folder_that_it_did_not_write_is_refused_with_the_reason(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SetupError, match=r"index\.html"):
        export(tmp_path)
    with pytest.raises(SetupError, match="cannot write"):
        export(tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_folder_that_only_looks_empty_will_do(tmp_path):
    (tmp_path / ".git").mkdir()
    for name in ".git/HEAD", ".DS_Store", "Thumbs.db":
        (tmp_path / name).write_text("theirs")
    before = contents(tmp_path)
    write(tmp_path, {"index.html": b"new"})
    assert contents(tmp_path) == before | {"index.html": b"new", MANIFEST: b"index.html"}


def test_it_replaces_only_what_it_wrote(exported, tmp_path):
    edition = shutil.copytree(exported, tmp_path / "copy")
    files = contents(edition)
    del files[MANIFEST]
    for name in "CNAME", "old.html", "../outside":
        (edition / name).write_text("text")
    with (edition / MANIFEST).open("a") as manifest:
        manifest.write("\nold.html\n../outside")
    write(edition, files)
    assert [(edition / name).exists() for name in ("CNAME", "old.html", "../outside")] == [True, False, True]
    with pytest.raises(SetupError, match="CNAME"):
        write(edition, {"CNAME": b""})


@pytest.mark.parametrize("room", range(5))
def test_a_full_disk_leaves_the_old_site_whole(tmp_path, monkeypatch, room):
    write(tmp_path, {"index.html": b"old", "static/old.js": b"old"})
    before, written, write_bytes = contents(tmp_path), [], Path.write_bytes

    def fill(path, content):
        written.append(path)
        if len(written) > room:
            write_bytes(path, content[:1])
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill)
    monkeypatch.setattr(
        writing, "_render", lambda *_: dict.fromkeys(["static/new.js", "index.html", "a.html"], b"new")
    )
    with pytest.raises(SetupError, match="No space left"):
        export(tmp_path)
    assert contents(tmp_path) == before


def test_pyodide_starts_from_a_path_with_parentheses(tmp_path):
    runtime = shutil.copytree(assets.vendored("pyodide"), tmp_path / "book (1)/pyodide")
    (tmp_path / "script.py").write_text("print(6 * 7)")
    command = ["node", packing.HERE / "pack.mjs", runtime, tmp_path, tmp_path / "script.py"]
    assert subprocess.check_output(command, text=True) == "42\n"
