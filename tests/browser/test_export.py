"""The export's files, and the look-up edition."""

import re
import shutil

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import chart_shows, serious_findings
from widgets.app.export.writing import MANIFEST, export
from widgets.app.settings import SetupError


def test_the_look_up_edition_has_every_rule_and_no_dead_control(exported):
    pages = {
        path.name: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in exported.glob("*.html")
    }
    for rule in book.rules():
        text = pages[f"{rule.chapter}.look-up.html"].select_one(f"#{rule.id}").text
        assert all(
            part in text for part in (rule.statement, rule.example, *(each.answer for each in rule.rulings))
        )
    for name, page in pages.items():
        assert page.select_one('[property="og:title"]')["content"] == page.title.text
        assert len(page.select_one('[property="og:description"]')["content"]) > 20
        for tag in page.select("[href], [src]"):
            path = (tag.get("href") or tag.get("src", "")).partition("#")[0].partition("?")[0]
            assert path.startswith("http") or (exported / path).exists(), (name, path)
        if "look-up" in name:
            assert page.select("[type=range], select, [data-set], [data-roll]") == [], name
            for live in page.select(".live-only, #presenter, #connection"):
                live.decompose()
            assert re.findall(r"(?i).{30}\b(?:slide|slider|drag the|drag a)\b", page.main.text) == [], name


def test_it_carries_the_licenses(exported):
    text = (exported / "licenses.txt").read_text("utf-8")
    for name in "pyodide", "Python", "plotly.js", "jinja2", "markupsafe", "charset_normalizer", "sfb-2x":
        assert f"== {name}" in text


def test_from_disk_it_is_the_look_up_edition_and_a_lesson_shows_its_own_figures(exported, page):
    page.goto((exported / "index.html").as_uri())
    expect(page.get_by_text("This is the look-up edition")).to_be_visible()
    page.get_by_role("searchbox", name="Ask a question").fill("doubling")
    page.keyboard.press("Enter")
    example = page.locator("#engine-doubling .calculator").first
    chart_shows(example, 0, [11, 22, 32, 40, 45])
    example.get_by_text("Look up other values").click()
    expect(example.locator(".lookup")).to_contain_text("45 energy and 10 damage")
    assert serious_findings(page) == []

    page.get_by_role("link", name="Teach").first.click()
    page.get_by_role("link", name="Present step 2 of Power and greed").click()
    expect(example.locator(".sentence")).to_contain_text("45 energy")
    page.goto((exported / "engines.html").as_uri() + "?engine-doubling.boxes=39")
    expect(example.get_by_text("cannot work out the figures in your link")).to_be_visible()


def test_it_replaces_only_what_it_wrote(exported, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SetupError, match="no export wrote"):
        export(tmp_path)
    with pytest.raises(SetupError, match="cannot write"):
        export(tmp_path / "index.html")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]

    edition = shutil.copytree(exported, tmp_path / "copy")
    for name in "CNAME", "old.html", "../outside":
        (edition / name).write_text("text")
    with (edition / MANIFEST).open("a") as manifest:
        manifest.write("\nold.html\n../outside")
    export(edition)
    assert [(edition / name).exists() for name in ("CNAME", "old.html", "../outside")] == [True, False, True]
