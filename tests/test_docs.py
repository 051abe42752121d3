import doctest
import re

import pytest

from rulekit import book
from tests.support import ROOT
from widgets.app.command import parser
from widgets.calculators import registry

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda page: page.name
)
def test_the_examples_run(page, monkeypatch):
    monkeypatch.setattr(registry, "OWN", {})
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_options_and_switches_are_documented():
    assert [
        flag
        for flag in re.findall(r"\[(--[\w-]+)", parser().format_usage())
        if f"`{flag}" not in read("hosting.md")
    ] == []
    for switch in book.switches():
        assert f"| `{switch.id}` | {', '.join(f'`{each.id}`' for each in switch.readings)} |" in read(
            "formats.md"
        )


def test_links_between_pages_resolve():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
