"""A club's wording reaches each Python that answers a reader: kernels, the link's process and Pyodide."""

import gzip
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.driving import panel, printed, serious_findings, type_in, visit
from tests.support import export, fetch, rulebook, static_host

TITLE = "Redlining <b>"
SETTINGS = f'''# A private remark.
[rules.engine-doubling]
title = "{TITLE}"
statement = """A ship may redline each engine {{twice|last-box:no=once}}
a turn."""
words = ["zorp"]
'''


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("rewording")
    (made / "book.toml").write_text(SETTINGS, "utf-8")
    return made


def a_refusal_links_the_clubs_title(page, url):
    doubling = panel(visit(page, url), "engine-doubling")
    expect(doubling).to_have_attribute("data-state", "live", timeout=90_000)
    type_in(doubling, "Doublings this turn", "5")
    expect(doubling.locator(".refusal a")).to_have_text(TITLE)


@pytest.mark.parametrize("fork", ["1", "0"])
def test_the_served_book(folder, page, fork):
    with rulebook("--book", folder, env={"RULEBOOK_FORK": fork}) as server:
        a_refusal_links_the_clubs_title(page, f"{server.url}/engines")
        assert page.evaluate("document.documentElement.dataset.python") != "browser"
        _, for_link = fetch(f"{server.url}/engines?engine-doubling.times=5")
        assert 'Rule: <a href="#engine-doubling" data-rule="engine-doubling">Redlining &lt;b&gt;' in for_link
        assert "Traceback" not in server.output()


def test_the_static_edition(folder, page, tmp_path):
    export(tmp_path, "--book", folder)
    packed = gzip.decompress(next(tmp_path.rglob("book.pack")).read_bytes())
    for content in packed, *(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()):
        assert not [
            each for each in (b"private remark", folder.name.encode(), b"wording.toml") if each in content
        ]

    with static_host(tmp_path) as host:
        url = replace(host, path="/club").url
        a_refusal_links_the_clubs_title(page, f"{url}/engines.html")
        expect(page.locator('#rail a[href="#engine-doubling"]')).to_have_text(TITLE)

        rule = visit(page, f"{url}/engines.look-up.html?house=last-box:no").locator("#engine-doubling")
        expect(rule.locator(".statement:visible")).to_have_text(
            "A ship may redline each engine once a turn. Club wording"
        )
        rule.get_by_text("The book’s wording", exact=True).click()
        expect(rule.locator(".original .statement:visible")).to_contain_text("may never destroy")
        assert serious_findings(page, "#engine-doubling") == []

        visit(page, f"{url}/index.html").get_by_role("searchbox", name="Ask a question").fill("zorp")
        expect(page.locator("main .results a").first).to_contain_text(f"{TITLE} enginesClub wording: A ship")

        paper = "".join(printed(visit(page, f"{url}/reference.html"), "Print the quick reference"))
        assert f"{TITLE}. A ship may redline each engine twice a turn. CLUB WORDING" in " ".join(
            paper.split()
        )
