"""A club's notebook in its kernel: what its page holds, and what the host is told."""

import asyncio
import base64
import signal
import subprocess
from dataclasses import replace
from urllib.parse import unquote

import nbformat
import psutil
import pytest
from bs4 import BeautifulSoup

from tests import club
from tests.support import BIN, Server, is_running, wait_until
from widgets.app.settings import SetupError
from widgets.app.site import folder, links, pages, problems, running
from widgets.app.site.site import Site


def site_of(path, *cells):
    """With only the notebooks of that folder, since the book's take seconds."""
    book = folder.read(club.write(path / "mine.ipynb", *cells))
    return Site(replace(book, notebooks={name: it for name, it in book.notebooks.items() if it.is_clubs}))


def shown(site):
    return BeautifulSoup(site.html("mine"), "html.parser").main


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("undefined", "NameError: name 'undefined'"),
        ("def (", "SyntaxError"),
        ("%no_such_magic", "UsageError"),
        ("input()", "StdinNotImplementedError"),
        ("raise SystemExit(3)", "SystemExit"),
        ("import os\nos._exit(1)", "Kernel died"),
    ],
)
def test_a_failing_cell_is_named(tmp_path, cell, cause):
    with pytest.raises(SetupError, match=f"mine.ipynb, cell 2: {cause}"):
        shown(site_of(tmp_path, "md:Words", cell))


