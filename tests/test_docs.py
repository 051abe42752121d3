import doctest
import re

import pytest

from rulekit import book
from tests.support import ROOT
from widgets.app.command import parser
from widgets.calculators import registry

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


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


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_links_between_pages_resolve():
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            assert not anchor or anchor in anchors(target), (page.name, file, anchor)


def test_the_source_names_only_pages_that_exist():
    sources = [path for kind in ("py", "js", "toml", "j2") for path in ROOT.glob(f"[rw]*/**/*.{kind}")]
    named = {name for path in sources for name in re.findall(r"docs/\w+\.md", path.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
