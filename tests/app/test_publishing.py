"""A club's folder as a site, and a link's answer in the first HTML."""

import pytest
from bs4 import BeautifulSoup

from tests.support import fetch
from widgets.app.lab import copy_notebooks
from widgets.app.settings import SetupError
from widgets.app.site import folder, link_answers, site
from widgets.app.site.addresses import with_page_links
from widgets.app.site.links import Links


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("book.toml", 'titel = "x"', "house_rules.*titel"),
        ("book.toml", "title = Ours", "line 1"),
        ("book.toml", 'pages = ["nope"]', "nope.*engines"),
        ("book.toml", '[house_rules]\nlast-box = "maybe"', "last-box.*yes or no"),
        ("index.ipynb", "{}", r"index\.ipynb.*/index"),
        ("broken.ipynb", "not JSON", r"broken\.ipynb.*JSON"),
        ("notes.txt", "", "no notebooks"),
    ],
)
def test_a_bad_folder_is_explained(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(SetupError, match=cause):
        folder.read(tmp_path)


def test_settings_as_people_save_them(tmp_path):
    text = 'Title = "Zoë’s"\r\nPages = ["Practice.ipynb"]\r\n["House rules"]\r\nLast_Box = "No"\r\n'
    (tmp_path / "Book.toml").write_bytes(text.encode("utf-8-sig"))
    found = folder.read(tmp_path)
    assert (found.title, next(iter(found.notebooks)), str(found.house)) == (
        "Zoë’s",
        "practice",
        "last-box:no",
    )


def test_the_workbook_is_published_only_once_it_is_changed(tmp_path):
    copy_notebooks(tmp_path)
    assert folder.read(tmp_path).notebooks == folder.read().notebooks
    workbook = tmp_path / "workbook.ipynb"
    workbook.write_text(workbook.read_text("utf-8").replace("gentle", "mild"), "utf-8")
    assert "workbook" in folder.read(tmp_path).notebooks


@pytest.mark.parametrize(
    ("typed", "served", "exported"),
    [
        ("/engines#batteries", "engines#batteries", "engines.html#batteries"),
        ("puzzles?step=1#brace", "puzzles?step=1#brace", "puzzles.html?step=1#brace"),
        ("./engines.html", "engines", "engines.html"),
        ("/Our%20Gate.ipynb", "our-gate", "our-gate.html"),
        ("/", "./", "index.html"),
        *(
            (same, same, same)
            for same in ("#Gate", "mailto:club", "https://club.example/", "//club.example/x")
        ),
    ],
)
def test_a_link_to_a_page_works_in_each_edition_however_it_is_typed(tmp_path, typed, served, exported):
    html = str(Links(tmp_path).rewritten(1, BeautifulSoup(f'<a href="{typed}"></a>', "html.parser")))
    found = [with_page_links(html, "ours", suffix) for suffix in ("", ".html")]
    assert found == [f'<a href="{served}"></a>', f'<a href="{exported}"></a>']


def sentence(html, name):
    return BeautifulSoup(html, "html.parser").select_one(f'[data-name="{name}"] .status').text


def test_a_links_answer_is_in_the_first_html(server):
    link = f"{server.url}/engines?engine-doubling.boxes=10&engine-doubling.times=4&house="
    assert "40 energy and 10 damage" in sentence(fetch(link + "default")[1], "engine-doubling")
    assert "3 times" in sentence(fetch(link + "last-box:no")[1], "engine-doubling")
    assert "32 energy" in sentence(fetch(link + "default&present=engine-doubling")[1], "engine-doubling")
    status, html = fetch(f"{server.url}/engines?engine-doubling.boxes=%3Cimg%20src=x%3E'&batteries.x=1")
    assert (status, "<img src=x" in html, "no input “x”" in sentence(html, "batteries")) == (200, False, True)


def test_past_its_time_a_link_is_left_to_the_kernel(monkeypatch):
    monkeypatch.setattr(link_answers, "ANSWERING_SECONDS", 0)
    html = site.Site().html("engines", {"engine-doubling.times": "4"})
    assert ('"answered":false' in html, "32 energy" in sentence(html, "engine-doubling")) == (True, True)