def test_a_cell_that_never_ends_is_stopped(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(running, "CELL_SECONDS", 1)
    with pytest.raises(SetupError, match=r"mine\.ipynb, cell 2: .*1 second"):
        shown(site_of(tmp_path, "md:Words", "while True: pass"))
    assert "mine.ipynb" in capsys.readouterr().out


def test_another_language_is_refused(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("x <- 1")])
    notebook.metadata["kernelspec"] = {"name": "ir", "display_name": "R", "language": "R"}
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    with pytest.raises(SetupError, match=r"mine\.ipynb, cell 1: .* R\b"):
        folder.read(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("command", [["--no-browser", "--port", "0"], ["export", "out"]])
def test_nothing_half_built_is_served_or_written(tmp_path, command):
    club.write(tmp_path / "club/mine.ipynb", "1 / 0")
    done = subprocess.run(
        [BIN / "rulebook", *command, "--book", "club"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (
        1,
        "rulebook: mine.ipynb, cell 1: ZeroDivisionError: division by zero\n",
    )
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_without_forking_a_notebook_runs_in_its_folder_too(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBOOK_FORK", "0")
    (tmp_path / "ours.py").write_text("TOLL = 3")
    assert shown(site_of(tmp_path, "import ours\nours.TOLL * 7")).pre.text == "21"


PROBLEMS = [
    ("md:# Mine\n\nIt costs $B^$.", "$B^$"),
    ("md:![Map](../map.png)", "../map.png"),
    ("md:[Gone](gone.ipynb)", "gone.ipynb"),
    ("md:[Lost](#Nowhere)", "#Nowhere"),
    ("md:![Lost](attachment:lost.png)", "attachment:lost.png"),
    ("from IPython.display import HTML\nHTML('<img src=lost.png>')", "lost.png"),
    ("import ipywidgets\nipywidgets.interact(lambda n=0: 1 / n);", "ZeroDivisionError: division by zero"),
    ("out = ipywidgets.Output()\ndisplay(out)\nwith out:\n    {}['key']", "KeyError: 'key'"),
    ("display({'application/geo+json': {}}, raw=True)", "application/geo+json"),
    ("ipywidgets.Label(_model_module='bqplot')", "bqplot"),
    ("md:```mermaid\ngraph LR\nA --> B\n```", "Mermaid"),
    (nbformat.v4.new_raw_cell("Words"), "raw cell"),
]
SOUND = [
    "md:## Our Gate\n\n[Up](#Our-Gate), [as before](#our-gate), [home](index.ipynb), [out](https://example.org)",
    r"md:It costs \$5, or $\{x\}_1$. `$B^$`",
    "from widgets import calculator, rule\nipywidgets.VBox([rule('cloak'), calculator('cloak')])",
]


def test_each_problem_gets_one_line_and_the_page_is_still_published(tmp_path):
    site = site_of(tmp_path, *(cell for cell, _ in PROBLEMS), *SOUND)
    lines = list(problems.lines(site))
    assert [line.partition(": ")[0] for line in lines] == [
        f"mine.ipynb, cell {n + 1}" for n in range(len(PROBLEMS))
    ]
    assert [cause for line, (_, cause) in zip(lines, PROBLEMS, strict=True) if cause not in line] == []

    export = site.as_edition("look-up", ".html")
    assert [line.partition(": ")[0] for line in problems.lines(export) if line not in lines] == [
        f"mine.ipynb, cell {n}" for n in (7, 8, 10)
    ]
    boxed = shown(export).select(".stock")[-1]
    assert ("needs a real" in boxed.text, len(boxed.select(".statement, .status"))) == (False, 2)


def test_only_the_files_that_a_page_links_to_are_published(tmp_path):
    inside = tmp_path / "club"
    (inside / "maps").mkdir(parents=True)
    for name in "roster.csv", "maps/north gate.gif", "key.csv", ".env", "../outside.csv", "shown.gif":
        (inside / name).write_text(name)
    (inside / "alias.csv").symlink_to(tmp_path / "outside.csv")
    with (inside / "film.mp4").open("w") as film:
        film.truncate(links.LARGEST_MB * 2**20 + 1)
    refused = [".env", "../outside.csv", "alias.csv", str(tmp_path / "outside.csv"), "film.mp4", "maps"]
    attached = nbformat.v4.new_markdown_cell(
        '<img src="attachment:a.gif" width="9">',
        attachments={
            name: {"image/gif": base64.b64encode(name.encode()).decode()} for name in ("a.gif", "b.gif")
        },
    )
    site = site_of(
        inside,
        "md:[Roster](roster.csv) ![Gate](maps/north%20gate.gif) <!-- [Key](key.csv) -->",
        attached,
        "from IPython.display import Image\nImage('shown.gif', width=100, alt='Our map')",
        club.tagged("remove-cell", "md:[Key](key.csv)"),
        "md:" + " ".join(f"[No]({name})" for name in refused),
    )
    page = shown(site)
    addresses = [page.find("a", string="Roster")["href"], *(image["src"] for image in page("img"))]
    assert [site.linked_files[unquote(each)].decode() for each in addresses] == [
        "roster.csv",
        "maps/north gate.gif",
        "a.gif",
        "shown.gif",
    ]
    assert len(site.linked_files) == 4
    assert page.find("img", alt="Our map")["width"] == "100"
    assert [line.split()[5] for line in problems.lines(site)] == sorted(refused)


def test_outputs_keep_their_order_and_headings_their_own_anchors(tmp_path):
    updated = "shown = display('old', display_id=True)\nprint('a')\nprint('b')\nshown.update('new')"
    page = site_of(tmp_path, updated, "md:## Twice\n\nOne\n\n## Twice\n\nTwo").pages["mine"]
    assert [part.html.striptags() for part in page.sections[0].parts[1:]] == ["'new'", "a b"]
    assert [section.id for section in page.sections] == ["", "twice", "twice-1"]


@pytest.mark.slow
def test_many_outputs_in_a_row_do_not_stall_a_run(tmp_path, monkeypatch):
    """The executor answers each Output on the socket where it waits for the cell's end."""
    monkeypatch.setattr(running, "CELL_SECONDS", 3600)  # or a stall would end at the limit
    whole = running.Run.execute_all

    async def within_reason(*given, **options):
        return await asyncio.wait_for(whole(*given, **options), 90)

    monkeypatch.setattr(running.Run, "execute_all", within_reason)
    cells = [f"with out:\n    print({n})" for n in range(80)]
    page = shown(site_of(tmp_path, "import ipywidgets\nout = ipywidgets.Output()\nout", *cells))
    assert page.select_one(".stock").text.split() == [str(n) for n in range(80)]


@pytest.mark.slow
def test_ctrl_c_during_a_cell_ends_the_command_and_its_kernel(tmp_path):
    club.write(tmp_path / "mine.ipynb", "open('started', 'w')\nwhile True: pass")
    command = [BIN / "rulebook", "--no-browser", "--port", "0", "--book", tmp_path]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    server = Server(process, 0, tmp_path)
    try:
        wait_until((tmp_path / "started").exists)
        family = server.family()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 130)
        wait_until(lambda: not any(map(is_running, family)), 10)
    finally:
        server.stop()


def test_a_title_may_follow_a_logo_and_a_name_keeps_its_vowel_signs(tmp_path):
    club.write(tmp_path / "नियम.ipynb", "md:![Logo](logo.png)\n\n# Our rules\n\nRead *these*.")
    notebook = folder.read(tmp_path).notebooks["नियम"]
    assert (notebook.title, notebook.summary) == ("Our rules", "Read these.")


def test_a_script_in_markdown_gets_no_glossary_marks(tmp_path):
    script = '<script>const label = "BPV";</script>'
    page = shown(site_of(tmp_path, f"md:{script}\n\nIts BPV."))
    assert (str(page.script), page.select_one(".term").text) == (script, "BPV")


def test_a_chapter_is_the_same_through_a_kernel_as_by_the_short_path(tmp_path):
    own = folder.read().notebooks["tractors"]
    copy = replace(own, path=tmp_path.resolve() / own.path.name)
    copy.path.write_bytes(own.path.read_bytes())
    short, through_kernel = pages.read(own), pages.read(copy)
    assert (short.run, bool(through_kernel.run)) == (None, True)
    assert (through_kernel.parts, through_kernel.anchors) == (short.parts, short.anchors)


def test_a_clubs_notebook_can_have_cards_a_table_and_folded_passages(tmp_path):
    club.write(
        tmp_path / "mine.ipynb",
        "from widgets import calculator, card, rule_table\nrule_table('aegis')",
        "md:### Aside\n\nHidden.",
        "calculator('repair')",
        "card('cloak')",
        "calculator('cloak')",
        "md:## After",
    )
    notebook = nbformat.read(tmp_path / "mine.ipynb", 4)
    notebook.cells[1].metadata.tags = ["folded"]
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    book = folder.read(tmp_path)
    site = Site(replace(book, notebooks={"mine": book.notebooks["mine"]}))
    page = BeautifulSoup(site.html("mine"), "html.parser")
    aside, card = page.select("details.passage")
    assert (aside.summary.h3["id"], "Hidden." in aside.text) == ("Aside", True)
    assert [each.select_one("[data-name]")["data-name"] for each in (aside, card)] == ["repair", "cloak"]
    assert page.select(".rule-cards > section") == [card.parent]
    assert [link["href"] for link in page.select("#rail ol ol a")] == ["#aegis", "#cloak", "#after"]
