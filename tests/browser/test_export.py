import subprocess

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rulekit import book
from tests.browser.driving import chart_shows, serious_findings
from tests.support import BIN
from widgets.app.export import MANIFEST, export
from widgets.app.settings import SetupError


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "my book"
    assert "engines.html" in subprocess.check_output([BIN / "rulebook", "export", folder], text=True)
    return folder


def test_it_has_every_rule_and_no_dead_control(edition):
    pages = {
        path.stem: BeautifulSoup(path.read_text("utf-8"), "html.parser") for path in edition.glob("*.html")
    }
    for rule in book.rules():
        text = pages[rule.chapter].select_one(f"#{rule.id}").text
        assert all(
            part in text for part in (rule.statement, rule.example, *(each.answer for each in rule.rulings))
        )
    for name, page in pages.items():
        assert page.select("[type=range], select, [data-set], [data-roll]") == [], name
        for tag in page.select("[href], [src]"):
            path = (tag.get("href") or tag["src"]).partition("#")[0].partition("?")[0]
            assert path.startswith("http") or (edition / path).exists(), (name, path)


def test_it_works_from_disk(edition, page):
    page.goto((edition / "index.html").as_uri())
    page.get_by_role("searchbox", name="Ask a question").fill("doubling")
    page.keyboard.press("Enter")
    example = page.locator("#engine-doubling .calculator").first
    chart_shows(example, 0, [11, 22, 32, 40, 45])
    example.get_by_text("Look up other values").click()
    expect(example.locator(".lookup")).to_contain_text("45 energy and 10 damage")
    expect(example).to_contain_text("The live book has the controls")
    assert serious_findings(page) == []


def test_it_replaces_only_what_it_wrote(edition, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SetupError, match="no export wrote"):
        export(tmp_path)
    with pytest.raises(SetupError, match="cannot write"):
        export(tmp_path / "index.html")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]

    for name in "CNAME", "old.html", "../outside":
        (edition / name).write_text("text")
    with (edition / MANIFEST).open("a") as manifest:
        manifest.write("\nold.html\n../outside")
    export(edition)
    assert [(edition / name).exists() for name in ("CNAME", "old.html", "../outside")] == [True, False, True]
