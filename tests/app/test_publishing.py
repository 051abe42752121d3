"""A club's folder as a site, and a link's answer in the first HTML."""

import pytest
from bs4 import BeautifulSoup

from tests.support import fetch
from widgets.app.settings import SetupError
from widgets.app.site import folder, link_answers, site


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
